import io
from itertools import pairwise
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pdfplumber
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from scc_companion import MATCH, Game, Rules
from scc_companion.app.shape import SMALLEST
from scc_companion.cli import main
from scc_companion.storage.settings import Table
from scc_companion.ui.screens.print_shop import output
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.widgets.text import Text
from scripts.monkey import no_outside
from scripts.user import click, press, run_command, settle, wait_for
from tests.sheets.samples import MM, opened
from tests.ui.helpers import choose, type_into, words


def previewed(shop):
    wait_for(lambda: shop.up_to_date)
    with pdfplumber.open(io.BytesIO(shop.printed.pdf)) as pdf:
        return " ".join(page.extract_text() for page in pdf.pages)


@pytest.fixture
def shop(window, sit, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    sit(MATCH, ["Ann", "Smith, Bo"])
    click(window, "Print")
    previewed(window.front)
    return window.front


def test_it_starts_from_the_table_and_follows_each_option(window, shop):
    click(window, "Score pad")
    assert all(word in previewed(shop) for word in ("Ann", "Smith, Bo", "point"))
    before = shop.preview.image
    type_into(shop.options.names, "Cy; Di,")
    click(window, "Pad pages: 1, more")
    click(window, "Paper: Letter")
    assert ("Di" in previewed(shop), shop.printed.pages, window.settings.paper) == (True, 2, "letter")
    assert shop.preview.image != before
    click(window, "Next page")
    previewed(shop)
    assert "Page 2 of 2" in words(window)


def test_what_cannot_be_printed_says_why(window, shop):
    click(window, "Score pad")
    type_into(shop.options.names, ", ".join(f"Child {n}" for n in range(41)))
    wait_for(lambda: "up to 40" in shop.preview.words)
    click(window, "A game or an evening")
    wait_for(lambda: "game" in shop.preview.words)
    assert (shop.print.isEnabled(), shop.save.isEnabled()) == (False, False)


def test_the_finale_leads_to_its_result(window, sit):
    sit(Rules(rounds=1))
    press(window, "+5 +9")
    click(window, "Print")
    assert (previewed(window.front).count("Bo") >= 2, window.front.printed.pages) == (True, 2)


@pytest.mark.parametrize(
    ("choice", "outcome", "files"),
    [
        ("sheet.pdf", "Saved as", ["sheet.pdf"]),
        ("nowhere/sheet.pdf", "cannot be written", []),
        ("", "Nothing was saved", []),
    ],
)
def test_saving(window, shop, answer_dialog, tmp_path, choice, outcome, files):
    folder = tmp_path / "out"
    folder.mkdir()
    answer_dialog(choice and folder / choice)
    click(window, "Save as PDF…")
    wait_for(lambda: outcome in words(window))
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == dict.fromkeys(
        files, shop.printed.pdf
    )


def test_without_a_printer_the_guide_and_pad_are_saved_and_opened(window, no_printer, tmp_path):
    earlier = tmp_path / "ship-captain-crew-guide-and-pad.pdf"
    earlier.write_text("mine")
    window.print_guide_and_pad(Table.of(Game.new(MATCH, ["Ann", "Bo"])))
    wait_for(lambda: "No printer was found" in words(window))
    click(window, "Open")
    saved = earlier.with_stem(f"{earlier.stem}-2")
    assert ([*map(Path, no_printer)], earlier.read_text()) == ([saved, saved], "mine")
    with opened(saved.read_bytes()) as document:
        _guide, pad = (page.extract_text() for page in document.pages)
    assert all(word in pad for word in ("Ann", "Bo", "point"))


@pytest.mark.parametrize(("accepted", "outcome"), [(True, "Saved as"), (False, "Nothing was printed")])
def test_printing_through_the_dialog(window, shop, monkeypatch, tmp_path, accepted, outcome):
    paper = tmp_path / "paper.pdf"
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["A printer"])
    monkeypatch.setattr(
        QPrintDialog, "exec", lambda dialog: dialog.printer().setOutputFileName(str(paper)) or accepted
    )
    click(window, "Print…")
    wait_for(lambda: outcome in words(window))
    assert (paper.exists(), shop.print.isEnabled()) == (accepted, True)


@pytest.mark.slow
def test_a_teacher_gets_a_guide_for_each_of_a_class_and_a_worksheet_again(window, shop):
    type_into(shop.options.names, ", ".join(["Emma", "Emma", *(f"Child {n}" for n in range(23))]))
    click(window, "A guide for each name")
    assert (previewed(shop).count("Emma"), shop.printed.pages) == (2, 25)
    click(window, "For teachers")
    click(window, "Adding worksheet")
    click(window, "With the answer key")
    assert (previewed(shop).count("Emma"), shop.printed.pages) == (2, 25)
    click(window, "A sheet for each name")
    type_into(shop.teaching.seed, "77")
    assert ("Sheet number 77" in previewed(shop), shop.printed.pages) == (True, 1)


def test_a_name_without_its_ending_never_replaces_a_file_unasked(window, shop, monkeypatch, tmp_path):
    (tmp_path / "class.pdf").write_text("old")
    answers, offered = [str(tmp_path / "class"), ""], []
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *given: (offered.append(given[2]) or answers.pop(0), "")
    )
    click(window, "Save as PDF…")
    assert (offered[1], (tmp_path / "class.pdf").read_text()) == (str(tmp_path / "class.pdf"), "old")


