from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageOps
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from scc_companion.game import RuleError, Rules
from scc_companion.sheets.drawing.document import render
from scc_companion.ui.platform.printing import as_set_up, print_pdf, printer_for
from tests.sheets.samples import MM, die_spaces, opened, pictures, request_of, texts

DPI = 254  # Ten pixels to the millimetre.
WIDE = {"columns": 12, "rules": Rules(rounds=20)}


@pytest.fixture
def target(tmp_path):
    return tmp_path / "out.pdf"


def sheet(name="guide", **options):
    return request_of(sheet=name, ink_saver=True, **options)


def to_file(request, target):
    printer = printer_for(request)
    printer.setOutputFileName(str(target))
    return printer


def send(request, printer, progress=lambda done, total: None, apart=False):
    """Returns the PDF that was printed."""
    print_pdf(pdf := render(request).pdf, printer, progress, apart)
    return pdf


def ink(picture):
    """Left, top, right and bottom of what is drawn, in millimetres."""
    dark = ImageOps.invert(picture.convert("L")).point(lambda shade: 255 * (shade > 128))
    return [edge / 10 for edge in dark.getbbox()]


def drawn_size(picture):
    left, top, right, bottom = ink(picture)
    return right - left, bottom - top


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_die_spaces_measure_the_same_on_paper(paper, size, target):
    guide = sheet(paper=paper)
    pdf = send(guide, to_file(guide, target))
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
    guide = sheet(paper="letter")
    printer = to_file(guide, target)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setFullPage(False)
    pdf = send(guide, printer)
    before, after = (drawn_size(pictures(data, DPI)[0]) for data in (pdf, target.read_bytes()))
    assert after == pytest.approx(before, abs=0.3)


@pytest.mark.parametrize(
    ("duplex", "apart", "inked"),
    [("DuplexLongSide", True, "x.x"), ("DuplexLongSide", False, "xx"), ("DuplexNone", True, "xx")],
)
def test_on_both_sides_a_handout_has_a_blank_back(duplex, apart, inked, target):
    adding = sheet("adding")
    printer = to_file(adding, target)
    printer.duplex = lambda: QPrinter.DuplexMode[duplex]  # A file has no sides, so Qt ignores setDuplex.
    send(adding, printer, apart=apart)
    pages = pictures(target.read_bytes(), 20)
    assert "".join("." if page.convert("L").getextrema()[0] == 255 else "x" for page in pages) == inked


def test_the_printer_follows_the_first_page():
    layout = printer_for(sheet("pad", paper="letter", **WIDE)).pageLayout()
    assert layout.orientation() == QPageLayout.Orientation.Landscape
    assert layout.pageSize().id() == QPageSize.PageSizeId.Letter


def test_a_range_of_mixed_pages_from_a_worker_thread(target):
    kit, calls = sheet("kit", pages=2, **WIDE), []
    printer = to_file(kit, target)
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    with ThreadPoolExecutor(1) as worker:
        worker.submit(send, as_set_up(kit, printer), printer, lambda *call: calls.append(call)).result()
    assert calls == [(1, 2), (2, 2)]
    rules, pad = map(drawn_size, pictures(render(kit).pdf, DPI)[1:3])
    upright, turned = map(drawn_size, pictures(target.read_bytes(), DPI))
    assert upright == pytest.approx(rules, abs=0.3)
    assert turned == pytest.approx(pad[::-1], abs=0.3)


def test_a_range_beyond_the_sheet(target):
    printer = to_file(sheet(), target)
    printer.setFromTo(4, 9)
    with pytest.raises(RuleError, match="ends at page 1"):
        as_set_up(sheet(), printer)


@pytest.mark.parametrize(("collated", "order"), [(True, (1, 0, 1, 0)), (False, (1, 1, 0, 0))])
def test_copies_in_reverse_order(target, collated, order):
    adding = sheet("adding")
    printer = to_file(adding, target)
    printer.setCopyCount(2)
    printer.setCollateCopies(collated)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    pages = texts(render(adding).pdf)
    assert texts(render(as_set_up(adding, printer)).pdf) == [pages[at] for at in order]


def test_no_printer():
    printer = printer_for(sheet())
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    with pytest.raises(RuleError, match="No printer"):
        send(sheet(), printer)
