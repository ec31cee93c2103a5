"""Printing a sheet or saving it, and the buttons for that."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLocale
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from scc_companion.i18n import _, ngettext
from scc_companion.people.stored import people_in
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Paper, Printed, Request, Sheet, SheetError, local_paper, paper_name
from scc_companion.storage.files import cannot_write, write_atomically
from scc_companion.storage.settings import Table
from scc_companion.ui.platform import print_dialog
from scc_companion.ui.platform.printing import PrintError, picture, png, print_pdf, printer_for
from scc_companion.ui.services.file_commands import ask_where, documents, write
from scc_companion.ui.services.jobs import Job, Progress
from scc_companion.ui.services.long_job import JobError, LongJob, open_file, saving
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Group, column
from scc_companion.ui.widgets.text import Text

T = TypeVar("T")

_REFUSALS = (JobError, PrintError, SheetError)
# One for all, so that a second click does not bring a second dialog.
_preparing = Job(None, "paper")


class Output(Group):
    def __init__(self, shell: Shell, request: Callable[[], Request]) -> None:
        self.print = Button(_("Print…"), lambda: print_sheet(shell, request()), GOLD, size=24, height=60)
        self.save = Button(_("Save as PDF…"), lambda: save_sheet(shell, request()), height=50)
        self._pages, self._request = Text("", 20, "text", "bold", align="centre"), request
        super().__init__(column(self._pages, self.print, self.save, gap=8))

    def allow(self, printable: bool) -> None:
        """Where the sheet can be printed, this says how many pages that takes."""
        for button in (self.print, self.save):
            button.setEnabled(printable)
        self._pages.setText(_page_count(self._request()) if printable else "")
        self.print.setAccessibleDescription(self._pages.text())


def _page_count(request: Request) -> str:
    try:
        pages = len(request.sheet.pages(request.checked()))
    except SheetError:
        return ""
    return ngettext("{count} page", "{count} pages", pages).format(count=pages)


def usual_paper(shell: Shell) -> Paper:
    return shell.settings.paper or local_paper(QLocale.system().name())


def request_for(shell: Shell, sheet: Sheet, table: Table) -> Request:
    """``sheet`` with the names and rules of ``table``, on the user's paper."""
    return Request(
        sheet=sheet,
        paper=usual_paper(shell),
        rules=table.rules,
        named_rules=shell.settings.named_rules,
        players=table.players,
        people=people_in(shell.store),
    )


def print_sheet(shell: Shell, request: Request) -> None:
    """Open the print dialog. Without a printer, save the PDF under a new name and open it."""
    then = _ask_printer if QPrinterInfo.availablePrinterNames() else _save_instead
    # The dialog needs the number of pages, and a preview may be a moment behind the options.
    _prepare(shell, partial(render, request), partial(then, shell, request))


def copy_picture(shell: Shell, request: Request, page: int) -> None:
    def copy(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        shell.notify(_("The picture is copied. Paste it into a message."))

    _prepare(shell, lambda progress: picture(render(request, only=page).pdf), copy)


def save_picture(shell: Shell, request: Request, page: int) -> None:
    if path := ask_where(shell, f"ship-captain-crew-{request.sheet.key}.png", "PNG"):
        _save_as(shell, path, partial(_write, request, path, page=page))


def _prepare(shell: Shell, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    shell.progress.window().destroyed.connect(_preparing.cancel)
    _preparing.start(work, then, failed=partial(_refused, shell))


def _file_name(request: Request, number: int = 1) -> str:
    return f"ship-captain-crew-{request.sheet.key}{f'-{number}' if number > 1 else ''}.pdf"


def save_sheet(shell: Shell, request: Request) -> None:
    if path := ask_where(shell, _file_name(request), "PDF"):
        _save_as(shell, path, partial(_write, request, path))


def _save_as(shell: Shell, path: Path, work: Callable[[Progress], str]) -> None:
    LongJob(shell, saving(path), work, lane="paper", refusals=_REFUSALS, saves=path)


def _save_instead(shell: Shell, request: Request, printed: Printed) -> None:
    paths = (documents() / _file_name(request, number) for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    remarks = [_("No printer was found."), *printed.warnings]
    if write(shell, path, printed.pdf, " ".join(remarks)):
        open_file(path)


def _ask_printer(shell: Shell, request: Request, printed: Printed) -> None:
    printer = printer_for(printed.pdf)
    if not print_dialog.ask(printer, printed.pages, shell.progress.window()):
        shell.notify(_("Nothing was printed."))
        return
    try:
        _start(shell, replace(request, paper=print_dialog.paper_for(printer, request.paper)), printer)
    except _REFUSALS as refusal:
        _refused(shell, refusal)


def _start(shell: Shell, request: Request, printer: QPrinter) -> None:
    if print_dialog.needs_file_name(printer):
        if not (path := ask_where(shell, _file_name(request), "PDF")):
            return
        layout = printer.pageLayout()
        printer.setOutputFileName(str(path))
        printer.setPageLayout(layout)  # A new name changes Qt's engine, which forgets the dialog's paper.
    work, file = partial(_send, request, printer), printer.outputFileName()
    if print_dialog.file_is_needed_at_once(printer):
        shell.notify(work(lambda done, total: None))
    elif file:
        _save_as(shell, Path(file), work)
    else:
        cancelled = _("Nothing was printed.")
        LongJob(shell, _("Printing…"), work, lane="paper", refusals=_REFUSALS, cancelled=cancelled)


def _refused(shell: Shell, error: Exception) -> None:
    if not isinstance(error, _REFUSALS):
        raise error
    shell.notify(str(error))


def _write(request: Request, path: Path, progress: Progress, page: int | None = None) -> str:
    """The PDF, or else the picture of ``page``."""
    printed = render(request, progress, page)
    try:
        write_atomically(path, printed.pdf if page is None else png(picture(printed.pdf)))
    except OSError as error:
        raise JobError(cannot_write(path, error)) from None
    return " ".join([_("Saved as {file}.").format(file=path), *printed.warnings])


def _send(request: Request, printer: QPrinter, progress: Progress) -> str:
    file = printer.outputFileName()
    # The PDF itself is better than pictures of its pages.
    if file and print_dialog.wants_every_page(printer):
        return _write(request, Path(file), progress)
    printed = render(request, lambda done, total: progress(0, total))
    print_pdf(printed.pdf, printer, progress, apart=request.sheet.handed_out)
    sent = _("Sent to the printer, laid out for {paper} paper.").format(paper=paper_name(request.paper))
    return " ".join([_("Saved as {file}.").format(file=file) if file else sent, *printed.warnings])
