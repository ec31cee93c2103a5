"""A teacher prepares a class."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from scc_companion.classroom.classes import CLASSES, SchoolClass, save_class
from scc_companion.cli import main
from scc_companion.people.stored import people_in
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.app.test_window import switch_to_german
from tests.documents import load
from tests.sheets.samples import texts
from tests.ui.helpers import type_into, words
from tests.ui.screens.test_print_shop import previewed

REGISTER = "Name\n1. Quill, Mira\n2. Varga, Tobin\n3. Ash, Emma\n4. Ash, Emma\n5. Oak, Bo\n"
NAMES = ["Mira Quill", "Tobin Varga", "Emma Ash", "Emma Ash", "Bo Oak"]


def open_class(window):
    window.show_screen("print_shop")
    settle()
    click(window, "For teachers")
    click(window, "Lessons for a class…")
    return window.front


def paste(text):
    QApplication.clipboard().setText(text)
    QTest.keySequence(QApplication.focusWidget(), QKeySequence.StandardKey.Paste)
    settle()


def on_disk(window):
    """Each saved class's children, with their levels."""
    saved = load(CLASSES, window.store.logbook.data_dir).classes.values()
    return {one.name: [(child.name, child.level) for child in one.children] for one in saved}


@pytest.fixture
def screen(window):
    save_class(window.store, "mine", SchoolClass("My class").with_names(NAMES))
    return open_class(window)


def test_from_a_pasted_list_to_the_whole_lesson(window, answer_dialog, tmp_path):
    open_class(window)
    paste(REGISTER)
    click(window, "Use these names")
    answer_dialog(tmp_path / "lesson.pdf")
    click(window, "Save as PDF…")
    wait_for(lambda: "Saved as" in words(window))
    pages = texts((tmp_path / "lesson.pdf").read_bytes())
    assert len(pages) == 1 + 2 + 2 + len(NAMES) + 1
    assert all(name.split()[0] in pages[-1] for name in NAMES)
    assert people_in(window.store).spellings == {}


def test_every_change_is_on_the_disk_at_once_and_there_next_time(window, screen, launch):
    click(window, "Age group: Ages 9 to 12")
    click(window, "Tables and levels")
    click(window, "Table size: 4, more")
    click(window, "Level for all: 1")
    click(window, "Bo Oak: level 1")
    assert on_disk(window) == {"My class": list(zip(NAMES, [1, 1, 1, 1, 2], strict=True))}
    again = open_class(other := launch())
    assert again.school_class == screen.school_class
    assert again.lesson.ages == "9-12" and button(other, "1 score pad")


def test_two_children_swap_places_by_keyboard_and_keep_their_levels(window, screen):
    click(window, "Tables and levels")
    button(window, "Mira Quill, Table 1").setFocus()
    press(window, "\t_")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Backtab)
    press(window, "\n" + "\t" * 9 + "\n")
    assert on_disk(window)["My class"][::4] == [("Bo Oak", 2), ("Mira Quill", 3)]
    assert QApplication.focusWidget().accessibleName() == "Mira Quill, Table 2"


def test_shuffling_moves_children_and_loses_none(window, screen, monkeypatch):
    monkeypatch.setattr("random.sample", lambda children, count: list(children)[::-1])
    click(window, "Tables and levels")
    click(window, "Shuffle")
    assert on_disk(window) == {"My class": [(name, 2) for name in reversed(NAMES)]}


def test_the_print_shop_reads_a_pasted_list_and_its_class_takes_it_over(window):
    run_command(window, "print")
    shop = window.front
    click(window, "Score pad")
    shop.options.names.setFocus()
    shop.options.names.selectAll()
    paste(REGISTER)
    assert shop.options.names.text() == ", ".join(NAMES)
    assert [player.name for player in shop.options.request.players] == NAMES
    click(window, "For teachers")
    click(window, "Lessons for a class…")
    assert on_disk(window) == {"My class": [(name, 2) for name in NAMES]}


def test_a_list_pasted_after_the_tables_names_joins_them(window, sit):
    sit(players=["Ann", "Smith, Bo"])
    run_command(window, "print")
    options = window.front.options
    options.names.setFocus()
    options.names.end(False)
    paste("Quill, Mira\nVarga, Tobin\n")
    assert [player.name for player in options.request.players] == ["Ann", "Smith, Bo", *NAMES[:2]]
    options.others.findChild(QAbstractButton).click()
    assert options.names.text() == "Ann, Smith, Bo, Quill, Mira, Varga, Tobin"


