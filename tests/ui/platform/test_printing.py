from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageOps
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from scc_companion.game import Rules
from scc_companion.sheets.drawing.document import render
from scc_companion.ui.platform.printing import PrintError, print_pdf, printer_for
from tests.sheets.samples import MM, die_spaces, opened, pictures, request_of

DPI = 254  # Ten pixels to the millimetre.
WIDE = {"columns": 12, "rules": Rules(rounds=20)}


@pytest.fixture
def target(tmp_path):
    return tmp_path / "out.pdf"


def sheet(name="guide", **options):
    return render(request_of(sheet=name, ink_saver=True, **options)).pdf


def to_file(pdf, target):
    printer = printer_for(pdf)
    printer.setOutputFileName(str(target))
    return printer


def ink(picture):
    """Left, top, right and bottom of what is drawn, in millimetres."""
    dark = ImageOps.invert(picture.convert("L")).point(lambda shade: 255 * (shade > 128))
    return [edge / 10 for edge in dark.getbbox()]


def drawn_size(picture):
    left, top, right, bottom = ink(picture)
    return right - left, bottom - top


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_die_spaces_measure_the_same_on_paper(paper, size, target):
    pdf = sheet(paper=paper)
    print_pdf(pdf, to_file(pdf, target))
    with opened(target.read_bytes()) as document:
        (page,) = document.pages
        assert (page.width / MM, page.height / MM) == pytest.approx(size, abs=0.2)
    (printed,) = pictures(target.read_bytes(), DPI)
    spaces = die_spaces(pdf)
    assert len(spaces) == 5
    for left, top, right, bottom in spaces:
        around = printed.crop([10 * edge for edge in (left - 0.9, top - 0.9, right + 0.9, bottom + 0.9)])
        # The dashes are 0.6 mm wide, half of it outside the space.
        assert drawn_size(around) == pytest.approx((25.6, 25.6), abs=0.2)


def test_other_paper_in_the_printer_does_not_scale_the_sheet(target):
    pdf = sheet(paper="letter")
    printer = to_file(pdf, target)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setFullPage(False)
    print_pdf(pdf, printer)
    before, after = (drawn_size(pictures(data, DPI)[0]) for data in (pdf, target.read_bytes()))
    assert after == pytest.approx(before, abs=0.3)


@pytest.mark.parametrize(
    ("duplex", "apart", "inked"),
    [("DuplexLongSide", True, "x.x"), ("DuplexLongSide", False, "xx"), ("DuplexNone", True, "xx")],
)
def test_on_both_sides_a_handout_has_a_blank_back(duplex, apart, inked, target):
    pdf = sheet("adding")
    printer = to_file(pdf, target)
    printer.duplex = lambda: QPrinter.DuplexMode[duplex]  # A file has no sides, so Qt ignores setDuplex.
    print_pdf(pdf, printer, apart=apart)
    pages = pictures(target.read_bytes(), 20)
    assert "".join("." if page.convert("L").getextrema()[0] == 255 else "x" for page in pages) == inked


def test_the_printer_follows_the_first_page():
    layout = printer_for(sheet("pad", paper="letter", **WIDE)).pageLayout()
    assert layout.orientation() == QPageLayout.Orientation.Landscape
    assert layout.pageSize().id() == QPageSize.PageSizeId.Letter


def test_a_range_of_mixed_pages_from_a_worker_thread(target):
    pdf, calls = sheet("kit", pages=2, **WIDE), []
    printer = to_file(pdf, target)
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    with ThreadPoolExecutor(1) as worker:
        worker.submit(print_pdf, pdf, printer, lambda *call: calls.append(call)).result()
    assert calls == [(1, 2), (2, 2)]
    rules, pad = map(drawn_size, pictures(pdf, DPI)[1:3])
    upright, turned = map(drawn_size, pictures(target.read_bytes(), DPI))
    assert upright == pytest.approx(rules, abs=0.3)
    assert turned == pytest.approx(pad[::-1], abs=0.3)
    assert printer.outputFileName() == str(target)


def test_a_range_beyond_the_sheet(target):
    printer = to_file(sheet(), target)
    printer.setFromTo(4, 9)
    with pytest.raises(PrintError, match="ends at page 1"):
        print_pdf(sheet(), printer)
    assert not target.exists()


def test_cancelling_leaves_the_old_file_as_it_was(target):
    def cancel(done, total):
        raise InterruptedError

    pdf = sheet("pad", pages=3)
    target.write_bytes(b"old")
    with pytest.raises(InterruptedError):
        print_pdf(pdf, to_file(pdf, target), cancel)
    assert [(file.name, file.read_bytes()) for file in target.parent.iterdir()] == [("out.pdf", b"old")]


def test_an_unwritable_path(tmp_path):
    with pytest.raises(PrintError, match=r"out\.pdf could not be written"):
        print_pdf(sheet(), to_file(sheet(), tmp_path / "missing" / "out.pdf"))
    assert list(tmp_path.iterdir()) == []


def test_no_printer():
    printer = printer_for(sheet())
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    with pytest.raises(PrintError, match="No printer"):
        print_pdf(sheet(), printer)


def test_bytes_that_are_no_pdf():
    with pytest.raises(PrintError, match="could not be read"):
        printer_for(b"not a sheet")
