"""The system's print dialog, and what its answers mean on each system."""

import sys

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from scc_companion.i18n import _
from scc_companion.sheets.request import PAPER_SIZES, Paper
from scc_companion.ui.platform.printing import PrintError

# Drivers round a paper's size to whole points or millimetres.
_ROUNDING_MM = 1.5


def ask(printer: QPrinter, pages: int, parent: QWidget) -> bool:
    """Let the user set up ``printer``. False if they cancel."""
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    return bool(accepted)


def paper_for(printer: QPrinter, wanted: Paper) -> Paper:
    """The layout for the printer's paper: its own, or else one that fits on it. Raises ``PrintError``."""
    size = printer.pageLayout().pageSize()
    width, height = sorted(size.size(QPageSize.Unit.Millimeter).toTuple())
    for paper in (wanted, *PAPER_SIZES):
        across, down = PAPER_SIZES[paper]
        if across <= width + _ROUNDING_MM and down <= height + _ROUNDING_MM:
            return paper
    refusal = _("The sheet does not fit on {paper} paper, so nothing was printed. Choose A4 or Letter.")
    raise PrintError(refusal.format(paper=size.name()))


def needs_file_name(printer: QPrinter) -> bool:
    """Windows' "Print to file" gives the name of a port, and leaves it to the program to ask for a file."""
    return printer.outputFileName() == "FILE:"


def file_is_needed_at_once(printer: QPrinter) -> bool:
    """For "Open in Preview" on macOS, Qt names a file and opens it at the next turn of the event loop."""
    return sys.platform == "darwin" and bool(printer.outputFileName())


def wants_every_page(printer: QPrinter) -> bool:
    """Whether all pages are asked for, once and in order."""
    in_order = printer.pageOrder() == QPrinter.PageOrder.FirstPageFirst
    return in_order and printer.pageRanges().isEmpty() and printer.copyCount() == 1
