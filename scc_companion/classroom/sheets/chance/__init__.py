"""The chance worksheet: tally throws, count the ways, or find expected values, and play real turns."""

from scc_companion.classroom.sheets.chance import expecting, real_turns, tallying, ways
from scc_companion.classroom.sheets.worksheet import Worksheet
from scc_companion.i18n import _
from scc_companion.palette import BLUE
from scc_companion.sheets.drawing import REST, Box, Pen, parts


def _shared_answers(pen: Pen, box: Box) -> None:
    room = parts.panel(pen, box, BLUE, padding=2)
    sums, others = room.columns(room.h * 1.1, REST, gap=6)
    ways.sums_table(pen, sums, answers=True)
    products, turns = others.rows(24, REST, gap=2)
    expecting.products_table(pen, products, answers=True)
    pen.text(real_turns.what_to_expect(), turns, 11, align="left")


SHEET = Worksheet(
    lambda _rules: _("What are the chances?"),
    {1: tallying.exercises, 2: ways.exercises, 3: expecting.exercises},
    _shared_answers,
).sheet("chance", lambda: (_("Chance worksheet"), _("Work out the odds, for ages 9 to 12.")))
