import pytest

from scc_companion import MATCH, Game, Player, Rules
from scc_companion.table.actions import Choose, Face, Finish, Score, SetWay, Skip, Undo
from scc_companion.table.input import WAYS
from tests import edits
from tests.cases import first_quick
from tests.table.helpers import record


def play(host, *turns):
    for turn in turns:
        host.act(Skip() if turn is None else Score(turn))
    return host


@pytest.mark.parametrize("way", WAYS)
def test_a_turn_skipped_in_the_last_round_is_played_before_the_end(sit, way):
    host = sit(Rules(rounds=1))
    host.act(SetWay(way))
    assert not play(host, None).view.offers
    assert "Ann has not played every round." in play(host, 5).view.message
    assert host.view.offers == ("Ann plays round 1",)
    host.act(Choose(0))
    assert (host.view.title, host.view.offers) == ("Ann’s turn", ())
    assert record(play(host, 9, 7)) == {"Ann": [9], "Bo": [5], "Cy": [7]}


@pytest.mark.parametrize("way", WAYS)
def test_the_offer_stands_at_the_end_and_reopens_the_game(sit, way):
    host = sit(Rules(rounds=1))
    host.act(SetWay(way))
    assert play(host, 5, 7, None).game.over
    host.act(Choose(0))
    assert play(host, 12).game.winners == (2,)
    assert not host.view.offers


def test_it_is_said_once_before_the_end_and_not_through_the_last_turn(sit):
    host, offered = sit(Rules(rounds=3), ["Ann", "Bo"]), []
    for turn in (None, 5, 6, 7, 8):
        offered.append(bool(play(host, turn).view.offers))
    assert offered == [False, False, False, False, True]
    for face in (6, 1, 1, 1, 1):
        host.act(Face(face))
    assert not host.view.offers and "every round" not in host.view.message


def test_a_match_says_so_only_when_the_next_turn_can_end_it(sit):
    host = play(sit(MATCH, ["Ann", "Bo"]), 9, None, 9)
    assert not host.view.offers
    assert play(host, 2, 9).view.offers == ("Bo plays round 1",)


def test_an_earlier_round_with_real_dice_wants_its_score(sit):
    host = play(sit(Rules(rounds=2), ["Ann", "Bo"]), 5, None, 6)
    before = host.game
    host.act(Choose(0))
    assert (host.view.score_wanted, host.game) == ((0, 1), before)
    assert play(host, 3).view.score_wanted is None


@pytest.mark.parametrize("seed", first_quick(2, range(6)))
@pytest.mark.parametrize("rules", [Rules(rounds=2), Rules(rounds=2, reroll="either", leader_caps=True)])
def test_an_earlier_round_with_virtual_dice_is_rolled_and_undo_brings_the_same_dice(sit, rules, seed):
    host = play(sit(rules, ["Ann", "Bo"], dice="virtual", seed=seed), 5, None, 6, 7)
    host.act(Choose(0))
    game = host.game
    turn = game.players[1].turns[0]
    assert turn.ended and all(roll.virtual for roll in turn.rolls)
    assert game.totals == (11, 7 + turn.score) and Game.from_json(game.to_json()) == game
    assert host.view.news.startswith("Round 1: Bo s") and not host.view.offers
    host.act(Undo())
    host.act(Choose(0))
    assert host.game == game


def test_a_latecomer_gets_one_offer_at_a_time(sit):
    host = play(sit(Rules(rounds=3), ["Ann"], dice="virtual"), 5, 6)
    host.act(edits.join("Bo"))
    assert play(host, 7).view.offers == ("Bo plays round 2",)
    host.act(Choose(0))
    assert host.view.offers == ("Bo plays round 1",)


def test_nothing_is_offered_to_whoever_has_left_or_for_a_round_that_does_not_count(sit):
    host = play(sit(Rules(rounds=3), ["Ann", "Bo", "Cy", Player("Di")]), 5, None, 6, 7, None)
    host.act(edits.leave(1))
    host.act(Finish())
    assert host.game.over and not host.view.offers
