"""Drawings of the dice tray: flat, being made, and under each kind of camera.

A picture's points are millimetres from the top left of its box: 50 × 34 for a step, 84 × 44 for a camera.
"""

from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, PALE_GOLD, RED, SAND, WHITE
from scc_companion.sheets.drawing import dice
from scc_companion.sheets.drawing.box import Box, Point
from scc_companion.sheets.drawing.pen import Pen

# White dice stand out on it, and so do dark ones.
_FLOOR = "#bfdcec"
_WALLS = "#e3f0f7"
_SIGHT = "#fde7a3"


def net(pen: Pen, box: Box, wall: float, weight: float = 0.6) -> list[Box]:
    """The tray laid flat, with a tab at both ends of each long wall. Returns the tabs."""
    floor, slant = box.inset(wall), wall * 0.12
    outline: list[Point] = []
    tabs = []
    for across, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
        x, y = floor.at(across, down)
        out_x, out_y = 2 * across - 1, 2 * down - 1
        tab = [(wall, 0), (wall - slant, wall - slant), (slant, wall - slant), (0, 0)]
        corner = [(x + out_x * dx, y + out_y * dy) for dx, dy in (*tab, (0, wall))]
        outline += corner if across == down else reversed(corner)
        tabs.append(Box(x - wall * (1 - across), y - wall * (1 - down), wall, wall))
    pen.polygon(outline, _WALLS, INK, weight)
    pen.patch(floor, _FLOOR)
    band = floor._replace(x=box.x, w=box.w)
    for side in (0, 1):
        for fold in ([floor.at(side, 0), floor.at(side, 1)], [band.at(0, side), band.at(1, side)]):
            pen.line(fold, GREY, 0.25, dash=max(0.8, wall * 0.12))
    return tabs


def cutting(pen: Pen, box: Box) -> None:
    net(pen, Box(box.x + 10, box.y, 27, 34), 5.5, 0.45)
    for side in (-1, 1):
        _line(pen, box, [(37 + 2 * side, 25.5), (37 - 2.4 * side, 11)], INK, 0.8)
        pen.circle(Box(box.x + 35 + 2.6 * side, box.y + 25.4, 4, 4), WHITE, RED, 0.9)


def folding(pen: Pen, box: Box) -> None:
    _shape(pen, box, [(15, 12), (35, 12), (36, 4), (14, 4)], _WALLS)
    _shape(pen, box, [(15, 12), (11, 24), (5, 19), (10, 7)], _WALLS)
    _shape(pen, box, [(35, 12), (39, 24), (45, 19), (40, 7)], _WALLS)
    _shape(pen, box, [(11, 24), (39, 24), (41, 31), (9, 31)], _WALLS)
    _shape(pen, box, [(15, 12), (35, 12), (39, 24), (11, 24)], _FLOOR)
    for x, lean in ((3, 1), (47, -1)):
        _line(pen, box, [(x, 17), (x - lean, 12), (x, 8), (x + 3 * lean, 4)], RED, 0.7)
        _line(pen, box, [(x, 4.4), (x + 3 * lean, 4), (x + 3.2 * lean, 7)], RED, 0.7)


def gluing(pen: Pen, box: Box) -> None:
    """Seen from a short wall, with the two tabs on its outside."""
    _tray(pen, Box(box.x + 5, box.y + 4, 40, 27))
    for edge, inwards in ((5, 1), (45, -1)):
        tip = edge + 8 * inwards
        _shape(pen, box, [(edge, 22.9), (tip, 24), (tip, 29.9), (edge, 31)], GOLD)


def webcam(pen: Pen, box: Box) -> None:
    _scene(pen, box, (50, 10), 33)
    _line(pen, box, [(14, 41), (11, 18), (26, 2), (50, 2), (50, 4)], GREY, 1.2)
    pen.rect(Box(box.x + 7, box.y + 40, 14, 3), GREY, INK, radius=1.2)
    pen.rect(Box(box.x + 47.5, box.y + 7, 5, 3.4), BLUE, INK, radius=0.8)
    pen.rect(Box(box.x + 43, box.y + 3.4, 14, 5), GREY, INK, radius=2.4)


def phone(pen: Pen, box: Box) -> None:
    _scene(pen, box, (46, 7), 36)
    for level, colour in enumerate((BLUE, RED, GREEN, GOLD, BLUE, RED)):
        book = Box(box.x + 7 + (0, 2, 1, 3, 4, 7)[level], box.y + 37 - 6 * level, 26, 6)
        pen.rect(book, colour, INK, radius=0.8)
        pen.rect(Box(book.x + 6, book.y + 1.8, 14, 2.4), PALE_GOLD, radius=0.4, weight=0.2)
    pen.rect(Box(box.x + 44, box.y + 6, 4, 2), BLUE, INK, radius=0.6)
    pen.rect(Box(box.x + 24, box.y + 4.4, 26, 2.6), GREY, INK, radius=1.2)


def laptop(pen: Pen, box: Box) -> None:
    _scene(pen, box, (29, 13), 44)
    pen.rect(Box(box.x + 5, box.y + 40, 37, 3), SAND, INK, radius=1.2)
    for key in range(6):
        pen.rect(Box(box.x + 11 + 3.6 * key, box.y + 39, 2.8, 1), GREY, radius=0.3, weight=0.2)
    _shape(pen, box, [(5, 39.5), (28.5, 9), (30.6, 10.6), (7.1, 41)], GREY)
    pen.circle(Box(box.x + 27.4, box.y + 11.6, 3, 3), BLUE, INK)
    _line(pen, box, [(17, 9), (22, 5), (28, 3.6), (35, 5)], RED, 0.7)
    _line(pen, box, [(33, 2.4), (35, 5), (32, 6.6)], RED, 0.7)


def _scene(pen: Pen, box: Box, lens: Point, left: float) -> None:
    """A table, a tray with dice whose left edge is at ``left``, and what ``lens`` sees."""
    _line(pen, box, [(2, 43), (82, 43)], GREY, 0.4)
    _shape(pen, box, [lens, (left + 29.2, 25), (left + 17, 37), (left, 37.6)], _SIGHT, None)
    _tray(pen, Box(box.x + left, box.y + 25, 34, 18))
    for x, y, face in ((8, 31.6, 6), (14.6, 30.6, 5), (21.4, 32, 4)):
        dice.die(pen, Box(box.x + left + x, box.y + y, 4.8, 4.8), face)


def _tray(pen: Pen, box: Box) -> None:
    """The finished tray, from the front and above."""
    for corners, fill in (
        ([(0.14, 0), (0.86, 0), (1, 0.7), (0, 0.7)], _WALLS),
        ([(0.14, 0.24), (0.86, 0.24), (1, 1), (0, 1)], _FLOOR),
        ([(0, 0.7), (1, 0.7), (1, 1), (0, 1)], _WALLS),
    ):
        pen.polygon([box.at(*corner) for corner in corners], fill, INK)
    for across in (0.14, 0.86):
        pen.line([box.at(across, 0), box.at(across, 0.24)])


def _shape(pen: Pen, box: Box, points: list[Point], fill: str, edge: str | None = INK) -> None:
    pen.polygon([(box.x + x, box.y + y) for x, y in points], fill, edge)


def _line(pen: Pen, box: Box, points: list[Point], colour: str, weight: float) -> None:
    pen.line([(box.x + x, box.y + y) for x, y in points], colour, weight)
