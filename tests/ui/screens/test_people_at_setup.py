from datetime import UTC, datetime

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion import FAMILY, MATCH, Game, Player, win_chances
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.games import Logbook
from scc_companion.ui.screens.setup.champions import Podium
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.ui.helpers import choose, scores, type_into, words


def save_games(tmp_path, *tables):
    logbook = Logbook(tmp_path / "data")
    logbook.folder.mkdir(parents=True)
    for day, table in enumerate(tables, 1):
        game = replace(Game.new(FAMILY, table), started=datetime(2025, 3, day, tzinfo=UTC), seed=day)
        while not game.over:
            game = game.enter(7)
        logbook.path(logbook.new_name(game)).write_bytes(game.to_json())


def offered(window):
    return [
        one.text().removeprefix("+ ") for one in window.front.roster.past.layout.widgets() if one.isVisible()
    ]


def pick(window, row, avatar):
    click(window, row.badge)
    QTest.mouseClick(button(QApplication.activePopupWidget(), avatar.title()), Qt.MouseButton.LeftButton)
    window.activateWindow()
    settle()


def test_new_names_get_free_avatars_and_a_click_changes_one_for_good(launch):
    window = launch()
    press(window, "Mira\nMabel\nMo")
    rows = window.front.roster.rows
    pick(window, rows[1], "shark")
    shown = [one.badge.avatar for one in rows]
    assert (len(set(shown)), shown[1]) == (3, "shark")
    click(window, "Start the game")
    assert [people_in(launch().store).avatar(name) for name in ("Mira", "Mabel", "Mo")] == shown


def test_the_arrows_pass_over_an_avatar_that_is_taken(window):
    first, second = window.front.roster.rows
    assert (first.avatar, second.avatar) == ("cat", "whale")
    first.badge.setFocus()
    press(window, "\n")
    grid = QApplication.activePopupWidget()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(grid.focusWidget(), key)
    assert (first.badge.accessibleName(), window.host.game) == ("Change the face: Turtle", None)


def test_escape_closes_the_avatars_and_changes_nothing(window):
    first = window.front.roster.rows[0]
    click(window, first.badge)
    QTest.keyClick(QApplication.activePopupWidget().focusWidget(), Qt.Key.Key_Escape)
    settle()
    assert (QApplication.activePopupWidget(), first.avatar) == (None, "cat")


def test_an_avatar_is_changed_in_the_middle_of_a_game_and_outlasts_a_corrected_name(window, sit):
    sit()
    run_command(window, "players")
    settle()
    row = window.front.rows[0]
    pick(window, row, "frog")
    assert people_in(window.store).avatar("Ann") == "frog"
    type_into(row.field, "Anne")
    click(window, "Back to the game")
    assert people_in(window.store).avatar("Anne") == "frog"


def test_people_from_old_games_are_offered_once_each_and_seated_with_a_click(tmp_path, launch):
    bosun = Player("Bosun", computer="bosun")
    save_games(tmp_path, ["Gran", "IŞIK", "Player 3"], ["Işık", Player("Mia", 4), bosun])
    window = launch()
    wait_for(lambda: offered(window))
    assert offered(window) == ["Işık", "Mia", "Gran"]
    for name in ("Mia", "Gran", "Işık"):
        click(window, f"Add {name}")
    assert offered(window) == []
    assert len({one.avatar for one in window.front.roster.rows}) == 3
    click(window, "Start the game")
    assert [(one.name, one.rolls) for one in window.host.game.players] == [
        ("Mia", 4),
        ("Gran", 3),
        ("Işık", 3),
    ]


def test_a_crowd_goes_into_a_menu_and_renaming_is_followed(tmp_path, launch):
    save_games(tmp_path, list("ABCDEFG"))
    window = launch()
    wait_for(lambda: offered(window))
    click(window, "Others")
    choose("G")
    window.store.change(PEOPLE, people_in(window.store).renamed("G", "Gran").merged("B", into="A"))
    window.refresh()
    settle()
    assert offered(window) == [*"ACD", "Others"]
    click(window, "Start the game")
    assert list(scores(window)) == ["Gran", "Player 2"]


def test_a_fourth_roll_shows_the_chances_of_the_game_that_would_start(window):
    press(window, "Mia\nA\nB\nC\nD")
    assert "in 100" not in words(window)
    click(window, "For a child: Mia")
    click(window, "Rolls per turn: 3, more")
    for name, rules in (("Family", FAMILY), ("Match", MATCH)):
        click(window, name)
        wait_for(lambda: "in 100" in words(window))
        mia = win_chances(Game.new(rules, [Player("Mia", 4), *"ABCD"]))[0]
        assert f"Mia wins about {mia * 100:.0f} games in 100." in words(window)
        assert f"Each of the others wins about {(1 - mia) * 25:.0f}." in words(window)
    click(window, "Rolls per turn: 4, fewer")
    assert window.front.chances.isHidden()


def test_a_new_family_sees_the_rules_until_the_rows_need_the_room(window):
    for rows in range(2, 9):
        settle()
        if rows != 6:  # That depends on the window.
            assert ("Find the ship" in words(window)) == (rows < 6)
        click(window, "Add a player")


def test_the_champions_are_counted_over_all_rules_and_lead_to_the_logbook(tmp_path, launch):
    logbook, bosun = Logbook(tmp_path / "data"), Player("Bosun", computer="bosun")
    evenings = [
        (FAMILY, ["Ann", "Bo"]),
        (MATCH, ["ann", "Bo"]),
        (FAMILY, [bosun, "Ann", "Bo"]),
        (MATCH, ["Bo", "Ann"]),
        (FAMILY, ["Cy", bosun]),  # practice
    ]
    for day, (rules, table) in enumerate(evenings, 1):
        game = replace(Game.new(rules, table), started=datetime(2025, 3, day, 12, tzinfo=UTC), seed=day)
        winner = game.player.name
        while not game.over:
            game = game.enter(12 if game.player.name == winner else 2)
        logbook.save(logbook.new_name(game), game)
    window = launch()
    wait_for(lambda: window.front.findChild(Podium))
    settle()
    assert (
        button(window, "Our champions").accessibleDescription() == "Ann: 2 wins. Bo: 1 win. March 4, 2025: Bo"
    )
    assert "Find the ship" not in words(window)
    click(window, "Our champions")
    wait_for(lambda: window.front.statistics)
    assert button(window, "Rules: All rules · 4 finished games")
    assert [(one.name, one.wins) for one in window.front.statistics.overall().ranking()][:2] == [
        ("Ann", 2),
        ("Bo", 1),
    ]
