"""Awards are true, and as different as they can be."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.assets import resource
from scc_companion.game import seating
from scc_companion.game.dice import throw
from scc_companion.logbook.awards import KINDS, Award, awards, combined, feats, share_out
from scc_companion.logbook.evening_sentences import award_line, award_picture, award_title
from scripts.samples import entered
from tests.strategies import any_move, new_game


def played(rules, count, seed, scores_only=False):
    game = replace(Game.new(rules, [f"P{seat}" for seat in range(count)]), seed=seed)
    while not game.over:
        game = game.keep() if sum(game.turn.hand.cargo) > 7 else game.roll(*throw(game))
    if scores_only:
        scores = [player.score(round) for round in range(game.round + 1) for player in game.players]
        return entered(Game.new(rules, game.players), *scores)
    return game


def is_true(award, game, seat):
    """Each award's line, checked against the game without the code that found it."""
    rounds, player, n = range(game.round + 1), game.players[seat], award.figure
    every = [player.score(round) for round in rounds]
    own = [score for score in every if score is not None]
    rivals = [[one.score(r) for one in game.players if one is not player] for r in rounds]
    rivals = [[score for score in scores if score is not None] for scores in rivals]
    met = [(score, others) for score, others in zip(every, rivals, strict=True) if others]
    turns = [turn for turn in player.turns[: len(rounds)] if turn.rolls and turn.entered is None]
    full = [turn for turn in turns if turn.score]
    places = [sorted(totals, reverse=True).index(totals[seat]) for totals in game.standings.by_round]
    runs = [own[start:end] for start in range(len(own)) for end in range(start + 1, len(own) + 1)]
    return {
        "perfect": own.count(12) == n,
        "comeback": places[-1] + n in places,
        "dry": all(every) and n == 1,
        "quick": sum({4, 5, 6} <= set(turn.rolls[0].faces) for turn in turns) == n,
        "bounce": [0, n] in runs,
        "alone": sum(bool(score) and set(others) == {0} and len(others) > 1 for score, others in met) == n,
        "rising": any(len(run) == n + 1 and run == sorted(set(run)) for run in runs),
        "bold": sum(t.score > next(sum(h.cargo) for h in t.hands if h.cargo) for t in full) == n,
        "streak": any(len(run) == n and all(run) for run in runs),
        "finale": every[-1] == n,
        "start": every[0] == n,
        "haul": n in own,
        "round_best": sum(bool(score) and score >= max(others) for score, others in met) == n,
        "leader": sum(0 < totals[seat] == max(totals) for totals in game.standings.by_round) == n,
        "last_roll": sum(len(t.rolls) == player.rolls and not t.hands[-2].cargo for t in full) == n,
        "doubles": sum(turn.hand.cargo[0] == turn.hand.cargo[1] for turn in full) == n,
        "steady": sum(len(turn.rolls) < player.rolls for turn in full) == n,
        "seven": own.count(7) == n,
        "echo": own.count(n) > 1,
        "alike": any(r.faces.count(face) == n for turn in turns for r in turn.rolls for face in r.faces),
        "matched": sum(bool(score) and score in others for score, others in met) == n,
        "latecomer": every[0] is None and len(own) == n,
        "collector": sum(own) == n,
        "harbour": len(own) - own.count(0) == n,
        "captains": sum(turn.hand.aboard >= 2 for turn in turns) == n,
        "ships": sum(any(6 in roll.faces for roll in turn.rolls) for turn in turns) == n,
        "dolphins": own.count(0) == n,
        "dice": sum(len(roll.faces) for turn in turns for roll in turn.rolls) == n,
        "splash": sum(score == 0 and 0 in others for score, others in met) == n,
        "turns": len(own) == n,
        "crew": len(game.players) == n,
    }[award.kind]


def test_every_feat_is_true_whatever_happened_at_the_table():
    seen = set()
    for seed in range(120):
        source = random.Random(seed)
        game = new_game(source.choice([FAMILY, MATCH, Rules(rounds=1)]), source)
        while not game.over:
            assert awards(game) == ()
            game = any_move(game, source)
        for seat, (figures, award) in enumerate(zip(feats(game), awards(game), strict=True)):
            assert figures[award.kind] == award.figure > 0
            assert [one for one in figures.items() if not is_true(Award(*one), game, seat)] == []
            seen |= set(figures)
    assert seen == set(KINDS)


@pytest.mark.parametrize("scores_only", [False, True])
@pytest.mark.parametrize("rules", [FAMILY, MATCH])
def test_twelve_players_get_twelve_different_awards(rules, scores_only):
    for seed in range(8):
        game = played(rules, 12, seed, scores_only)
        assert len({award.kind for award in awards(game)}) == 12
        assert all(is_true(award, game, seat) for seat, award in enumerate(awards(game)))


def test_no_sharing_out_has_more_different_kinds():
    source = random.Random(1)
    for _case in range(300):
        players = [
            {kind: source.randint(1, 3) for kind in source.sample(KINDS[:5], source.randint(1, 3))}
            for _player in range(5)
        ]
        most = max(len(set(choice)) for choice in product(*players))
        assert len({award.kind for award in share_out(players, [0])}) == most


def test_those_who_sank_every_time_and_a_latecomer_have_their_own():
    game = entered(Game.new(Rules(rounds=2), ["Ann", "Bo", "Cy"]), 12, 0, 0)
    game = entered(seating.join(game, Player("Di")), 5, 0, 0, 0)
    assert awards(game) == (("perfect", 1), ("dolphins", 2), ("splash", 2), ("latecomer", 1))


def test_of_two_equal_feats_the_one_who_lost_is_named():
    game = entered(Game.new(Rules(rounds=2), ["Ann", "Bo"]), 12, 12, 3, 0)
    assert awards(game)[1] == ("perfect", 1)


def test_over_games_counts_add_up_and_scores_do_not():
    assert combined([{"perfect": 1, "haul": 9}, {"perfect": 2, "haul": 8}]) == {"perfect": 3, "haul": 9}


def test_each_kind_has_its_own_picture_title_and_line():
    for words in (award_picture, award_title, lambda kind: award_line(Award(kind, 3))):
        assert len({words(kind) for kind in KINDS}) == len(KINDS)
    for kind in KINDS:
        assert resource("art", f"{award_picture(kind)}.svg").is_file()
        assert "3" in award_line(Award(kind, 3))