def test_names_of_a_saved_class_open_that_class(window, screen):
    save_class(window.store, "seals", SchoolClass("Seals").with_names(["Al"]))
    press(window, "\x1b")
    type_into(window.front.options.names, ", ".join(sorted(NAMES)))
    click(window, "For teachers")
    click(window, "Lessons for a class…")
    assert (window.front.title(), len(on_disk(window))) == ("My class", 2)


def test_a_class_typed_in_the_print_shop_is_split_and_survives_back(window):
    run_command(window, "print")
    shop = window.front
    click(window, "Score pad")
    type_into(shop.options.names, ", ".join(f"Child {number}" for number in range(26)))
    assert ("Table 7" in previewed(shop), shop.printed.pages) == (True, 7)
    click(window, "Table size: 4, more")
    assert ("Table 7" in previewed(shop), shop.printed.pages) == (False, 6)
    press(window, "\x1b")
    assert len(on_disk(window)["My class"]) == 26


def test_one_child_moves_to_another_table_and_is_printed_there(window, screen, tmp_path):
    click(window, "Tables and levels")
    click(window, "Bo Oak, Table 2")
    click(window, "Move to table 1")
    assert QApplication.focusWidget().accessibleName() == "Bo Oak, Table 1"
    button(window, "Mira Quill, Table 1").setFocus()
    press(window, "\n" + "\t" * 8 + "\n")
    assert QApplication.focusWidget().accessibleName() == "Mira Quill, Table 2"
    click(window, "Tobin Varga, Table 1")
    click(window, "Move to table 2")

    def pads(*more):
        pdf, folder = tmp_path / "pads.pdf", str(window.store.logbook.data_dir)
        assert main(["print", "pad", "-o", str(pdf), "--data-dir", folder, "--class", "My class", *more]) == 0
        return [[name for name in ("Mira", "Tobin", "Bo") if name in pad] for pad in texts(pdf.read_bytes())]

    assert pads() == [["Bo"], ["Mira", "Tobin"]]
    assert pads("--table-size", "5") == [["Mira", "Tobin", "Bo"]]
    click(window, "Table size: 4, fewer")
    assert [len(table) for table in screen.school_class.tables()] == [3, 2]


def names_in_shop(window):
    run_command(window, "print")
    settle()
    return [player.name for player in window.front.options.request.players]


def test_names_typed_in_the_print_shop_stay_until_the_table_changes(window, sit, launch):
    sit()
    assert names_in_shop(window) == ["Ann", "Bo"]
    type_into(window.front.options.names, "Mira, Tobin")
    press(window, "\x1b")
    assert names_in_shop(window) == ["Mira", "Tobin"]
    click(window, "Use the table’s names")
    press(window, "\x1b")
    assert names_in_shop(window) == ["Ann", "Bo"]
    type_into(window.front.options.names, "Ida")
    sit(players=["Cy"])
    assert names_in_shop(window) == ["Cy"]


def test_names_typed_in_the_print_shop_outlast_the_window(window, launch):
    names_in_shop(window)
    type_into(window.front.options.names, "Mira, Tobin")
    window.close()
    assert names_in_shop(launch()) == ["Mira", "Tobin"]


def test_print_in_the_bar_prints_what_is_in_front(window, screen, no_printer):
    click(window, window.bar.buttons["print"])
    wait_for(lambda: no_printer)
    assert window.front is screen and no_printer[0].endswith("-class.pdf")
    window.back()
    wait_for(lambda: window.front.printed)
    click(window, window.bar.buttons["print"])
    wait_for(lambda: len(no_printer) == 2)


def test_a_change_of_language_leads_back_to_the_class(window, screen):
    before = [type(one) for one in window.screens]
    switch_to_german(window)
    assert [type(one) for one in window.screens] == before
    assert [child.name for child in window.front.school_class.children] == NAMES


def test_seats_and_levels_are_undone_step_by_step_and_esc_lets_a_child_go(window, screen):
    click(window, "Tables and levels")
    steps = []
    for name in ("Bo Oak: level 2", "Table size: 4, more", "Level for all: 1"):
        steps.append(screen.school_class)
        click(window, name)
    click(window, "Undo")
    assert screen.school_class == steps.pop()
    while steps:
        QTest.keySequence(QApplication.focusWidget(), QKeySequence.StandardKey.Undo)
        assert screen.school_class == steps.pop()
    assert not window.front.undo.isEnabled()
    click(window, "Mira Quill, Table 1")
    press(window, "\x1b")
    assert (window.front.title(), "Where does" in words(window)) == ("Tables and levels", False)
