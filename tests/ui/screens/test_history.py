"""Evenings in the logbook, a person's page, and games from paper."""

from datetime import date, datetime, time, timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion import FAMILY
from scc_companion.people.stored import people_in
from scc_companion.voyage.voyagers import begin_voyage, voyagers_in
from scripts.samples import fill_logbook, played
from scripts.user import button, click, click_item, open_past_game, press, settle, wait_for
from tests.ui.helpers import choose, listed, past_games, type_into, words
from tests.ui.screens.test_logbook import open_logbook, seeds


def add(window, game):
    window.store.logbook.save(window.store.logbook.new_name(game), game)


def pick(window, picker, label):
    click(window, picker)
    choose(label)


@pytest.fixture(autouse=True)
def region(monkeypatch):
    """Sets the system's region, which is the United States until then."""

    def choose_region(name):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))

    choose_region("en_US")
    return choose_region


def key(key):
    QTest.keyClick(QApplication.focusWidget(), key)
    settle()


def current_seed(window):
    wait_for(lambda: window.front.statistics)
    games = window.front.games
    return window.store.read(games.lines.entries[games.currentIndex().row()].name).seed


def test_keys_reach_both_ends_of_a_long_logbook_and_open_a_game(window, tmp_path):
    fill_logbook(tmp_path / "data", 60, ["Ann", "Bo"], each_evening=3)
    games = open_logbook(window).games
    assert ["3 games" in line and " the evening" in line for line in listed(window)[:5]] == [1, 0, 0, 0, 1]
    keys = Qt.Key
    for pressed, seed in (([keys.Key_End], 0), ([keys.Key_Up], 1), ([keys.Key_Home, keys.Key_Down], 59)):
        for one in pressed:
            key(one)
        assert current_seed(window) == seed
        assert games.viewport().rect().contains(games.visualRect(games.currentIndex()))
    press(window, "\n")
    assert button(window, "Open at the table")
    press(window, "\x1b")
    assert (current_seed(window), games.hasFocus()) == (59, True)


def test_an_evenings_heading_names_the_champion_of_its_ceremony(window, tmp_path):
    fill_logbook(tmp_path / "data", 6, each_evening=3)
    open_logbook(window)
    heading = listed(window)[0]
    click_item(window, window.front.games, 0)
    wait_for(lambda: window.front.evening)
    evening = window.front.evening
    assert [result.name for result in evening.results] == window.store.names()[2::-1]
    assert heading.split(" won the evening")[0].endswith(evening.champions[0].player.name)


def test_the_logbook_narrows_by_person_and_period_and_shows_a_copy_once(window):
    for seed, names in ((1, ["Ann", "Bo"]), (2, ["Cy", "bo"]), (2, ["Cy", "bo"]), (-100, ["Cy", "Di"])):
        add(window, played(FAMILY, names, seed))
    logbook = open_logbook(window)
    assert seeds(window) == [2, 1, -100]
    pick(window, logbook.person, "Cy")
    assert seeds(window) == [2, -100]
    pick(window, logbook.period, "2025")
    assert (seeds(window), logbook.statistics.leagues[FAMILY].games) == ([-100], 1)
    pick(window, logbook.person, "Ann")
    assert (seeds(window), "No game fits" in words(window)) == ([], True)


def test_a_person_is_renamed_merged_and_parted_without_changing_a_game(window):
    for seed, names in enumerate((["Mia", "Bo"], ["Mimi", "Bo"], ["Mia", "Mimi"])):
        add(window, played(FAMILY, names, seed))
    files = {path: path.read_bytes() for path in window.store.logbook.folder.iterdir()}
    open_logbook(window)
    click(window, "Players")
    click(window, "Mia")
    page = window.front

    def games_after(button):
        click(window, button)
        wait_for(lambda: page.profile)
        return page.profile.games

    wait_for(lambda: page.profile)
    assert games_after("Rename or merge") == 2
    type_into(page.naming.name, "bo")
    assert (games_after("Rename"), "Bo is in the logbook already" in words(window)) == (2, True)
    type_into(page.naming.name, "Amelia")
    assert (games_after("Rename"), people_in(window.store).name_of("mia")) == (2, "Amelia")
    pick(window, page.naming.other, "Mimi")
    assert [games_after(button) for button in ("Merge as Amelia", "Part Mimi", "Undo")] == [3, 2, 3]
    window.back()
    wait_for(lambda: window.front.statistics)
    assert {one.name for one in window.front.statistics.leagues[FAMILY].ranking()} == {"Amelia", "Bo"}
    assert {path: path.read_bytes() for path in window.store.logbook.folder.iterdir()} == files


