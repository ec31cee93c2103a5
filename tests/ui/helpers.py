"""What a person at the window can see and do, beyond the tour's keys and clicks."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from scc_companion.logbook.summary import Summary
from scripts.user import click, settle, wait_for


def words(window):
    return " | ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def at_table(window):
    return window.host.view is not None and len(window.screens) == 1


def message(window):
    return window.front.turn_panel.message_line.text.text()


def scores(window):
    return {player.name: [turn.score for turn in player.turns] for player in window.host.game.players}


def shortcut(window, keys):
    QTest.keySequence(window, QKeySequence(keys))
    settle()


def undo(window):
    shortcut(window, QKeySequence.StandardKey.Undo)


def redo(window):
    shortcut(window, QKeySequence.StandardKey.Redo)


def type_into(field, text):
    """As by pasting, since QTest can press only Latin keys."""
    field.setFocus()
    field.selectAll()
    field.insert(text)
    settle()


def choose(label):
    """Click ``label`` in the menu or the combo box's list that is open."""
    popup = QApplication.activePopupWidget()
    if isinstance(popup, QMenu):
        submenus = popup.findChildren(QMenu)
        action = next(action for action in popup.actions() if action.text() == label)
        QTest.mouseClick(popup, Qt.MouseButton.LeftButton, pos=popup.actionGeometry(action).center())
        if any(one.menuAction() is action for one in submenus):
            wait_for(lambda: QApplication.activePopupWidget() is not popup, 5)
            return
    else:
        combo = popup.parentWidget()
        view, index = combo.view(), combo.model().index(combo.findText(label), 0)
        assert index.isValid(), label
        view.scrollTo(index)
        point = view.viewport().mapTo(popup, view.visualRect(index).center())
        QTest.mouseMove(
            popup.windowHandle(), point
        )  # Qt ignores a quick click by a mouse that has not moved.
        QTest.mouseClick(popup.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()
    window = next(widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    window.activateWindow()
    settle()


def space_event(window, kind, milliseconds):
    event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0, " ")
    event.setTimestamp(milliseconds)
    QApplication.sendEvent(window.windowHandle(), event)


def repeat_space(window):
    """As X11 does it when Qt misses that it is a repeat."""
    space_event(window, QEvent.Type.KeyRelease, 1000)
    space_event(window, QEvent.Type.KeyPress, 1000)


def from_menu(window, *labels):
    click(window, "Menu")
    for label in labels:
        choose(label)


def past_games(window):
    """The games in the logbook's list."""
    wait_for(lambda: window.front.statistics)
    return [entry for entry in window.front.games.lines.entries if isinstance(entry, Summary)]


def listed(window):
    """What a screen reader says of each line in the logbook's list."""
    wait_for(lambda: window.front.statistics)
    lines = window.front.games.model()
    return [lines.index(at).data(Qt.ItemDataRole.AccessibleTextRole) for at in range(lines.rowCount())]
