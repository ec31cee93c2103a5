import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Rules
from scc_companion.coach.opponents import decide
from scc_companion.coach.review import review
from scc_companion.game import LEVELS
from scc_companion.narration import coaching
from scc_companion.narration.coaching import lead_line
from tests.cases import first_quick
from tests.coach.tables import odd_evening, table, with_cargo

ONE_ROUND = Rules(rounds=1)
LOW = replace(MATCH, best_cargo="low")


def tip(game):
    return coaching.choice_tip(game)


def test_simple_odds_are_near_and_never_certain():
    assert [coaching.simple_odds(chance) for chance in (0.54, 0.66, 0.16)] == [(1, 2), (2, 3), (1, 6)]
    assert [coaching.simple_odds(chance) for chance in (0, 0.03, 0.97, 1)] == [None] * 4
    for hundredths in range(6, 95):
        times, whole = coaching.simple_odds(hundredths / 100)
        assert 0 < times < whole
        assert abs(times / whole - hundredths / 100) <= 0.0501


def test_the_crew_tip():
    said = coaching.crew_tip(table(FAMILY).roll(6, 5, 1, 1, 1))
    assert (said.text, said.parts) == ("From here, you find the crew about 2 times in 3.", (2, 3))
    assert said.figures == ("All aboard in 1 roll: 42.1%", "All aboard within 2 rolls: 66.5%")


@pytest.mark.parametrize(
    ("game", "cargo", "text"),
    [
        (table(FAMILY), (6, 4), "Keep your 10. A new roll is worse about 4 times in 5."),
        (table(FAMILY), (6, 6), "Keep your 12. Nothing is higher!"),
        (table(FAMILY), (1, 1), "Roll both again. It cannot get any lower!"),
        (
            table(FAMILY),
            (3, 4),
            "Roll both again. You have 2 tries left. A new roll is better about 2 times in 5.",
        ),
        (table(MATCH), (6, 3), "Hold the 6 and roll. A new roll is better about 1 time in 2."),
        (table(LOW), (1, 1), "Keep your 2. Nothing is lower!"),
        (table(LOW), (6, 6), "Roll both again. It cannot get any worse!"),
        (table(LOW), (1, 5), "Hold the 1 and roll. A new roll is better about 2 times in 3."),
        (table(Rules(leader_caps=True)), (2, 4), "Keep your 6. Stopping now leaves the others fewer rolls."),
        (table(ONE_ROUND, 2, [3]), (2, 2), "Keep your 4. That wins the game!"),
        (
            table(ONE_ROUND, 2, [11]),
            (5, 5),
            "Roll both again. 10 cannot win. A new roll is better about 1 time in 10.",
        ),
        (
            table(MATCH, 2, [3]),
            (2, 2),
            "Keep your 4. Playing safe wins more often here. A new roll is worse about 1 time in 10.",
        ),
    ],
)
def test_the_coach_says_what_and_why(game, cargo, text):
    assert tip(with_cargo(game, *cargo)).text == text


def test_figures_say_about_only_of_estimates():
    assert tip(with_cargo(table(ONE_ROUND, 2, [11]), 5, 5)).figures == (
        "Roll both: 7.97 on average, wins 10.6%",
        "Keep 10: 10.00 on average, wins 0.0%",
    )
    assert all("about" in line for line in tip(with_cargo(table(FAMILY, 3), 5, 5)).figures)
    assert tip(with_cargo(table(FAMILY, 1), 5, 5)).figures[0] == "Keep 10: 10.00 on average"


def test_an_open_game_is_never_rounded_to_certain():
    figures = tip(with_cargo(table(Rules(rounds=4), 2, [12, 0, 0, 0]), 6, 6)).figures
    assert figures[0] == "Keep 12: 12.00 on average, wins 99.9%"


