"""The bar, the one menu, and bedtime."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion import Rules
from scc_companion.ui.widgets.buttons import GOLD, Button
from scripts.user import click, press, settle, wait_for
from tests.ui.helpers import from_menu, shortcut, undo, words


def buttons(part):
    return [one for one in part.findChildren(Button) if one.isVisible()]


def leading(window):
    return [one.label for one in buttons(window.front) if one._style is GOLD]


def test_the_bar_has_five_buttons_and_the_menu_eight_entries(window, sit):
    sit()
    assert [one.label for one in buttons(window.bar)] == ["Undo", "Redo", "Print", "Logbook", "Menu"]
    click(window, "Menu")
    menu = QApplication.activePopupWidget()
    assert len([one for one in menu.actions() if not one.isSeparator()]) == 8
    menu.close()


def test_a_game_ends_with_rematch_new_game_and_the_prizes(window, sit):
    table = sit(Rules(rounds=1))
    press(window, "+5 +8")
    shown = {one.label for one in buttons(table.game_over)}
    assert shown == {"Rematch (R)", "New game…", "Prizes for all", "Scores"}
    assert leading(window) == ["Rematch (R)"]


@pytest.mark.parametrize(
    ("choice", "more", "totals"), [("One more round", "+3", (14, 11)), ("Finish now", "", (5, 8))]
)
def test_bedtime_ends_the_game_and_leads_on_to_the_prizes(window, sit, choice, more, totals):
    sit()
    press(window, "+5 +8 +9")
    from_menu(window, "Bedtime", choice)
    press(window, more)
    assert (window.host.game.over, window.host.game.totals) == (True, totals)
    assert leading(window) == ["Prizes for all"]
    click(window, "Prizes for all")
    wait_for(lambda: "For Ann" in words(window) or window.front.evening, 10)
    press(window, "\x1b")
    undo(window)
    assert not window.host.game.over


def test_one_more_round_is_a_whole_one_while_the_last_dice_of_a_round_lie_there(window, sit):
    sit()
    press(window, "+5 11111 11111 11111")
    from_menu(window, "Bedtime", "One more round")
    press(window, "+2")
    assert not window.host.game.over
    press(window, "+3")
    assert (window.host.game.over, window.host.game.totals) == (True, (7, 3))


def test_bedtime_in_the_first_round_of_a_rematch_goes_straight_to_the_prizes_by_keyboard(window, sit):
    sit(Rules(rounds=1))
    press(window, "+5 +8 r +4")
    shortcut(window, "F10")
    for key in [Qt.Key.Key_Down] * 4 + [Qt.Key.Key_Right, Qt.Key.Key_Return]:
        QTest.keyClick(QApplication.activePopupWidget(), key)
        settle()
    wait_for(lambda: window.front.evening, 10)
    assert [one.player.name for one in window.front.evening.champions] == ["Bo"]
    assert not window.host.game.over
