"""A pad's pages: as many cards on each as fit comfortably, with cut lines between them."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from scc_companion.game import Player, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.pen import MARGIN, Pen
from scc_companion.sheets.request import PAPER_SIZES, Paper

DrawPadCard = Callable[[Pen, Box], None]

_BETWEEN = 8
# Any narrower, and the banner would have no room.
_LEAST_WIDTH = 85
_TOP, _FOOT, _GAP = 12, 7, 1.5
# What a letter of the footnote takes across and down.
_LETTER, _LINE = 1.6, 3.6


def cards_per_page(paper: Paper, width: float, height: float, landscape: bool = False) -> tuple[int, int]:
    """How many cards go across and down, given the size of what lies between banner and footnote."""
    sides = sorted(PAPER_SIZES[paper], reverse=landscape)
    card = max(width, _LEAST_WIDTH), height + _TOP + _FOOT + 2 * _GAP
    across, down = (
        max(1, int((side - 2 * MARGIN + _BETWEEN) // (length + _BETWEEN)))
        for side, length in zip(sides, card, strict=True)
    )
    return across, down


def page_of(cards: Sequence[DrawPadCard], across: int, landscape: bool = False) -> Page:
    return Page(partial(_draw, cards, across, len(cards) // across), landscape)


def hints(rules: Rules) -> list[str]:
    """How a card is filled in under these rules."""
    stars = [_("Colour in a star for each point.")] if rules.gives_points else []
    more = [_("Out of rows? Carry on with a new card.")] if rules.open_ended else []
    return [*say.tie_lines(rules), *say.cap_lines(rules), *stars, *more]


def frame(
    pen: Pen,
    box: Box,
    rules: Rules,
    footnote: str,
    name: Player | str | None = None,
    label: str | None = None,
) -> Box:
    """A card's banner, with a name or a label to write after, and its footnote. Returns the room between."""
    narrow = box.w < 2 * _LEAST_WIDTH
    lines = ceil(len(footnote) * _LETTER / box.w)
    top, body, foot = box.rows(_TOP, REST, max(_FOOT + 3 * narrow, lines * _LINE), gap=_GAP)
    if narrow:
        plate = parts.banner(pen, top, parts.game_title(), box.w * 0.42)
    else:
        ornament, plate = parts.banner(pen, top, parts.game_title(), 108).columns(26, REST, gap=4)
        dice.dice_row(pen, ornament, rules.crew)
    parts.name_plate(pen, plate, name, label)
    pen.text(footnote, foot, 10)
    return body


def _draw(cards: Sequence[DrawPadCard], across: int, down: int, pen: Pen, page: Box) -> None:
    for card, box in zip(cards, page.grid(across, down, _BETWEEN), strict=True):
        card(pen, box)
    parts.cut_lines(pen, page, across, down, _BETWEEN)