@pytest.mark.parametrize(
    ("rules", "scores", "line"),
    [
        (MATCH, [], ""),
        (MATCH, [0], "Find the crew, and you lead this round."),
        (MATCH, [8], "You need 9 or more to lead this round."),
        (MATCH, [12], "A 12 would tie for this round’s point."),
        (LOW, [0], "Find the crew, and you lead this round."),
        (LOW, [8], "You need 7 or less to lead this round."),
        (LOW, [3], "You need 2 to lead this round."),
        (LOW, [2], "A 2 would tie for this round’s point."),
        (replace(MATCH, tied_round="replay"), [12], "A 12 would tie, and nobody would get the point."),
        (FAMILY, [11], "You need 12 to take the lead."),
        (FAMILY, [9, 0], "You are in the lead."),
        (FAMILY, [9, 0, 9], "The leader is 18 ahead. Every bit helps!"),
    ],
)
def test_what_it_takes_to_lead(rules, scores, line):
    assert lead_line(table(rules, 2, scores)) == line


@pytest.mark.parametrize(
    ("level", "line"),
    [
        ("deckhand", "{Bo} keeps 8. “I am happy with whatever I get!”"),
        ("bosun", "{Bo} holds the 6. “I want 10 or more.”"),
        ("admiral", "{Bo} holds the 6. “That scores the most on average.”"),
    ],
)
def test_an_opponent_explains_itself_under_its_own_name(level, line):
    game = with_cargo(Game.new(MATCH, ["{Bo}", "Cy"]), 6, 2)
    assert coaching.decision_line(game, decide(level, game)) == line


def test_the_opponents_speak_of_low_cargo():
    game = with_cargo(table(LOW), 6, 1)
    assert [coaching.decision_line(game, decide(level, game)) for level in ("bosun", "admiral")] == [
        "P0 holds the 1. “I want 4 or less.”",
        "P0 holds the 1. “That scores the lowest on average.”",
    ]
    assert coaching.level_blurb("bosun", LOW) == "Steady: rolls again for anything over 4."


def test_only_a_better_cargo_is_said_to_be_in_front():
    lines = [lead_line(with_cargo(table(LOW, 2, [8]), face, face)) for face in (2, 6)]
    assert lines == ["What you have now would put you in front.", "You need 7 or less to lead this round."]


def test_each_level_has_its_own_blurb():
    assert len({coaching.level_blurb(level) for level in LEVELS}) == len(LEVELS)


def test_the_turning_point():
    game = table(ONE_ROUND, 2, [11, 12])
    assert coaching.turning_point_line(game, review(game)) == (
        "The tide turned in round 1, when P1 scored 12. The chance for P1 rose from 5% to 100%."
    )
    assert coaching.turning_point_line(table(FAMILY), review(table(FAMILY))).startswith("No turn")
    crowd = table(Rules(rounds=2), 3, [12, 0, 0, 0, 0, 12]).correct(0, 2, 2)
    line = coaching.turning_point_line(crowd, review(crowd))
    assert "from about" in line and line.endswith("% to 100%.")


@pytest.mark.parametrize("seed", first_quick(5, range(20)))
def test_there_are_words_for_every_state_of_an_odd_evening(seed):
    for game in odd_evening(seed, most_players=2):
        crew, choice = coaching.crew_tip(game), tip(game)
        assert bool(crew.text) + bool(choice.text) == (not game.over)
        lines = [crew.text, choice.text, *crew.figures, *choice.figures, lead_line(game)]
        if choice.text:
            lines += [coaching.decision_line(game, decide(level, game)) for level in LEVELS]
        assert not any("{" in line or len(line) > 90 for line in lines)
        for said in (crew, choice):
            assert len(said.figures) <= 4
            assert said.parts is None or said.text.endswith(f" in {said.parts[1]}.")


def test_a_player_alone_is_not_told_that_keeping_wins():
    assert tip(with_cargo(table(FAMILY, 1), 6, 6)).text == "Keep your 12. Nothing is higher!"
