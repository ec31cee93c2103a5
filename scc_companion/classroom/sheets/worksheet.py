"""What the worksheets have in common: their options, three levels, a page for each child, and the keys."""

import random
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from scc_companion.classroom.classes import USUAL_LEVEL, WORKSHEET_LEVELS, Ages, SchoolClass
from scc_companion.classroom.lessons import SHEET_NUMBERS
from scc_companion.game import Player, Rules
from scc_companion.i18n import _
from scc_companion.palette import BLUE, GREY, SAND
from scc_companion.sheets.drawing import BOLD, PLAIN, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet

# Of the cards on a class's answer key.
_ACROSS, _DOWN, _GAP = 3, 5, 2.5
# So few cards, such as one for each level, take the page's whole width.
_FEW = 3

Drawing = Callable[[Pen, Box], None]


@dataclass(frozen=True, kw_only=True)
class WorksheetOptions:
    seed: int = 0
    answers: bool = True
    level: int = USUAL_LEVEL
    # One for each of the request's players. Without any, everybody has ``level``.
    levels: tuple[int, ...] = ()
    ages: Ages = "5-7"
    # A mat for each child, or else one for each table.
    own_mats: bool = True
    # Different exercises for each child, or else the same for all who share a level.
    own_sums: bool = True
    # The kinds of page that a whole lesson is printed without.
    left_out: Set[str] = frozenset()


def with_options(request: Request, **fields: Any) -> Request:
    return request.with_extra(replace(request.extra(WorksheetOptions), **fields))


def for_class(request: Request, one: SchoolClass) -> Request:
    """With that class's children, levels, tables and age group."""
    return replace(
        with_options(request, levels=tuple(child.level for child in one.children), ages=one.ages),
        players=tuple(map(Player, one.printed_names())),
        table_size=one.table_size,
        seating=tuple(map(len, one.tables())),
    )


def level_names(worksheet: str) -> dict[int, str]:
    """Each level's number, with what it asks of a child."""
    if worksheet == "chance":
        tasks = _("Tally the sums"), _("Count the ways"), _("Expected value")
    else:
        tasks = _("Count the pips"), _("Circle and add"), _("Find the missing die")
    return {level: f"{level} – {task}" for level, task in zip(WORKSHEET_LEVELS, tasks, strict=True)}


class AnswerRow(NamedTuple):
    """Answers from left to right, as they stand on the sheet."""

    cells: Sequence[object]
    # The number of the sheet's part that begins here.
    part: int | None = None
    # Not answers, but what the answers below belong to.
    heading: bool = False


class Exercises(NamedTuple):
    """What one sheet asks. It is drawn with or without its answers."""

    draw: Callable[[Pen, Box, bool], None]
    key: Sequence[AnswerRow]


# The exercises that the rules, a level and a sheet's number give.
Setter = Callable[[Rules, int, int], Exercises]


class _Card(NamedTuple):
    """The answers to one of a class's sheets, and the children who have it."""

    names: list[str]
    level: int
    seed: int
    rows: Sequence[AnswerRow]


def worksheet(key: str, words: Callable[[], tuple[str, str]], make: Callable[[Request], list[Page]]) -> Sheet:
    options = {"rules", "players", "own_sheets", "level", "seed", "answers"}
    return Sheet(key, "learn", words, make, options, handed_out=True)


def worksheet_pages(request: Request, title: str, setter: Setter, shared: Drawing | None) -> list[Page]:
    """One sheet and the same page filled in, or a sheet for each child and then the class's key.

    ``shared`` draws the answers that are the same for all, in place of the key's first row of cards.
    """
    options = request.extra(WorksheetOptions)
    if not (request.per_child and request.humans):
        made = setter(request.rules, options.level, options.seed)
        return [_page(title, None, options.seed, made, key) for key in (False, True)[: 1 + options.answers]]
    pages, cards = [], dict[tuple[int, int], _Card]()
    source = random.Random(f"class/{options.seed}")
    for child, level in zip(request.players, options.levels or repeat(options.level), strict=False):
        while not child.computer:  # Her own sums are drawn until no other child has their number or answers.
            seed = source.choice(SHEET_NUMBERS) if options.own_sums else options.seed
            made = setter(request.rules, level, seed)
            taken = any(one.seed == seed or one.rows == made.key for one in cards.values())
            if not (options.own_sums and taken):
                pages.append(_page(title, child, seed, made, answers=False))
                cards.setdefault((level, seed), _Card([], level, seed, made.key)).names.append(child.name)
                break
    left = list(cards.values()) if options.answers else []
    note = _("The answers stand as on the sheet. The same level and sheet number make a sheet again.")
    while left:
        room = _ACROSS * (_DOWN - bool(shared))
        draw = partial(_draw_key, left[:room], len(cards) <= _FEW, shared)
        pages.append(framed(title, _("Answer key"), draw, note))
        left, shared = left[room:], None
    return pages


def framed(title: str, name: Player | str | None, body: Drawing, note: str, aside: str = "") -> Page:
    """``body`` between a banner and small print, which a screen reader thus comes to last."""

    def draw(pen: Pen, page: Box) -> None:
        top, room, foot = page.rows(16, REST, 4, gap=_GAP)
        parts.name_plate(pen, parts.banner(pen, top, title), name)
        body(pen, room)
        pen.text(note, foot, 8.5, colour=GREY, align="left")
        pen.text(aside, foot, 8.5, colour=GREY, align="right")

    return Page(draw)


def _page(title: str, child: Player | None, seed: int, made: Exercises, answers: bool) -> Page:
    name, number = _("Answer key") if answers else child, _("Sheet number {seed}").format(seed=seed)
    return framed(
        title, name, lambda pen, box: made.draw(pen, box, answers), _("Ship, Captain, Crew"), number
    )


def _draw_key(cards: list[_Card], few: bool, shared: Drawing | None, pen: Pen, body: Box) -> None:
    if shared:
        first, body = body.rows(body.grid(1, _DOWN, _GAP)[0].h, REST, gap=_GAP)
        shared(pen, first)
    grid = body.grid(_ACROSS, _DOWN - bool(shared), _GAP)
    places = body.share([*map(_names_height, cards)], _GAP) if few else grid
    for card, place in zip(cards, places, strict=False):
        _card(pen, place, card)


def _names_height(card: _Card) -> float:
    return 7 + len("".join(card.names[1:])) / 16


def _card(pen: Pen, box: Box, card: _Card) -> None:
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
        largest = min(box.w / 6, 16, line.h * 1.7)
        size = min(pen.measure(str(cell), places[0], largest, font).size for cell in row.cells)
        for cell, place in zip(row.cells, places, strict=True):
            pen.text(str(cell), place, size, font, colour)
