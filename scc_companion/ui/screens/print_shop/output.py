"""Printing a sheet or saving it."""

import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.people.stored import people_in
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Paper, Request, Sheet, local_paper, paper_name
from scc_companion.storage.files import numbered, write_atomically
from scc_companion.storage.settings import Table
from scc_companion.ui.platform.printing import as_set_up, png, print_pdf, printer_for
from scc_companion.ui.services.file_commands import ask_where, documents, open_file, save_file, saved
from scc_companion.ui.services.jobs import Progress
from scc_companion.ui.services.long_job import LongJob
from scc_companion.ui.services.screen import Shell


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


def save_sheet(shell: Shell, request: Request, page: int | None = None) -> bool:
    """As a PDF, or else ``page`` as a picture. Like printing, it returns whether it went ahead."""
    kind = "PDF" if page is None else "PNG"
    if path := ask_where(shell, f"ship-captain-crew-{request.sheet.key}.{kind.lower()}", kind):
        save_file(shell, path, partial(_write, request, path, page=page), "paper")
    return bool(path)


def print_sheet(shell: Shell, request: Request) -> bool:
    """Open the print dialog. Without a printer, save the PDF under a new name and open it."""
    try:
        return (_ask_printer if QPrinterInfo.availablePrinterNames() else _save_instead)(shell, request)
    except RuleError as refusal:
        shell.notify(str(refusal))
        return False


def _save_instead(shell: Shell, request: Request) -> bool:
    paths = numbered(documents() / f"ship-captain-crew-{request.sheet.key}.pdf")
    path = next(path for path in paths if not os.path.lexists(path))

    def write(progress: Progress) -> str:
        return " ".join([_("No printer was found."), _write(request, path, progress)])

    save_file(shell, path, write, "paper", then=lambda: open_file(path) if os.path.lexists(path) else None)
    return True


def _ask_printer(shell: Shell, request: Request) -> bool:
    dialog = QPrintDialog(printer := printer_for(request), shell.progress.window())
    dialog.setMinMax(1, len(request.sheet.pages(request.checked())))
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        shell.notify(_("Nothing was printed."))
        return False
    request, file = as_set_up(request, printer), printer.outputFileName()
    write = partial(_write, request, Path(file))
    if not file:
        LongJob(shell, _("Printing…"), partial(_send, request, printer), "paper", _("Nothing was printed."))
    elif file == "FILE:":  # Windows' "Print to file" names a port, and leaves it to us to ask for a file.
        return save_sheet(shell, request)
    elif sys.platform == "darwin":  # For "Open in Preview", Qt opens the file at the event loop's next turn.
        shell.notify(saved(Path(file), write, lambda done, total: None))
    else:
        save_file(shell, Path(file), write, "paper")
    return True


def _write(request: Request, path: Path, progress: Progress, page: int | None = None) -> str:
    printed = render(request, progress, page)
    write_atomically(path, printed.pdf if page is None else png(printed.pdf))
    return " ".join(printed.warnings)


def _send(request: Request, printer: QPrinter, progress: Progress) -> str:
    printed = render(request, lambda done, total: progress(0, total))
    print_pdf(printed.pdf, printer, progress, apart=request.sheet.handed_out)
    sent = _("Sent to the printer, laid out for {paper} paper.").format(paper=paper_name(request.paper))
    return " ".join([sent, *printed.warnings])
