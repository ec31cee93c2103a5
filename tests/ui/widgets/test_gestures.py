"""Double clicks, taps and swipes, through the window as the system delivers them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from scc_companion.app.voyage import open_door
from scc_companion.voyage.visit import Stage
from scc_companion.voyage.voyagers import change_progress
from scripts.samples import FAMILY_OF_FIVE, FULL_TABLE, fill_logbook
from scripts.tour import tour
from scripts.user import button, click, run_command, settle, wait_for
from tests.ui.helpers import scores

LEFT, DRIFT = Qt.MouseButton.LeftButton, QPoint(15, 0)


class Mouse:
    """Its events are 10 ms apart by their own clock, however busy the machine."""

    def stroke(self, top, start, *way):
        handle, points = top.windowHandle(), [top.mapFromGlobal(point) for point in (start, *way)]
        QTest.mousePress(handle, LEFT, pos=points[0], delay=10)
        for point in points[1:]:
            QTest.mouseMove(handle, point, delay=10)
        QTest.mouseRelease(handle, LEFT, pos=points[-1], delay=10)
        settle()


class Finger:
    def __init__(self):
        self.screen = QTest.createTouchDevice()

    def stroke(self, top, start, *way):
        handle, points = top.windowHandle(), [top.mapFromGlobal(point) for point in (start, *way)]
        steps = [("press", points[0]), *(("move", point) for point in points[1:]), ("release", points[-1])]
        for step, point in steps:
            touch = QTest.touchEvent(handle, self.screen, False)
            getattr(touch, step)(0, point, handle)
            touch.commit()
        settle()


@pytest.fixture(params=[Mouse, Finger])
def hand(request, qapp):
    usual = qapp.doubleClickInterval()
    if request.param is Finger:  # Touches carry the real time.
        qapp.setDoubleClickInterval(60_000)
    yield request.param()
    qapp.setDoubleClickInterval(usual)


def middle(widget):
    return widget.mapToGlobal(widget.rect().center())


def clicks(hand, window, point, count, drift=DRIFT):
    for number in range(count):
        hand.stroke(QApplication.activePopupWidget() or window, point + drift * bool(number))


def swipe(hand, top, start, down):
    hand.stroke(top, start, *(start + QPoint(0, down * step // 4) for step in range(1, 5)))


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("drift", [QPoint(), DRIFT])
def test_a_double_or_triple_click_scores_once(window, sit, hand, count, drift):
    sit()
    clicks(hand, window, middle(button(window, "Score 8")), count, drift)
    assert scores(window) == {"Ann": [8], "Bo": []}


def test_quick_taps_on_one_face_and_then_another_are_all_dice(window, sit, hand):
    sit()
    clicks(hand, window, middle(button(window, "Enter a 3")), 3)
    clicks(hand, window, middle(button(window, "Enter a 4")), 1)
    assert window.host.view.visible.typed == (3, 3, 3, 4)


def test_a_double_click_in_a_menu_presses_nothing_behind_it(window, sit, hand):
    sit(players=FULL_TABLE)
    run_command(window, "players")
    settle()
    leave = middle(
        next(one for one in window.front.findChildren(type(window.bar.back)) if "Leave" in one.label)
    )
    window.back()
    window.bar.open_menu()
    menu = QApplication.activePopupWidget()
    entry = next(action for action in menu.actions() if action.text() == "Players and seats…")
    menu.move(leave - menu.actionGeometry(entry).center())
    settle()
    clicks(hand, window, leave, 2)
    assert window.front.title() == "Players and seats"
    assert not any(player.away for player in window.host.game.players)


@pytest.mark.parametrize("name", ["Menu", "Language: Automatic"])
def test_a_double_click_leaves_a_menu_or_a_list_open(window, hand, name):
    window.move(window.screen().geometry().right() - window.width(), 0)  # The bar's end is on the screen.
    run_command(window, "settings")
    settle()
    clicks(hand, window, middle(button(window, name)), 2, QPoint(0, 20))
    assert QApplication.activePopupWidget() is not None
    QApplication.activePopupWidget().close()


def test_a_double_click_on_set_sail_skips_no_explanation(window, hand):
    change_progress(window.store, "Ann", lambda had: had.with_island("lesson", played=True, won=True))
    open_door(window)
    settle()
    window.front.tiles[0].click()
    settle()
    clicks(hand, window, middle(button(window, "Set sail")), 3)
    assert window.front.visit.stage is Stage.IDEA


def test_a_double_click_in_a_field_selects_a_word(window):
    run_command(window, "print")
    field = window.front.options.names
    field.setText("Grandpa Joe")
    settle()
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=field.mapTo(window, QPoint(25, 12)))
    assert field.selectedText() == "Grandpa"


@pytest.mark.parametrize("down", [-120, -18, 18])
def test_a_swipe_from_a_game_scrolls_and_opens_nothing(window, hand, tmp_path, down):
    fill_logbook(tmp_path / "data", 12)
    run_command(window, "logbook")
    wait_for(lambda: window.front.statistics)
    logbook = window.front
    swipe(hand, window, middle(logbook.games), down)
    assert window.front is logbook
    assert window.front.games.verticalScrollBar().value() == max(0, -down)
    click(window, window.front.tabs.buttons["players"])
    assert not window.front.games.isVisible()


def test_a_swipe_opens_no_list_and_a_finger_that_slides_scores_nothing(window, sit):
    sit()
    start = middle(button(window, "Score 8")) - QPoint(0, 10)
    swipe(Finger(), window, start, 20)
    assert scores(window) == {"Ann": [], "Bo": []}
    run_command(window, "settings")
    settle()
    swipe(Finger(), window, middle(button(window, "Language: Automatic")), -60)
    assert QApplication.activePopupWidget() is None


def test_a_list_that_drops_down_scrolls_by_touch(window, sit):
    run_command(window, "settings")
    picker = window.front.language
    picker.offer({number: str(number) for number in range(40)}, 0)
    picker.showPopup()
    settle()
    swipe(Finger(), picker.view().window(), middle(picker.view()), -90)
    assert picker.view().isVisible() and picker.view().verticalScrollBar().value() > 0 and picker.value == 0
    picker.hidePopup()


@pytest.mark.slow
def test_every_list_scrolls_by_touch(window, monkeypatch):
    for source in (window.speaker.sounds, window.speaker.voice):
        monkeypatch.setattr(source, "problem", lambda: "Silent.")
    finger, swiped = Finger(), 0
    for stop in tour(window, FAMILY_OF_FIVE):
        for area in window.findChildren(QAbstractScrollArea):
            if area.isVisible() and (bar := area.verticalScrollBar()).maximum():
                before = bar.value()
                bar.setValue(0)
                swipe(finger, window, middle(area.viewport()), -60)
                assert bar.value() > 0, stop
                bar.setValue(before)
                swiped += 1
    assert swiped >= 5
