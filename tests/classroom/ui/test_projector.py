import random
import re
from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from scc_companion.classroom.classes import Child, SchoolClass, save_class
from scc_companion.classroom.lessons import LESSONS, NO_CLASS, Lesson, Lessons
from scc_companion.classroom.odds import Tallies
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.game import FAMILY
from scc_companion.ui.services.file_commands import documents
from scripts.tour_teaching import add_virtual, open_projector
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.documents import load
from tests.sheets.samples import texts
from tests.ui.helpers import type_into, words


def open_pooling(window):
    window.push(ProjectorScreen(window, seed=1))
    settle()
    click(window, "Crews")
    return window.front


@pytest.fixture
def screen(window):
    return open_pooling(window)


@pytest.fixture
def saved(tmp_path):
    return lambda: Tallies(*map(load(LESSONS, tmp_path / "data").latest(NO_CLASS).tally, ("crews", "sums")))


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
    screen.page.virtual[10_000].click()
    screen.page.virtual[100].click()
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


@pytest.fixture
def project(window):
    children = tuple(Child(f"Quill{letter}", 1 + place % 3) for place, letter in enumerate("abcde"))
    save_class(window.store, "a", SchoolClass("Otters", children))
    return lambda ages: open_projector(window, "a", ages)


def perceived(window):
    """What is shown, and what a screen reader is told."""
    shown = [one for one in window.findChildren(QWidget) if one.isVisible()]
    return " ".join([words(window), *(one.accessibleName() + one.accessibleDescription() for one in shown)])


def printed(window):
    before = set(documents().glob("*.pdf"))
    click(window, "Print…")
    wait_for(lambda: set(documents().glob("*.pdf")) - before)
    return " ".join(texts((set(documents().glob("*.pdf")) - before).pop().read_bytes()))


@pytest.mark.parametrize(
    ("ages", "tab", "turns"), [("9-12", "Crews", [60, 40]), ("5-7", "Ships and splashes", [18, 12])]
)
def test_each_table_is_offered_the_turns_of_its_children(window, project, ages, tab, turns):
    screen = project(ages)
    click(window, tab)
    press(window, "9\n 7\n")
    assert list(map(sum, screen.page.tally.tables)) == turns


@pytest.mark.parametrize("undoing", ["Remove Table 1: 9 of 60", "Start afresh"])
def test_a_table_that_is_typed_anew_is_offered_its_own_turns(window, project, undoing):
    screen = project("9-12")
    click(window, "Crews")
    press(window, "9\n")
    click(window, undoing)
    press(window, "31\n")
    assert screen.page.tally.tables == ((31, 29),)


def test_young_children_count_pictures_on_screen_and_on_paper(window, project, no_printer):
    screen = project("5-7")
    click(window, "Ships and splashes")
    press(window, "9\n 7\n")
    drawn = screen.page.view.chart
    assert Counter(name for name, *_box in drawn.pictures) == {"ship": 16, "sunk": 14}
    assert not (drawn.bands or drawn.lines)
    for said in (perceived(window), printed(window)):
        assert "16 ships and 14 splashes" in said and not re.search("%|chance", said, re.IGNORECASE)


def test_young_children_take_over_earlier_tallies_that_include_sums(window, project, no_printer):
    open_pooling(window)
    press(window, "11\n")
    click(window, "Two dice")
    press(window, "1_2_3_4_5_6_5_4_3_2_1\n")
    keys = project("5-7").copier().args[1:]
    click(window, "Ships and splashes")
    click(window, "They are this class’s")
    window.push(ProjectorScreen(window, *keys))
    settle()
    assert "11 ships and 9 splashes" in perceived(window)
    assert "Two dice" not in perceived(window) + printed(window)


@pytest.mark.parametrize(("tab", "typed"), [("Crews", "9\n"), ("Two dice", "1_2_3_4_5_6_5_4_3_2_1\n")])
def test_the_true_chance_waits_for_a_count_and_for_the_teacher(window, project, no_printer, tab, typed):
    screen = project("9-12")
    click(window, tab)
    click(window, "Reveal the true chance")
    press(window, typed)
    answer = re.compile("True chance|54%|allows|band|19 in 20|usually")
    assert not answer.search(perceived(window) + printed(window))
    assert not screen.page.view.chart.bands and "truth" not in screen.page.view.chart.lines
    click(window, "Reveal the true chance")
    assert "True chance" in perceived(window) and "True chance" in printed(window)
    assert screen.page.view.chart.bands


def test_the_class_plays_turns_that_are_not_saved(window, project, tmp_path):
    shared = project("5-7").turn
    click(window, "A turn together")
    before = {file: file.read_bytes() for file in (tmp_path / "data").rglob("*.json")}
    scores = []
    while not (0 in scores and any(scores)):
        press(window, "_")
        shared.felt.tumbling.setCurrentTime(shared.felt.tumbling.duration())
        if shared.keep.isEnabled():
            click(window, shared.keep)
        if shared.turn.done:
            scores.append(shared.turn.score)
            assert (f"makes {scores[-1]}" if scores[-1] else "Splash!") in words(window)
    assert window.host.game is None
    assert before == {file: file.read_bytes() for file in (tmp_path / "data").rglob("*.json")}


def test_a_die_is_held_where_the_lessons_rules_allow_it(window):
    lesson = Lesson(rules=replace(FAMILY, reroll="either"))
    window.store.change(LESSONS, Lessons().with_lesson("a", "", lesson))
    window.push(screen := ProjectorScreen(window, "a", seed=1))
    settle()
    click(window, "A turn together")
    shared = screen.turn
    while not shared.keep.isEnabled():
        press(window, "_")
        shared.felt.tumbling.setCurrentTime(shared.felt.tumbling.duration())
    held = shared.turn.hand.cargo[1]
    click(window, shared.dice[4])
    assert shared.dice[4].accessibleName() == f"{held}, Treasure, held"
    press(window, "_")
    assert len(shared.turn.rolls[-1].faces) == 1 and shared.turn.hand.cargo[1] == held


@pytest.mark.parametrize("ages", ["5-7", "9-12"])
def test_no_click_key_or_command_leads_off_the_projector(window, project, no_printer, ages):
    screen, chance = project(ages), random.Random(ages)
    commands = [one.objectName() for one in window.bar.findChildren(QAction)]
    for _step in range(25):
        buttons = [one for one in window.findChildren(QAbstractButton) if not one.visibleRegion().isEmpty()]
        click(window, chance.choice([one for one in buttons if one.accessibleName() != "Print…"]))
        press(window, chance.choice(["\x1b", "\t", "7\n", "_"]))
        run_command(window, chance.choice([key for key in commands if key not in ("", "quit", "print")]))
        settle()
        assert window.front is screen and not QApplication.activePopupWidget()
        assert not re.search("level|Quill", perceived(window), re.IGNORECASE)
    for key in set(commands) - {"", "quit", "print"}:
        run_command(window, key)
        assert window.front is screen


def test_the_way_out_takes_a_hold(window, project, monkeypatch):
    monkeypatch.setattr("scc_companion.ui.widgets.hold_button.HOLD_MS", 200)
    behind, screen = window.front, project("5-7")
    click(window, "Grown-ups: hold to leave")
    assert window.front is screen
    QTest.keyPress(window.bar.leave, Qt.Key.Key_Space)
    wait_for(lambda: window.front is behind, 10)
