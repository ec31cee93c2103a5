"""A window on a second screen. Qt's screens are fixed at its start, so each launch is a process."""

import json
import os
import subprocess
import sys

import pytest

LAPTOP = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
TELEVISION = {"name": "television", "x": 1366, "y": 0, "width": 1920, "height": 1080}
LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from scc_companion.app.window import Window
from scripts.user import run_command, settle

application = QApplication([])
window = Window(Path("data"))
window.show()
settle()
exec(sys.argv[1])
settle()
print(window.screen().name(), window.screen().geometry().contains(window.geometry()), window.isFullScreen())
window.close()
"""


@pytest.fixture
def launch_on(tmp_path, pytestconfig):
    def launch_on(screens, then=""):
        (tmp_path / "screens.json").write_text(json.dumps({"screens": screens, "windowFrameMargins": False}))
        platform = {
            "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
            "PYTHONPATH": str(pytestconfig.rootpath),
        }
        command = [sys.executable, "-c", LAUNCH, then]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | platform, text=True).strip()

    return launch_on


@pytest.mark.slow
def test_a_window_opens_on_the_television_again_while_that_is_there(launch_on):
    both = [LAPTOP, TELEVISION]
    to_television = "window.move(1500, 100); settle(); run_command(window, 'full_screen')"
    assert launch_on(both, to_television) == "television True True"
    assert launch_on([LAPTOP]) == "laptop True True"
    assert launch_on(both, "run_command(window, 'full_screen')") == "television True False"


def test_a_window_that_is_left_out_of_sight_comes_back(window, qapp, qtbot):
    window.move(5000, 100)
    qapp.screenRemoved.emit(None)
    qtbot.waitUntil(lambda: window.screen().geometry().contains(window.geometry().center()), timeout=2000)
