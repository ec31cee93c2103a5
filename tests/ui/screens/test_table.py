import sys

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from scc_companion import FAMILY, MATCH, Rules
from scripts.user import button, click, press
from tests.ui.helpers import message, redo, scores, undo, words

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def test_a_whole_family_game_by_key(window):
    press(window, "Ann\nBo\n\n")
    press(
        window,
        "54322 63251 451\n 65333 643\n 65333 643 51\n 64412 5123 125\n 65466\n 0 +7 +10 65+12 +2 0 +11",
    )
    assert scores(window) == {"Ann": [6, 6, 12, 7, 12, 0], "Bo": [9, 0, 0, 10, 2, 11]}
    assert "Ann wins!" in words(window)
    assert window.heard[-1] == "win"
    press(window, "\n\n")
    assert window.host.game.over
    undo(window)
    assert "Bo’s turn" in words(window)
    redo(window)
    press(window, "r")
    assert (list(scores(window)), len(window.store.names())) == (["Bo", "Ann"], 2)


def test_a_whole_match_by_mouse(window, sit):
    sit(MATCH)
    for _round in range(3):
        for face in "65462":
            click(window, f"Enter a {face}")
        click(window, "6, cargo")
        assert button(window, "6, cargo, held")
        click(window, "Enter a 5")
        click(window, "Keep 11")
        assert "Score to beat: 11" in words(window)
        click(window, "Score 9")
    assert (window.host.game.totals, "Ann wins!" in words(window)) == ((3, 0), True)
    click(window, "Rematch (R)")
    assert "Bo’s turn" in words(window)


def test_a_turn_out_of_rolls_is_saved_but_waits_for_enter(window, sit):
    sit()
    press(window, "12312 12312 12312")
    assert window.store.logbook.load(window.host.name).players[0].score(0) == 0
    assert window.heard == ["sink"]
    press(window, "_654")
    assert ("Ann’s turn" in words(window), "Press Enter" in message(window)) == (True, True)
    press(window, "\n")
    assert ("Bo’s turn" in words(window), window.host.view.visible.typed, scores(window)["Bo"]) == (
        True,
        (),
        [],
    )


def test_backspace_takes_back_a_die_also_when_it_ended_the_roll_or_the_turn(window, sit):
    sit()
    press(window, "61\b5312\b\b33")
    assert window.host.game.turn.rolls[0].faces == (6, 5, 3, 3, 3)
    press(window, "111 661\b")
    assert (scores(window)["Ann"], window.host.view.visible.typed) == ([None], (6, 6))
    press(window, "4\n")
    assert scores(window)["Ann"] == [12]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("7", "Enter makes it a score"),
        ("657", "Left out: 7"),
        ("\n", "nothing to keep"),
        ("_", "real dice"),
        ("<", "before you hold"),
        ("+13", "0, or 2 to 12"),
        ("+1\n", "0, or 2 to 12"),
        ("654113\n", "rest of this roll"),
        ("\b", "no die to take back"),
    ],
)
def test_a_key_out_of_place_is_explained_and_scores_nothing(window, sit, keys, said):
    sit()
    press(window, keys)
    assert said in message(window)
    assert window.host.game.current == 0


def test_arrows_hold_and_release(window, sit):
    sit(MATCH)
    press(window, "65455 >")
    assert window.host.game.turn.held == (False, True)
    press(window, "2 < > 6\n")
    assert scores(window)["Ann"] == [8]


def test_holding_in_family_is_explained_and_can_be_allowed(window, sit):
    sit()
    press(window, "65462<")
    assert "together" in message(window)
    click(window, "Allow it in this game (A)")
    press(window, "<5\n")
    assert (scores(window)["Ann"], window.host.game.rules) == ([11], replace(FAMILY, reroll="either"))
    assert window.settings.table.rules == FAMILY


def send(key, modifiers=Modifier.NoModifier, text="", repeat=False, position=0):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, position, position, 0, text, repeat)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_digits_from_any_keyboard_but_not_from_auto_repeat(window, sit):
    sit()
    send(Key.Key_6, Modifier.KeypadModifier, "6")
    send(Key.Key_6, text="6", repeat=True)
    send(Key.Key_5, Modifier.ShiftModifier, "5")
    send(Key.Key_3, Modifier.ControlModifier)
    assert window.host.view.visible.typed == (6, 5)


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="the key positions are Linux’s")
def test_digits_without_num_lock_and_without_shift_on_a_french_keyboard(window, sit):
    sit()
    send(Key.Key_Left, Modifier.KeypadModifier)
    send(Key.Key_Eacute, text="é", position=11)
    assert window.host.view.visible.typed == (4, 2)


