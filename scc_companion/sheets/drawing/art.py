"""The window's pictures as vector drawings, in colour or as outlines to colour in.

The libraries are slow to load, so they are left to the thread that draws.
"""

import copy
import io
from functools import cache
from typing import Any

from reportlab.lib import colors
from reportlab.pdfgen.canvas import Canvas

from scc_companion.assets import resource
from scc_companion.palette import INK, RED
from scc_companion.sheets.drawing.fonts import PLAIN

# The side of the square that ``draw`` fills, in points.
SIDE = 100


def draw(canvas: Canvas, name: str, red: str, outlines: bool) -> None:
    from reportlab.graphics import renderPDF

    drawing = _outlined(_drawing(name, red)) if outlines else _drawing(name, red)
    scale = SIDE / max(drawing.width, drawing.height)
    canvas.scale(scale, scale)
    renderPDF.draw(drawing, canvas, (SIDE / scale - drawing.width) / 2, (SIDE / scale - drawing.height) / 2)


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
        shape.fillColor = colors.black if fill.rgb() == colors.HexColor(INK).rgb() else colors.white
    if stroke is not None:
        shape.strokeColor = colors.black
    return shape
