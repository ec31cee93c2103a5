"""A sheet as a picture, and on a printer at true size. Nothing here needs a screen or the main thread."""

from dataclasses import replace

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from scc_companion.game import RuleError
from scc_companion.i18n import _, ngettext
from scc_companion.sheets.request import PAPER_SIZES, Paper, Progress, Request

# At a printer's own 1200 dpi, one page takes seconds and half a gigabyte.
_DPI = 300
_POINTS_PER_INCH = 72
# About 170 dpi: sharp on a phone, and small enough to send.
_PICTURE_ROOM = QSize(2000, 2000)
# Drivers round a paper's size to whole points or millimetres.
_ROUNDING_MM = 1.5


def picture(pdf: bytes, room: QSize = _PICTURE_ROOM) -> QImage:
    """The first page, as large as fits in ``room``."""
    document = _opened(pdf)
    size = document.pagePointSize(0).scaled(QSizeF(room), Qt.AspectRatioMode.KeepAspectRatio)
    return _rendered(document, 0, size)


def png(pdf: bytes) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture(pdf))
    return bytes(buffer.data().data())


def printer_for(request: Request) -> QPrinter:
    """The default printer, set to one side, and to the paper and the orientation of the first page."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(_("Ship, Captain, Crew: {sheet}").format(sheet=request.sheet.title))
    printer.setFullPage(True)
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    printer.setPageSize(QPageSize(QSizeF(*PAPER_SIZES[request.paper]), QPageSize.Unit.Millimeter))
    wide, orientation = request.sheet.pages(request.checked())[0].landscape, QPageLayout.Orientation
    printer.setPageOrientation(orientation.Landscape if wide else orientation.Portrait)
    return printer


def as_set_up(request: Request, printer: QPrinter) -> Request:
    """``request`` for the paper, pages, order and copies that ``printer`` asks for. Raises ``RuleError``."""
    request = replace(request, paper=_paper_for(printer, request.paper))
    every, ranges = request.sheet.pages(request.checked()), printer.pageRanges()
    pages = [page for number, page in enumerate(every, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not pages:
        refusal = _("The chosen pages are not in this sheet, which ends at page {last}.")
        raise RuleError(refusal.format(last=len(every)))
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    pages = pages * copies if printer.collateCopies() else [page for page in pages for _copy in range(copies)]
    return replace(request, sheet=replace(request.sheet, pages=lambda request: pages))


def _paper_for(printer: QPrinter, wanted: Paper) -> Paper:
    """The layout for the printer's paper: its own, or else one that fits on it."""
    size = printer.pageLayout().pageSize()
    width, height = sorted(size.size(QPageSize.Unit.Millimeter).toTuple())
    for paper in (wanted, *PAPER_SIZES):
        across, down = PAPER_SIZES[paper]
        if across <= width + _ROUNDING_MM and down <= height + _ROUNDING_MM:
            return paper
    refusal = _("The sheet does not fit on {paper} paper, so nothing was printed. Choose A4 or Letter.")
    raise RuleError(refusal.format(paper=size.name()))


def print_pdf(pdf: bytes, printer: QPrinter, progress: Progress, apart: bool = False) -> None:
    """Print every page. ``progress`` cancels by raising. Raises ``RuleError``.

    With ``apart``, each page has a sheet of paper to itself: on both sides, its back stays blank.
    """
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat and not printer.outputFileName():
        # What Qt falls back to, without a word, when the system has no printer.
        raise RuleError(_("No printer was found. Save the sheet as a PDF instead."))
    document, painter = _opened(pdf), QPainter()
    sides = 2 if apart and printer.duplex() != QPrinter.DuplexMode.DuplexNone else 1
    # Otherwise the origin is the corner of the printable area, wherever a dialog has put that.
    printer.setFullPage(True)
    if not painter.begin(printer):
        raise RuleError(_("The printer did not take the job. Check that it is on and connected."))
    try:
        for page in range(document.pageCount()):
            if page and not all(printer.newPage() for _side in range(sides)):
                raise _stopped()
            _paint_page(painter, printer, document, page)
            _report(progress, page + 1, document.pageCount())
    except BaseException:
        printer.abort()
        painter.end()
        raise
    if not painter.end() or printer.printerState() == QPrinter.PrinterState.Error:
        raise _stopped()


def _report(progress: Progress, done: int, total: int) -> None:
    """Qt cannot take a job back: the printer gets the pages that were painted before it was cancelled."""
    try:
        progress(done, total)
    except Exception as cancelled:
        sent = ngettext(
            "Cancelled. {count} page of {total} had already been sent to the printer.",
            "Cancelled. {count} pages of {total} had already been sent to the printer.",
            done,
        )
        raise RuleError(sent.format(count=done, total=total)) from cancelled


def _opened(pdf: bytes) -> QPdfDocument:
    document = QPdfDocument()
    buffer = QBuffer(document)
    buffer.setData(pdf)
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    document.load(buffer)
    return document


def _stopped() -> RuleError:
    return RuleError(_("Printing stopped before the last page."))


def _paint_page(painter: QPainter, printer: QPrinter, document: QPdfDocument, page: int) -> None:
    size = document.pagePointSize(page)
    image = _rendered(document, page, size * (_DPI / _POINTS_PER_INCH))
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    # Not every system can turn the paper in the middle of a job, so the page is turned instead.
    if _is_wide(size) != _is_wide(paper.size()):
        image, size = image.transformed(QTransform().rotate(-90)), size.transposed()
    # Never scaled to the paper: on another size than its own, a page gives up margin at both ends.
    place = QRectF()
    place.setSize(size * (printer.resolution() / _POINTS_PER_INCH))
    place.moveCenter(paper.center())
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(place, image)


def _rendered(document: QPdfDocument, page: int, size: QSizeF) -> QImage:
    """On white, since a page is transparent, which some drivers print as black."""
    drawn = document.render(page, size.toSize().expandedTo(QSize(1, 1)))
    if drawn.isNull():
        raise _stopped()
    image = QImage(drawn.size(), QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, drawn)
    return image


def _is_wide(size: QSizeF) -> bool:
    return size.width() > size.height()
