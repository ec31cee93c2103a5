import json

import openpyxl
from msgspec.structs import replace

from scc_companion import FAMILY, Game
from scc_companion.ui.services.file_commands import export_logbook
from scripts.samples import fill_logbook, played
from scripts.user import click, click_item, open_past_game, press, wait_for
from tests.ui.helpers import listed, past_games, shortcut, words


def open_logbook(window):
    shortcut(window, "Ctrl+L")
    wait_for(lambda: window.front.statistics)
    return window.front


def delete_first(window):
    open_past_game(window, past_games(window)[0].name)
    click(window, "Delete")
    wait_for(lambda: window.front.statistics)


def seeds(window):
    wait_for(lambda: window.front.statistics)
    return [window.store.read(line.name).seed for line in past_games(window)]


def test_games_are_listed_newest_first_whatever_their_files_are_called(window, tmp_path):
    fill_logbook(tmp_path / "data", 8)
    (tmp_path / "data" / "games" / "copied in.json").write_bytes(played(FAMILY, ["Guest"], 99).to_json())
    open_logbook(window)
    assert seeds(window) == [99, 7, 6, 5, 4, 3, 2, 1, 0]


def test_an_unfinished_game_shows_its_dice_and_is_taken_up_again(window, sit):
    sit()
    press(window, "65433\n")
    old = window.host.game
    sit(players=["Cy"])
    open_logbook(window)
    open_past_game(window, past_games(window)[1].name)
    click(window, "Ann, round 1: 6")
    assert "The dice made 6." in words(window)
    click(window, "Play on")
    assert (window.host.game, "Bo’s turn" in words(window)) == (old, True)


def test_deleting_can_be_undone_even_for_the_game_in_play(window, sit):
    sit()
    press(window, "+7")
    open_logbook(window)
    delete_first(window)
    assert (window.store.names(), window.host.game, "Nothing here yet" in words(window)) == ([], None, True)
    click(window, "Undo")
    wait_for(lambda: window.front.statistics)
    assert [tuple(seat.total for seat in line.seats) for line in past_games(window)] == [(7, 0)]


def test_bad_files_are_named_and_stop_nothing(window, tmp_path):
    fill_logbook(tmp_path / "data", 2)
    bad = {"empty.json": b"", "newer.json": b'{"format": 99}', "huge.json": b" " * 5_000_001}
    for name, data in bad.items():
        (tmp_path / "data" / "games" / name).write_bytes(data)
    open_logbook(window)
    assert len(past_games(window)) == 2
    assert all(f"{name} cannot be opened" in str(listed(window)) for name in bad)
    assert all((tmp_path / "data" / "games" / name).read_bytes() == data for name, data in bad.items())
    click_item(window, window.front.games, 0)
    assert "cannot be opened" in words(window)
    click(window, "Delete")
    assert str(listed(window)).count("cannot be opened") == 2


def test_players_records_and_dice(window, sit):
    sit()
    press(window, "65466\n" + "0" * 11)
    open_logbook(window)
    click(window, "Players")
    assert "1 | 1 | 12 | 2.0 | 1" in words(window)
    assert "Best game: 12" in words(window)
    click(window, "Are the dice fair?")
    assert ("5 dice thrown" in words(window), "None have been thrown" in words(window)) == (True, True)


def test_a_game_travels_as_a_file_and_arrives_once(window, sit, answer_dialog, tmp_path):
    sit()
    press(window, "+7 61111")
    game = window.host.game
    answer_dialog(tmp_path / "evening")
    shortcut(window, "Ctrl+S")
    wait_for((file := tmp_path / "evening.json").exists)
    assert Game.from_json(file.read_bytes()).without_stamps() == game
    sit(players=["Cy"])
    window.store.delete(window.store.names()[1])
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    answer_dialog(file)
    for _time in range(2):
        shortcut(window, "Ctrl+O")
        assert (window.host.game, len(window.store.names())) == (game, 2)
        assert "evening.json" in words(window)


def test_the_logbook_exports_and_shows_the_folder(window, sit, answer_dialog, tmp_path):
    sit()
    press(window, "+7 +8")
    answer_dialog(tmp_path / "games.csv")
    open_logbook(window)
    click(window, "Backup and files")
    click(window, "Export as a spreadsheet…")
    wait_for(lambda: "Saved as" in words(window))
    assert len((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()) == 3
    click(window, "Where is the logbook kept?")
    assert str(tmp_path / "data") in words(window)


def test_every_deletion_can_be_undone_also_on_another_day(launch, window, tmp_path):
    fill_logbook(tmp_path / "data", 3)
    open_logbook(window)
    for _game in range(2):
        delete_first(window)
    window.close()
    again = launch()
    open_logbook(again)
    for expected in ([1, 0], [2, 1, 0]):
        click(again, "Undo a deletion")
        assert seeds(again) == expected


def test_the_export_is_a_workbook_unless_csv_is_asked_for(window, sit, answer_dialog, tmp_path):
    sit()
    press(window, "+7 +8")
    answer_dialog(tmp_path / "games")
    export_logbook(window)
    wait_for(lambda: "Saved as" in words(window))
    assert [row[5] for row in openpyxl.load_workbook(tmp_path / "games.xlsx").active.values] == [
        "score",
        7,
        8,
    ]


def test_a_backup_moves_games_and_settings_to_a_new_computer(launch, answer_dialog, tmp_path):
    fill_logbook(tmp_path / "data", 3)
    answer_dialog(tmp_path / "moving.zip")
    old = launch()
    old.remember(replace(old.settings, pace="slow"))
    open_logbook(old)
    click(old, "Backup and files")
    click(old, "Back up everything…")
    wait_for(lambda: "Saved as" in words(old))
    old.close()
    (tmp_path / "data").rename(tmp_path / "old computer")
    new = launch()
    open_logbook(new)
    click(new, "Backup and files")
    click(new, "Restore a backup…")
    wait_for(lambda: "3 games were restored." in words(new))
    click(new, "Games")
    assert (seeds(new), new.settings.pace) == ([2, 1, 0], "slow")


def test_an_unreadable_logbook_does_not_look_empty(window, answer_dialog, tmp_path):
    (tmp_path / "data" / "games").write_text("not a folder")
    open_logbook(window)
    for tab in ("Players", "Are the dice fair?", "Games"):
        click(window, tab)
        assert ("cannot be read" in words(window), "Nothing here yet" in words(window)) == (True, False)
    answer_dialog(tmp_path / "games.xlsx")
    export_logbook(window)
    assert (words(window).count("cannot be read"), (tmp_path / "games.xlsx").exists()) == (2, False)


def test_a_game_is_not_saved_over_another_in_the_logbook(window, sit, answer_dialog, tmp_path):
    fill_logbook(tmp_path / "data", 1)
    other = next((tmp_path / "data" / "games").iterdir())
    before = other.read_bytes()
    sit()
    answer_dialog(other)
    shortcut(window, "Ctrl+S")
    assert ("belongs to the logbook" in words(window), other.read_bytes()) == (True, before)
