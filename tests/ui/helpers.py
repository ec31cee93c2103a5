"""What a person at the window can see and do, beyond the tour's keys and clicks."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from scripts.tour import settle


def words(window):
    return " | ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def message(window):
    return window.front.turn_panel.message.text()


def scores(window):
    return {player.name: [turn.score for turn in player.turns] for player in window.play.game.players}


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
    """Pick from the menu that is open."""
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == label)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    settle()
    window = next(widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    window.activateWindow()
    settle()
