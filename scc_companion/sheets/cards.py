"""A pad's pages: as many cards on each as fit comfortably, with cut lines between them."""

from collections.abc import Callable, Sequence
from math import inf

from scc_companion.game import Player, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.sheets.drawing import parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fitting import fit
from scc_companion.sheets.drawing.fonts import PLAIN
from scc_companion.sheets.drawing.pen import MARGIN, Pen
from scc_companion.sheets.request import PAPER_SIZES, Paper

_BETWEEN = 8
# Any narrower, and the banner would have no room.
LEAST_WIDTH = 85
_TOP, _GAP = 12, 1.5
_FOOT_SIZE = 9


def cards_per_page(
    paper: Paper, width: float, height: float, footnote: str, landscape: bool = False
) -> tuple[int, int]:
    """How many cards go across and down, given the size of what lies between banner and footnote."""
    wide, tall = (side - 2 * MARGIN + _BETWEEN for side in sorted(PAPER_SIZES[paper], reverse=landscape))
    across = max(1, int(wide // (max(width, LEAST_WIDTH) + _BETWEEN)))
    height += _TOP + 2 * _GAP + _foot_height(footnote, wide / across - _BETWEEN)
    return across, max(1, int(tall // (height + _BETWEEN)))


def _foot_height(footnote: str, width: float) -> float:
    return fit(footnote, PLAIN, _FOOT_SIZE, width, inf).height + 0.1


def page_of(cards: Sequence[Callable[[Pen, Box], None]], across: int, landscape: bool = False) -> Page:
    def draw(pen: Pen, page: Box) -> None:
        down = len(cards) // across
        for card, box in zip(cards, page.grid(across, down, _BETWEEN), strict=True):
            card(pen, box)
        parts.cut_lines(pen, page, across, down, _BETWEEN)

    return Page(draw, landscape)


def hints(rules: Rules) -> list[str]:
    """How a card is filled in under these rules."""
    stars = [_("Colour in a star for each point.")] if rules.gives_points else []
    more = [_("Out of rows? Carry on with a new card.")] if rules.open_ended else []
    return [*say.tie_lines(rules), *say.cap_lines(rules), *stars, *more]


def frame(
    pen: Pen, box: Box, footnote: str, name: Player | str | None = None, label: str | None = None
) -> Box:
    """A card's banner, with a name or a label to write after, and its footnote. Returns the room between."""
    top, body, foot = box.rows(_TOP, REST, _foot_height(footnote, box.w), gap=_GAP)
    parts.name_plate(pen, parts.banner(pen, top, parts.game_title(), min(70, box.w * 0.42)), name, label)
    pen.text(footnote, foot, _FOOT_SIZE)
    return body