def test_a_paper_game_survives_mistakes_and_back_and_joins_its_evening(window, sit):
    add(window, played(FAMILY, ["Cy", "Di"], 18))
    sit()
    press(window, "+7")
    on_table = window.host.game
    open_logbook(window)
    day = past_games(window)[-1].started.astimezone().date()
    click(window, "Type in a paper game")
    press(window, "7\nx\n12\n9\n-\n5\n 8\n88")
    type_into(window.front.day, f"{day.month}/{day.day}/{day.year}")
    click(window, "Add to the logbook")
    assert "Bo, round 2: “88” is not a score" in words(window)
    assert QApplication.focusWidget().accessibleName() == "Bo, round 2"
    press(window, "\x1b")
    click(window, "Type in a paper game")
    type_into(window.front.grid.fields[1][2], "8")
    click(window, "Add to the logbook")
    assert "Ann wins!" in words(window)
    click(window, "Add to the logbook")
    press(window, "\x1b")
    wait_for(lambda: window.front.statistics)
    assert [tuple(seat.total for seat in line.seats) for line in past_games(window)[:2]] == [(7, 0), (33, 16)]
    assert (len(window.store.names()), "2 games" in str(listed(window)), window.host.game) == (
        3,
        True,
        on_table,
    )


def test_a_paper_game_keeps_everybodys_colour_and_shows_no_time(window):
    add(window, played(FAMILY, ["Ann", "Bo", "Cy"], 1))
    open_logbook(window)
    click(window, "Type in a paper game")
    QApplication.clipboard().setText("Cy\t7\nNew\t9\nann\t3\n")
    window.front.grid.focus(0, 0)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    click(window, "Add to the logbook")
    press(window, "\x1b")
    wait_for(lambda: window.front.statistics)
    line = past_games(window)[0]
    assert [seat.token for seat in line.seats] == [2, 1, 0]
    said = listed(window)[1]
    open_past_game(window, line.name)
    assert ":" not in said + window.front.title()


def test_a_date_is_typed_with_or_without_noughts_and_a_day_to_come_is_refused(window):
    open_logbook(window)
    click(window, "Type in a paper game")
    press(window, "Ann\n7")
    field = window.front.day
    for typed in ("", "2/30/2025", "3/4/25", "3/4/1969"):
        type_into(field, typed)
        click(window, "Add to the logbook")
        assert ("That is not a date." in words(window), window.store.names()) == (True, [])
    for typed in ("3/4/2025", "03/04/2025", "12/31/2025", "2.1.2024", "2/29/2024", "1/5/2999"):
        field.setFocus()
        field.selectAll()
        press(window, typed)
        month, day, year = map(int, typed.replace(".", "/").split("/"))
        assert field.day == date(year, month, day)
    click(window, "Add to the logbook")
    assert ("That day has not come yet." in words(window), window.store.names()) == (True, [])


@pytest.mark.parametrize(("name", "month"), [("en_US", 3), ("en_GB", 4), ("ja_JP", 3)])
def test_a_date_is_in_the_order_of_the_region_that_speaks_the_language(window, region, name, month):
    region(name)
    open_logbook(window)
    click(window, "Type in a paper game")
    type_into(window.front.day, "3/4/2025")
    assert window.front.day.day.month == month


