import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, RuleError, Rules
from scc_companion.game.dice import throw
from scripts.samples import entered


def scored(rules, scores, players=("Red", "Blue")):
    return entered(Game.new(rules, players), *scores)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("54322 63251 451", 6),
        ("65333 643 keep", 9),
        ("65333 643 51", 6),
        ("64412 5123 125", 0),
        ("65466 keep", 12),
        ("65462 hold6 1 5", 11),
    ],
)
def test_worked_turns(moves, score):
    game = Game.new(MATCH if "hold" in moves else FAMILY, ["Red", "Blue"])
    for move in moves.split():
        assert game.current == 0
        game = (
            game.keep() if move == "keep" else game.hold(6) if move == "hold6" else game.roll(*map(int, move))
        )
    assert (game.players[0].score(0), game.current) == (score, 1)


def test_every_first_roll():
    start, complete = Game.new(FAMILY, ["Red"]), 0
    for faces in product(range(1, 7), repeat=5):
        aboard = 0 if 6 not in faces else 1 if 5 not in faces else 2 if 4 not in faces else 3
        game = start.roll(*faces)
        assert (game.turn.hand.aboard, game.turn.dice_to_throw) == (aboard, 5 - aboard)
        if aboard == 3:
            complete += 1
            assert game.keep().totals == (sum(faces) - 15,)
    assert complete == 6**5 * 205 // 1296


def test_a_hold_stays_until_released_and_knows_its_side():
    game = Game.new(MATCH, [Player("Red", rolls=5)]).roll(6, 5, 4, 5, 5).toggle_hold(1).roll(2)
    assert (game.turn.hand.cargo, game.turn.held) == ((2, 5), (False, True))
    assert game.roll(5).hold(5).turn.held == (False, True)
    assert game.hold().roll(1, 3).turn.hand.cargo == (1, 3)


ABOARD = Game.new(MATCH, ["Red"]).roll(6, 5, 4, 6, 2)
FRESH = Game.new(FAMILY, ["Red"])


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda: FRESH.roll(6, 5), "takes 5 dice"),
        (lambda: FRESH.roll(1, 2, 3, 4, 7), "1 to 6"),
        (lambda: FRESH.roll(1, 2, 3, 4, True), "1 to 6"),
        (lambda: FRESH.roll(1, 2, 3, 4, "5"), "1 to 6"),
        (lambda: FRESH.keep(), "nothing to keep"),
        (lambda: FRESH.hold(6), "before you hold"),
        (lambda: FRESH.roll(6, 5, 4, 6, 2).hold(6), "together"),
        (lambda: ABOARD.hold(3), "6 and 2"),
        (lambda: ABOARD.hold(6, 6), "6 and 2"),
        (lambda: ABOARD.hold(6, 2, 2), "6 and 2"),
        (lambda: ABOARD.hold(6, 2).roll(), "Both dice are held"),
        (lambda: ABOARD.hold(6).roll(1, 1), "takes 1 die"),
        *((lambda score=score: FRESH.enter(score), "0, or 2 to 12") for score in (1, 13, -2, 7.0, None)),
        (lambda: scored(FAMILY, [0] * 12).enter(5), "over"),
        (lambda: FRESH.correct(0, 0, 5), "not been played"),
        (lambda: FRESH.enter(4).correct(-1, 0, 5), "no such round"),
        (lambda: FRESH.enter(4).correct(0, -1, 5), "seat"),
        (lambda: FRESH.enter(4).correct(0, 0, 1), "0, or 2 to 12"),
        (lambda: Game.new(FAMILY, []), "at least one"),
        (lambda: Game.new(FAMILY, "Ann"), "list of names"),
        (lambda: Game.new(FAMILY, [" \u200b"]), "needs a name"),
        (lambda: Game.new(FAMILY, ["Zoë", " ZOE\u0308"]), "Two players"),
        (lambda: Game.new(FAMILY, ["x" * 41]), "up to 40"),
        (lambda: Game.new(FAMILY, ["x" + "\u0301" * 5000]), "up to 40"),
        (lambda: Game.new(FAMILY, map(str, range(13))), "up to 12"),
        (lambda: Rules(rounds=21), "1 to 20"),
        (lambda: Rules(reroll="some"), "both, either, none"),
        (lambda: Player("Mia", rolls=6), "3 to 5"),
    ],
)
def test_refusals_name_their_cause(move, cause):
    with pytest.raises(RuleError, match=cause):
        move()


