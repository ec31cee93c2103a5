"""What all sheets draw with. Lengths are millimetres from the top left; type is in points."""

from scc_companion.sheets.drawing.box import REST, Box, Point
from scc_companion.sheets.drawing.fonts import BOLD, PLAIN, TITLE, sizes
from scc_companion.sheets.drawing.pen import Page, Pen

__all__ = ["BOLD", "PLAIN", "REST", "TITLE", "Box", "Page", "Pen", "Point", "sizes"]
