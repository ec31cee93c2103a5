"""Score pads, for a whole table or for one child: as many cards as fit on a page, with cut lines between."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from math import inf

from scc_companion.game import ROLLS, Player, Rules
from scc_companion.i18n import _, ngettext
from scc_companion.logbook.paper import pad_rounds
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GREEN, GREY, PALE_BLUE, PALE_GOLD, PALE_GREEN
from scc_companion.sheets import scoreboard
from scc_companion.sheets.drawing import BOLD, PLAIN, REST, Box, Page, Pen, fonts, parts
from scc_companion.sheets.drawing.pen import MARGIN
from scc_companion.sheets.request import PAPER_SIZES, Paper, Request, Sheet, tables
from scc_companion.sheets.scoreboard import Scoreboard

_RULES_HEIGHT, _LEAST_ROW = 11, 9
# A cell as wide or as tall as this has room for a running total.
_WIDE, _TALL = 27, 16
_HEADINGS, _CHILD_ROW, _TALLEST_BOX = 11.5, 12, 15
_BETWEEN = 8
# Any narrower, and the banner would have no room.
_LEAST_WIDTH = 85
_TOP, _GAP = 12, 1.5
_FOOT_SIZE = 9


def pages(request: Request) -> list[Page]:
    return [page for table in tables(request) for page in table_pages(table)]


def table_pages(request: Request) -> list[Page]:
    rules = request.rules
    if request.layout == "child":
        return _child_pages(request)
    board = Scoreboard(request.players or [None] * request.columns, pad_rounds(rules))
    adding = [say.cargo_line(rules)] if board.width <= _LEAST_WIDTH else []
    footnote = " ".join([*adding, say.winning_line(rules), *_hints(rules)])
    height = _RULES_HEIGHT + board.height(_LEAST_ROW)
    across, down = _cards_per_page(request.paper, board.width, height, footnote, board.landscape)
    card = partial(_card, board, rules, request.table_title, footnote)
    return [_page_of([card] * (across * down), across, board.landscape)] * request.pages


def _card(board: Scoreboard, rules: Rules, title: str, footnote: str, pen: Pen, box: Box) -> None:
    top, body = _frame(pen, box, footnote, title, _("Date")).rows(_RULES_HEIGHT - 1.5, REST, gap=1.5)
    _rules(pen, top, rules, narrow=board.width <= _LEAST_WIDTH)
    for cells in board.draw(pen, body, rules, _extra_rolls):
        for round, cell in enumerate(cells.scores):
            if rules.gives_points:
                scoreboard.corner_star(pen, cell, won=False)
            elif board.rounds > 1 and (cell.w >= _WIDE or cell.h >= _TALL):
                _running_total(pen, cell, labelled=round == 0)
            scoreboard.score_cell(pen, cell)
        scoreboard.total_cell(pen, cells.total)
        scoreboard.corner_star(pen, cells.total, won=False)
        if cells.total.w >= _WIDE:
            parts.beside(pen, cells.total.inset(1.5, 1), "trophy" if rules.gives_points else "treasure", 9)


def _rules(pen: Pen, box: Box, rules: Rules, narrow: bool) -> None:
    """A turn in pictures. A narrow card has the words in its footnote."""
    *finds, chest, adding, sunk, nought = box.columns(
        *[21 if narrow else 26] * 3, box.h, REST, box.h, 4 if narrow else 34, gap=0 if narrow else 1.5
    )
    for place, (picture, face, _word) in zip(finds, parts.crew(rules.crew), strict=True):
        die, art, arrow = place.columns(place.w * 0.32, REST, place.w * 0.2, gap=place.w * 0.02)
        parts.die(pen, die, face, GREEN)
        pen.picture(picture, art)
        parts.arrow(pen, arrow.square(arrow.w * 0.75))
    pen.picture("treasure", chest)
    pen.picture("sunk", sunk)
    if not narrow:
        pen.text(_("Add the other two dice"), adding, 12, BOLD, BLUE, "left")
    pen.text("0" if narrow else _("No crew? 0"), nought, 12, BOLD, GREY, "centre" if narrow else "left")


def _running_total(pen: Pen, cell: Box, labelled: bool) -> None:
    """Divide a cell between the turn's score and the total so far: side by side, or one above the other."""
    wide = cell.w >= _WIDE
    turn, total = cell.columns(REST, cell.w * 0.45) if wide else cell.rows(REST, REST)
    pen.patch(total, PALE_GOLD, radius=2)
    pen.patch(total._replace(w=2) if wide else total._replace(h=2), PALE_GOLD)
    pen.line([total.at(0, 0), total.at(0, 1) if wide else total.at(1, 0)], GREY, 0.12)
    if labelled:
        for part, label in ((turn, _("this turn")), (total, _("so far"))):
            pen.text(label, part.rows(REST, 3.4)[1], 7, colour=GREY)


def _extra_rolls(player: Player) -> str:
    rolls = ngettext("{count} roll", "{count} rolls", player.rolls).format(count=player.rolls)
    return "" if player.rolls == ROLLS else rolls


