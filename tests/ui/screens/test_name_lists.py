"""Lists of names in the window: at set-up, for latecomers, and in the print shop."""

import pytest
from PySide6.QtWidgets import QApplication

from scripts.user import click, press, settle
from tests.ui.helpers import scores, words

REGISTER = "Quill, Mira\r\nVarga, Tobin\r\n"
CLASS = [f"Sailor {letter}" for letter in "ABCDEFGHIJKLMNO"]


def paste(field, text):
    QApplication.clipboard().setText(text)
    field.setFocus()
    field.paste()
    settle()


def rows(window):
    return [one.name for one in window.front.roster.rows]


def test_a_pasted_column_becomes_rows_and_two_emmas_stay_two(window):
    paste(window.front.roster.rows[0].field, "Name\n1. Emma\n\n2. Bo\n3. Emma\n")
    assert ("There is a Emma already" in words(window), "Read as" in words(window)) == (True, False)
    press(window, "\n\n")
    assert list(scores(window)) == ["Emma", "Bo", "Emma 2"]


def test_the_other_reading_is_one_click_away_and_so_is_the_first(window):
    press(window, "Dad")
    paste(window.front.roster.rows[0].field, REGISTER)
    assert rows(window) == ["Dad", "Mira Quill", "Tobin Varga"]
    assert "Read as “Last name, then first name”" in words(window)
    click(window, "Or: Each part is a name (Quill, Mira, …)")
    assert rows(window) == ["Dad", "Quill", "Mira", "Varga", "Tobin"]
    click(window, "Or: Last name, then first name (Mira Quill, Tobin Varga)")
    assert [player.name for player in window.settings.table.players] == ["Dad", "Mira Quill", "Tobin Varga"]
    press(window, "s")
    assert (rows(window)[-1], "Read as" in words(window)) == ("Tobin Vargas", False)


def test_names_typed_with_commas_become_rows_unless_they_are_one_name(window):
    press(window, "Sam,_the_Bold\n")
    assert rows(window) == ["Sam", "the Bold"]
    click(window, "Or: It is all one name (Sam, the Bold)")
    press(window, "\nAnn, Bo, Cy\n\n\n")
    assert list(scores(window)) == ["Sam, the Bold", "Ann", "Bo", "Cy"]


def test_the_first_name_without_a_seat_is_named(window):
    paste(window.front.roster.rows[0].field, "\n".join(CLASS))
    assert rows(window) == CLASS[:12]
    assert "up to 12 can play. There is no seat for Sailor M, or" in words(window)


def test_a_list_of_latecomers_is_shown_before_they_join(window, sit):
    sit()
    window.show_screen("players")
    paste(window.front.newcomer, REGISTER)
    assert (window.front.newcomer.text(), len(scores(window))) == ("Mira Quill, Tobin Varga", 2)
    press(window, "\nCy, Ann\n")
    assert list(scores(window)) == ["Ann", "Bo", "Mira Quill", "Tobin Varga", "Cy", "Ann 2"]


def test_latecomers_without_a_seat_stay_in_the_field(window, sit):
    sit()
    window.show_screen("players")
    paste(window.front.newcomer, "\n".join(CLASS[:12]))
    press(window, "\n")
    assert (len(scores(window)), window.front.newcomer.text()) == (12, "Sailor K, Sailor L")
    assert "up to 12" in words(window)


@pytest.mark.parametrize("screen", ["setup", "players", "print_shop"])
def test_pasted_columns_open_the_grid_and_only_the_names_come_back(window, sit, screen):
    if screen != "setup":
        sit()
        window.show_screen(screen)
        settle()
    front = window.front
    if screen == "print_shop":
        click(window, "Score pad")
    field = {
        "setup": lambda: front.roster.rows[0].field,
        "players": lambda: front.newcomer,
        "print_shop": lambda: front.options.names,
    }[screen]()
    field.selectAll()
    paste(field, "Surname\tForename\tNotes\nQuill\tMira\tasthma\nVarga\tTobin\t\n")
    assert (window.front is front, "asthma" in field.text()) == (False, False)
    click(window, "Use these names")
    assert (", ".join(rows(window)) if screen == "setup" else field.text()) == "Mira Quill, Tobin Varga"
