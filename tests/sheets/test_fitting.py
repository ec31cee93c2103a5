import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from scc_companion.sheets.drawing import fonts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.drawing.fonts import READABLE, fit
from scc_companion.sheets.drawing.pen import Pen
from tests.sheets.samples import MM, opened, request_for

WORDS = st.lists(st.text("aiWmŁя", min_size=1, max_size=40), min_size=1, max_size=8).map(" ".join)


@given(WORDS, st.integers(8, 40), st.integers(15, 180), st.integers(6, 40))
def test_text_stays_whole_and_inside_its_box(text, size, width, height):
    fitted = fit(text, fonts.BOLD, size, width, height)
    assert "".join(fitted.lines).replace(" ", "") == text.replace(" ", "")
    assert fitted.size <= size
    assert fitted.height <= height + 0.001
    assert max(fonts.width(line, fonts.BOLD) for line in fitted.lines) * fitted.size / MM <= width + 0.001


def test_it_wraps_before_it_shrinks_and_shrinks_before_it_breaks_a_word():
    assert fit("Grandpa Joe", fonts.PLAIN, 14, 22, 20) == (("Grandpa", "Joe"), 14)
    lines, size = fit("Wilhelmina", fonts.PLAIN, 14, 18, 20)
    assert lines == ("Wilhelmina",)
    assert READABLE <= size < 14


def test_a_long_word_in_large_type_shrinks_all_the_way_before_it_breaks():
    for parts in (("Wolfeschlegelsteinhausen",), ("Featherstonehaugh-", "Worthington")):
        assert fit("".join(parts), fonts.BOLD, 48, 40, 40).lines == parts


def test_unreadably_small_text_is_recorded():
    pen = Pen(Canvas(io.BytesIO()), ink_saver=False)
    pen.text("Fits", Box(0, 0, 20, 5), 12)
    pen.text("This sentence cannot fit in here at a size that can be read.", Box(0, 0, 20, 5), 12)
    assert [text.split()[0] for text in pen.overflows] == ["This"]


def test_nothing_on_the_paper_is_below_the_readable_size():
    with opened(render(request_for("kit")).pdf) as document:
        assert min(sign["size"] for page in document.pages for sign in page.chars) >= READABLE


def test_boxes_share_out_what_is_left():
    assert Box(0, 0, 100, 10).columns(20, REST, REST, gap=5) == [
        (0, 0, 20, 10),
        (25, 0, 35, 10),
        (65, 0, 35, 10),
    ]
    assert Box(0, 0, 10, 100).rows(20, 20)[0] == pytest.approx((0, 30, 10, 20))
