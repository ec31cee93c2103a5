import errno
import os
import random
import shutil
import sys

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.app import start as app
from scc_companion.people.people import AVATARS, PEOPLE, People
from scc_companion.people.stored import people_in
from scc_companion.storage.backup import back_up
from scc_companion.storage.document import NAMES
from scc_companion.storage.games import Logbook
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.actions import Open, Rematch
from scc_companion.ui.screens.logbook.game_screen import GameScreen
from scc_companion.ui.widgets.base import Widget
from scc_companion.voyage.voyagers import begin_voyage, voyagers_in
from scripts.samples import FULL_TABLE
from scripts.user import click, open_past_game, press, run_command, settle, start, wait_for
from tests.cases import first_quick
from tests.documents import store_in
from tests.ui.helpers import choose, past_games, scores, shortcut, undo, words


def test_the_next_launch_is_back_at_the_same_roll_with_undo(launch, window, sit):
    sit(MATCH)
    press(window, "+7 65462<")
    game = window.host.game
    window.close()
    again = launch()
    assert again.host.game == game
    for _step in range(3):
        undo(again)
    assert scores(again) == {"Ann": [], "Bo": []}


def test_a_game_is_found_again_without_the_settings(launch, window, sit, tmp_path):
    sit()
    press(window, "+7")
    window.close()
    (tmp_path / "data" / "settings.json").write_text("{oops")
    assert launch().host.game.totals == (7, 0)


@pytest.mark.parametrize("name", NAMES)
def test_a_damaged_document_is_named_at_the_launch(launch, tmp_path, name):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / name).write_text("{oops")
    assert f"{name} is damaged" in words(launch())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("settings.json", '{"format": 1, "table": {"players": [{"name": "Ann"}, {"name": ""}]}}'),
        ("settings.json", '{"format": 1, "table": {"players": [{"name": "Ann", "computer": "boson"}]}}'),
        ("tallies.json", '{"format": 1, "crews": {"tables": [[3, 4], "many"]}}'),
    ],
)
def test_a_value_that_is_left_out_of_a_document_is_not_left_out_in_silence(launch, tmp_path, name, text):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / name).write_text(text)
    assert f"{name} could not be read, and is left out" in words(launch())


def test_a_value_that_is_only_spelt_differently_is_no_cause_for_a_notice(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"format": 1, "pace": " Slow", "newer": 1}')
    window = launch()
    assert (window.settings.pace, window.bar.notice.isVisible()) == ("slow", False)


def restore_from(folder, window, answer_dialog):
    back_up(folder, folder.with_suffix(".zip"), {}, lambda done, total: None)
    answer_dialog(folder.with_suffix(".zip"))
    shortcut(window, "Ctrl+L")
    click(window, "Backup and files")
    click(window, "Restore a backup…")


def test_a_restored_game_that_got_further_takes_the_place_of_the_open_one(
    window, sit, tmp_path, answer_dialog
):
    sit()
    press(window, "+7")
    further = window.host.game.enter(9).enter(4)
    Logbook(tmp_path / "other").save(window.host.name, further)
    restore_from(tmp_path / "other", window, answer_dialog)
    wait_for(lambda: "1 game was restored." in words(window))
    assert window.host.game.totals == (11, 9)
    press(window, "\x1b")
    undo(window)
    assert window.host.game.totals == (7, 0)


def test_a_damaged_game_is_named_and_left_alone(launch, window, sit):
    sit()
    path = window.store.logbook.path(window.host.name)
    window.close()
    path.write_text("{oops")
    again = launch()
    assert f"{path.name} cannot be opened" in words(again)
    press(again, "Ann\n\n+5")
    assert (again.host.game.totals, path.read_text()) == ((5,), "{oops")


def test_a_second_launch_never_writes_the_same_game(launch, window, sit):
    sit()
    second = launch()
    assert (second.host.game, "open in another window" in words(second)) == (None, True)
    shortcut(second, "Ctrl+L")
    open_past_game(second, past_games(second)[0].name)
    click(second, "Delete")
    second.start(Open(window.host.name))
    assert (second.host.game, second.store.names()) == (None, [window.host.name])
    window.close()
    second.start(Open(window.host.name))
    assert second.host.game == window.host.game


