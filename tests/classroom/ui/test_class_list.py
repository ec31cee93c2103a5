"""A teacher opens, types and renews a class's list."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion.classroom.classes import Child, SchoolClass, save_class, saved_classes
from scc_companion.classroom.ui.class_list import ClassListScreen
from scripts.user import click, press, settle
from tests.ui.helpers import choose, type_into, words
from tests.ui.screens.test_name_lists import paste

ROSTERS = Path(__file__).parents[2] / "samples" / "rosters"
OTTERS = SchoolClass(
    "Otters", (Child("Al Ng", 1), Child("Max Oak", 3), Child("Jo Lee", 3), Child("Bo", 1)), 2
)


def open_list(window, key=None):
    window.push(ClassListScreen(window, key, lambda key: None))
    settle()
    return window.front


def latest(window):
    return list(saved_classes(window.store).values())[-1]


@pytest.fixture
def otters(window):
    save_class(window.store, "otters", OTTERS)
    return open_list(window, "otters")


@pytest.fixture
def open_file(window, answer_dialog):
    def opened(path):
        answer_dialog(path)
        click(window, "Open a file…")
        return window.front

    return opened


@pytest.mark.parametrize("file", ["canvas.csv", "class.ods", "siecle.csv"])
def test_a_schools_file_becomes_a_class_in_two_clicks(window, open_file, file):
    open_list(window)
    open_file(ROSTERS / file)
    assert ("not in Unicode" in words(window)) == (file == "siecle.csv")
    click(window, "Use these names")
    assert latest(window).name == Path(file).stem
    assert latest(window).printed_names() == ["Mira", "Tobias", "Zoë", "Idris", "Nell"]


def test_columns_without_headings_are_chosen_by_keyboard_and_nothing_else_is_kept(window):
    paste(open_list(window).editor, "Lee\tMary Ann\tasthma\nOak\tBo\t\nNg\tAl\tinhaler\n")
    assert not window.front.chosen.use.isEnabled()
    for key in ("Down", "Down", "Tab", "Down", "Tab", "Tab", "Down", "Space", "Tab", "Tab", "Return"):
        QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))
    assert latest(window).printed_names() == ["Mary Ann", "Al"]
    stored = "".join(file.read_text("utf-8") for file in window.store.logbook.data_dir.rglob("*.json"))
    assert [word in stored for word in ("Mary Ann Lee", "asthma", "Oak")] == [True, False, False]


def test_a_few_of_many_rows_and_another_column_are_chosen_by_mouse(window, open_file):
    open_list(window)
    grid = open_file(ROSTERS / "preferred.csv").grid
    click(window, "Untick all")
    tick = QPoint(9, grid.rowViewportPosition(1) + 9)
    QTest.mouseClick(grid.verticalHeader().viewport(), Qt.MouseButton.LeftButton, pos=tick)
    click(window, "Column 2, “Legal Forename”: Leave out")
    choose("First name")
    click(window, "Use these names")
    assert latest(window).children == (Child("Miranda Quill"),)


def test_a_newer_list_says_who_came_and_left_and_can_be_undone(window, otters, open_file, tmp_path):
    (path := tmp_path / "may.csv").write_text("First name,Last name\nBo,\nJo,Lee\nMax,Oaks\nAl,Ng\n")
    open_file(path)
    assert "Max Oaks is new. Max Oak has left. Everybody else keeps" in words(window)
    click(window, "Use these names")
    assert latest(window).children == (OTTERS.children[0], Child("Max Oaks"), *OTTERS.children[2:])
    click(window, window.bar.notice.offer)
    assert latest(window) == OTTERS


def test_a_name_that_is_said_to_be_corrected_keeps_its_level(window, otters):
    otters.editor.setPlainText("Al Ng\nMax Oaks\nJo Lee\nBo")
    click(window, "The same child, with the name corrected")
    click(window, "Use these names")
    assert latest(window).children[1] == Child("Max Oaks", 3)


def test_a_child_who_is_known_only_by_a_first_name_is_named(window, otters):
    otters.editor.setPlainText("Al Ng\nMax\njo lee\nBo Ash")
    assert "Taken for the same child: Max = Max Oak, Bo Ash = Bo." in words(window)


@pytest.mark.parametrize("others", ["Al Ng\nBo Ash", "Ng, Al\nAsh, Bo"])
def test_a_comma_corrects_a_first_name_of_two_words(window, others):
    save_class(window.store, "seals", SchoolClass("Seals", (Child("Mary Ann Smith", 3),)))
    open_list(window, "seals").editor.setPlainText(f"Smith, Mary Ann\n{others}")
    click(window, "Use these names")
    assert (latest(window).printed_names(), latest(window).children[0].level) == (["Mary Ann", "Al", "Bo"], 3)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Smith, Mary Ann", ["Mary Ann"]),
        ("Smith, Mary Ann\nAl Ng\nBo", ["Mary Ann", "Al", "Bo"]),
        ("1. Smith, Mary Ann\n2. De la Cruz, Juan Pablo\n3. Ng, Al\n", ["Mary Ann", "Juan Pablo", "Al"]),
    ],
)
def test_a_pasted_first_name_of_two_words_stays_whole(window, text, printed):
    paste(open_list(window).editor, text)
    click(window, "Use these names")
    assert (latest(window).printed_names(), latest(window).children[0].name) == (printed, "Mary Ann Smith")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("De la Cruz, Ana María", ["Ana María"]),
        ("Roe, Di", ["Di"]),
        ("Roe, Mary Ann, Jr.\nDJ Class", ["Mary Ann", "DJ"]),
        ("Ann, Cy, Di", ["Ann", "Cy", "Di"]),
    ],
)
def test_a_newcomer_is_typed_with_the_last_name_first(window, otters, typed, printed):
    otters.editor.insertPlainText(typed)
    click(window, "Use these names")
    assert sorted(latest(window).printed_names()) == sorted([*OTTERS.printed_names(), *printed])


def test_a_comma_in_a_files_last_name_makes_no_second_child_later(window, open_file, tmp_path):
    (path := tmp_path / "seals.csv").write_text('First name,Last name\nBob,"Smith, Jr."\nJo,Lee\nAl,Ng\n')
    open_list(window)
    open_file(path)
    click(window, "Use these names")
    ((key, before),) = saved_classes(window.store).items()
    open_list(window, key)
    click(window, "Use these names")
    assert latest(window) == before


def test_typing_is_kept_on_going_back_even_if_it_cannot_be_printed(window):
    screen = open_list(window)
    paste(screen.editor, "1. Quill, Mira\n2. Varga, Tobin\n")
    press(window, "Long" * 11)
    type_into(screen.name, "Seals")
    assert ("up to 40 characters" in words(window), screen.chosen.use.isEnabled()) == (True, False)
    click(window, "Back")
    assert latest(window) == SchoolClass("Seals").with_names(["Mira Quill", "Tobin Varga", "Long" * 11])


def test_a_deletion_is_undone(window, otters):
    click(window, "Delete this class")
    assert saved_classes(window.store) == {}
    click(window, window.bar.notice.offer)
    assert latest(window) == OTTERS


def test_a_bad_file_changes_nothing(window, otters, open_file, tmp_path):
    (path := tmp_path / "class.csv").write_bytes(bytes(range(256)))
    assert (open_file(path), "“class.csv” is damaged" in words(window)) == (otters, True)
    click(window, "Back")
    assert latest(window) == OTTERS


def test_a_dropped_file_is_read_and_never_moved(window, otters):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(ROSTERS / "canvas.csv")])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    held = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    for event in (QDragEnterEvent(QPointF(9, 9), *held), QDropEvent(QPointF(9, 9), *held)):
        QApplication.sendEvent(otters.editor.viewport(), event)
    assert ("5 children" in words(window), event.dropAction()) == (True, Qt.DropAction.CopyAction)
