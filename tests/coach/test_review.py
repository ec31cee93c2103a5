from fractions import Fraction

import pytest

from scc_companion import FAMILY, MATCH, Player, Rules, win_chances
from scc_companion.coach.review import review
from scc_companion.game import seating
from tests.cases import first_quick
from tests.coach.tables import odd_evening, table, with_cargo


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("rules", [Rules(rounds=3), MATCH])
def test_the_chart_shows_the_chances_as_they_were(rules, players):
    scores = [7, 0, 9, 4, 12, 12]
    moments = review(table(rules, players, scores)).moments
    assert [moment[:2] for moment in moments] == [(0, None), *(divmod(turn, players) for turn in range(6))]
    for turns, moment in enumerate(moments):
        assert moment.chances == pytest.approx(win_chances(table(rules, players, scores[:turns])))


def test_the_turning_point_is_the_winners_greatest_rise():
    looked = review(table(Rules(rounds=2), 2, [12, 3, 0, 11]))
    assert (looked.turning_point, looked.favoured, looked.exact) == (4, 1, True)


@pytest.mark.parametrize("game", [table(FAMILY), table(FAMILY, 1, [5, 12])])
def test_there_is_no_turning_point_where_nothing_turned(game):
    assert review(game).turning_point is None


@pytest.mark.parametrize(("rules", "par"), [(FAMILY, 4.084580), (MATCH, 4.316351)])
def test_par_is_the_mean_of_the_best_play_for_cargo(rules, par):
    assert review(table(rules, 1, [0, None, 5])).breakdowns[0].par / 2 == pytest.approx(par, abs=5e-7)


def test_choices_are_judged_by_what_they_give_up_on_average():
    # With one roll left: 12 is traded for a mean of 7, and then 2 is kept instead of a mean of 7.
    game = with_cargo(table(FAMILY, 1).roll(1, 1, 1, 1, 1), 6, 6).roll(6, 6)
    game = with_cargo(game.roll(1, 1, 1, 1, 1), 1, 1).keep()
    assert review(game).breakdowns[0].choices == -10
    assert review(game.correct(0, 0, 3)).breakdowns[0].choices == -5


def test_holding_the_wrong_die_is_a_choice():
    game = with_cargo(table(MATCH, 1), 6, 1).hold(6).roll(2).hold(2).roll(6)
    assert review(game).breakdowns[0].choices == Fraction(-4)


def test_turns_past_the_end_are_left_out():
    game = table(MATCH, 2, [9, 2, 9, 2, 2, 3, 5, 6, 7]).correct(2, 0, 9)
    looked = review(game)
    assert (len(looked.moments), looked.moments[-1].chances) == (7, (1, 0))
    assert [breakdown.scored for breakdown in looked.breakdowns] == [27, 7]


def test_a_latecomer_has_no_chance_before_coming():
    moments = review(
        seating.join(table(FAMILY, 2, [4, 5]), Player("Late")).enter(0).enter(0).enter(9)
    ).moments
    assert moments[0].chances[2] < 0.001
    assert moments[-1].chances[2] > 0.3


def test_progress_is_reported_and_can_cancel():
    game, calls = table(FAMILY, 2, [4, 5]), []
    review(game, lambda *call: calls.append(call))
    assert calls == [(1, 3), (2, 3), (3, 3)]
    with pytest.raises(ZeroDivisionError):
        review(game, lambda done, total: 1 / 0)


@pytest.mark.parametrize("seed", first_quick(10, range(40)))
def test_everything_adds_up_after_an_odd_evening(seed):
    states = odd_evening(seed)
    for game in (states[len(states) // 2], states[-1]):
        looked = review(game)
        assert all(sum(moment.chances) == pytest.approx(1) for moment in looked.moments)
        for seat, breakdown in enumerate(looked.breakdowns):
            scores = [
                game.players[seat].score(moment.round) for moment in looked.moments if moment.seat == seat
            ]
            assert breakdown.par + breakdown.luck + breakdown.choices == breakdown.scored == sum(scores)
            assert sum(breakdown.rounded()) == pytest.approx(breakdown.scored)
            assert breakdown.choices <= 0
    assert looked.moments[-1].chances == win_chances(game)