def test_a_data_folder_that_vanishes_is_written_again_with_its_lock(launch, window, sit, tmp_path):
    sit()
    begin_voyage(window.store, "Ann")
    shutil.rmtree(tmp_path / "data", ignore_errors=True)  # Windows keeps a lock file that is open.
    assert not list((tmp_path / "data").rglob("*.json"))
    window.store.flush()
    second = launch()
    assert (voyagers_in(second.store), people_in(second.store)) == (["Ann"], people_in(window.store))
    assert (second.host.game, "open in another window" in words(second)) == (None, True)


@pytest.mark.parametrize("lock", ["", "1\nscc-companion\nanother-computer\n"])
def test_a_lock_left_by_a_crash_or_copied_with_a_backup_is_no_obstacle(launch, window, sit, tmp_path, lock):
    sit()
    window.close()
    (tmp_path / "data" / "locks" / f"{window.host.name}.lock").write_text(lock)
    assert launch().host.name == window.host.name


@pytest.fixture
def disk(monkeypatch):
    """A disk that is full while ``disk["full"]`` is true."""
    state, sync = {"full": False}, os.fsync

    def fsync(handle):
        if state["full"]:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(handle)

    monkeypatch.setattr(os, "fsync", fsync)
    return state


def test_play_goes_on_with_a_full_disk_and_saving_resumes_by_itself(window, sit, disk):
    sit()
    first = window.host.name
    disk["full"] = True
    press(window, "+7 +8")
    assert "No space left" in words(window)
    sit()
    press(window, "+9")
    disk["full"] = False
    wait_for(lambda: "No space left" not in words(window))
    assert [window.store.logbook.load(name).totals for name in (first, window.host.name)] == [(7, 8), (9, 0)]


def test_a_folder_that_cannot_be_made_stops_nothing(launch, tmp_path):
    (tmp_path / "data").write_text("in the way")
    window = launch()
    press(window, "Ann\n\n+5")
    assert "Saving is not possible" in words(window)
    (tmp_path / "data").unlink()
    wait_for(window.store.logbook.names)
    assert window.store.logbook.load(window.host.name).totals == (5,)


def test_closing_with_an_unsaved_game_offers_a_way_out(window, sit, disk, answer_dialog, tmp_path):
    sit()
    disk["full"] = True
    press(window, "+7")
    assert not window.close()
    settle()
    disk["full"] = False
    answer_dialog(tmp_path / "rescued.json")
    click(window, "Save as a file…")
    assert Game.from_json((tmp_path / "rescued.json").read_bytes()).totals == (7, 0)


def test_every_unsaved_game_is_rescued_and_each_new_loss_is_warned_of(
    window, sit, disk, answer_dialog, tmp_path
):
    disk["full"] = True
    for score in "78":
        sit()
        press(window, f"+{score}")
    assert not window.close()
    press(window, "+9")
    assert not window.close()
    settle()
    assert "2 games are not saved" in words(window)
    (tmp_path / "rescued-2.json").write_text("somebody else’s")
    disk["full"] = False
    answer_dialog(tmp_path / "rescued.json")
    click(window, "Save as files…")
    rescued = [Game.from_json((tmp_path / f"rescued{end}.json").read_bytes()).totals for end in ("", "-3")]
    assert (rescued, (tmp_path / "rescued-2.json").read_text()) == ([(7, 0), (8, 9)], "somebody else’s")


def test_changes_from_outside_are_noticed_without_a_move(window, sit):
    sit()
    press(window, "+7")
    logbook, path = window.store.logbook, window.store.logbook.path(window.host.name)
    logbook.save(window.host.name, window.host.game.enter(12))
    wait_for(lambda: "changed somewhere else" in words(window))
    assert (scores(window), logbook.names()) == ({"Ann": [7], "Bo": [12]}, [window.host.name])
    path.unlink()
    wait_for(lambda: "deleted somewhere else" in words(window))
    assert not path.exists()


