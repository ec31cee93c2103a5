"""From the shop's button, through Qt's print dialog and CUPS, to what a printer receives."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QDialogButtonBox, QRadioButton

from scc_companion.game import RuleError
from scc_companion.sheets.drawing.document import render
from scc_companion.ui.platform.printing import print_pdf, printer_for
from scripts.user import click, run_command, settle, wait_for
from tests.sheets.samples import MM, opened, pictures, request_of
from tests.ui.helpers import words
from tests.ui.platform import print_server
from tests.ui.platform.test_printing import DPI, drawn_size, ink


@pytest.fixture(scope="module", autouse=True)
def server():
    with print_server.running():
        yield


@pytest.fixture
def print_from_shop(window):
    def run(sheet, default, queue=None, sides=None):
        """Print an A4 sheet with ``default`` as the system's printer. Returns what was received."""
        print_server.make_default(default)
        window.remember(replace(window.settings, paper="a4"))
        run_command(window, "print")
        settle()
        if sheet == "Adding worksheet":
            click(window, "For teachers")
        click(window, sheet)
        wait_for(lambda: window.front.up_to_date)

        def answer():
            if dialog := QApplication.activeModalWidget():
                user.stop()
                if queue:
                    dialog.findChild(QComboBox, "printers").setCurrentText(queue)
                if sides:
                    dialog.findChild(QRadioButton, sides).click()
                dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).click()

        user = QTimer(interval=5)
        user.timeout.connect(answer)
        user.start()
        click(window, "Print…")
        wait_for(window.bar.notice.isVisible)
        return print_server.collect(queue or default)

    return run


@pytest.mark.parametrize(
    ("default", "queue", "sides", "duplex"),
    [
        ("two-sided", None, None, "OFF"),
        ("no-duplex", "two-sided", None, "OFF"),
        ("plain", None, "duplexLong", "ON"),
        ("two-sided", None, "duplexLong", "ON"),
    ],
)
def test_the_answer_key_has_its_own_sheet(print_from_shop, default, queue, sides, duplex):
    commands, pdf = print_from_shop("Adding worksheet", default, queue, sides)
    assert f"SET DUPLEX={duplex}" in commands
    assert len(pictures(pdf, 10)) in ((3, 4) if duplex == "ON" else (2,))


@pytest.mark.parametrize(
    ("queue", "size", "layout", "name"),
    [
        ("plain", (210, 297), "a4", "A4"),
        ("letter", (215.9, 279.4), "letter", "Letter"),
        ("legal", (215.9, 355.6), "a4", "A4"),
    ],
)
def test_the_sheet_is_laid_out_for_the_paper_at_true_size(window, print_from_shop, queue, size, layout, name):
    _commands, pdf = print_from_shop("Children’s guide", queue)
    with opened(pdf) as document:
        (page,) = document.pages
        assert (page.width / MM, page.height / MM) == pytest.approx(size, abs=0.4)
    (printed,) = pictures(pdf, DPI)
    (meant,) = pictures(render(request_of(sheet="guide", paper=layout)).pdf, DPI)
    left, top, right, bottom = ink(printed)
    assert min(left, top, size[0] - right, size[1] - bottom) >= 10
    assert drawn_size(printed) == pytest.approx(drawn_size(meant), abs=0.4)
    assert f"laid out for {name} paper" in words(window)


def test_paper_that_is_too_small_is_named_and_not_used(window, print_from_shop):
    assert print_from_shop("Children’s guide", "small") is None
    assert "does not fit on A5 paper" in words(window)


def test_a_cancelled_job_says_what_the_printer_got():
    def cancel_at_two(done, total):
        if done == 2:
            raise InterruptedError

    print_server.make_default("plain")
    pad = request_of(sheet="pad", pages=5)
    with pytest.raises(RuleError, match="2 pages of 5 had already been sent"):
        print_pdf(render(pad).pdf, printer_for(pad), cancel_at_two)
    assert len(pictures(print_server.collect("plain")[1], 10)) == 2
