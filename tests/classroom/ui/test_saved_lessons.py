"""A teacher's saved lessons in the window."""

from itertools import count

import pytest
from msgspec.structs import replace
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo

from scc_companion.classroom.classes import SchoolClass, save_class, saved_classes
from scc_companion.classroom.lessons import LESSONS
from scc_companion.cli import main
from scc_companion.game import MATCH
from scc_companion.sheets.drawing import parts
from scripts.user import click, press, settle, wait_for
from tests.app.test_window import switch_to_german
from tests.documents import store_in
from tests.sheets.samples import texts
from tests.ui.helpers import choose, words

OTTERS = SchoolClass("Otters", table_size=2).with_names(["Al", "Bo", "Cy", "Di"])


def for_teachers(window, way="Lessons for a class…"):
    window.show_screen("print_shop")
    settle()
    click(window, "For teachers")
    assert not window.front.teaching.level.isVisible()
    click(window, way)
    return window.front


@pytest.fixture
def screen(window):
    save_class(window.store, "otters", OTTERS)
    return for_teachers(window)


@pytest.fixture
def saved_pages(answer_dialog, tmp_path):
    files = (tmp_path / f"{number}.pdf" for number in count())

    def save(window):
        answer_dialog(file := next(files))
        click(window, "Save as PDF…")
        wait_for(lambda: f"Saved as {file}" in words(window))
        return texts(file.read_bytes())

    return save


def test_a_list_of_28_reaches_the_print_dialog_in_eight_clicks(window, answer_dialog, monkeypatch, tmp_path):
    rows = [f"Oak,Child{chr(97 + number // 7)}{chr(97 + number % 7)}" for number in range(28)]
    (file := tmp_path / "register.csv").write_text("\n".join(["Last name,First name", *rows]))
    answer_dialog(file)  # Two of the clicks are in this dialog.
    asked = []
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["A printer"])
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: asked.append(dialog.maxPage()))
    for name in ("Print", "For teachers", "Lessons for a class…", "Open a file…", "Use these names"):
        click(window, name)
    click(window, "Print 44 pages…")
    wait_for(lambda: asked)
    assert asked == [1 + 7 + 7 + 28 + 1] and window.front.lesson.ink_saver


def test_two_classes_keep_their_own_lessons_and_tallies_across_a_restart(window, screen, launch):
    save_class(window.store, "seals", replace(OTTERS, name="Seals"))

    def count_crews(typed):
        click(window, "Show on the projector")
        click(window, "Ships and splashes")
        press(window, f"{typed}\n")
        window.back()
        settle()

    count_crews(5)
    click(window, "A new lesson")
    count_crews(7)
    click(window, screen.classes)
    choose("Seals")
    count_crews(9)
    window.close()
    screen = for_teachers(again := launch())

    def listed():
        return [tile.accessibleDescription() for tile in screen.lessons.buttons.values()]

    assert (screen.title(), listed()) == ("Seals", ["Ages 5 to 7\nCrews: 9 of 12"])
    click(again, screen.classes)
    choose("Otters")
    assert listed() == [f"Ages 5 to 7\nCrews: {crews} of 12" for crews in (7, 5)]
    again.back()
    click(again, "Show on the projector")
    assert (again.front.title(), again.front.page.tally.tables) == ("Seals", ((9, 3),))


@pytest.mark.slow
def test_a_printed_lesson_stays_the_same_until_she_asks(window, screen, launch, saved_pages, tmp_path):
    click(window, "A mat for each child")
    click(window, "Different sums for each")
    label, first = screen.print.label, saved_pages(window)
    assert label == f"Print {len(first)} pages…" == "Print 12 pages…"
    save_class(window.store, "otters", OTTERS.with_names(["Al", "Bo", "Cy", "Zed"]))
    window.remember(replace(window.settings, table=replace(window.settings.table, rules=MATCH)))
    window.close()
    for_teachers(again := launch())
    assert saved_pages(again) == first and "The class has changed" in words(again)
    pdf, folder = tmp_path / "cli.pdf", str(again.store.logbook.data_dir)
    assert main(["print", "class", "--class", "Otters", "-o", str(pdf), "--data-dir", folder]) == 0
    assert texts(pdf.read_bytes()) == first
    click(again, "Use the class as it is now")
    assert "Zed" in "".join(saved_pages(again))


