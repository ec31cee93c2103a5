"""A teacher prepares a class."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from scc_companion.classroom.classes import CLASSES
from scc_companion.cli import main
from scc_companion.people.stored import people_in
from scc_companion.storage.open_document import load
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.app.test_window import switch_to_german
from tests.sheets.samples import texts
from tests.ui.helpers import choose, type_into, words
from tests.ui.screens.test_print_shop import previewed

REGISTER = "Name\n1. Quill, Mira\n2. Varga, Tobin\n3. Ash, Emma\n4. Ash, Emma\n5. Oak, Bo\n"
NAMES = ["Mira Quill", "Tobin Varga", "Emma Ash", "Emma Ash", "Bo Oak"]


def open_class(window):
    window.show_screen("print_shop")
    settle()
    click(window, "For teachers")
    click(window, "A whole class…")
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
    screen = open_class(window)
    paste(REGISTER)
    return screen


def test_from_a_pasted_list_to_the_whole_lesson(window, screen, answer_dialog, tmp_path):
    answer_dialog(tmp_path / "lesson.pdf")
    click(window, "Save as PDF…")
    wait_for(lambda: "Saved as" in words(window))
    pages = texts((tmp_path / "lesson.pdf").read_bytes())
    assert len(pages) == 1 + 2 + 2 * len(NAMES) + 1
    assert all(name in pages[-1] for name in NAMES)
    assert people_in(window.store).spellings == {}


def test_every_change_is_on_the_disk_at_once_and_there_next_time(window, screen, launch):
    type_into(screen.name, "Otters")
    click(window, "Age group: Ages 9 to 12")
    click(window, "Tables and levels")
    click(window, "Table size: 4, more")
    click(window, "Level for all: 1")
    click(window, "Bo Oak: level 1")
    assert on_disk(window) == {"Otters": list(zip(NAMES, [1, 1, 1, 1, 2], strict=True))}
    again = open_class(other := launch())
    assert again.school_class == screen.school_class
    assert (again.school_class.ages, "5 children, 1 table." in words(other)) == ("9-12", True)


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


def test_too_long_a_list_is_kept_but_not_printed(window):
    screen = open_class(window)
    paste("\n".join(f"Child {chr(65 + number // 8)}{chr(97 + number % 8)}" for number in range(41)))
    assert ("this list has 41" in words(window), screen.output.save.isEnabled()) == (True, False)
    assert len(on_disk(window)["My class"]) == 41


def test_too_long_a_name_is_kept_for_correcting(window):
    open_class(window)
    paste(f"Ann\n{'Long' * 11}\n")
    press(window, "\x1b")
    screen = open_class(window)
    assert (screen.names.names, "up to 40 characters" in words(window)) == (["Ann", "Long" * 11], True)


def test_a_second_class_and_a_deletion_that_is_undone(window, screen):
    click(window, "Class: My class")
    choose("New class")
    screen.names.editor.setFocus()
    paste("Ann\nCy")
    both = on_disk(window)
    assert list(both) == ["My class", "My class 2"]
    click(window, "Delete this class")
    assert (list(on_disk(window)), screen.name.text()) == (["My class"], "My class")
    click(window, window.bar.notice.offer)
    assert (on_disk(window), screen.name.text()) == (both, "My class 2")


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
    click(window, "A whole class…")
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
    click(window, "Class: My class")
    choose("New class")
    type_into(screen.name, "Seals")
    press(window, "\x1b")
    type_into(window.front.options.names, ", ".join(sorted(NAMES)))
    click(window, "For teachers")
    click(window, "A whole class…")
    assert (window.front.name.text(), len(on_disk(window))) == ("My class", 2)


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


@pytest.mark.parametrize(
    ("part", "ages", "count", "on_first"),
    [
        ("Just the worksheets", "5 to 7", len(NAMES) + 1, "Sheet number"),
        ("Just the worksheets", "9 to 12", len(NAMES) + 1, "What are the chances?"),
        ("Just the mats", "5 to 7", len(NAMES), "Captain"),
        ("Just the score pads", "5 to 7", 2, "Table 1"),
    ],
)
def test_a_part_of_the_lesson_is_printed_alone(
    window, screen, answer_dialog, tmp_path, part, ages, count, on_first
):
    click(window, f"Age group: Ages {ages}")
    click(window, screen.part)
    choose(part)
    answer_dialog(tmp_path / "part.pdf")
    click(window, "Save as PDF…")
    wait_for(lambda: "Saved as" in words(window))
    pages = texts((tmp_path / "part.pdf").read_bytes())
    assert len(pages) == count
    assert NAMES[0] in pages[0] and on_first in pages[0]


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


def seated(screen):
    one = screen.school_class
    return [[one.children[place].name.split()[0] for place in table] for table in one.tables()]


def test_after_a_swap_a_child_who_leaves_moves_nobody_else(window, screen):
    click(window, "Tables and levels")
    click(window, "Mira Quill, Table 1")
    click(window, "Bo Oak, Table 2")
    click(window, "Names")
    screen.names.editor.setPlainText("Bo Oak\nTobin Varga\nEmma Ash\nEmma Ash\nMira Quill\nZed\nYan")
    assert seated(screen) == [["Bo", "Tobin", "Emma"], ["Emma", "Mira", "Zed", "Yan"]]
    screen.names.editor.setPlainText("Tobin Varga\nEmma Ash\nEmma Ash\nMira Quill")
    assert seated(screen) == [["Tobin", "Emma"], ["Emma", "Mira"]]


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
    assert not screen.seating.undo.isEnabled()
    click(window, "Mira Quill, Table 1")
    press(window, "\x1b")
    assert (window.front, "Where does" in words(window)) == (screen, False)
