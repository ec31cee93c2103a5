"""The answers of the chance worksheet that are the same for every child."""

from scc_companion.classroom.sheets.chance import expecting, real_turns, ways
from scc_companion.palette import BLUE
from scc_companion.sheets.drawing import parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.pen import Pen


def draw(pen: Pen, box: Box) -> None:
    room = parts.panel(pen, box, BLUE, padding=2)
    sums, others = room.columns(room.h * 1.1, REST, gap=6)
    ways.sums_table(pen, sums, answers=True)
    products, turns = others.rows(24, REST, gap=2)
    expecting.products_table(pen, products, answers=True)
    pen.text(real_turns.what_to_expect(), turns, 11, align="left")