@pytest.mark.parametrize("way", ["save", "print"])
def test_a_lesson_whose_dialog_was_cancelled_follows_its_class(
    window, screen, answer_dialog, monkeypatch, way
):
    answer_dialog("")
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Office"])
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: 0)
    click(window, getattr(screen, way))
    assert ("Nothing was" in words(window), screen.lesson.printed_for) == (True, None)


def test_a_lost_answer_key_is_printed_alone(window, screen, saved_pages):
    whole = saved_pages(window)
    for stack in ("2 mats, one for each table", "4 worksheets", "2 score pads"):
        click(window, stack)
    assert (screen.print.label, saved_pages(window)) == ("Print 2 pages…", [whole[0], whole[-1]])
    click(window, "The plan and the answers")
    assert not screen.print.isEnabled()


def test_a_new_lesson_is_undone_and_the_chosen_one_outlasts_another_language(window, screen):
    first = screen.key
    click(window, "A new lesson")
    click(window, window.bar.notice.offer)
    assert list(screen.lessons.buttons) == [first] == [screen.key]
    click(window, "A new lesson")
    click(window, screen.lessons.buttons[first])
    switch_to_german(window)
    assert window.front.key == first


def test_a_deleted_class_takes_its_lessons_along_and_undo_brings_them_back(window, screen, saved_pages):
    saved_pages(window)
    before = window.store.open(LESSONS).value
    click(window, "The list of 4")
    click(window, "Delete this class")
    assert window.front.title() == "Print shop"
    assert "Cy" not in (window.store.logbook.data_dir / "tallies.json").read_text()
    click(window, window.bar.notice.offer)
    assert (window.store.open(LESSONS).value, saved_classes(window.store)) == (before, {"otters": OTTERS})


def test_the_screen_follows_another_computer(window, screen):
    other = store_in(window.store.logbook.data_dir)
    save_class(other, "otters", OTTERS.with_names(["Al", "Bo"]))
    window.host.check_disk()
    assert screen.print.label == "Print 6 pages…"
    save_class(other, "otters", None)
    window.host.check_disk()
    assert not screen.print.isEnabled()


def test_an_old_lesson_is_deleted_alone_and_undo_brings_it_back(window, screen):
    assert "Delete this lesson" not in words(window)
    first = screen.key
    click(window, "A new lesson")
    second, before = screen.key, window.store.open(LESSONS).value
    click(window, screen.lessons.buttons[first])
    click(window, "Delete this lesson")
    assert list(store_in(window.store.logbook.data_dir).open(LESSONS).value.lessons["otters"]) == [second]
    assert screen.lessons.buttons[second].hasFocus()
    click(window, window.bar.notice.offer)
    assert (window.store.open(LESSONS).value, list(screen.lessons.buttons)) == (before, [second, first])


def test_a_new_lesson_is_the_latest_although_earlier_ones_of_that_day_have_gone(window, screen):
    for name in ("A new lesson", "A new lesson"):
        click(window, name)
    for key in list(screen.lessons.buttons)[1:]:
        click(window, screen.lessons.buttons[key])
        click(window, "Delete this lesson")
    click(window, "A new lesson")
    assert next(iter(screen.lessons.buttons)) == screen.key


def test_two_emmas_at_different_tables_are_told_apart(window, screen, saved_pages):
    save_class(window.store, "otters", SchoolClass("Otters", table_size=2).with_names(["Emma", "Bo"] * 2))
    window.refresh()
    assert "Emma, Bo, Emma 2, Bo 2" in saved_pages(window)[-1]
    click(window, "Tables and levels")
    click(window, "Emma 2: level 2")
    assert [child.level for child in saved_classes(window.store)["otters"].children] == [2, 2, 3, 2]


def test_the_levels_are_explained_for_the_lessons_ages(window, screen):
    click(window, screen.ages.buttons["9-12"])
    click(window, "Tables and levels")
    assert "Expected value" in words(window)


def test_a_class_of_one_table_has_a_colour_for_each_child(window, screen, saved_pages, monkeypatch):
    tokens = set()
    monkeypatch.setattr(parts, "badge", lambda pen, box, player: tokens.add(player.token))
    save_class(window.store, "otters", replace(OTTERS, table_size=4))
    window.refresh()
    wait_for(lambda: not screen.stacks.drawing.busy)
    tokens.clear()
    saved_pages(window)
    assert tokens == {0, 1, 2, 3}
