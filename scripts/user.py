"""Pressing keys and clicking buttons in the real window, as a user does."""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QListView, QWidget

from scc_companion import Game
from scc_companion.app.window import Window
from scc_companion.table.actions import Start

KEYS = {
    "\n": Qt.Key.Key_Return,
    "\b": Qt.Key.Key_Backspace,
    "<": Qt.Key.Key_Left,
    ">": Qt.Key.Key_Right,
    "_": Qt.Key.Key_Space,
    "\t": Qt.Key.Key_Tab,
    "\x1b": Qt.Key.Key_Escape,
}


def settle() -> None:
    """Let layouts, deletions and focus catch up."""
    for _pass in range(3):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window never got there")
        QCoreApplication.processEvents()
        time.sleep(0.002)
    settle()


def press(window: Window, keys: str) -> None:
    """Press keys as a keyboard would. ``KEYS`` names the special ones; spaces are only for the eye."""
    for key in keys.replace(" ", ""):
        QTest.keyClick(QApplication.focusWidget() or window, KEYS.get(key, key))
        settle()


def after_a_pause(window: Window, keys: str) -> None:
    """Press keys in one run, as after throwing the dice. A space tells the keypad so without the wait."""
    press(window, f"_{keys}")


def button(window: Window, name: str) -> QWidget:
    """The visible button or combo box that a screen reader would call ``name``."""
    controls = [*window.findChildren(QAbstractButton), *window.findChildren(QComboBox)]
    visible = [one for one in controls if one.isVisible()]
    found = [one for one in visible if one.accessibleName() == name]
    if not found:
        raise LookupError(f"no button {name!r} among {[one.accessibleName() for one in visible]}")
    return found[0]


def click(window: Window, target: str | QWidget) -> None:
    """Click through the window, so that a button that is covered or out of sight is missed."""
    widget = button(window, target) if isinstance(target, str) else target
    point = widget.mapTo(window, widget.rect().center())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()


def run_command(window: Window, key: str) -> None:
    """As by the menu or the shortcut: a command that does not apply does nothing."""
    window.bar.findChild(QAction, key).trigger()


def start(window: Window, game: Game) -> None:
    window.start(Start(game))


def click_item(window: Window, view: QListView, row: int) -> None:
    view.scrollTo(index := view.model().index(row, 0))
    point = view.viewport().mapTo(window, view.visualRect(index).center())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()


def open_past_game(window: Window, name: str) -> None:
    """Click that game in the logbook's list."""
    wait_for(lambda: window.front.statistics)
    names = [getattr(entry, "name", None) for entry in window.front.games.lines.entries]
    click_item(window, window.front.games, names.index(name))
