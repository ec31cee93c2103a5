import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, Game
from scc_companion.app.clock import QtClock
from scc_companion.app.shape import SMALLEST
from scc_companion.app.window import Window
from scc_companion.table import computers
from scripts.user import settle, start


@pytest.fixture
def launch(tmp_path, monkeypatch, qtbot):
    """Opens the real window on this test's data folder, as often as the test likes."""
    windows = []
    # However busy the machine, keys follow each other at once unless a test parts them with Space.
    monkeypatch.setattr(QtClock, "now", lambda clock: 0.0)
    monkeypatch.setitem(computers.TURN_SECONDS, "quick", 0)

    def launch():
        window = Window(tmp_path / "data")
        windows.append(window)
        window.heard = []
        monkeypatch.setattr(window.speaker.sounds, "play", window.heard.append)
        window.remember(replace(window.settings, motion="reduced"))
        window.resize(*SMALLEST)
        window.show()
        window.activateWindow()
        settle()
        window.shape.changed.stop()  # Or the size would be saved in the middle of a test.
        return window

    yield launch
    for window in windows:
        window.store.close()
        window.close()
        window.deleteLater()
    settle()


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def sit(window):
    """Starts a game in the window."""

    def sit(rules=FAMILY, players=("Ann", "Bo"), **fields):
        start(window, replace(Game.new(rules, players), **fields))
        settle()
        return window.front

    return sit


@pytest.fixture
def answer_dialog(monkeypatch):
    """Makes the system's file dialogs choose a path."""

    def answer(path):
        for name in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(f"PySide6.QtWidgets.QFileDialog.{name}", lambda *arguments: (str(path), ""))

    return answer
