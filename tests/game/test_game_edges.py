"""The last case inside each limit of the game, and the first outside it."""

import json
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from scc_companion.game import FAMILY, MATCH, Game, GameFileError, RuleError, Rules, seating
from scc_companion.game.named_rules import name_of, rules_called, with_name
from scc_companion.game.rewind import step_back
from scripts.samples import entered

TWO = Game.new(FAMILY, ["Ann", "Bo"])
RACE, SHORT = Rules(target=50), Rules(rounds=2)


def test_twelve_can_play_twenty_rounds():
    game = Game.new(Rules(rounds=20), list("ABCDEFGHIJKL"))
    assert (len(game.players), game.rounds) == (12, 20)


def test_each_roll_leaves_one_fewer():
    assert (TWO.rolls_left, TWO.roll(1, 1, 1, 1, 1).rolls_left) == (3, 2)


def test_a_race_has_the_rounds_that_have_begun():
    game = Game.new(RACE, ["Ann"])
    assert (game.rounds, game.enter(7).rounds) == (1, 2)
    assert not entered(game, *[2] * 7).over


def test_a_replayed_round_does_not_hide_an_early_end():
    game = Game.new(Rules(scoring="points", rounds=2, tied_round="replay"), ["Ann", "Bo"])
    assert entered(game, 7, 7, 9, 2).finish().ended_early


def test_whoever_left_can_be_given_a_score_only_for_a_round_that_is_over():
    game = seating.leave(TWO, 1).enter(5)
    assert game.correct(0, 1, 9).totals == (5, 9)
    with pytest.raises(RuleError, match="not been played yet"):
        game.correct(1, 1, 9)


@pytest.mark.parametrize(("seat", "by"), [(0, -1), (0, 1), (1, 5), (1, -5)])
def test_a_move_neither_drops_nor_doubles_a_player(seat, by):
    assert sorted(seating.move(TWO, seat, by).players, key=lambda one: one.token) == list(TWO.players)


def test_a_turn_keeps_the_rolls_that_it_began_with():
    game = Game.new(Rules(leader_caps=True), ["Ann", "Bo", "Cy"]).roll(6, 5, 1, 1, 1).roll(4, 1, 1).keep()
    assert seating.leave(game.roll(1, 1, 1, 1, 1), 0).rolls_allowed == 2
    begun = seating.hand_over(Game.new(game.rules, ["Ann", "Bo"]).roll(6, 5, 4, 1, 1), 1).roll(1, 1, 1, 1, 1)
    assert seating.hand_over(begun, 0).keep().rolls_allowed == 3


def test_only_a_score_typed_instead_of_virtual_dice_is_marked_so():
    virtual = replace(TWO, dice="virtual")
    games = (
        virtual.enter(7),
        TWO.enter(7),
        virtual.roll(6, 5, 4, 1, 1).enter(7),
        replace(TWO.enter(7), dice="virtual").correct(0, 0, 8),
    )
    assert [game.players[0].turns[0].virtual for game in games] == [True, False, False, False]


def test_a_step_back_from_the_last_roll_takes_that_roll_back():
    before = TWO.roll(1, 1, 1, 1, 1).roll(2, 2, 2, 2, 2)
    assert step_back(before.roll(6, 5, 4, 3, 3)) == before


@pytest.mark.parametrize("stamp", ["played", "changed"])
def test_either_stamp_is_no_fact(stamp):
    assert replace(TWO, **{stamp: datetime(2026, 3, 14, tzinfo=UTC)}).without_stamps() == TWO


def test_a_start_keeps_its_time_zone():
    game = Game.from_json(replace(TWO, started="2026-03-14T23:30:00-05:00").to_json())
    assert game.started.isoformat() == "2026-03-14T23:30:00-05:00"


def test_half_a_seed_is_refused():
    with pytest.raises(RuleError, match="not a whole number"):
        replace(TWO, seed=1.5)


ROLLED = {"rolls": [{"faces": [6, 5, 4, 1, 1]}]}


