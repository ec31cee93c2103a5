"""Random clicks and keys across the screens, with nothing that reaches outside the window."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from scc_companion.app.window import Window
from scc_companion.ui.widgets.motion import Motion
from scripts.user import click, run_command, settle

_KEYS = [*"1234566554400+ab", *[Qt.Key.Key_Return, Qt.Key.Key_Space] * 3, Qt.Key.Key_Tab, Qt.Key.Key_Down]
_COMMANDS = [
    "undo",
    "redo",
    "new",
    "players",
    "logbook",
    "print",
    "help",
    "settings",
    "way:virtual",
    "finish",
]
_STAND_INS = {
    "PySide6.QtWidgets.QFileDialog.getSaveFileName": ("", ""),
    "PySide6.QtWidgets.QFileDialog.getOpenFileName": ("", ""),
    "PySide6.QtPrintSupport.QPrintDialog.exec": 0,
    "PySide6.QtGui.QDesktopServices.openUrl": True,
    "PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames": ["A printer"],
    "scc_companion.ui.platform.audio.Voice.problem": "No voice.",
    "scc_companion.ui.platform.audio.Sounds.problem": "No sound.",
    "scc_companion.ui.services.camera.TableCamera.show_to": None,
}


@contextmanager
def no_outside() -> Iterator[None]:
    """File and print dialogs are cancelled, and there is no sound, camera or other program."""
    with ExitStack() as stack:
        for name, answer in _STAND_INS.items():
            stack.enter_context(patch(name, lambda *arguments, answer=answer, **more: answer))
        yield


def step(window: Window, source: random.Random) -> None:
    popup, kind = QApplication.activePopupWidget(), source.random()
    top = popup or window
    if popup and kind < 0.2:
        popup.close()
    elif popup or kind < 0.4:
        QTest.keyClick(top.focusWidget() or top, source.choice(_KEYS))
    elif kind < 0.44 and window.front.keeps_child:
        QTest.keyPress(window.bar.leave, Qt.Key.Key_Space)
        window.bar.leave.findChild(Motion).finish()
    elif kind < 0.44:
        QTest.keyClick(window, Qt.Key.Key_Escape)
    elif kind < 0.48:
        run_command(window, source.choice(_COMMANDS))
    else:
        controls = [*window.front.findChildren(QAbstractButton), *window.front.findChildren(QComboBox)]
        in_sight = [one for one in controls if one.visibleRegion().contains(one.rect().center())]
        click(window, source.choice(in_sight or [window.front]))
    if not QApplication.activePopupWidget():
        window.activateWindow()
    settle()
