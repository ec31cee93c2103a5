"""A PDF as pictures, and on a printer at true size. Nothing here needs a screen or the main thread."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from scc_companion.i18n import _, ngettext
from scc_companion.sheets.request import Progress
from scc_companion.storage import files

# At a printer's own 1200 dpi, one page takes seconds and half a gigabyte.
_DPI = 300
_POINTS_PER_INCH = 72
# About 170 dpi: sharp on a phone, and small enough to send.
_PICTURE_ROOM = QSize(2000, 2000)


class PrintError(Exception):
    """Nothing was printed, or not all of it. The text is a sentence for the user."""


def printer_for(pdf: bytes) -> QPrinter:
    """The default printer, set to one side, and to the paper and the orientation of the first page."""
    with _opened(pdf) as document:
        size = document.pagePointSize(0)
        title = document.metaData(QPdfDocument.MetaDataField.Title)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setFullPage(True)
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    printer.setPageSize(QPageSize(size.transposed() if _is_wide(size) else size, QPageSize.Unit.Point))
    orientation = QPageLayout.Orientation
    printer.setPageOrientation(orientation.Landscape if _is_wide(size) else orientation.Portrait)
    return printer


def picture(pdf: bytes, room: QSize = _PICTURE_ROOM) -> QImage:
    """The first page, as large as fits in ``room``."""
    with _opened(pdf) as document:
        size = document.pagePointSize(0).scaled(QSizeF(room), Qt.AspectRatioMode.KeepAspectRatio)
        return _rendered(document, 0, size)


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def print_pdf(pdf: bytes, printer: QPrinter, progress: Progress | None = None, apart: bool = False) -> None:
    """Print the pages that ``printer`` asks for. ``progress`` cancels by raising. Raises ``PrintError``.

    With ``apart``, each page has a sheet of paper to itself: on both sides, its back stays blank.
    """
    target = printer.outputFileName()
    with _opened(pdf) as document:
        pages = _chosen_pages(printer, document.pageCount())
        sides = 2 if apart and printer.duplex() != QPrinter.DuplexMode.DuplexNone else 1
        paint = partial(_print, document, pages, sides, printer)
        if target:
            _print_to_file(partial(paint, progress), printer, Path(target))
        elif printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
            # What Qt falls back to, without a word, when the system has no printer.
            raise PrintError(_("No printer was found. Save the sheet as a PDF instead."))
        else:
            paint(progress and _telling_what_was_sent(progress))


def _telling_what_was_sent(progress: Progress) -> Progress:
    """Qt cannot take a job back: the printer gets the pages that were painted before it was cancelled."""

    def report(done: int, total: int) -> None:
        try:
            progress(done, total)
        except Exception as cancelled:
            sent = ngettext(
                "Cancelled. {count} page of {total} had already been sent to the printer.",
                "Cancelled. {count} pages of {total} had already been sent to the printer.",
                done,
            )
            raise PrintError(sent.format(count=done, total=total)) from cancelled

    return report


@contextmanager
def _opened(pdf: bytes) -> Iterator[QPdfDocument]:
    buffer = QBuffer()
    buffer.setData(QByteArray(pdf))
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    document = QPdfDocument()
    try:
        document.load(buffer)
        if document.pageCount() < 1:
            raise PrintError(_("The sheet could not be read, so nothing was printed."))
        yield document
    finally:
        document.close()


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if not pages:
        raise PrintError(
            _("The chosen pages are not in this sheet, which ends at page {last}.").format(last=count)
        )
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [page for page in pages for _copy in range(copies)]


def _print_to_file(paint: Callable[[], None], printer: QPrinter, target: Path) -> None:
    # Qt writes as it goes, so it gets a draft: the target is replaced only by a whole file.
    name = printer.outputFileName()
    with _writing(target):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with folder:
        draft = Path(folder.name, "draft.pdf")
        printer.setOutputFileName(str(draft))
        try:
            paint()
        finally:
            printer.setOutputFileName(name)
        with _writing(target):
            data = draft.read_bytes()
            # Qt does not report a disk that filled up under it.
            if not data.rstrip().endswith(b"%%EOF"):
                raise _stopped()
            files.write_atomically(target, data)


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        refusal = _("{path} could not be written: {reason}.")
        raise PrintError(refusal.format(path=target, reason=files.reason(error))) from None


def _stopped() -> PrintError:
    return PrintError(_("Printing stopped before the last page."))


def _print(
    document: QPdfDocument, pages: list[int], sides: int, printer: QPrinter, progress: Progress | None
) -> None:
    # Otherwise the origin is the corner of the printable area, wherever a dialog has put that.
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise PrintError(_("The printer did not take the job. Check that it is on and connected."))
    try:
        for done, page in enumerate(pages):
            if done and not all(printer.newPage() for _side in range(sides)):
                raise _stopped()
            _paint_page(painter, printer, document, page)
            if progress:
                progress(done + 1, len(pages))
    except BaseException:
        printer.abort()
        painter.end()
        raise
    if not painter.end() or printer.printerState() == QPrinter.PrinterState.Error:
        raise _stopped()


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
