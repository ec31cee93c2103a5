import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from scc_companion.classroom.lessons import LESSONS, NO_CLASS
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.storage.open_document import load
from scripts.tour_teaching import add_virtual
from scripts.user import button, click, press, settle, wait_for
from tests.sheets.samples import texts
from tests.ui.helpers import type_into, words


def open_pooling(window):
    window.push(ProjectorScreen(window, seed=1))
    settle()
    return window.front


@pytest.fixture
def screen(window):
    return open_pooling(window)


@pytest.fixture
def saved(tmp_path):
    return lambda: load(LESSONS, tmp_path / "data").latest(NO_CLASS).tallies


def test_each_table_is_saved_said_and_offers_its_turns_to_the_next(window, screen, saved, monkeypatch):
    announced = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: announced.append(event.message()))
    press(window, "11\n 25_of_40\n 18\n")
    assert saved().crews.tables == ((11, 9), (25, 15), (18, 22))
    for said in (words(window), announced[-1], screen.page.view.accessibleName()):
        assert "Our class: 54 of 100 = 54.0%" in said


def test_a_refused_count_stays_to_be_put_right(window, screen, saved):
    press(window, "44\n")
    assert "44 of 20 cannot be" in words(window) and saved().crews.empty
    press(window, "\t80\n")
    assert saved().crews.tables == ((44, 36),) and "cannot be" not in words(window)


def test_a_table_can_be_corrected_removed_and_brought_back(window, screen, saved):
    press(window, "11\n 12\n")
    click(window, "Correct Table 1: 11 of 20")
    press(window, "7\x1b")
    assert window.front is screen and saved().crews.tables[0] == (11, 9)
    click(window, "Correct Table 1: 11 of 20")
    press(window, "9\n 5")
    click(window, "Remove Table 1: 9 of 20")
    assert saved().crews.tables == ((12, 8),)
    click(window, "Undo")
    press(window, "\n")
    assert saved().crews.tables == ((9, 11), (12, 8), (5, 15))


def test_starting_afresh_can_be_undone_at_once_or_after_a_restart(window, screen, saved, launch):
    press(window, "11\n")
    click(window, "Start afresh")
    press(window, "12\n")
    click(window, "Undo")
    assert saved().crews.tables == ((11, 9), (12, 8))
    click(window, "Start afresh")
    assert saved().crews.empty
    open_pooling(again := launch())
    click(again, "Bring back")
    assert "23 of 40" in words(again)


def test_quick_presses_all_count_and_typing_goes_on(window, screen, saved):
    press(window, "11\n")
    screen.page.virtual.buttons[10_000].click()
    screen.page.virtual.buttons[100].click()
    assert saved().crews.virtual == ()
    add_virtual(window, 10)
    press(window, "9\n")
    assert "Our class: 20 of 40 = 50.0%" in words(window) and "Virtual: 10,110 turns" in words(window)
    click(window, "Remove the virtual dice")
    assert saved().crews.virtual == () and len(saved().crews.tables) == 2


def test_sums_are_typed_with_spaces_or_enter_or_pasted(window, screen, saved):
    click(window, "Two dice")
    press(window, "1_2__4_5_12_5_4_3_2_1\n \n\n3" + "\n" * 9)
    type_into(QApplication.focusWidget(), "\t1\t\t2\t3\t4\t3\t2\t1\t1\t1\n")
    press(window, "\n")
    assert saved().sums.tables == (
        (1, 2, 0, 4, 5, 12, 5, 4, 3, 2, 1),
        (0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0),
        (0, 1, 0, 2, 3, 4, 3, 2, 1, 1, 1),
    )


def test_the_latest_of_many_tables_is_in_sight(window, screen):
    press(window, "9\n" * 15)
    wait_for(lambda: not button(window, "Correct Table 15: 9 of 20").visibleRegion().isEmpty(), 10)
    assert button(window, "Correct Table 1: 9 of 20").visibleRegion().isEmpty()


def test_it_is_saved_as_a_pdf(window, screen, answer_dialog, tmp_path):
    press(window, "11\n")
    click(window, "Print…")
    wait_for(lambda: window.front.up_to_date)
    answer_dialog(path := tmp_path / "tallies.pdf")
    click(window, "Save as PDF…")
    wait_for(lambda: "Saved as" in words(window))
    assert "11 of 20 = 55.0%" in texts(path.read_bytes())[0]
