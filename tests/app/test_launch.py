"""What a launch loads before the first paint, in a process of its own."""

import subprocess
import sys
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from scc_companion import FAMILY, Game
from scc_companion.app.window import Window
from scc_companion.storage.games import Logbook
from scripts.user import settle
from tests.ui.helpers import scores

# Each stands for its package too. Ours are named from within scc_companion.
NEVER = """
    babel regex reportlab svglib numpy cv2 onnxruntime difflib pickle concurrent statistics
    PySide6.QtMultimedia PySide6.QtTextToSpeech PySide6.QtPrintSupport PySide6.QtPdf PySide6.QtDBus
    .camera .coach .sheets .people.name_lists .logbook.summary .voyage.ui .classroom
    .ui.services.file_commands .ui.screens.logbook .ui.screens.print_shop .ui.screens.camera
    .ui.screens.table.game_over .ui.screens.table.corrector .ui.screens.table.coach .ui.widgets.tumbling
"""
UNTIL_PAINTED = """
import os, sys
from PySide6.QtCore import QTimer
from scc_companion.app import start
from scc_companion.app.window import Window
from scc_companion.cli import main

def leave():
    print(*sys.modules, flush=True)
    os._exit(0)

def painting(window, event, paint=Window.paintEvent):
    QTimer.singleShot(0, leave)
    paint(window, event)

Window.paintEvent = painting
start._finish_starting = lambda *arguments: None
main(sys.argv[1:])
"""


def save_old_game(folder):
    game = replace(Game.new(FAMILY, ["Ann", "Bo"]), started=datetime(2026, 3, 14, tzinfo=UTC))
    Logbook(folder).save("old", game)


@pytest.mark.parametrize(("screen", "other"), [("setup", "table"), ("table", "setup")])
def test_a_launch_loads_only_what_it_shows(tmp_path, screen, other):
    if screen == "table":
        save_old_game(tmp_path)
    command = [sys.executable, "-c", UNTIL_PAINTED, "--data-dir", str(tmp_path)]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout.split()
    names = {name.removeprefix("scc_companion") for name in loaded}
    assert f".ui.screens.{screen}" in names
    assert names & {*NEVER.split(), f".ui.screens.{other}"} == set()


def test_keys_typed_before_the_first_paint_count(tmp_path, qtbot):
    save_old_game(tmp_path)
    window = Window(tmp_path)
    qtbot.addWidget(window)
    window.show()
    QTest.keyClicks(window, "+8\r")
    settle()
    assert scores(window)["Ann"] == [8]
    assert window.bar.notice.isHidden()  # The game is no longer an old one.