def test_a_digit_with_virtual_dice_says_how_they_are_rolled(window, sit):
    sit(dice="virtual", seed=5)
    press(window, "3")
    assert "virtual" in message(window)


def test_zero_and_not_played_look_different(window, sit):
    table = sit(Rules(rounds=3))
    press(window, "0 0")
    row = table.board.cells[0, 1].parentWidget()
    sunk, unplayed = (row.grab(row.plan.cells[round].toRect()).toImage() for round in (0, 2))
    assert sunk != unplayed
    assert table.board.cells[0, 1].accessibleName() == "Bo, round 1: 0"


def test_enter_still_keeps_after_a_click_or_a_visit_to_the_bar(window, sit):
    sit()
    press(window, "+5 +5")
    click(window, "Undo")
    press(window, "65466\n")
    window.bar.buttons["undo"].setFocus()
    press(window, "65411\n")
    assert scores(window) == {"Ann": [5, 2], "Bo": [12]}


def test_rolling_the_cargo_again_is_pointed_out(window, sit):
    sit()
    press(window, "65466 3")
    assert message(window) == "Ann rolls again. To keep 12 instead, press Backspace."


def test_another_reading_is_a_click_away(window, sit):
    sit()
    press(window, "65466_+9")
    assert message(window).startswith("Ann scores 9.")
    click(window, "Ann scores 12, Bo scores 9 (A)")
    assert scores(window) == {"Ann": [12], "Bo": [9]}


@pytest.mark.parametrize(("key", "expected"), [("a", [[11], [3]]), ("b", [[3], []])])
def test_a_question_is_answered_with_one_key(window, sit, key, expected):
    sit()
    press(window, "56654_65412\n")
    assert button(window, "Ann scores 11, Bo threw 1 and 2 (A)") and button(window, "Ann threw 1 and 2 (B)")
    press(window, f"{key}\n")
    assert list(scores(window).values()) == expected


@pytest.mark.parametrize(
    ("keys", "die", "rest", "score"),
    [
        ("623", "2, in the tray", "411", None),
        ("6231", "3, in the tray", "1", None),
        ("62411", "Change the 2", "\n", 2),
        ("65411", "1, treasure", "\n", 6),
        ("11111 11111 62411", "2, in the tray", "\n", 2),
    ],
)
def test_a_click_on_an_entered_die_changes_it(window, sit, keys, die, rest, score):
    sit()
    press(window, keys)
    click(window, die)
    click(window, "Enter a 5")
    press(window, rest)
    turn = window.host.game.players[0].turns[0]
    assert (5 in turn.rolls[-1].faces, turn.hand.aboard >= 2, turn.score) == (True, True, score)


def test_a_click_on_an_empty_cell_hands_over_the_dice(window, sit):
    sit(players=["Ann", "Bo", "Cy"])
    click(window, "Hand the dice to Cy")
    press(window, "+9")
    assert (scores(window), "Ann’s turn" in words(window)) == ({"Ann": [], "Bo": [], "Cy": [9]}, True)


def test_just_the_scores_takes_one_tap_a_turn_and_is_remembered(launch, window, sit):
    sit()
    small = button(window, "Score 9").height()
    click(window, "Just the scores")
    assert button(window, "Score 9").height() > 1.7 * small
    for name in ("Score 9", "Sunk", "Score 12"):
        click(window, name)
    window.close()
    again = launch()
    press(again, "7 10\n")
    click(again, "Type dice")
    press(again, "65411\n")
    assert scores(again) == {"Ann": [9, 12, 10], "Bo": [0, 7, 2]}


def test_a_screen_reader_can_press_a_die_that_takes_no_taps(window, sit):
    table = sit()
    before = window.host.view
    for die in (table.turn_panel.places.crew[0].dice[0], table.turn_panel.tray.dice[0]):
        die.click()
    assert window.host.view is before
