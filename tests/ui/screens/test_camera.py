import shutil
import sys
from importlib.util import find_spec
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion.game import PRESETS, Rules
from scc_companion.table.visible import Phase
from scc_companion.ui.widgets.layout import Scroll
from scripts.camera_games import GAMES
from scripts.dice_video.film import render_video
from scripts.dice_video.rolls import turn
from scripts.user import button, click, press, settle, wait_for
from tests.ui.helpers import at_table, message, scores, shortcut, space_event, words

pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
needs_video = pytest.mark.skipif(
    not (shutil.which("ffmpeg") and find_spec("onnxruntime")), reason="needs ffmpeg and onnxruntime"
)


def watch(window, source):
    window.camera.asked_for, window.camera.whole_picture = str(source), True
    window.camera.use()
    settle()


@pytest.fixture(scope="module")
def one_turn(tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / "turn.mp4"
    render_video(path, turn("65333", "643"), seed=2)
    return path


@needs_video
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_a_whole_game_is_scored_with_no_key(window, sit, tmp_path, game):
    table, doubts = sit(replace(PRESETS[game.rules], rounds=game.rounds)), []
    window.host.listen(lambda view: view.visible.in_doubt and doubts.append(view.message))
    watch(window, game.film(tmp_path / "game.mp4"))
    wait_for(lambda: table.view.visible.phase is Phase.OVER or doubts, seconds=180)
    assert (doubts, list(scores(window).values())) == ([], game.scores)


@needs_video
@pytest.mark.slow
def test_the_camera_follows_the_house_rules(window, sit, tmp_path):
    rules = Rules(
        scoring="points", rounds=1, points_needed=1, crew=(1, 2, 3), best_cargo="low", leader_caps=True
    )
    rolls = [*turn("12655", "345", crew=rules.crew), *turn("31266", "41", crew=rules.crew)]
    render_video(tmp_path / "game.mp4", rolls, seed=3)
    table = sit(rules)
    watch(window, tmp_path / "game.mp4")
    wait_for(lambda: table.view.visible.phase is Phase.OVER, seconds=180)
    assert (list(scores(window).values()), window.host.game.winners) == ([[9], [5]], (1,))


@needs_video
@pytest.mark.slow
def test_a_die_that_was_read_is_changed_with_a_tap_and_the_keypad_returns_at_the_end(window, sit, one_turn):
    table = sit()
    watch(window, one_turn)
    wait_for(lambda: "video has ended" in message(window), seconds=120)
    assert (table.turn_panel.live_view.isVisible(), table.view.visible.cargo_sum) == (False, 9)
    click(window, "3, treasure")
    click(window, "Enter a 5")
    press(window, "\n")
    assert (scores(window)["Ann"], window.settings.entry) == ([11], "dice")


@needs_video
@pytest.mark.slow
def test_the_camera_is_off_while_its_view_is_out_of_sight(window, sit, one_turn, qtbot):
    sit()
    watch(window, one_turn)
    seen = []
    window.camera.saw.connect(seen.append)
    wait_for(lambda: seen)
    shortcut(window, "F1")
    qtbot.wait(700)  # For the frames that were already being read.
    count = len(seen)
    qtbot.wait(700)
    assert len(seen) == count
    press(window, "\x1b")
    wait_for(lambda: window.host.view.visible.cargo_sum == 9, seconds=120)


@needs_video
def test_setting_up_shows_the_dice_and_remembers_the_area(window, sit, one_turn):
    sit()
    window.camera.asked_for = str(one_turn)
    window.show_screen("camera")
    view = window.front.view
    wait_for(lambda: "I see 5 dice: 3, 3, 3, 5, 6." in words(window), seconds=120)
    assert scores(window)["Ann"] == []
    middle = view.rect().center()
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=middle + QPoint(5000, 5000))
    view.setFocus()
    press(window, "<<")
    assert window.settings.camera_area == pytest.approx((0.45, 0.5, 0.95, 1), abs=0.01)
    window.front.findChild(Scroll).ensureWidgetVisible(button(window, "Turn the picture"))
    click(window, "Turn the picture")
    wait_for(lambda: view.sight.image.height() > view.sight.image.width())
    assert window.settings.camera_area == pytest.approx((0, 0.45, 0.5, 0.95), abs=0.01)
    click(window, "Use the camera")
    assert window.host.view.camera


@pytest.mark.parametrize(
    ("source", "said"), [("no such camera", "There is no camera or video called"), (__file__, "is damaged")]
)
def test_a_source_that_fails_gets_one_sentence_and_the_keypad_goes_on(window, sit, source, said):
    sit()
    press(window, "61111 54")
    watch(window, source)
    wait_for(lambda: said in message(window))
    press(window, "22\n")
    assert scores(window)["Ann"] == [4]


def test_the_first_time_leads_to_the_set_up_which_says_that_there_is_no_camera(window, sit, monkeypatch):
    monkeypatch.setattr("scc_companion.ui.platform.cameras.cameras", dict)
    sit()
    shortcut(window, "Ctrl+K")
    wait_for(lambda: window.front.view.words.startswith("No camera was found."))
    assert (window.front.use.isEnabled(), "recordings only" in words(window)) == (False, True)
    shortcut(window, "Ctrl+K")
    assert (at_table(window), window.host.way) == (True, "dice")


def test_on_windows_a_missing_camera_names_the_privacy_setting(window, sit, monkeypatch):
    monkeypatch.setattr("scc_companion.ui.platform.cameras.cameras", dict)
    monkeypatch.setattr("scc_companion.ui.platform.cameras.sys", SimpleNamespace(platform="win32"))
    sit()
    watch(window, "0")
    wait_for(lambda: "No camera was found." in message(window))
    assert "let desktop apps access your camera" in message(window)


def test_without_the_libraries_the_table_says_what_to_install(window, sit, monkeypatch):
    monkeypatch.setitem(sys.modules, "scc_companion.ui.services.camera_thread", None)
    monkeypatch.setattr("scc_companion.ui.platform.system.missing", lambda *groups: ["libpulse0"])
    sit()
    watch(window, "0")
    wait_for(lambda: "libpulse0" in message(window))
    assert window.host.view.camera is None


def test_the_key_that_opened_the_list_of_cameras_can_be_let_go_in_it(window, sit, monkeypatch):
    from scc_companion.ui.platform.cameras import Webcam

    monkeypatch.setattr("scc_companion.ui.platform.cameras.cameras", lambda: {Webcam("A"): 0, Webcam("B"): 0})
    monkeypatch.setattr("scc_companion.ui.platform.cameras.find_camera", lambda wanted: None)
    sit()
    shortcut(window, "Ctrl+K")
    picker = button(window, "Camera: Choose a camera")
    picker.showPopup()
    space_event(QApplication.activePopupWidget(), QEvent.Type.KeyRelease, 1000)
    QTest.qWait(80)
    assert picker.view().isVisible()
    picker.hidePopup()