def test_forty_characters_as_a_reader_counts_them():
    for name in ("x" * 40, "👨‍👩‍👧" * 40, "e\u0301" * 40, "🇵🇱" * 40):
        assert Game.new(FAMILY, [name]).current == 0


def test_family_adds_up_six_rounds_and_shares_a_tie():
    game = scored(FAMILY, [5, 7] * 5 + [12])
    assert (game.totals, game.winners, game.current) == ((37, 35), (), 1)
    assert (game.enter(2).winners, game.enter(3).winners, game.enter(0).winners) == ((0, 1), (1,), (0,))
    assert game.enter(0).current is None


@pytest.mark.parametrize(
    ("scores", "totals", "winners"),
    [
        ([9], (0, 0), ()),
        ([0, 0], (1, 1), ()),
        ([9, 2, 9, 2, 9], (2, 0), ()),
        ([9, 2] * 3, (3, 0), (0,)),
        ([7, 7] * 3, (3, 3), (0, 1)),
    ],
)
def test_match_points(scores, totals, winners):
    game = scored(MATCH, scores)
    assert (game.totals, game.winners) == (totals, winners)


def test_a_match_ends_after_five_rounds_without_three_points():
    game = scored(MATCH, [9, 0, 0, 0, 9, 0, 0, 0, 9, 9, 0, 0, 0, 9, 0], ["A", "B", "C"])
    assert (game.totals, game.winners) == ((2, 2, 1), (0, 1))


def test_house_rules():
    assert Game.new(Rules(reroll="none"), ["A", "B"]).roll(6, 5, 4, 1, 2).totals == (3, 0)
    game = Game.new(FAMILY, [Player("Mia", rolls=4), "Dad"])
    for expected in (0, 0, 0, 0, 1, 1, 1, 0):
        assert game.current == expected
        game = game.roll(1, 1, 1, 1, 1)


def test_a_correction_leaves_the_turn_in_play_and_the_dice_alone():
    game = Game.new(FAMILY, ["Red", "Blue"]).roll(6, 5, 4, 3, 3).keep().roll(6, 1, 1, 1, 1)
    corrected = game.correct(0, 0, 11)
    assert (corrected.totals, corrected.turn) == ((11, 0), game.turn)
    assert corrected.players[0].turns[0].hand.cargo == (3, 3)
    assert corrected.correct(0, 0, 6) == game


def test_a_correction_can_end_a_match_sooner_and_reopen_it():
    game = scored(MATCH, [9, 2, 9, 2, 2, 9, 2, 9]).roll(6, 1, 1, 1, 1)
    ended = game.correct(2, 0, 12)
    assert (ended.totals, ended.winners, ended.counts(3)) == ((3, 0), (0,), False)
    assert Game.from_json(ended.to_json()).correct(2, 0, 2) == game


def test_virtual_dice_are_fair_and_repeatable():
    games = [replace(FRESH, seed=seed) for seed in range(6000)]
    counts = Counter(face for game in games for face in throw(game))
    assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 20.5  # chi-squared, 1 in 1000
    assert set(counts) == {1, 2, 3, 4, 5, 6}
    assert throw(games[7]) == throw(Game.from_json(games[7].to_json()))
    assert len({throw(games[7]), throw(games[7].enter(0)), throw(games[7].roll(1, 1, 1, 1, 1))}) == 3


def test_importing_the_package_loads_neither_qt_nor_reportlab():
    code = (
        "import sys, scc_companion; print([m for m in sys.modules if m.startswith(('PySide', 'reportlab'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_nobody_leads_until_somebody_has_scored():
    game = Game.new(FAMILY, ["Ann", "Bo"])
    assert (game.leaders, game.enter(0).leaders, game.enter(0).enter(2).leaders) == ((), (), (1,))
