"""The answers to a class's worksheets: a card for each different sheet, in the order of the pack."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scc_companion.i18n import _
from scc_companion.palette import BLUE, GREY, SAND
from scc_companion.sheets.drawing import BOLD, PLAIN, REST, Box, Page, Pen, parts

_ACROSS, _DOWN, _GAP = 3, 5, 2.5
# So few cards, such as one for each level, take the page's whole width.
_FEW = 3

Drawing = Callable[[Pen, Box], None]


class AnswerRow(NamedTuple):
    """Answers from left to right, as they stand on the sheet."""

    cells: Sequence[object]
    # The number of the sheet's part that begins here.
    part: int | None = None
    # Not answers, but what the answers below belong to.
    heading: bool = False


class Card(NamedTuple):
    # The children who have this sheet.
    names: list[str]
    level: int
    seed: int
    rows: Sequence[AnswerRow]


def pages(title: str, cards: Sequence[Card], shared: Drawing | None) -> list[Page]:
    """``shared`` draws the answers that are the same for all, in place of the first row of cards."""
    across = _ACROSS if len(cards) > _FEW else 1
    made = []
    while cards:
        room = _ACROSS * (_DOWN - bool(shared))
        made.append(Page(partial(_draw, title, cards[:room], across, shared)))
        cards, shared = cards[room:], None
    return made


def _draw(
    title: str, cards: Sequence[Card], across: int, shared: Drawing | None, pen: Pen, page: Box
) -> None:
    top, body, foot = page.rows(16, REST, 4, gap=_GAP)
    parts.name_plate(pen, parts.banner(pen, top, title, 76), _("Answer key"))
    if shared:
        first, body = body.rows(body.grid(1, _DOWN, _GAP)[0].h, REST, gap=_GAP)
        shared(pen, first)
    if across > 1:
        places = body.grid(across, _DOWN - bool(shared), _GAP)
    else:  # Each has room for its names, and an equal share of the rest.
        share = (body.h - sum(_names_height(card) + _GAP for card in cards) + _GAP) / len(cards)
        places = body.rows(*(share + _names_height(card) for card in cards), gap=_GAP)
    for card, place in zip(cards, places, strict=False):
        _card(pen, place, card)
    note = _("The answers stand as on the sheet. The same level and sheet number make a sheet again.")
    pen.text(note, foot, 8.5, colour=GREY, align="left")


def _names_height(card: Card) -> float:
    return 7 + len("".join(card.names[1:])) / 16


def _card(pen: Pen, box: Box, card: Card) -> None:
    pen.rect(box, "", GREY, radius=2.5, weight=0.35)
    names, origin, answers = box.inset(2, 1).rows(_names_height(card), 4.5, REST)
    pen.text(", ".join(card.names), names, 13, BOLD if len(card.names) == 1 else PLAIN, align="left")
    words = _("Level {level}, sheet number {seed}").format(level=card.level, seed=card.seed)
    pen.text(words, origin, 8.5, colour=GREY, align="left")
    margin = 4.5 if any(row.part for row in card.rows) else 0
    for number, (row, line) in enumerate(zip(card.rows, answers.grid(1, len(card.rows)), strict=True)):
        if row.part or not number:
            pen.line(line.across(0), SAND, 0.3)
        label, cells = line.columns(margin, REST)
        if row.part:
            pen.text(f"{row.part}.", label, 8.5, BOLD, align="left")
        font, colour = (PLAIN, GREY) if row.heading else (BOLD, BLUE)
        places = [place.inset(place.w * 0.04, 0) for place in cells.grid(len(row.cells))]
        # One size for the row: that of its longest answer.
        size = min(
            pen.measure(str(cell), places[0], min(box.w / 6, 16, line.h * 1.7), font).size
            for cell in row.cells
        )
        for cell, place in zip(row.cells, places, strict=True):
            pen.text(str(cell), place, size, font, colour)