def test_merging_asks_which_name_stays(window):
    for seed, names in enumerate((["Mia", "Bo"], ["Mai", "Bo"])):
        add(window, played(FAMILY, names, seed))
    open_logbook(window)
    click(window, "Players")
    click(window, "Mai")
    wait_for(lambda: window.front.profile)
    click(window, "Rename or merge")
    pick(window, window.front.naming.other, "Mia")
    assert ("Which name stays?" in words(window), people_in(window.store).name_of("Mai")) == (True, "Mai")
    click(window, "Merge as Mia")
    wait_for(lambda: window.front.profile)
    assert (people_in(window.store).name_of("Mai"), window.front.profile.games) == ("Mia", 2)


@pytest.mark.parametrize("games", [0, 1])
def test_somebody_who_has_only_sailed_the_voyage_can_be_renamed(window, tmp_path, games):
    fill_logbook(tmp_path / "data", games)
    begin_voyage(window.store, "Pia")
    open_logbook(window)
    click(window, "Players")
    click(window, "Pia")
    wait_for(lambda: window.front.profile)
    click(window, "Rename or merge")
    type_into(window.front.naming.name, "Pippa")
    click(window, "Rename")
    wait_for(lambda: window.front.profile)
    assert (voyagers_in(window.store), "Pippa" in words(window)) == (["Pippa"], True)


def test_a_table_is_pasted_into_the_grid(window):
    open_logbook(window)
    click(window, "Type in a paper game")
    for text, line, place in (("Grandpa Joe", 0, 0), ("Cy\t7\tx\nDi\t9\t12\n", 1, 0), ("4\n5", 0, 1)):
        QApplication.clipboard().setText(text)
        window.front.grid.focus(line, place)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settle()
    click(window, "Add to the logbook")
    game = window.store.read(window.store.names()[0])
    assert ([player.name for player in game.players], game.totals) == (
        ["Grandpa Joe", "Cy", "Di"],
        (9, 7, 21),
    )


def test_the_grid_lies_as_the_pad_does_and_turns_with_it_for_a_ninth_player(window):
    def way(key):
        before = QApplication.focusWidget()
        QTest.keyClick(before, key)
        settle()
        step = QApplication.focusWidget().pos() - before.pos()
        return (step.x() > 0) - (step.x() < 0), (step.y() > 0) - (step.y() < 0)

    open_logbook(window)
    click(window, "Type in a paper game")
    keys = Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Down, Qt.Key.Key_Right
    press(window, "Ann")
    assert [way(key) for key in keys] == [(0, 1), (0, 1), (0, 1), (1, 0)]
    grid = window.front.grid
    grid.focus(0, 1)
    QApplication.clipboard().setText("7\t8\n9\t10\n")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert [field.text() for field in grid.fields[0][:3]] == ["Ann", "7", "9"]
    for line in range(1, 9):
        grid.focus(line, 0)
        press(window, f"Sam{line}\n")
    assert [way(key) for key in keys] == [(1, 0), (1, 0), (0, 1), (1, 0)]


def test_a_game_without_a_score_has_no_empty_chart(window, sit):
    sit()
    open_logbook(window)
    open_past_game(window, past_games(window)[0].name)
    assert "nothing to chart" in words(window)


def test_the_list_is_renewed_while_a_row_has_the_focus(window, tmp_path):
    fill_logbook(tmp_path / "data", 60, ["Ann", "Bo"], each_evening=3)
    logbook = open_logbook(window)
    for _row in range(13):
        key(Qt.Key.Key_Down)
    before = current_seed(window), logbook.games.verticalScrollBar().value()
    logbook.refresh()
    assert (current_seed(window), logbook.games.verticalScrollBar().value()) == before
    assert before[1] > 0


def test_the_last_days_are_counted_from_today(window):
    for days in (0, 6, 7, 29, 30):
        noon = datetime.combine(date.today() - timedelta(days), time(12)).astimezone()
        add(window, replace(played(FAMILY, ["Ann", "Bo"], days), started=noon))
    logbook = open_logbook(window)
    for period, expected in (("Last 7 days", [0, 6]), ("Last 30 days", [0, 6, 7, 29])):
        pick(window, logbook.period, period)
        assert seeds(window) == expected
