"""A child who is left alone stays on the voyage, and comes back to it."""

import random
from datetime import timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from scc_companion.app.voyage import open_door
from scc_companion.app.window import Window
from scc_companion.storage.settings import SETTINGS, Table
from scc_companion.ui.widgets import hold_button
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.ui.map_screen import MapScreen
from scc_companion.voyage.visit import Stage
from scc_companion.voyage.voyagers import begin_voyage, change_progress, progress_of
from scripts.monkey import no_outside
from scripts.samples import FULL_TABLE
from scripts.tour_voyage import move
from scripts.user import click, press, settle, wait_for
from tests.ui.helpers import at_table, repeat_space, scores, shortcut

LEFT = Qt.MouseButton.LeftButton
# Quitting, and the keys of a media keyboard, which QTest cannot press.
NOT_PRESSED = ("Ctrl+Q", "Undo", "Redo", "Save", "Open", "New", "Printer")
KEYS = [
    *"0123456+abcrm",
    *(Qt.Key[f"Key_{name}"] for name in ["Return", "Space", "Tab", "Escape", "Backspace", "Left"]),
]


@pytest.fixture(autouse=True)
def short_hold(monkeypatch):
    monkeypatch.setattr(hold_button, "HOLD_MS", 300)
    monkeypatch.setattr("scc_companion.voyage.visit.Random", lambda seed: random.Random(5))
    with no_outside():
        yield


def open_map(window):
    for key in ISLAND_KEYS[:4]:
        change_progress(window.store, "Mia", lambda had, key=key: had.with_island(key, played=True))
    window.remember(replace(window.settings, pace="quick"))
    open_door(window)
    settle()
    click(window, "Mia")
    return window.front


def quick_game(window):
    begin_voyage(window.store, "Mia")
    open_door(window)
    settle()
    click(window, "Play the computer")
    return window.front


def in_sight(widget):
    return [one for one in widget.findChildren(QAbstractButton) if one.isVisible()]


def walk(window, seed, steps):
    """Short presses of anything at all. Yields after each."""
    source = random.Random(seed)
    shortcuts = [keys for action in window.findChildren(QAction) for keys in action.shortcuts()]
    shortcuts = [keys for keys in shortcuts if keys.toString() not in NOT_PRESSED]
    for _step in range(steps):
        kind = source.random()
        if kind < 0.02:
            window.notify("News.", ("An offer", lambda: pytest.fail("she took a grown-up's offer")))
        elif kind < 0.15:
            shortcut(window, source.choice(shortcuts))
        elif kind < 0.45:
            QTest.keyClick(QApplication.focusWidget() or window, source.choice(KEYS))
        elif kind < 0.65:
            point = QPoint(source.randrange(window.width()), source.randrange(window.height()))
            QTest.mouseClick(window.windowHandle(), LEFT, pos=point)
        else:
            click(window, source.choice(in_sight(window)))
        settle()
        assert window.front.for_child and not QApplication.activePopupWidget()
        assert len(in_sight(window.bar)) == 2
        yield


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 4))])
def test_nothing_that_she_presses_leads_away_from_her_map(window, sit, seed, monkeypatch):
    monkeypatch.setattr(hold_button, "HOLD_MS", 60_000)  # However slow the machine, no press here is a hold.
    sit()
    press(window, "+7 61")
    sea, seen, stars = open_map(window), set(), 0

    def family():
        games = {path: path.read_bytes() for path in window.store.logbook.folder.glob("*.json")}
        return games, window.host.game, replace(window.settings, muted=False, bookmark=None)

    before = family()
    for _step in walk(window, seed, 200):
        assert sea in window.screens and progress_of(window.store, "Mia").star_count >= stars
        stars = progress_of(window.store, "Mia").star_count
        seen.add(type(window.front).__name__)
    assert seen >= {"MapScreen", "IslandScreen"}
    assert family() == before


def test_names_and_scores_at_her_table_open_nothing(window):
    table = quick_game(window)
    press(window, "+12 0")
    assert scores(window)["Mia"] == []
    press(window, "_")
    game = window.host.game
    press(window, "\b")
    shortcut(window, "Ctrl+Z")
    assert window.host.game == game
    while not table.board.cells:
        press(window, "_\n")
    for y in range(10, table.board.height(), 25):
        for x in range(10, table.board.width(), 40):
            QTest.mouseClick(window.windowHandle(), LEFT, pos=table.board.mapTo(window, QPoint(x, y)))
    assert (window.front, table.corrector) == (table, None)


