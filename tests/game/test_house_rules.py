import json
import random
from itertools import product

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, RuleError, Rules
from scc_companion.game import seating
from scc_companion.game.rewind import step_back
from scripts.samples import entered
from tests import strategies

LOW = replace(MATCH, best_cargo="low")
CAPPED = Rules(leader_caps=True)


@pytest.mark.parametrize(
    "fields",
    [
        {"best_cargo": "low"},
        {"tied_round": "replay"},
        {"scoring": "points", "target": 50},
        {"target": 9},
        {"target": 101},
        {"target": True},
        {"crew": (1, 1, 2)},
        {"crew": (1, 2)},
        {"crew": (5, 6, 7)},
        {"crew": None},
        {"leader_caps": "no"},
        {"scoring": "points", "best_cargo": "middle"},
    ],
)
def test_a_combination_that_makes_no_sense_is_refused(fields):
    with pytest.raises(RuleError):
        Rules(**fields)


def test_one_two_three():
    game = Game.new(Rules(crew=[1, 2, 3]), ["Ann"]).roll(6, 5, 4, 3, 2)
    assert game.turn.hand.aboard == 0
    assert game.roll(1, 3, 3, 6, 6).roll(3, 2, 1, 6).totals == (7,)


def test_the_lowest_cargo_takes_the_round_and_any_cargo_beats_sinking():
    game = entered(Game.new(LOW, ["Ann", "Bo", "Cy"]), 0, 12)
    assert game.score_to_beat == 12
    assert entered(game, 3, 0, 12, 0).totals == (0, 1, 1)


def test_a_race_goes_on_past_its_rounds_and_the_round_is_played_out():
    game = entered(Game.new(Rules(rounds=1, target=20), ["Ann", "Bo"]), *[0] * 78, 9, 12, 11)
    assert (game.round, game.over, game.rounds) == (40, False, 41)
    game = game.enter(9)
    assert (game.winners, game.ended_early, Game.from_json(game.to_json())) == ((1,), False, game)
    assert not game.correct(39, 0, 2).correct(40, 1, 2).over


def test_a_tied_round_gives_nothing_and_does_not_count():
    game = entered(Game.new(replace(MATCH, rounds=2, tied_round="replay"), ["Ann", "Bo"]), 7, 7, 0, 0, 9, 2)
    assert (game.totals, game.over, game.rounds) == ((1, 0), False, 4)
    assert (entered(game, 5, 5).over, entered(game, 5, 6).winners) == (False, (0, 1))
    assert entered(game.last_round(), 5, 5).winners == (0,)


@pytest.mark.parametrize(
    ("first_turn", "allowed"),
    [
        (lambda game: game.roll(6, 5, 4, 3, 3).keep(), [1, 3]),
        (lambda game: game.roll(6, 5, 4, 3, 3).roll(1, 2).keep().correct(0, 0, 9), [2, 4]),
        (lambda game: game.roll(6, 5, 4, 3, 3).enter(9), [3, 5]),
        (lambda game: game.enter(9), [3, 5]),
        (lambda game: game.skip(), [3, 5]),
    ],
)
def test_the_first_player_caps_the_rolls_and_a_childs_come_on_top(first_turn, allowed):
    game = first_turn(Game.new(CAPPED, ["Ann", "Bo", Player("Mia", rolls=5)]))
    for seat, rolls in enumerate(allowed, 1):
        assert (game.current, game.rolls_left) == (seat, rolls)
        game = game.roll(6, 5, 4, 1, 1)
        game = game.keep() if game.current == seat else game
    assert (game.rolls_left, Game.from_json(game.to_json())) == (3, game)


def test_the_cap_follows_whoever_really_played_first():
    game = seating.hand_over(Game.new(CAPPED, ["Ann", "Bo", "Cy"]), 2).roll(6, 5, 4, 3, 3).keep()
    game = seating.move(game, 1, -1).roll(1, 1, 1, 1, 1)
    assert (game.totals, game.current, game.rolls_left) == ((0, 0, 6), 1, 1)


def test_usual_rules_are_saved_as_the_first_release_saved_them():
    assert set(json.loads(Game.new(FAMILY, ["Ann"]).to_json())["rules"]) == {
        "scoring",
        "rounds",
        "points_needed",
        "reroll",
        "word",
    }


def every_combination():
    endings = [{}, {"target": 30}]
    endings += [
        {"scoring": "points", "points_needed": 2, "best_cargo": best, "tied_round": tied}
        for best, tied in product(("high", "low"), ("share", "replay"))
    ]
    for ending, crew, caps, reroll in product(
        endings, ((6, 5, 4), (1, 2, 3)), (False, True), ("both", "either", "none")
    ):
        yield Rules(rounds=3, crew=crew, leader_caps=caps, reroll=reroll, **ending)


@pytest.mark.parametrize("seed", range(2))
def test_random_games_under_every_combination_end_reload_and_rewind(seed):
    source = random.Random(seed)
    for rules in every_combination():
        game = strategies.new_game(rules, source)
        for _move in range(25):
            game = strategies.any_move(game, source)
            assert Game.from_json(game.to_json()) == game
        while not game.over:
            game = game.enter(source.choice([0, 5, 8, 12]))
        assert max(game.totals) >= (rules.target or 0) and game.winners
        if len(seating.still_tied(game)) > 1:
            assert seating.tie_break(game, "tied").rules.rank(2) == rules.rank(2)
        while earlier := step_back(game):
            game = earlier
        assert not any(player.turns for player in game.players)