@pytest.mark.parametrize(
    ("ann", "cause"),
    [
        ({"turns": [{}]}, "cannot have been played"),
        ({"turns": [{"skipped": True, "entered": 7}]}, "cannot have been played"),
        ({"turns": [ROLLED | {"limit": 2}]}, "cannot have been played"),
        ({"turns": [ROLLED], "away": True}, "out of order"),
    ],
)
def test_a_saved_turn_that_nobody_can_have_played_is_refused(ann, cause):
    saved = json.loads(TWO.to_json())
    saved["players"][0] |= ann
    with pytest.raises(GameFileError, match=cause):
        Game.from_json(json.dumps(saved))


def test_there_is_no_format_0():
    with pytest.raises(GameFileError, match="format 0"):
        Game.from_json(json.dumps(json.loads(TWO.to_json()) | {"format": 0}))


def test_naming_rules_leaves_the_other_named_sets_alone():
    named = with_name({"Race": RACE}, " Short ", SHORT)
    assert named == {"Race": RACE, "Short": SHORT}
    assert with_name(named, "Quick", SHORT) == {"Race": RACE, "Quick": SHORT}
    longer = Rules(target=60)
    assert with_name(named, "RACE", longer, changing="Race") == {"Short": SHORT, "RACE": longer}
    with pytest.raises(RuleError, match="family, match, Race, Short"):
        rules_called("Long", named)


@pytest.mark.parametrize(
    ("typed", "rules", "cause"),
    [
        ("race", SHORT, "called race already"),
        ("Match", SHORT, "called Match already"),
        (" ", SHORT, "Type a name"),
        ("Ours", MATCH, "have a name already"),
    ],
)
def test_a_name_for_rules_is_refused(typed, rules, cause):
    with pytest.raises(RuleError, match=cause):
        with_name({"Race": RACE}, typed, rules)


def test_rules_are_known_by_their_own_name_before_that_of_alike_ones():
    cargo = replace(SHORT, word="cargo")
    named = {"Race": RACE, "Short": SHORT, "Cargo": cargo}
    assert [name_of(rules, named) for rules in (SHORT, cargo, FAMILY)] == ["Short", "Cargo", None]
    assert name_of(replace(RACE, word="cargo", rounds=9), named) == "Race"


def test_a_saved_cap_of_no_rolls_is_refused():
    saved = json.loads(Game.new(Rules(leader_caps=True), ["Ann"]).to_json())
    saved["players"][0]["turns"] = [ROLLED | {"limit": 0}]
    with pytest.raises(GameFileError, match="cannot have been played"):
        Game.from_json(json.dumps(saved))


def test_a_childs_first_answers_are_saved():
    game = TWO.roll(6, 5, 4, 1, 1)
    game = game.with_turn(0, 0, replace(game.turn, first_answers=(False,)))
    assert Game.from_json(game.to_json()).turn.first_answers == (False,)


def test_leaving_does_not_touch_a_turn_that_is_over():
    game = TWO.roll(6, 5, 4, 1, 1).enter(9)
    assert seating.leave(game, 0).players[0].turns == game.players[0].turns


def test_a_game_that_is_cut_short_has_fewer_rounds():
    assert TWO.last_round().rounds == 1


def test_the_dice_do_not_wait_for_somebody_who_left_and_came_back():
    handed = seating.hand_over(Game.new(FAMILY, ["Ann", "Bo", "Cy"]), 2)
    assert seating.leave(handed, 1).current == 2
    assert seating.come_back(seating.leave(handed, 2), 2).current == 0


def test_a_correction_does_not_hide_that_a_score_replaced_virtual_dice():
    assert replace(TWO, dice="virtual").enter(7).correct(0, 0, 8).players[0].turns[0].virtual
    assert not TWO.skip().correct(0, 0, 8).players[0].turns[0].virtual


def test_a_stamp_without_a_zone_compares_with_any_other():
    assert replace(TWO, changed="2026-03-14T12:00").changed == datetime(2026, 3, 14, 12, tzinfo=UTC)