def pointer(window, down):
    centre = window.bar.leave.mapTo(window, window.bar.leave.rect().center())
    (QTest.mousePress if down else QTest.mouseRelease)(window.windowHandle(), LEFT, pos=centre)


def key(name):
    def use(window, down):
        window.bar.leave.setFocus()
        (QTest.keyPress if down else QTest.keyRelease)(window.windowHandle(), name)

    return use


@pytest.mark.parametrize("use", [pointer, key(Qt.Key.Key_Space), key(Qt.Key.Key_Return)])
def test_only_a_held_press_leaves(window, sit, use):
    table, sea = sit(), open_map(window)
    use(window, down=True)
    use(window, down=False)
    QTest.qWait(400)
    assert (window.front, window.bar.leave.share) == (sea, 0)
    use(window, down=True)
    wait_for(lambda: window.screens == [table], 5)
    use(window, down=False)
    press(window, "+7")
    assert (scores(window)["Ann"], window.settings.bookmark) == ([7], None)


def test_a_key_that_repeats_is_held_and_does_not_reach_the_next_screen(window):
    open_map(window)
    key(Qt.Key.Key_Space)(window, down=True)
    wait_for(lambda: repeat_space(window) or not window.front.for_child, 5)
    field = window.front.roster.rows[0].field
    field.setFocus()
    before = field.text()
    repeat_space(window)
    assert field.text() == before


def test_a_screen_reader_presses_waits_and_presses_again(window):
    sea, leave = open_map(window), window.bar.leave
    leave.click()
    leave.click()
    assert window.front is sea
    wait_for(lambda: leave.share == 1, 5)
    assert window.front is sea
    QAccessible.queryAccessibleInterface(leave).actionInterface().doAction("Press")
    wait_for(lambda: window.bar.title.text() == "A new game", 5)


def test_a_grown_up_who_leaves_the_quick_game_can_correct_it(window):
    quick_game(window)
    pointer(window, down=True)
    wait_for(lambda: not window.front.for_child, 5)
    pointer(window, down=False)
    press(window, "+7")
    assert scores(window)["Mia"] == [7]


def test_she_comes_back_to_her_wardrobe_her_map_and_her_island(launch):
    window = launch()
    click(window, open_map(window).purse)
    window.close()
    window = launch()
    assert window.bar.title.text() == "Dress your ship"
    click(window, "My map")
    window.close()
    window = launch()
    assert isinstance(window.front, MapScreen)
    click(window, "Set sail")
    window.front.visit.begin(Stage.GAME)
    settle()
    move(window)
    players = window.front.visit.host.game.players
    window.close()
    assert launch().front.visit.host.game.players == players


@pytest.mark.parametrize("change", ["the next day", "another computer", "a stranger", "a command"])
def test_otherwise_the_launch_is_the_usual_one(window, sit, change, qtbot):
    game, store = sit().host.game, window.store
    open_map(window)
    mark, saved = window.settings.bookmark, store.open(SETTINGS).value
    if change == "the next day":
        store.remember(replace(window.settings, bookmark=replace(mark, day=mark.day - timedelta(1))))
    elif change == "another computer":
        store.change(SETTINGS, replace(saved, computers={"other": window.settings}))
    elif change == "a stranger":
        store.remember(replace(window.settings, bookmark=replace(mark, place=("map", "Zoe"))))
    window.close()
    again = Window(store.logbook.data_dir, Table.of(game) if change == "a command" else None)
    qtbot.addWidget(again)
    assert at_table(again) and not again.front.for_child


def test_the_door_shows_a_full_table(window, sit):
    sit(players=FULL_TABLE)
    open_door(window)
    assert len(window.front.tiles) == len(FULL_TABLE) + 1 == 13


def test_a_notice_leaves_the_title_in_sight(window, sit):
    sit()
    window.notify("Something happened that takes a good many words to tell.")
    settle()
    assert window.bar.notices.height() and not window.bar.notices.geometry().intersects(
        window.bar.title.geometry()
    )
