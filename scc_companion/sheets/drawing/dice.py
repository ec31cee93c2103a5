"""Dice, places for dice, and sums of dice."""

from collections.abc import Sequence

from scc_companion.game import Crew
from scc_companion.narration.rules import crew_words
from scc_companion.palette import BLUE, INK, PIPS, WHITE
from scc_companion.sheets.drawing.box import Box
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen


def crew(faces: Crew) -> list[tuple[str, int, str]]:
    """The picture, the face and the word for ship, captain and crew."""
    return list(zip(("ship", "captain", "crew"), faces, crew_words(), strict=True))


def die(pen: Pen, box: Box, face: int, colour: str = WHITE) -> None:
    """A die with pips: white when just thrown, otherwise in the colour of its role."""
    box = box.square()
    edge, ink = (INK, INK) if colour == WHITE else (colour, WHITE)
    pen.rect(box, colour, edge, radius=box.w * 0.18, weight=0.2 + box.w * 0.018)
    pips(pen, box, face, ink)


def pips(pen: Pen, box: Box, face: int, colour: str) -> None:
    for across, down in PIPS[face]:
        pen.dot(box.at(0.5 + across * 0.25, 0.5 + down * 0.25), box.w * 0.088, colour)


def dice_row(pen: Pen, box: Box, faces: Sequence[int], colour: str = WHITE) -> None:
    for cell, face in zip(box.grid(len(faces)), faces, strict=True):
        die(pen, cell.square(cell.w * 0.86), face, colour)


def die_space(pen: Pen, box: Box, colour: str) -> None:
    """A dashed outline to put a real die on."""
    pen.rect(box, WHITE, colour, radius=box.w * 0.16, weight=0.6, dash=1.8)


def answer_box(pen: Pen, box: Box, answer: object = None, colour: str = BLUE, weight: float = 0.4) -> None:
    """A box to write in, filled in where there is an ``answer``."""
    pen.rect(box, WHITE, colour, radius=box.h * 0.18, weight=weight)
    if answer is not None:
        pen.text(str(answer), box.inset(0.4), box.h * 1.7, BOLD, colour)


def written_sum(pen: Pen, box: Box, cargo: Sequence[int] = ()) -> Box:
    """Boxes for “die + die = total”, filled in where there is ``cargo``. Returns the total's."""
    side = min(box.h, box.w / 4.5)
    sign = side * 0.6
    left, plus, right, equals, total = box.middle(box.w, side).columns(side, sign, side, sign, side * 1.3)
    pen.text("+", plus, side * 1.7, BOLD, BLUE)
    pen.text("=", equals, side * 1.7, BOLD, BLUE)
    answer_box(pen, left, cargo[0] if cargo else None)
    answer_box(pen, right, cargo[1] if cargo else None)
    answer_box(pen, total, sum(cargo) or None, weight=0.8)
    return total
