from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion import FAMILY, MATCH, Player, Rules
from scc_companion.app.sheets import GUIDE_AND_PAD
from scc_companion.storage.settings import Table
from scc_companion.table.actions import SetWay, Undo
from scc_companion.ui.screens.print_shop.output import request_for
from scc_companion.ui.widgets.grip import Grip
from scripts.samples import FULL_TABLE
from scripts.user import button, click, press, run_command, settle, wait_for
from tests import edits
from tests.sheets.samples import texts
from tests.ui.helpers import choose, message, scores, shortcut, type_into, words


def test_the_last_table_is_one_key_away(launch):
    window = launch()
    click(window, "Match")
    click(window, "Virtual dice")
    press(window, "Ann\nBo\nCy\n")
    for _seat in range(2):
        click(window, "Move Ann")
        choose("Move down")
    click(window, "Start the game")
    press(window, "000" * 3)
    window.close()

    window = launch()
    press(window, "\n")
    assert (list(scores(window)), window.host.game.rules, window.host.game.dice) == (
        ["Bo", "Cy", "Ann"],
        MATCH,
        "virtual",
    )


def test_blank_and_repeated_names_are_put_right_in_place(window):
    press(window, "Sam\nsam\n")
    assert window.front.roster.rows[1].field.text() == "sam 2"
    assert "There is a sam already" in words(window)
    click(window, "Add a player")
    click(window, "Start the game")
    assert list(scores(window)) == ["Sam", "sam 2", "Player 3"]


def test_a_name_too_long_is_refused_and_kept(window):
    field = window.front.roster.rows[0].field
    type_into(field, "x" * 41)
    click(window, "Start the game")
    assert (window.host.game, field.text(), "up to 40 characters" in words(window)) == (None, "x" * 41, True)


def test_a_thirteenth_player_is_refused(window):
    for _player in range(11):
        click(window, "Add a player")
    assert (len(window.front.roster.rows), "up to 12" in words(window)) == (12, True)


def test_house_rules_are_folded_away_followed_and_remembered(window, qtbot):
    assert "Rounds" not in words(window)
    press(window, "Mia\nDad")
    click(window, "For a child: Mia")
    click(window, "Rolls per turn: 3, more")
    click(window, "House rules")
    qtbot.wait(60)
    for name in (
        "Rounds: 6, fewer",
        "Dice to roll again: Neither",
        "The two dice are: Cargo",
        "Start the game",
    ):
        click(window, name)
    rules = Rules(rounds=5, reroll="none", word="cargo")
    assert window.host.game.rules == window.settings.table.rules == rules
    press(window, "11111 11111 11111 65433")
    assert ("Roll 4 of 4" in words(window), "Well sailed" in message(window)) == (True, True)
    shortcut(window, "F1")
    assert all(line in words(window) for line in ("Mia may roll 4 times", "after 5 rounds", "your cargo"))


def test_a_new_game_never_destroys_the_old_one(window, sit):
    sit()
    press(window, "+9")
    old = window.host.name
    shortcut(window, "Ctrl+N")
    press(window, "\x1b")
    assert window.host.name == old
    shortcut(window, "Ctrl+N")
    click(window, "Start the game")
    assert (window.host.name != old, window.store.logbook.load(old).totals) == (True, (9, 0))


def test_a_computer_can_take_any_seat(window):
    press(window, "Ann\nBo")
    click(window, "Add a computer")
    click(window, "Level: Bosun")
    choose("Admiral")
    for _seat in range(3):
        QTest.keyClick(window.front.roster.findChildren(Grip)[2], Qt.Key.Key_Up)
    click(window, "Start the game")
    assert window.host.game.player.computer == "admiral"
    press(window, "\n")
    wait_for(lambda: "Ann’s turn" in words(window))
    assert all(roll.virtual for roll in window.host.game.players[0].turns[0].rolls)


def test_rows_keep_their_columns_with_computers_and_absent_players(window):
    def widths(rows):
        settle()
        return {row.field.width() for row in rows}

    press(window, "Ann\nBo")
    click(window, "Add a computer")
    assert len(widths(window.front.roster.rows)) == 1
    click(window, "Start the game")
    run_command(window, "players")
    settle()
    click(window, "Leave the game: Bo")
    assert window.host.game.players[1].away and len(widths(window.front.rows.values())) == 1


def test_the_match_card_names_its_limit(window):
    assert (MATCH.points_needed, MATCH.rounds) == (3, 5)
    assert button(window, "Match").accessibleDescription() == "Win three of five rounds. Hold either die."


def seats(window):
    """The names from top to bottom, and who is marked as starting."""
    settle()
    rows = sorted(window.front.roster.rows, key=lambda row: row.y())
    return [row.name + "*" * bool(row.field.accessibleDescription()) for row in rows]


def test_a_seat_is_dragged_or_moved_by_keys_and_the_top_one_starts(window):
    press(window, "Ann\nBo\nCy")
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    assert seats(window) == ["Ann*", "Cy", "Bo"]
    first, _second, last = (
        row.grip.mapTo(window, row.grip.rect().center()) for row in window.front.roster.rows
    )
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=first)
    for y in range(first.y(), last.y() + 20, 9):
        QTest.mouseMove(window.windowHandle(), QPoint(first.x(), y))
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=last)
    assert (seats(window), QApplication.activePopupWidget()) == (["Cy*", "Bo", "Ann"], None)
    click(window, "Draw who starts")
    assert (seats(window), window.settings.table.starter) == (["Cy", "Bo", "Ann"], None)
    click(window, "Draw who starts")
    click(window, "Start the game")
    assert list(scores(window)) == ["Cy", "Bo", "Ann"]


def test_a_stored_starter_comes_to_the_top(window, sit):
    sit()
    window.remember(replace(window.settings, table=Table(tuple(map(Player, "ABC")), starter=1)))
    shortcut(window, "Ctrl+N")
    assert seats(window) == ["B*", "C", "A"]


@pytest.mark.parametrize(("way", "card"), [("scores", "Just the scores"), ("virtual", "Virtual dice")])
@pytest.mark.parametrize(("undone", "seated"), [(False, ["Ann*", "Cy"]), (True, ["Ann*", "Bo", "Cy"])])
def test_a_new_game_goes_on_from_the_table(window, way, card, undone, seated):
    press(window, "Ann\nBo\nCy\n\n")
    for action in (SetWay(way), edits.leave(1), *[Undo()] * undone):
        assert window.host.act(action) is None
    shortcut(window, "Ctrl+N")
    assert (seats(window), button(window, card).isChecked()) == (seated, True)


@pytest.mark.parametrize("others", [1, 11])
def test_the_guide_and_pad_are_one_click_away_with_these_names(window, no_printer, others):
    press(window, "\n".join(["Annie", *"BCDEFGHIJKL"[:others]]))
    click(window, printing := button(window, "Print the guide and score pad"))
    wait_for(lambda: no_printer)
    pages = texts(Path(no_printer[0]).read_bytes())
    assert "Annie" in pages[-1] and printing.label.endswith(f"({len(pages)} pages)")


@pytest.mark.parametrize("players", [0, 1, 12])
@pytest.mark.parametrize("rules", [FAMILY, MATCH, Rules(rounds=20), Rules(target=100)])
def test_the_first_screen_counts_the_pages_that_it_prints(window, rules, players):
    request = request_for(
        window, GUIDE_AND_PAD, Table(rules=rules, players=tuple(map(Player, FULL_TABLE[:players])))
    )
    pages = len(GUIDE_AND_PAD.pages(request.checked()))
    assert button(window, "Print the guide and score pad").label.endswith(f"({pages} pages)")
