"""The score pad for one child: ship, captain and crew to tick, and a sum to write, in every round."""

from functools import partial
from itertools import cycle, islice

from scc_companion.game import ROLLS, Player, Rules
from scc_companion.i18n import _
from scc_companion.logbook.paper import pad_rounds
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GREEN, PALE_BLUE, PALE_GREEN
from scc_companion.sheets import cards, scoreboard
from scc_companion.sheets.drawing import dice
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request

_HEADINGS, _LEAST_ROW, _TALLEST_BOX = 11.5, 12, 15


def pages(request: Request) -> list[Page]:
    """Every child gets a card, also where that takes more pages than were asked for."""
    height = _HEADINGS + (pad_rounds(request.rules) + 1) * (_LEAST_ROW + scoreboard.GAP)
    _across, down = cards.cards_per_page(request.paper, float("inf"), height, _footnote(request.rules, None))
    children: list[Player | None] = list(request.humans) or [None]
    children *= max(1, down // len(children))
    children += [None] * (-len(children) % down)
    all_cards = [partial(_card, request.rules, child) for child in children]
    designs = [cards.page_of(all_cards[first : first + down], 1) for first in range(0, len(children), down)]
    return list(islice(cycle(designs), max(request.pages, len(designs))))


def _footnote(rules: Rules, child: Player | None) -> str:
    hint = _("Tick each one that you find. All three? Add up the other two dice. If not, write 0.")
    unusual = [say.winning_line(rules)] if rules.target or rules.low_wins else []
    return " ".join([say.rolls_line(child.rolls if child else ROLLS), hint, *unusual, *cards.hints(rules)])


def _card(rules: Rules, child: Player | None, pen: Pen, box: Box) -> None:
    body = cards.frame(pen, box, _footnote(rules, child), child)
    pen.reuse((rules, body), partial(_rounds, pen, body, rules))


def _rounds(pen: Pen, body: Box, rules: Rules) -> None:
    top, *rows, last = body.rows(_HEADINGS, *[REST] * (pad_rounds(rules) + 1), gap=scoreboard.GAP)
    _headings(pen, top, rules)
    side = min(_TALLEST_BOX, last.h * 0.87)
    scoreboard.route(pen, [_columns(row)[0] for row in rows])
    pen.picture("palm", _columns(last)[0])
    for row in rows:
        _label, *finds, cargo = _columns(row)
        for cell, (picture, _face, _word) in zip(finds, dice.crew(rules.crew), strict=True):
            pen.rect(cell, PALE_GREEN, radius=2, weight=0.25)
            art, tick = cell.columns(side, side * 0.7, gap=2)
            pen.picture(picture, art.inset(0, 0.5))
            dice.answer_box(pen, tick.square(), colour=GREEN)
        pen.rect(cargo, PALE_BLUE, radius=2, weight=0.25)
        room = cargo.inset(2, 0).middle(cargo.w - 4, side)
        if rules.gives_points:
            room = room.columns(REST, 6)[0]
            scoreboard.corner_star(pen, cargo, won=False)
        sums = dice.written_sum(pen, room)
    words, total = last.columns(REST, last.right - sums.x, gap=3)
    pen.text(scoreboard.total_word(rules), words, 18, BOLD, align="right")
    scoreboard.total_cell(pen, total)


def _columns(row: Box) -> list[Box]:
    return row.columns(13, REST, REST, REST, 74, gap=scoreboard.GAP)


def _headings(pen: Pen, box: Box, rules: Rules) -> None:
    label, *finds, cargo = _columns(box)
    scoreboard.landmark(pen, label, "ship", _("Round"))
    for cell, (_picture, face, word) in zip(finds, dice.crew(rules.crew), strict=True):
        die, words = cell.inset(1.5, 0.5).columns(8.5, REST, gap=1.5)
        dice.die(pen, die, face, GREEN)
        pen.text(word, words, 13, BOLD, GREEN, "left")
    art, words = cargo.inset(1.5, 0).columns(10, REST, gap=1.5)
    pen.picture("treasure", art)
    pen.text(say.cargo_word(rules), words, 13, BOLD, BLUE, "left")
