"""What holds for all sheets."""

import gettext
import math
import re

import pytest
from PIL import ImageChops, ImageOps
from reportlab.pdfgen.canvas import Canvas

from scc_companion import i18n
from scc_companion.app.sheets import SHEETS
from scc_companion.game import MATCH
from scc_companion.sheets.drawing import pen
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.drawing.pen import Pen
from tests.cases import first_quick
from tests.sheets.samples import (
    MM,
    ONE,
    TWELVE,
    demanding_requests,
    opened,
    pictures,
    request_for,
    texts,
)

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
DPI = 50


@pytest.mark.parametrize("players", [ONE, TWELVE], ids=["one", "twelve"])
@pytest.mark.parametrize("ink_saver", [False, True], ids=["colour", "outlines"])
@pytest.mark.parametrize("paper", first_quick(1, PAPERS))
@pytest.mark.parametrize("sheet", SHEETS)
def test_paper_margins_and_ink(sheet, paper, ink_saver, players):
    printed = render(request_for(sheet, players=players, paper=paper, ink_saver=ink_saver))
    with opened(printed.pdf) as document:
        sizes = [(page.width / MM, page.height / MM) for page in document.pages]
    assert sizes == [pytest.approx(PAPERS[paper], abs=0.01)] * printed.pages
    assert printed.overflows == ()
    for picture in pictures(printed.pdf, DPI):
        grey = picture.convert("L")
        left, top, right, bottom = ImageOps.invert(grey).getbbox()
        margins = [pixels / DPI * 25.4 for pixels in (left, top, grey.width - right, grey.height - bottom)]
        assert min(margins) >= 10
        assert max(margins) < 15, "the page is used"
        colourless = ImageChops.difference(picture, grey.convert("RGB")).getbbox() is None
        assert colourless == ink_saver
        if ink_saver:
            assert sum(grey.histogram()[250:]) > 0.65 * grey.width * grey.height


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_same_order_gives_the_same_bytes(sheet):
    request = request_for(sheet, MATCH, TWELVE)
    first = render(request).pdf
    render(request_for("rules", ink_saver=True))
    assert render(request).pdf == first


@pytest.mark.parametrize("sheet", SHEETS)
def test_fonts_are_embedded_and_art_is_vector(sheet):
    pdf = render(request_for(sheet)).pdf
    fonts = re.findall(rb"/BaseFont /(\S+)", pdf)
    assert {font.split(b"+")[-1] for font in fonts} == {b"Andika", b"Andika-Bold", b"PirataOne-Regular"}
    assert pdf.count(b"/FontFile2") == len(fonts)
    assert b"/Subtype /Image" not in pdf


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_title_and_language(language):
    i18n.set_language(language)
    with opened(render(request_for("pad")).pdf) as document:
        assert SHEETS["pad"].title in document.metadata["Title"]
        assert document.doc.catalog["Lang"] == language.encode()


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_viewer_is_asked_for_one_side_and_true_size(sheet):
    pdf = render(request_for(sheet)).pdf
    assert b"/Duplex /Simplex" in pdf
    assert b"/PrintScaling /None" in pdf


def overflows(monkeypatch):
    # Only the setting of text matters here, and these take most of the time.
    for owner, name in ((Canvas, "save"), (Canvas, "drawString"), (pen, "_draw_art"), (Pen, "_letter")):
        monkeypatch.setattr(owner, name, lambda *arguments: None)
    return {text for request in demanding_requests() for text in render(request).overflows}


@pytest.mark.parametrize("language", first_quick(1, i18n.LANGUAGES))
def test_no_text_overflows(language, monkeypatch):
    i18n.set_language(language)
    assert overflows(monkeypatch) == set()


class Wordy(gettext.NullTranslations):
    """A language in which everything is 40% longer."""

    def gettext(self, message):
        extra = math.ceil(len(re.sub(r"{\w+}", "", message)) * 0.4)
        return message + ("en und noch mehr " * 9)[:extra].rstrip()

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def test_there_is_room_for_a_wordier_language(monkeypatch):
    monkeypatch.setattr(i18n, "_catalogue", Wordy())
    assert "Shipen" in texts(render(request_for("guide")).pdf)[0]
    assert overflows(monkeypatch) == set()
