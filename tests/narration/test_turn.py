import pytest

from scc_companion import FAMILY, MATCH, Game, Rules
from scc_companion.narration.game import passed_line, round_goal_line
from scc_companion.narration.turn import turn_line, why_not


@pytest.mark.parametrize(
    ("rolls", "line"),
    [
        ("", "Roll five dice and look for a 6."),
        ("12312", "No ship yet. Roll five dice and look for a 6."),
        ("51123", "The 5 doesn’t count without the ship. Roll five dice and look for a 6."),
        ("54123", "The 5 and the 4 don’t count without the ship. Roll five dice and look for a 6."),
        ("64123", "Ship aboard! The 4 doesn’t count without the captain. Roll four dice and look for a 5."),
        ("65123", "Ship and captain aboard! Roll three dice and look for a 4."),
        ("61123 5111", "Captain aboard! Roll three dice and look for a 4."),
        ("65423", "All aboard! 2 + 3 makes 5. Keep it, or roll both dice again."),
        ("65423 66 11", "The last roll stands: 1 + 1 makes 2."),
        (
            "61123 1111 4111",
            "Splash! No captain this time. The 4 doesn’t count without the captain. Even great",
        ),
    ],
)
def test_the_message_says_what_happened_and_what_is_next(rolls, line):
    game = Game.new(FAMILY, ["Ann"])
    for roll in rolls.split():
        game = game.roll(*map(int, roll))
    assert turn_line(game.players[0].turn(0) or game.turn, FAMILY).startswith(line)


def test_the_end_of_a_match_round_says_who_has_the_point():
    game = Game.new(MATCH, ["Ann", "Bo"]).enter(9)
    assert passed_line(game, 0, 0) == "Ann scores 9."
    assert passed_line(game.enter(4), 0, 1) == "Bo scores 4. The point goes to Ann."
    assert passed_line(game.enter(9), 0, 1) == "Bo scores 9. A point each for Ann and Bo."


@pytest.mark.parametrize(
    ("aboard", "face", "line"),
    [
        (1, 6, "One ship is enough."),
        (2, 5, "One captain is enough."),
        (0, 4, "The 4 doesn’t count without the ship."),
        (1, 2, "That is a 2. The captain is a 5."),
    ],
)
def test_why_a_die_cannot_go_aboard(aboard, face, line):
    assert why_not((6, 5, 4), aboard, face) == line


def test_the_board_says_when_the_lowest_takes_the_round():
    game = Game.new(Rules(scoring="points", best_cargo="low"), ["Ann", "Bo", "Cy"]).enter(0)
    assert round_goal_line(game) == "The lowest score above 0 wins the round"
    assert round_goal_line(game.enter(3)) == "Lowest so far: 3"
