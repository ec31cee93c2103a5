"""The solver, the computers and the review under the published house rules."""

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules, advise, win_chances
from scc_companion.coach.advice import is_exact
from scc_companion.coach.opponents import decide
from scc_companion.coach.review import review
from scc_companion.game import LEVELS, seating
from scc_companion.narration import coaching
from scc_companion.narration.coaching import lead_line
from tests.coach.brute_force import check_against_brute_force
from tests.coach.tables import HOUSE_RULES, odd_evening, table, with_cargo

LOW = replace(MATCH, best_cargo="low")
REPLAY = replace(MATCH, tied_round="replay")
EVERYTHING = replace(LOW, rounds=2, crew=(1, 2, 3), leader_caps=True, tied_round="replay")
CAPPED_RACE = Rules(target=10, leader_caps=True, crew=(2, 6, 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        table(Rules(rounds=1, crew=(1, 2, 3), reroll="either")),
        table(replace(LOW, rounds=2), 2, [3, 9]),
        table(replace(LOW, rounds=2, reroll="both"), 3, [3, 3, 0, 6]),
        table(Rules(rounds=1, leader_caps=True), rolls=(4, 3)),
        table(Rules(rounds=2, leader_caps=True, reroll="none"), 2, [12], rolls=(3, 4)),
        seating.leave(table(Rules(rounds=2, leader_caps=True, reroll="none"), 3, [2, 12, 11]), 2),
        with_cargo(table(Rules(rounds=1, leader_caps=True), 3, rolls=(3, 4, 3)), 4, 4).keep(),
        table(replace(MATCH, rounds=2, leader_caps=True, reroll="none"), 2, [9]),
        table(replace(REPLAY, rounds=3, reroll="both"), 2, [0, 0, 9, 4, 2, 8]),
        table(EVERYTHING, 2, [5, 5, 4, 9]),
        table(Rules(target=10, reroll="either"), 2, [8, 9]),
        table(CAPPED_RACE, 2, [9, 8], rolls=(3, 4)),
        table(Rules(target=10), 3, [9, 8, 7, 3]),
        table(Rules(target=50), 3, [9, 8, 7, 3]).last_round(),
        table(REPLAY, 2, [9, 4]).last_round(),
        table(replace(REPLAY, reroll="both"), 4, [9, 4, 0, 0, 6, 6]).last_round(),
        table(FAMILY, 2, [9, 4]).last_round(),
    ],
)
def test_exact_answers_match_a_brute_force(game):
    check_against_brute_force(game)


@pytest.mark.parametrize("players", [2, 5])
def test_low_cargo_is_the_mirror_of_high_cargo_with_the_opposite_crew(players):
    low, high = table(LOW, players, [4]), table(replace(MATCH, crew=(1, 2, 3)), players, [10])
    assert win_chances(low) == pytest.approx(win_chances(high), abs=1e-7)
    assert win_chances(high) != pytest.approx(win_chances(table(MATCH, players, [10])), abs=1e-4)


def test_the_first_player_keeps_a_poor_cargo_to_cap_the_rolls():
    assert decide("admiral", with_cargo(table(FAMILY), 2, 4)).hold == ()
    assert decide("admiral", with_cargo(table(Rules(leader_caps=True)), 2, 4)) == ((2, 4), "cap")


@pytest.mark.parametrize(
    ("cargo", "decision"),
    [((1, 3), ((1, 3), "enough")), ((6, 2), ((2,), "not_enough")), ((5, 6), ((), "not_enough"))],
)
def test_the_bosun_goes_low_when_low_cargo_wins(cargo, decision):
    assert decide("bosun", with_cargo(table(LOW), *cargo)) == decision


def test_a_lead_is_not_a_win_while_a_tie_can_replay_the_round():
    rules = replace(REPLAY, rounds=1)
    assert decide("admiral", with_cargo(table(rules, 3, [0]), 6, 6)).reason == "top"
    assert decide("admiral", with_cargo(table(rules, 3, [3, 3]), 2, 2)).reason == "won"


def test_a_race_against_somebody_who_has_left_is_won():
    game = seating.leave(table(Rules(target=30), 2, [2, 12]), 1)
    assert (win_chances(game), len(advise(with_cargo(game, 1, 2)))) == ((1, 0), 2)


def test_par_counts_ranks_and_the_rolls_that_were_allowed():
    low = review(with_cargo(table(LOW, 1), 1, 1).keep()).breakdowns[0]
    assert (low.scored, low.choices) == (12, 0)
    assert low.par == review(table(replace(MATCH, crew=(1, 2, 3)), 1, [0])).breakdowns[0].par
    capped = with_cargo(with_cargo(table(Rules(leader_caps=True)), 6, 6).keep(), 1, 1)
    second = review(capped).breakdowns[1]
    assert second.choices == 0
    assert 2 * 205 / 1296 < second.par < 7 * 205 / 1296


@pytest.mark.parametrize("rules", [EVERYTHING, replace(CAPPED_RACE, target=30)])
def test_the_chart_shows_the_chances_as_they_were(rules):
    states = [table(rules)]
    for _ in range(2):
        states.append(with_cargo(states[-1], 3, 4).keep())
        states.append(with_cargo(states[-1], 3, 4))
    assert [moment.chances for moment in review(states[-1]).moments] == list(map(win_chances, states))


def test_a_race_of_forty_rounds_is_reviewed():
    game = table(Rules(target=100), 2, [3, 2] * 30 + [0, 0] * 9 + [12, 0])
    looked = review(game)
    assert (looked.exact, looked.moments[-1]) == (True, (39, 1, (1, 0)))


@pytest.mark.parametrize("seed", range(len(HOUSE_RULES)))
def test_every_combination_holds_together_through_an_odd_evening(seed):
    states = odd_evening(seed, most_players=3, most_rounds=2, house=HOUSE_RULES[seed])
    for game in states:
        chances, choices = win_chances(game), advise(game)
        assert sum(chances) == pytest.approx(1)
        lines = [
            coaching.crew_tip(game).text,
            coaching.choice_tip(game).text,
            lead_line(game),
        ]
        if choices:
            assert choices[0].win_chance == pytest.approx(
                chances[game.current], abs=1e-7 if is_exact(game) else 0.003
            )
            for decision in (decide(level, game) for level in LEVELS):
                assert decision.hold in [choice.hold for choice in choices]
                lines.append(coaching.decision_line(game, decision))
        assert not any("{" in line or len(line) > 90 for line in lines)
    looked = review(game)
    assert looked.moments[-1].chances == win_chances(game)
    assert all(sum(moment.chances) == pytest.approx(1) for moment in looked.moments)
    assert all(breakdown.choices <= 0 for breakdown in looked.breakdowns)
    assert coaching.turning_point_line(game, looked)
