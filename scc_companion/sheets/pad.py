"""The score pad for a whole table, or one for each table of a class."""

from functools import partial

from scc_companion.game import ROLLS, Player, Rules
from scc_companion.i18n import _, ngettext
from scc_companion.logbook.paper import pad_rounds
from scc_companion.narration import rules as say
from scc_companion.sheets import cards, child_pad, scoreboard
from scc_companion.sheets.drawing.box import Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request, Sheet
from scc_companion.sheets.scoreboard import Scoreboard
from scc_companion.sheets.tables import Table, tables


def pages(request: Request) -> list[Page]:
    return [page for table in tables(request) for page in table_pages(table)]


def table_pages(table: Table) -> list[Page]:
    request = table.request
    if request.layout == "child":
        return child_pad.pages(request)
    board = Scoreboard(request.players or [None] * request.columns, pad_rounds(request.rules))
    across, down = cards.cards_per_page(request.paper, board.width, board.height(), board.landscape)
    card = partial(_card, board, request.rules, table.title)
    return [cards.page_of([card] * (across * down), across, board.landscape)] * request.pages


def _card(board: Scoreboard, rules: Rules, title: str | None, pen: Pen, box: Box) -> None:
    footnote = " ".join([say.winning_line(rules), *cards.hints(rules)])
    body = cards.frame(pen, box, rules, footnote, title, label=_("Date"))
    for cells in board.draw(pen, body, rules, [_extra_rolls(player) for player in board.players]):
        for cell in cells.scores:
            scoreboard.score_cell(pen, cell)
            if rules.gives_points:
                scoreboard.corner_star(pen, cell, won=False)
        scoreboard.total_cell(pen, cells.total)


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
