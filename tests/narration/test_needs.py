import random
import re
from itertools import product

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Rules
from scc_companion.game import SCORES, seating
from scc_companion.narration.needs import needs_line
from scripts.samples import entered

NAMES = ["Ann", "Bo", "Cy"]
ONE_ROUND = Rules(rounds=1)
LOW = replace(MATCH, best_cargo="low")
REPLAY = replace(MATCH, tied_round="replay")
RACE = Rules(target=20)
TOO_FAR = "The lead is too far off this time. Roll for the fun of it!"
SAFE = "Nobody can catch up now. A lap of honour!"


@pytest.mark.parametrize(
    ("rules", "players", "scores", "line"),
    [
        (FAMILY, 2, [8], ""),
        (ONE_ROUND, 1, [], ""),
        (ONE_ROUND, 2, [], "A full crew takes the lead."),
        (ONE_ROUND, 3, [8], "9 or more takes the lead."),
        (ONE_ROUND, 2, [10], "11 or more wins it!"),
        (ONE_ROUND, 2, [11], "12 wins it!"),
        (ONE_ROUND, 2, [12], "12 shares the win."),
        (ONE_ROUND, 3, [12], "12 ties for the lead."),
        (ONE_ROUND, 3, [None, 5], "6 or more takes the lead."),
        (Rules(rounds=2), 2, [12, 0, 5], TOO_FAR),
        (Rules(rounds=2), 2, [0, 12, 5], SAFE),
        (Rules(rounds=2), 2, [9, 2], "In the lead already. 6 or more wins it!"),
        (Rules(rounds=2), 3, [0, 5, 2, 9], "5 or more takes the lead. 10 or more wins it!"),
        (MATCH, 2, [9, 2, 8], ""),
        (MATCH, 2, [9, 2, 9, 2], "12 wins it!"),
        (MATCH, 2, [9, 2, 9, 2, 8], "9 or more keeps the game going."),
        (MATCH, 2, [2, 9, 2, 9, 8], "8 or more wins it!"),
        (LOW, 2, [9, 2, 9, 2, 8], "8 or less wins it!"),
        (REPLAY, 2, [9, 2, 9, 2, 12], "12 keeps the game going."),
        (RACE, 2, [5, 12, 5], "8 or more wins it!"),
    ],
)
def test_what_is_needed(rules, players, scores, line):
    assert needs_line(entered(Game.new(rules, NAMES[:players]), *scores)) == line


def test_a_tie_break_and_a_round_made_the_last_have_the_line():
    tied = entered(Game.new(ONE_ROUND, NAMES[:2]), 7, 7)
    assert needs_line(seating.tie_break(tied, "game").enter(6)) == "7 or more wins it!"
    assert needs_line(Game.new(RACE, NAMES[:2]).enter(6).last_round()) == "7 or more wins it!"


def ends(game, score):
    """The winners after every way of finishing the round. In the first, all the others sink."""
    replies = product(SCORES, repeat=len(game.waiting) - 1)
    return [entered(game, score, *reply).winners for reply in replies]


CLAIMS = {
    "wins it": lambda seat, ends: set(ends) == {(seat,)},
    "takes the lead": lambda seat, ends: ends[0] == (seat,),
    "shares the win": lambda seat, ends: all(seat in end and len(end) > 1 for end in ends),
    "ties for the lead": lambda seat, ends: seat in ends[0] and len(ends[0]) > 1,
    "keeps the game going": lambda seat, ends: not any(ends),
}
CLAIM = re.compile(rf"(A full crew|\d+)( or more| or less)? ({'|'.join(CLAIMS)})")


def check(game):
    line, seat, rules = needs_line(game), game.current, game.rules
    assert line or not game.in_last_round
    if not line:
        assert len(game.waiting) > 1 or game.enter(rules.best_score).winners != (seat,)
        return
    played = {score: ends(game, score) for score in SCORES}
    if line == TOO_FAR:
        assert all(end and seat not in end for some in played.values() for end in some)
    elif line == SAFE:
        assert all(CLAIMS["wins it"](seat, some) for some in played.values())
    elif line.startswith("In the lead already."):
        assert played[0][0] == (seat,)
    else:
        assert CLAIM.match(line)
    for start, further, claim in CLAIM.findall(line):
        least = 1 if start == "A full crew" else int(start)
        more = further == " or more" or least == 1
        named = [s for s in SCORES[1:] if s == least or (s > least if more else further and s < least)]
        holds = [CLAIMS[claim](seat, played[score]) for score in named]
        assert all(holds), line
        best_of_the_rest = max(set(SCORES) - set(named), key=rules.rank)
        assert not CLAIMS[claim](seat, played[best_of_the_rest]), line


POINTS = [
    Rules(scoring="points", rounds=3, points_needed=needed, best_cargo=best, tied_round=tied)
    for needed, best, tied in product((None, 2), ("high", "low"), ("share", "replay"))
]


@pytest.mark.parametrize("rules", [Rules(rounds=2), RACE, Rules(rounds=3, leader_caps=True), *POINTS])
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 24), marks=pytest.mark.slow)])
def test_the_line_is_true_of_every_way_to_play_the_round_out(rules, seeds):
    for seed in seeds:
        source = random.Random(seed)
        game = Game.new(rules, NAMES[: 2 + seed % 2])
        while not game.over:
            if len(game.waiting) < 3 or seed % 8 == 7:
                check(game)
            game = game.enter(source.choice([0, 0, 2, 12, *SCORES]))
            if not game.over and source.random() < 0.08:
                game = game.last_round()
            if len(game.waiting) == 3 and source.random() < 0.1:
                game = seating.leave(game, 0)