def test_the_logbook_says_once_that_a_game_has_another_version(launch, window, sit):
    sit(Rules(rounds=1))
    press(window, "+7")
    name, other = window.host.name, window.host.game.correct(0, 0, 3)
    press(window, "+8")
    window.host.act(Rematch())
    window.store.logbook.save(f"{name} (conflicted copy)", other)
    run_command(window, "logbook")
    wait_for(lambda: "different copies" in words(window))
    click(window, "Show the game")
    click(window, window.front.versions)
    choose("Earlier version with 1 score: 3 · 0")
    window.close()
    again = launch()
    run_command(again, "logbook")
    wait_for(lambda: again.front.statistics)
    assert "different copies" not in words(again)


def test_undone_scores_are_brought_back_from_the_games_page(window, sit):
    sit()
    press(window, "+7 +8")
    undo(window)
    press(window, "+2")
    window.push(GameScreen(window, window.host.name, window.host.game, (), print))
    settle()
    click(window, window.front.versions)
    choose("Earlier version with 2 scores: 7 · 8")
    click(window, "Bring this version back")
    assert scores(window) == {"Ann": [7], "Bo": [8]}


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told_kindly(window, sit, tmp_path, monkeypatch):
    table = sit()
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: app.report(window, error, trace))
    with monkeypatch.context() as broken:
        broken.setattr(table.board, "show_game", lambda *arguments: [][1])
        click(window, "Score 7")
    assert "Your game is safe" in words(window)
    assert "IndexError" in (tmp_path / "data" / "errors.log").read_text()
    press(window, "+8")
    assert window.store.logbook.load(window.host.name).totals == (7, 8)


def test_an_error_in_an_event_handler_does_not_kill_the_process():
    class Faulty(Widget):
        def keyPressEvent(self, event):
            return [][1]

    with pytest.raises(IndexError):
        QTest.keyClick(Faulty(), "a")


@pytest.mark.parametrize("seed", first_quick(1, [1, 2, 3]))
def test_thousands_of_random_keys_and_clicks(window, answer_dialog, no_printer, seed):
    answer_dialog("")
    settings = window.settings.with_child_tasks("Łucja", ChildTasks(finds=True, adds=True))
    window.remember(replace(settings, pace="quick", motion="full"))
    players = [*FULL_TABLE[: seed * 2], Player("Bosun", computer="bosun")]
    source, Key = random.Random(seed), Qt.Key
    keys = [
        *"1234566554400+rabc",
        *[Key.Key_Return, Key.Key_Space] * 4,
        Key.Key_Backspace,
        Key.Key_Left,
        Key.Key_Right,
    ]
    keys += [Key.Key_Tab, Key.Key_Backtab, Key.Key_Down, Key.Key_Escape, Key.Key_Escape]
    seen = set()
    for step in range(1500):
        if step % 300 == 0:
            game = Game.new(source.choice([FAMILY, MATCH]), players)
            start(window, replace(game, seed=step, dice=source.choice(["real", "virtual"]), coach=seed == 1))
        popup, kind = QApplication.activePopupWidget(), source.random()
        if kind < 0.7 or popup:
            QTest.keyClick(popup or QApplication.focusWidget() or window, source.choice(keys))
        elif kind < 0.76:
            run_command(
                window,
                source.choice(["undo", "undo", "redo", "skip", "way:virtual", "toggle:scores", "players"]),
            )
        else:
            point = QPoint(source.randrange(window.width()), source.randrange(window.height()))
            QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        QApplication.processEvents()
        if window.host.game:
            assert window.store.logbook.load(window.host.name).without_stamps() == window.host.game
            seen.add(window.host.game)
    assert len(seen) > 30


def test_a_name_typed_before_a_restore_gets_its_avatar_from_the_backup(window, tmp_path, answer_dialog):
    press(window, "Mira\n")
    avatar = next(avatar for avatar in AVATARS if avatar != window.front.roster.rows[0].avatar)
    (tmp_path / "other").mkdir()
    store_in(tmp_path / "other").change(PEOPLE, People().with_avatar("Mira", avatar))
    restore_from(tmp_path / "other", window, answer_dialog)
    wait_for(lambda: "restored." in words(window))
    press(window, "\x1b")
    assert window.front.roster.rows[0].avatar == avatar