def _child_pages(request: Request) -> list[Page]:
    """Every child gets a card of her own, also where that takes more pages than were asked for."""
    rules = request.rules
    height = _HEADINGS + (pad_rounds(rules) + 1) * (_CHILD_ROW + scoreboard.GAP)
    _across, down = _cards_per_page(request.paper, inf, height, _child_footnote(rules, None), False)
    children: list[Player | None] = list(request.humans) or [None]
    children *= max(1, down // len(children))
    children += [None] * (-len(children) % down)
    all_cards = [partial(_child_card, rules, child) for child in children]
    designs = [_page_of(all_cards[first : first + down], 1) for first in range(0, len(children), down)]
    return list(islice(cycle(designs), max(request.pages, len(designs))))


def _child_footnote(rules: Rules, child: Player | None) -> str:
    hint = _("Tick each one that you find. All three? Add up the other two dice. If not, write 0.")
    unusual = [say.winning_line(rules)] if rules.target or rules.low_wins else []
    return " ".join([say.rolls_line(child.rolls if child else ROLLS), hint, *unusual, *_hints(rules)])


def _child_card(rules: Rules, child: Player | None, pen: Pen, box: Box) -> None:
    body = _frame(pen, box, _child_footnote(rules, child), child)
    pen.reuse((rules, body), partial(_child_rounds, pen, body, rules))


def _child_rounds(pen: Pen, body: Box, rules: Rules) -> None:
    top, *rows, last = body.rows(_HEADINGS, *[REST] * (pad_rounds(rules) + 1), gap=scoreboard.GAP)
    _child_headings(pen, top, rules)
    side = min(_TALLEST_BOX, last.h * 0.87)
    scoreboard.route(pen, [_child_columns(row)[0] for row in rows])
    pen.picture("palm", _child_columns(last)[0])
    for row in rows:
        _label, *finds, cargo = _child_columns(row)
        for cell, (picture, _face, _word) in zip(finds, parts.crew(rules.crew), strict=True):
            pen.rect(cell, PALE_GREEN, radius=2, weight=0.25)
            art, tick = cell.columns(side, side * 0.7, gap=2)
            pen.picture(picture, art.inset(0, 0.5))
            parts.answer_box(pen, tick.square(), colour=GREEN)
        pen.rect(cargo, PALE_BLUE, radius=2, weight=0.25)
        room = cargo.inset(2, 0).middle(cargo.w - 4, side)
        if rules.gives_points:
            room = room.columns(REST, 6)[0]
            scoreboard.corner_star(pen, cargo, won=False)
        sums = parts.written_sum(pen, room)
    words, total = last.columns(REST, last.right - sums.x, gap=3)
    pen.text(scoreboard.total_word(rules), words, 18, BOLD, align="right")
    scoreboard.total_cell(pen, total)


def _child_columns(row: Box) -> list[Box]:
    return row.columns(13, REST, REST, REST, 74, gap=scoreboard.GAP)


def _child_headings(pen: Pen, box: Box, rules: Rules) -> None:
    label, *finds, cargo = _child_columns(box)
    scoreboard.landmark(pen, label, "ship", _("Round"))
    for cell, (_picture, face, word) in zip(finds, parts.crew(rules.crew), strict=True):
        die, words = cell.inset(1.5, 0.5).columns(8.5, REST, gap=1.5)
        parts.die(pen, die, face, GREEN)
        pen.text(word, words, 13, BOLD, GREEN, "left")
    words = parts.beside(pen, cargo.inset(1.5, 0), "treasure", 10, 1.5)
    pen.text(say.cargo_word(rules), words, 13, BOLD, BLUE, "left")


def _cards_per_page(paper: Paper, width: float, height: float, foot: str, landscape: bool) -> tuple[int, int]:
    """How many cards go across and down, given the size of what lies between banner and footnote."""
    wide, tall = (side - 2 * MARGIN + _BETWEEN for side in sorted(PAPER_SIZES[paper], reverse=landscape))
    across = max(1, int(wide // (max(width, _LEAST_WIDTH) + _BETWEEN)))
    height += _TOP + 2 * _GAP + _foot_height(foot, wide / across - _BETWEEN)
    return across, max(1, int(tall // (height + _BETWEEN)))


def _foot_height(footnote: str, width: float) -> float:
    return fonts.fit(footnote, PLAIN, _FOOT_SIZE, width, inf).height + 0.1


def _page_of(cards: Sequence[Callable[[Pen, Box], None]], across: int, landscape: bool = False) -> Page:
    def draw(pen: Pen, page: Box) -> None:
        down = len(cards) // across
        for card, box in zip(cards, page.grid(across, down, _BETWEEN), strict=True):
            card(pen, box)
        for column in page.grid(across, 1, _BETWEEN)[1:]:
            pen.line([(column.x - _BETWEEN / 2, y) for y in (page.y, page.bottom)], GREY, 0.2, 1.5)
        for row in page.grid(1, down, _BETWEEN)[1:]:
            pen.line([(x, row.y - _BETWEEN / 2) for x in (page.x, page.right)], GREY, 0.2, 1.5)

    return Page(draw, landscape)


def _hints(rules: Rules) -> list[str]:
    """How a card is filled in under these rules."""
    stars = [_("Colour in a star for each point.")] if rules.gives_points else []
    more = [_("Out of rows? Carry on with a new card.")] if rules.open_ended else []
    return [*say.tie_lines(rules), *say.cap_lines(rules), *stars, *more]


def _frame(pen: Pen, box: Box, footnote: str, name: Player | str | None, label: str = "") -> Box:
    """A card's banner, with a name or a label to write after, and its footnote. Returns the room between."""
    top, body, foot = box.rows(_TOP, REST, _foot_height(footnote, box.w), gap=_GAP)
    plate = parts.banner(pen, top, _("Ship, Captain, Crew"), min(70, box.w * 0.42))
    parts.name_plate(pen, plate, name, label)
    pen.text(footnote, foot, _FOOT_SIZE)
    return body


SHEET = Sheet(
    "pad",
    "play",
    lambda: (_("Score pad"), _("For the whole table, or for one child.")),
    pages,
    {"rules", "players", "layout", "pages", "table_size"},
)
