"""The buttons that print a sheet or save it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from scc_companion.i18n import _
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Printed, Request, SheetError, paper_name
from scc_companion.storage.files import cannot_write, write_atomically
from scc_companion.ui.platform import print_dialog
from scc_companion.ui.platform.printing import PrintError, print_pdf, printer_for
from scc_companion.ui.services.file_commands import ask_where
from scc_companion.ui.services.jobs import Job, Progress
from scc_companion.ui.services.long_job import JobError, LongJob, saving
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Group, column

_REFUSALS = (JobError, PrintError, SheetError)


class Output(Group):
    def __init__(self, shell: Shell, request: Callable[[], Request]) -> None:
        self.print = Button(_("Print…"), self._print, GOLD, size=24, height=60)
        self.save = Button(_("Save as PDF…"), self._save, height=50)
        super().__init__(column(self.print, self.save, gap=8))
        self._shell, self._request = shell, request
        self._preparing = Job(self, "paper")

    def allow(self, printable: bool) -> None:
        for button in (self.print, self.save):
            button.setEnabled(printable)

    def _ask_where(self, request: Request) -> Path | None:
        return ask_where(self._shell, f"ship-captain-crew-{request.sheet.key}.pdf", "PDF")

    def _save(self) -> None:
        request = self._request()
        if path := self._ask_where(request):
            LongJob(
                self._shell, saving(path), partial(_write, request, path), lane="paper", refusals=_REFUSALS
            )

    def _print(self) -> None:
        if not QPrinterInfo.availablePrinterNames():
            self._shell.notify(
                _("No printer was found. Save the sheet as a PDF instead."), (self.save.label, self._save)
            )
            return
        # The dialog needs the number of pages, and the preview may be a moment behind the options.
        request = self._request()
        self._preparing.start(
            partial(render, request), partial(self._ask_printer, request), failed=self._refused
        )

    def _ask_printer(self, request: Request, printed: Printed) -> None:
        printer = printer_for(printed.pdf)
        if not print_dialog.ask(printer, printed.pages, self):
            self._shell.notify(_("Nothing was printed."))
            return
        try:
            self._start(replace(request, paper=print_dialog.paper_for(printer, request.paper)), printer)
        except _REFUSALS as refusal:
            self._refused(refusal)

    def _start(self, request: Request, printer: QPrinter) -> None:
        if print_dialog.needs_file_name(printer):
            if not (path := self._ask_where(request)):
                return
            layout = printer.pageLayout()
            printer.setOutputFileName(str(path))
            printer.setPageLayout(layout)  # A new name changes Qt's engine, which forgets the dialog's paper.
        work, file = partial(_send, request, printer), printer.outputFileName()
        if print_dialog.file_is_needed_at_once(printer):
            self._shell.notify(work(lambda done, total: None))
        else:
            label = saving(Path(file)) if file else _("Printing…")
            LongJob(
                self._shell,
                label,
                work,
                lane="paper",
                refusals=_REFUSALS,
                cancelled=_("Nothing was printed."),
            )

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, _REFUSALS):
            raise error
        self._shell.notify(str(error))


def _write(request: Request, path: Path, progress: Progress) -> str:
    printed = render(request, progress)
    try:
        write_atomically(path, printed.pdf)
    except OSError as error:
        raise JobError(cannot_write(path, error)) from None
    return " ".join([_("Saved as {file}.").format(file=path), *printed.warnings])


def _send(request: Request, printer: QPrinter, progress: Progress) -> str:
    file = printer.outputFileName()
    # The PDF itself is better than pictures of its pages.
    if file and print_dialog.wants_every_page(printer):
        return _write(request, Path(file), progress)
    printed = render(request, lambda done, total: progress(0, total))
    print_pdf(printed.pdf, printer, progress)
    sent = _("Sent to the printer, laid out for {paper} paper.").format(paper=paper_name(request.paper))
    return " ".join([_("Saved as {file}.").format(file=file) if file else sent, *printed.warnings])
