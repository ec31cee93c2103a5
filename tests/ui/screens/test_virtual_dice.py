"""Throwing virtual dice in the real window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from scc_companion import FAMILY, MATCH
from scc_companion.game.dice import throw
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.actions import Roll
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.visible import Phase
from scc_companion.ui.widgets.motion import Motion
from scripts.user import click, press, settle, wait_for
from tests.ui.helpers import repeat_space, space_event, undo

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def moving(window):
    window.remember(replace(window.settings, motion="full"))


@pytest.fixture
def next_faces(monkeypatch):
    faces = []
    monkeypatch.setattr(Supervisor, "dice", lambda self, game: faces.pop(0))
    return faces


def rolls(window):
    return [roll.faces for roll in window.host.game.players[0].turn(0).rolls] if begun(window) else []


def begun(window):
    return bool(window.host.game.players[0].turns)


def drag(window, widget, by):
    start = widget.mapTo(window, widget.rect().center())
    QTest.mousePress(window.windowHandle(), LEFT, pos=start)
    for step in range(1, 5):
        QTest.mouseMove(window.windowHandle(), start + QPoint(by * step // 4, 0))
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=start + QPoint(by, 0))
    settle()


def test_holding_space_rattles_and_letting_go_throws_the_seeded_faces(window, sit, moving, monkeypatch):
    heard = []
    for name in ("rattle", "clatter"):
        monkeypatch.setattr(window.speaker.sounds, name, lambda *hits, name=name: heard.append(name))
    table = sit(dice="virtual", seed=5)
    faces = throw(window.host.game)
    QTest.keyPress(table, Qt.Key.Key_Space)
    assert (heard, rolls(window)) == (["rattle"], [])
    QTest.keyRelease(table, Qt.Key.Key_Space)
    assert (heard, window.host.view.flight.faces) == (["rattle", "clatter"], faces)
    press(window, "_")
    assert (rolls(window), window.host.view.flight) == ([faces], None)
    undo(window)
    table.turn_panel.controls.roll.click()  # As a screen reader does.
    assert rolls(window) == [faces]


def test_space_held_until_it_repeats_throws_once_when_let_go(window, sit):
    sit(dice="virtual", seed=5)
    space_event(window, QEvent.Type.KeyPress, 0)
    for _repeat in range(4):
        repeat_space(window)
    QTest.qWait(80)
    assert rolls(window) == []
    space_event(window, QEvent.Type.KeyRelease, 2000)
    wait_for(lambda: len(rolls(window)) == 1, 5)


def test_a_full_crew_is_not_cheered_in_the_next_players_turn(window, sit, moving, next_faces):
    table = sit(dice="virtual", seed=5)
    next_faces.append((6, 5, 4, 3, 2))
    press(window, "__")
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert table.view.visible.seat == 1
    assert not (table.turn_flourish.motion.running or table.turn_panel.moving.motion.running)


def test_a_flick_throws_and_a_click_on_the_felt_does_not(window, sit):
    panel = sit(dice="virtual", seed=5).turn_panel
    drag(window, panel.felt, 4)
    assert rolls(window) == []
    drag(window, panel.felt, 160)
    assert len(rolls(window)) == 1
    drag(window, next(die for die in panel.felt.dice if die.isVisible()), 160)
    assert len(rolls(window)) == 2


def test_the_dice_go_the_way_of_the_flick(window, sit, moving):
    places = []
    for distance in (160, -160):
        felt = sit(dice="virtual", seed=5).turn_panel.felt
        drag(window, felt, distance)
        places.append(felt._throw.poses(0)[0].centre[0])
    assert places[0] < 0 < places[1]


def test_a_click_in_the_air_brings_the_dice_to_rest_and_does_nothing_else(window, sit, moving):
    table = sit(dice="virtual", seed=5)
    for target in (table.board.cells[0, 1], table.turn_panel.controls.roll):
        window.host.act(Roll())
        thrown = window.host.game
        click(window, target)
        assert (window.host.game, window.host.view.flight, table.corrector) == (thrown, None, None)


def test_in_the_air_the_window_is_the_same_whatever_the_dice_will_show(window, sit, moving, next_faces):
    seen, said = [], []
    window.speak = window.announce = said.append
    for faces in ((6, 5, 4, 6, 6), (1, 1, 2, 2, 3)):
        table = sit(replace(FAMILY, rounds=1, reroll="none"), ["Ann"], dice="virtual", coach=True)
        next_faces.append(faces)
        del said[:], window.heard[:]
        press(window, "_")
        names = [one.accessibleName() for one in table.findChildren(QWidget) if one.isVisible()]
        table.turn_panel.felt.hide()
        seen.append((window.grab().toImage(), window.windowTitle(), names))
        table.turn_panel.felt.show()
        assert (said, window.heard, rolls(window)) == ([], [], [faces])
    assert seen[0] == seen[1]


def test_the_places_fill_in_order_and_then_nothing_moves(window, sit, moving, next_faces):
    panel = sit(MATCH, dice="virtual").turn_panel
    next_faces.append((4, 2, 6, 3, 5))
    press(window, "__")
    motion, aboard = panel.moving.motion, []
    for time in range(0, motion.duration() + 1, 25):
        motion.setCurrentTime(time)
        aboard.append(tuple("not" not in name and "next" not in name for name in _crew_names(panel)))
    assert list(dict.fromkeys(aboard)) == [tuple(place < count for place in range(3)) for count in range(4)]
    click(window, panel.places.cargo.dice[1])
    assert window.host.game.turn.held_faces == (3,)
    wait_for(lambda: not any(one.running for one in window.findChildren(Motion)), 5)


def _crew_names(panel):
    return [place.dice[0].accessibleName() for place in panel.places.crew]


def test_a_child_finds_dice_where_they_lie_and_has_as_large_a_button(window, sit, next_faces, monkeypatch):
    large = sit(dice="virtual").turn_panel.controls.roll.size()
    monkeypatch.setattr("scc_companion.table.host.tasks_of", lambda store, name: ChildTasks(True, True))
    panel = sit(dice="virtual").turn_panel
    assert panel.controls.roll.size() == large
    next_faces.append((4, 2, 6, 3, 5))
    press(window, "_")
    for face in (6, 5, 4):
        click(window, f"{face}, in the tray")
    assert window.host.view.visible.phase is Phase.ADD
    click(window, "Answer 5")
    assert window.host.view.visible.cargo_sum == 5
