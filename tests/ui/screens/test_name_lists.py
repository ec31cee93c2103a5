"""Lists of names in the window: at set-up, for latecomers, and in the field that takes a whole list."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from scc_companion.ui.screens.name_list import NameList
from scc_companion.ui.services.screen import Screen
from scc_companion.ui.widgets.layout import column
from scripts.user import button, click, press, settle
from tests.ui.helpers import choose, scores, words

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


def test_names_beyond_twelve_wait_for_a_seat(window):
    paste(window.front.roster.rows[0].field, "\n".join(CLASS))
    assert (rows(window), "up to 12" in words(window)) == (CLASS[:12], True)
    click(window, "3 more names are waiting")
    choose("Sailor N")
    assert "Remove a player to make room." in words(window)
    button(window, "Remove this player").click()
    click(window, "3 more names are waiting")
    choose("Sailor N")
    assert (len(rows(window)), rows(window)[-1]) == (12, "Sailor N")
    assert window.front.copier()().roster.pasted.waiting == ["Sailor M", "Sailor O"]


def test_a_list_of_latecomers_is_shown_before_they_join(window, sit):
    sit()
    window.show_screen("players")
    paste(window.front.newcomer, REGISTER)
    assert (window.front.newcomer.text(), len(scores(window))) == ("Mira Quill, Tobin Varga", 2)
    click(window, "Or: Each part is a name (Quill, Mira, …)")
    press(window, "\nCy, Ann\n")
    assert list(scores(window)) == ["Ann", "Bo", "Quill", "Mira", "Varga", "Tobin", "Cy", "Ann 2"]


def test_latecomers_without_a_seat_stay_in_the_field(window, sit):
    sit()
    window.show_screen("players")
    paste(window.front.newcomer, "\n".join(CLASS[:12]))
    press(window, "\n")
    assert (len(scores(window)), window.front.newcomer.text()) == (12, "Sailor K, Sailor L")
    assert "up to 12" in words(window)


@pytest.fixture
def listed(window):
    class Holder(Screen):
        def title(self):
            return "Names"

    screen, changes = Holder(window), []
    made = NameList(window, "Names", lambda: changes.append(made.names), ["Ann"])
    made.changes = changes
    screen.setLayout(column(made))
    window.push(screen)
    made.editor.setFocus()
    settle()
    return made


def test_a_list_pasted_among_names_is_read_by_itself(window, listed):
    paste(listed.editor, "Class 3B\n" + REGISTER)
    assert listed.editor.toPlainText() == "Ann\nMira Quill\nTobin Varga"
    assert ("3 names" in words(window), "Left out: “Class 3B”." in words(window)) == (True, True)
    click(window, "Or: Leave no line out (Class 3B, Mira Quill, …)")
    press(window, "\nBo")
    assert listed.changes[-1] == ["Ann", "Class 3B", "Mira Quill", "Tobin Varga", "Bo"]


def test_typed_commas_count_at_once_and_become_lines_on_leaving(window, listed):
    press(window, ", Bo; Cy")
    assert listed.changes[-1] == ["Ann", "Bo", "Cy"]
    listed.editor.clearFocus()
    assert listed.editor.toPlainText() == "Ann\nBo\nCy"


def test_a_file_replaces_the_list_and_a_bad_one_leaves_it(window, listed, tmp_path, answer_dialog):
    answer_dialog(path := tmp_path / "class.csv")
    path.write_bytes(bytes(range(256)))
    click(window, "From a file…")
    assert (listed.names, "“class.csv” is damaged" in words(window)) == (["Ann"], True)
    path.write_text("Name;Vorname\nMüller;Jörg\n", "cp1252")
    click(window, "From a file…")
    assert (listed.names, "damaged" in words(window)) == (["Jörg Müller"], False)
    listed.editor.undo()
    assert listed.changes[-1] == ["Ann"]


def test_a_dropped_file_is_read_and_never_moved(listed, tmp_path):
    (path := tmp_path / "class.txt").write_text("Mira\nTobin\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    held = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    for event in (QDragEnterEvent(QPointF(9, 9), *held), QDropEvent(QPointF(9, 9), *held)):
        QApplication.sendEvent(listed.editor.viewport(), event)
    assert (listed.names, event.dropAction()) == (["Mira", "Tobin"], Qt.DropAction.CopyAction)
