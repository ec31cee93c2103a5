"""Draws shapes, pictures and text, in colour or in the ink saver's black outlines."""

import copy
import io
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from scc_companion.assets import resource
from scc_companion.palette import INK, RED, WHITE
from scc_companion.people.people import People
from scc_companion.sheets.drawing import fonts
from scc_companion.sheets.drawing.box import Box, Point
from scc_companion.sheets.drawing.fonts import PLAIN, READABLE, Fitted, Font, fit

BLACK = "#000000"
# Printers cannot reach the last 10 mm, and a stroke reaches a little beyond its shape.
MARGIN = 11

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}
# From the middle of a line down to its baseline, in ems.
_BASELINE = 0.33
# For lettered names: about 400 dpi.
_PIXELS_PER_MM = 16
# The side of the square that a picture is stored in, in points.
_SIDE = 100


class Pen:
    """Draws the pages of one document. Only this class knows what the ink saver does to a colour."""

    def __init__(self, canvas: Canvas, ink_saver: bool, people: People | None = None) -> None:
        self.people = people or People()
        self._canvas = canvas
        self._ink_saver = ink_saver
        self._page_height = 0.0
        self._forms: dict[Hashable, str] = {}
        # For the document to report once the pages are drawn.
        self.missing_characters: set[str] = set()
        self.overflows: list[str] = []

    def start_page(self, width: float, height: float) -> Box:
        """Returns the part of the page that may be drawn on."""
        self._page_height = height
        return Box(0, 0, width, height).inset(MARGIN)

    def rect(
        self, box: Box, fill: str, stroke: str = "", radius: float = 3, weight: float = 0.4, dash: float = 0
    ) -> None:
        """A ``fill`` or a ``stroke`` without a colour is left out."""
        self._shape(box.at(0, 1), _rounded(box.w, box.h, radius), self._paint(fill, stroke, weight, dash))

    def patch(self, box: Box, fill: str, radius: float = 0) -> None:
        """A plain rectangle of colour. The ink saver leaves it out, where it would outline another shape."""
        if not self._ink_saver:
            self.rect(box, fill, radius=radius)

    def circle(self, box: Box, fill: str, stroke: str, weight: float) -> None:
        self.rect(box.square(), fill, stroke, box.w, weight)

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        """A spot that stays solid in the ink saver, since it is there to be counted."""
        box, ink = Box(*centre, 0, 0).inset(-radius), BLACK if self._ink_saver else colour
        self._shape(box.at(0, 1), _rounded(box.w, box.h, radius), _paint(ink, "", 0, 0))

    def line(self, points: Sequence[Point], colour: str = INK, weight: float = 0.4, dash: float = 0) -> None:
        self._shape(points[0], _through(points), self._paint("", colour, weight, dash))

    def polygon(self, points: Sequence[Point], fill: str, stroke: str, weight: float = 0.4) -> None:
        self._shape(points[0], f"{_through(points)} h", self._paint(fill, stroke, weight))

    def picture(self, name: str, box: Box, red: str = RED) -> None:
        """One of ``resources/art``, as large as fits. What is red in it takes the colour ``red``."""
        form = name if red == RED else f"{name}-{red.lstrip('#')}"
        box = box.square()
        scale = box.w * mm / _SIDE
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, *self._point(box.at(0, 1)))
        self.reuse(form, lambda: _draw_art(self._canvas, name, red, self._ink_saver))
        self._canvas.restoreState()

    def reuse(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Put what ``draw`` draws on the page. It is drawn and stored only once for each ``key``."""
        if key not in self._forms:
            self._forms[key] = key if isinstance(key, str) else f"form{len(self._forms)}"
            self._canvas.beginForm(self._forms[key])
            self._canvas.setLineCap(1)
            self._canvas.setLineJoin(1)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._forms[key])

    def measure(self, text: str, box: Box, size: float, font: Font = PLAIN) -> Fitted:
        """How ``text`` would be set, without drawing it."""
        return fit(fonts.drawable(text)[0], font, size, round(box.w, 6), round(box.h, 6))

    def text(
        self, text: str, box: Box, size: float, font: Font = PLAIN, colour: str = INK, align: Align = "centre"
    ) -> None:
        """Set ``text`` halfway down ``box``, at ``size`` or as much smaller as it takes."""
        if font == fonts.TITLE and not fonts.covers(font, text):
            font = fonts.BOLD
        fitted = self.measure(text, box, size, font)
        self.missing_characters |= fonts.drawable(text)[1]
        if fitted.size < READABLE:
            self.overflows.append(text)
        em, colour = fitted.size / mm, BLACK if self._ink_saver else colour
        self._canvas.setFont(fonts.load(font).fontName, fitted.size)
        self._canvas.setFillColor(colour)
        for number, line in enumerate(fitted.lines):
            x = box.x + (box.w - fonts.width(line, font) * em) * _ALIGNED[align]
            y = box.cy - fitted.height / 2 + ((number + 0.5) * fonts.LEADING + _BASELINE) * em
            for run in fonts.runs(line, font):
                if run.lettered:
                    self._letter(run.text, (x, y), em, font, colour)
                else:
                    self._canvas.drawString(*self._point((x, y)), run.text)
                x += (run.width + fonts.width(" ", font)) * em

    def _letter(self, words: str, start: Point, em: float, font: Font, colour: str) -> None:
        from scc_companion.sheets import lettering

        pixels = round(em * _PIXELS_PER_MM)
        image = lettering.picture(words, font != PLAIN, colour, pixels)
        if self._ink_saver:  # An emoji brings colours of its own.
            image = image.convert("LA").convert("RGBA")
        x, y = self._point((start[0] - lettering.BESIDE * em, start[1] + lettering.BELOW * em))
        w, h = (side / pixels * em * mm for side in image.size)
        self._canvas.drawImage(ImageReader(image), x, y, w, h, mask="auto")

    def _shape(self, origin: Point, outline: str, paint: tuple[str, str]) -> None:
        # In PDF's own operators, from cached pieces: the canvas takes several times as long over a full pad.
        x, y = self._point(origin)
        self._canvas.addLiteral(f"q 1 0 0 1 {x:.3f} {y:.3f} cm {paint[0]} {outline} {paint[1]} Q")

    def _paint(self, fill: str, stroke: str, weight: float, dash: float = 0) -> tuple[str, str]:
        if self._ink_saver:
            fill, stroke = fill and WHITE, BLACK
        return _paint(fill, stroke, weight, dash)

    def _point(self, point: Point) -> Point:
        return point[0] * mm, (self._page_height - point[1]) * mm


@dataclass(frozen=True, eq=False)
class Page:
    """How to draw one page. However often it occurs in a document, it is drawn and stored once."""

    draw: Callable[[Pen, Box], None]
    landscape: bool = False


@lru_cache(maxsize=512)
def _paint(fill: str, stroke: str, weight: float, dash: float) -> tuple[str, str]:
    """The operators that go before an outline, and the one that paints it."""
    settings = [f"{weight * mm:.3f} w", f"[{dash * mm:.3f}] 0 d" if dash else ""]
    for colour, operator in ((fill, "rg"), (stroke, "RG")):
        if colour:
            settings += [*(f"{part:.4f}" for part in HexColor(colour).rgb()), operator]
    return " ".join(settings), "B" if fill and stroke else "f" if fill else "S"


@lru_cache(maxsize=512)
def _rounded(w: float, h: float, radius: float) -> str:
    path = PDFPathObject()
    path.roundRect(0, 0, w * mm, h * mm, min(radius, w / 2, h / 2) * mm)
    return path.getCode()


def _through(points: Sequence[Point]) -> str:
    (left, top), *rest = points
    return " ".join(["0 0 m", *(f"{(x - left) * mm:.3f} {(top - y) * mm:.3f} l" for x, y in rest)])


def _draw_art(canvas: Canvas, name: str, red: str, outlines: bool) -> None:
    """In colour, or as outlines to colour in. The slow libraries are left to the thread that draws."""
    from reportlab.graphics import renderPDF

    drawing = _outlined(_drawing(name, red)) if outlines else _drawing(name, red)
    scale = _SIDE / max(drawing.width, drawing.height)
    canvas.scale(scale, scale)
    renderPDF.draw(drawing, canvas, (_SIDE / scale - drawing.width) / 2, (_SIDE / scale - drawing.height) / 2)


@cache
def _drawing(name: str, red: str) -> Any:
    from svglib.svglib import svg2rlg

    source = resource("art", f"{name}.svg").read_bytes().replace(RED.encode(), red.encode())
    drawing: Any = svg2rlg(io.BytesIO(source))
    # Otherwise the PDF names Times, which it does not embed.
    drawing.initialFontName = PLAIN
    return drawing


def _outlined(coloured: Any) -> Any:
    shape = copy.copy(coloured)
    if hasattr(shape, "contents"):
        shape.contents = [_outlined(part) for part in shape.contents]
    fill, stroke = getattr(shape, "fillColor", None), getattr(shape, "strokeColor", None)
    if fill is not None:
        # Eyes and keyholes are ink, and stay solid.
        shape.fillColor = black if fill.rgb() == HexColor(INK).rgb() else white
    if stroke is not None:
        shape.strokeColor = black
    return shape
