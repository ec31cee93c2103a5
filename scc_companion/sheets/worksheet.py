"""What the worksheets have in common: a page to fill in, and the same page again as its answer key."""

from collections.abc import Callable
from functools import partial

from scc_companion.i18n import _
from scc_companion.palette import GREY
from scc_companion.sheets.drawing import parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request

# Draws the exercises into a box, with their answers if the last argument is true.
Exercises = Callable[[Pen, Box, bool], None]


def pages(title: str, request: Request, exercises: Exercises) -> list[Page]:
    return [
        Page(partial(_draw, title, request.seed, exercises, answers))
        for answers in (False, True)[: 1 + request.answers]
    ]


def _draw(title: str, seed: int, exercises: Exercises, answers: bool, pen: Pen, page: Box) -> None:
    top, body, foot = page.rows(16, REST, 4, gap=2.5)
    parts.name_plate(pen, parts.banner(pen, top, title, 76), _("Answer key") if answers else None)
    exercises(pen, body, answers)
    left, right = foot.grid(2)
    pen.text(parts.game_title(), left, 8.5, colour=GREY, align="left")
    pen.text(_("Sheet number {seed}").format(seed=seed), right, 8.5, colour=GREY, align="right")