@pytest.mark.parametrize(
    ("then", "saved", "open_after"),
    [
        (lambda window: press(window, "\x1b"), True, True),
        (lambda window: window.close(), True, False),
        (lambda window: click(window, "Cancel"), False, True),
    ],
    ids=["escape", "close", "cancel"],
)
def test_only_cancel_stops_a_pdf_being_saved(window, shop, answer_dialog, tmp_path, then, saved, open_after):
    go_on = Event()
    Job(None, "paper").start(lambda progress: go_on.wait(30), bool)
    answer_dialog(tmp_path / "sheet.pdf")
    click(window, "Save as PDF…")
    assert "Saving sheet.pdf…" in words(window)
    then(window)
    assert window.isVisible()
    go_on.set()
    wait_for(window.progress.isHidden)
    assert ((tmp_path / "sheet.pdf").exists(), window.isVisible()) == (saved, open_after)


@pytest.fixture
def system_dialog(monkeypatch):
    """Stands in for the print dialog of Windows or macOS, which does ``answer`` to the printer."""

    def install(answer):
        monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["A printer"])
        monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: [answer(dialog.printer())])

    return install


@pytest.mark.parametrize(("last", "pages"), [(0, 2), (1, 1)], ids=["all", "range"])
def test_print_to_file_on_windows_asks_for_a_name(
    window, shop, system_dialog, answer_dialog, tmp_path, last, pages
):
    def answer(printer):
        printer.setOutputFileName("FILE:")
        printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        printer.setFromTo(last, last)

    system_dialog(answer)
    answer_dialog(tmp_path / "sums.pdf")
    click(window, "For teachers")
    click(window, "Print…")
    wait_for(lambda: f"Saved as {tmp_path / 'sums.pdf'}" in words(window))
    with opened((tmp_path / "sums.pdf").read_bytes()) as document:
        assert [round(page.height / MM) for page in document.pages] == [279] * pages


def test_open_in_preview_on_macos_finds_the_whole_file(window, shop, system_dialog, monkeypatch, tmp_path):
    file, seen = tmp_path / "preview.pdf", []

    def answer(printer):
        printer.setOutputFileName(str(file))
        QTimer.singleShot(0, lambda: seen.append(file.exists() and file.read_bytes()))

    system_dialog(answer)
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform="darwin"))
    click(window, "Print…")
    wait_for(lambda: seen)
    assert seen == [shop.printed.pdf]


def test_the_list_fits_the_smallest_window_and_arrows_pass_the_headings(window):
    window.resize(*SMALLEST)
    run_command(window, "print")
    window.notify("A notice takes some of the room.")
    settle()
    rows = list(window.front.thumbnails.values())
    assert all(row.visibleRegion().boundingRect() == row.rect() for row in rows)
    assert all(row.height() >= row.minimumSizeHint().height() for row in rows)
    for _step in range(6):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Down)
    assert window.front.options.request.sheet.key == "lesson-plan"


def test_a_change_of_language_keeps_the_sheet_and_its_options(window, shop):
    click(window, "Score pad")
    click(window, "Pad pages: 1, more")
    click(window, "Ink saver, to colour in")
    type_into(shop.options.names, "Cy; Di")
    click(window, "Rules: Match")
    choose("Family")
    before = shop.options.request
    run_command(window, "settings")
    window.remember(replace(window.settings, language="de"))
    window.back()
    options = window.front.options
    assert options is not shop.options and options.request == before
    assert options.ink_saver.isChecked() and options.pages.value == 2 and options.names.text() == "Cy; Di"
    assert options.rules.count() == 2 and "Cy" in previewed(window.front)


def test_each_heading_stands_over_its_sheets(shop):
    listed = sorted((*shop.sheets.findChildren(Text), *shop.thumbnails.values()), key=lambda row: row.y())
    under = {row.text(): below for row, below in pairwise(listed) if isinstance(row, Text)}
    firsts = {"To play": "guide", "To keep": "result", "To learn": "lesson-plan"}
    assert under == {heading: shop.thumbnails[key] for heading, key in firsts.items()}


def test_only_the_map_begins_as_outlines(window, shop):
    inks = []
    for entry in ("Voyage map", "Score pad", "Voyage map"):
        click(window, entry)
        inks.append((shop.options.request.ink_saver, shop.options.ink_saver.isChecked()))
    assert inks == [(True, True), (False, False), (True, True)]


def test_a_result_is_copied_and_saved_as_a_picture(window, sit, answer_dialog, no_printer, tmp_path):
    sit(Rules(rounds=1))
    press(window, "+5 +9")
    window.show_result(window.host.game)
    previewed(window.front)
    click(window, "Copy picture")
    wait_for(lambda: "copied" in words(window))
    answer_dialog(file := tmp_path / "result.png")
    click(window, "Save picture…")
    wait_for(lambda: "Saved as" in words(window))
    click(window, "Open")
    assert QImage(no_printer[0], "PNG") == QApplication.clipboard().image() != QImage()
    command = ["print", "result", "--data-dir", str(window.store.logbook.data_dir), "-o"]
    assert main([*command, str(other := tmp_path / "command.PNG")]) == 0
    assert other.read_bytes() == file.read_bytes()
    assert main([*command, str(other := tmp_path / "result.jpg")]) and not other.exists()


def test_the_tray_is_printed_from_the_cameras_set_up(window):
    with no_outside():
        window.show_screen("camera")
        click(window, "Print a dice tray")
        assert "Dice tray" in previewed(window.front) and window.front.sheets.isHidden()
        assert "2 pages" in words(window)
