"""Print and Save as PDF, with progress and a way to cancel."""

from collections.abc import Callable
from functools import partial

from scc_companion.i18n import _
from scc_companion.sheets import Printed, Request, SheetError, render
from scc_companion.ui.shell.file_commands import ask_where, write
from scc_companion.ui.shell.jobs import Job, Progress
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Group, column


class Output(Group):
    def __init__(self, shell: Shell, request: Callable[[], Request]) -> None:
        self.stop = Button(_("Cancel"), self._cancel, height=50)
        self.print = Button(_("Print…"), self._print, GOLD, size=24, height=60)
        self.save = Button(_("Save as PDF…"), self._save, height=50)
        super().__init__(column(self.stop, self.print, self.save, gap=8))
        self._shell, self._request = shell, request
        self._job = Job(self, "paper")
        self._printable = False

    def allow(self, printable: bool) -> None:
        self._printable = printable
        self._show_buttons()

    def _show_buttons(self) -> None:
        self.stop.setVisible(self._job.busy)
        for button in (self.print, self.save):
            button.setEnabled(self._printable and not self._job.busy)

    def _save(self) -> None:
        request = self._request()
        if path := ask_where(self._shell, f"ship-captain-crew-{request.sheet}.pdf", "PDF"):

            def finish(printed: Printed) -> None:
                write(self._shell, path, printed.pdf, " ".join(printed.warnings))
                self._show_buttons()

            self._job.start(partial(render, request), finish, self._progress, self._failed)
            self._show_buttons()

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrinterInfo

        if not QPrinterInfo.availablePrinterNames():
            self._shell.notify(
                _("No printer was found. Save the sheet as a PDF instead."), (self.save.label, self._save)
            )
            return
        # The preview may be a moment behind the options, so the sheet is made anew.
        self._job.start(partial(render, self._request()), self._ask_printer, self._progress, self._failed)
        self._show_buttons()

    def _ask_printer(self, printed: Printed) -> None:
        from PySide6.QtPrintSupport import QPrintDialog

        from scc_companion.ui.platform.printing import print_pdf, printer_for

        printer = printer_for(printed.pdf)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, printed.pages)
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            self._finished(_("Nothing was printed."))
            return

        def work(progress: Progress) -> str:
            print_pdf(printed.pdf, printer, progress)
            file = printer.outputFileName()
            return _("Saved as {file}.").format(file=file) if file else _("Sent to the printer.")

        self._job.start(work, self._finished, self._progress, self._failed)
        self._show_buttons()

    def _progress(self, done: int, total: int) -> None:
        self.stop.set_content(_("Cancel (page {page} of {pages})").format(page=done, pages=total))

    def _finished(self, outcome: str) -> None:
        self.stop.set_content(_("Cancel"))
        self._show_buttons()
        self._shell.notify(outcome)

    def _cancel(self) -> None:
        self._job.cancel()
        self._finished(_("Cancelled."))

    def _failed(self, error: Exception) -> None:
        from scc_companion.ui.platform.printing import PrintError

        self._finished(str(error))
        if not isinstance(error, SheetError | PrintError):
            raise error
