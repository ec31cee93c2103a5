"""The score pad for a whole table, or one for each table of a class."""

from functools import partial

from scc_companion.game import ROLLS, Player, Rules
from scc_companion.i18n import _, ngettext
from scc_companion.logbook.paper import pad_rounds
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GREEN, GREY, PALE_GOLD
from scc_companion.sheets import cards, child_pad, scoreboard
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request, Sheet
from scc_companion.sheets.scoreboard import Scoreboard
from scc_companion.sheets.tables import Table, tables

_RULES_HEIGHT, _LEAST_ROW = 11, 9
# A cell as wide or as tall as this has room for a running total.
_WIDE, _TALL = 27, 16


def pages(request: Request) -> list[Page]:
    return [page for table in tables(request) for page in table_pages(table)]


def table_pages(table: Table) -> list[Page]:
    request, rules = table.request, table.request.rules
    if request.layout == "child":
        return child_pad.pages(request)
    board = Scoreboard(request.players or [None] * request.columns, pad_rounds(rules))
    adding = [say.cargo_line(rules)] if board.width <= cards.LEAST_WIDTH else []
    footnote = " ".join([*adding, say.winning_line(rules), *cards.hints(rules)])
    height = _RULES_HEIGHT + board.height(_LEAST_ROW)
    across, down = cards.cards_per_page(request.paper, board.width, height, footnote, board.landscape)
    card = partial(_card, board, rules, table.title, footnote)
    return [cards.page_of([card] * (across * down), across, board.landscape)] * request.pages


def _card(board: Scoreboard, rules: Rules, title: str | None, footnote: str, pen: Pen, box: Box) -> None:
    top, body = cards.frame(pen, box, footnote, title, _("Date")).rows(_RULES_HEIGHT - 1.5, REST, gap=1.5)
    _rules(pen, top, rules, narrow=board.width <= cards.LEAST_WIDTH)
    for cells in board.draw(pen, body, rules, [_extra_rolls(player) for player in board.players]):
        for round, cell in enumerate(cells.scores):
            if rules.gives_points:
                scoreboard.corner_star(pen, cell, won=False)
            elif board.rounds > 1 and (cell.w >= _WIDE or cell.h >= _TALL):
                _running_total(pen, cell, labelled=round == 0)
            scoreboard.score_cell(pen, cell)
        scoreboard.total_cell(pen, cells.total)
        scoreboard.corner_star(pen, cells.total, won=False)
        if cells.total.w >= _WIDE:
            art = cells.total.inset(1.5, 1).columns(9, REST)[0]
            pen.picture("trophy" if rules.gives_points else "treasure", art)


def _rules(pen: Pen, box: Box, rules: Rules, narrow: bool) -> None:
    """A turn in pictures. A narrow card has the words in its footnote."""
    *finds, chest, adding, sunk, nought = box.columns(
        *[21 if narrow else 26] * 3, box.h, REST, box.h, 4 if narrow else 34, gap=0 if narrow else 1.5
    )
    for place, (picture, face, _word) in zip(finds, dice.crew(rules.crew), strict=True):
        die, art, arrow = place.columns(place.w * 0.32, REST, place.w * 0.2, gap=place.w * 0.02)
        dice.die(pen, die, face, GREEN)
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


def _extra_rolls(player: Player | None) -> str:
    if player is None or player.rolls == ROLLS:
        return ""
    return ngettext("{count} roll", "{count} rolls", player.rolls).format(count=player.rolls)


SHEET = Sheet(
    "pad",
    "play",
    lambda: (_("Score pad"), _("For the whole table, or for one child.")),
    pages,
    {"rules", "players", "layout", "pages", "table_size"},
)
