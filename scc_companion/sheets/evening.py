"""An evening: one page for the fridge, and a certificate for every person."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from scc_companion.game import RuleError
from scc_companion.game.named_rules import NamedRules
from scc_companion.i18n import _, and_list, long_date
from scc_companion.logbook import evening_sentences as say
from scc_companion.logbook.evening_sentences import award_line, award_picture, award_title
from scc_companion.logbook.summary import Summary
from scc_companion.logbook.tonight import News, Standing, Tonight
from scc_companion.narration.rules import in_sentence, rules_name
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, SAND, WHITE
from scc_companion.sheets import certificate
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet

_GAP = 3
# More than these do not fit the page, or would not read as a headline.
_ONE_COLUMN, _MOST_PEOPLE, _MOST_GAMES, _MOST_NEWS, _MOST_NAMED = 12, 24, 16, 5, 3


def pages(request: Request) -> list[Page]:
    evening = request.evening
    if evening is None or not evening.standings:
        raise RuleError(_("There is no evening to print. Finish a game of two or more people first."))
    fridge = [Page(partial(_draw, evening, request.named_rules))]
    certificates = {one.player.name: certificate.award_page(evening, one) for one in evening.standings}
    children = [page for name, page in certificates.items() if name not in request.grown_ups]
    if request.part == "certificates" and not children:
        raise RuleError(_("Choose who gets a certificate."))
    everything = [*fridge, *certificates.values()]
    return {"fridge": fridge, "certificates": children, "all": everything}[request.part]


def _draw(evening: Tonight, named: NamedRules, pen: Pen, page: Box) -> None:
    news = _news(evening)
    listed = min(len(evening.results), _MOST_GAMES)
    across = 1 if listed <= 6 else 2
    down = ceil(listed / across)
    heights = [15, 30, REST, 12 + down * (8 if down < 5 else 6), *([6 + 6.5 * len(news)] if news else [])]
    top, champions, standings, games, *records = page.rows(*heights, gap=_GAP)
    parts.banner(pen, top, _("Ship, Captain, Crew"), remarks=[long_date(evening.started)])
    line = say.champions_line(evening) if len(evening.champions) <= _MOST_NAMED else _("Well sailed, all!")
    parts.headline(pen, champions, line, evening.champions[0].player if len(evening.champions) == 1 else None)
    if remark := say.treasure_remark(evening):
        standings, foot = standings.rows(REST, 4, gap=1)
        pen.text(remark, foot, 9, colour=GREY)
    _standings(pen, standings, evening.standings[:_MOST_PEOPLE])
    _games(pen, games, evening.results, named, across, down)
    for box in records:
        for row, line in zip(parts.panel(pen, box, GREEN).grid(1, len(news)), news, strict=True):
            star, words = row.columns(6, REST, gap=2)
            parts.star(pen, star.square(5.5))
            pen.text(line, words, 12, align="left")


def _news(evening: Tonight) -> list[str]:
    """What still stands at the end of the evening: the records, and then the personal bests in threes."""
    rules = {result.name: result.rules for result in evening.results}
    standing: dict[object, News] = {
        (rules[one.game], one.feat, one.feat == "personal_best" and one.names): one
        for one in evening.news
        if one.game in rules
    }
    bests = [one for one in standing.values() if one.feat == "personal_best"]
    records = [one for one in standing.values() if one not in bests]
    groups = [records, *(bests[first : first + _MOST_NAMED] for first in range(0, len(bests), _MOST_NAMED))]
    lines = [line for group in groups for line in say.news_lines(group)]
    if len(lines) > _MOST_NEWS:
        lines[_MOST_NEWS - 1 :] = [_("… and more in the logbook.")]
    return lines


def _standings(pen: Pen, box: Box, standings: Sequence[Standing]) -> None:
    across = 1 if len(standings) <= _ONE_COLUMN else 2
    down = ceil(len(standings) / across)
    cells = [cell for side in box.grid(across, gap=_GAP) for cell in side.grid(1, down, gap=min(2, 8 / down))]
    for cell, one in zip(cells, standings, strict=False):
        pen.rect(cell, WHITE, GOLD if one.champion else SAND, weight=0.9 if one.champion else 0.4)
        row = cell.inset(2, 0.4)
        row = row.middle(row.w, min(row.h, 34))
        side, size = min(row.h * 0.92, 26), min(22, 6 + row.h * 0.6)
        place, avatar, words = row.columns(min(9, side + 2), side, REST, gap=2)
        pen.text(str(one.place), place, size, BOLD, GREY)
        parts.badge(pen, avatar, one.player)
        if across > 1:
            name, haul = words.columns(REST, 27, gap=1)
        else:
            who, picture, prize = words.columns(REST, side * 0.8, 50, gap=2)
            name, haul = _two_lines(who) if row.h > 12 else who.columns(REST, 34, gap=2)
            pen.picture(award_picture(one.award.kind), picture)
            title, line = _two_lines(prize)
            pen.text(award_title(one.award.kind), title, size * 0.78, BOLD, BLUE, "left")
            pen.text(award_line(one.award), line, max(7, size * 0.56), colour=GREY, align="left")
        pen.text(one.player.name, name, size, BOLD, align="left")
        pen.text(say.haul_line(one), haul, max(8, size * 0.62), colour=GREY, align="left")


def _two_lines(box: Box) -> list[Box]:
    height = min(box.h, 19)
    return box.rows(height * 0.54, height * 0.46)


def _games(pen: Pen, box: Box, results: Sequence[Summary], named: NamedRules, across: int, down: int) -> None:
    heading, body = parts.panel(pen, box).rows(7, REST)
    pen.text(_("Games"), heading, 14, BOLD, align="left")
    cells = [cell for side in body.grid(across, gap=_GAP) for cell in side.grid(1, down)]
    for number, (cell, result) in enumerate(zip(cells, results, strict=False), 1):
        if number == len(cells) < len(results):
            pen.text(_("… and more in the logbook."), cell, 10, align="left")
            break
        room = parts.beside(pen, cell, number, 5.4, 1.5)
        when, outcome = room.columns((76 if named else 50) if across == 1 else 10, REST, gap=1.5)
        time = "" if result.from_paper else say.time_played(result)
        occasion = f"{time}  {rules_name(result.rules, named)}".strip() if across == 1 else time
        pen.text(occasion, when, 10, colour=GREY, align="left")
        pen.text(_outcome(result, _MOST_NAMED if across == 1 else 1), outcome, 12, align="left")


def _outcome(result: Summary, most_named: int) -> str:
    if not result.winners:
        return _("Unfinished")
    many = len(result.winners) > most_named
    who = _("A shared win") if many else and_list(in_sentence(seat.name) for seat in result.winners)
    return f"{who} ({max(seat.total for seat in result.seats)})"


SHEET = Sheet(
    "evening",
    "keep",
    lambda: (_("The evening"), _("A page for the fridge, and a certificate for everybody.")),
    pages,
    {"evening"},
)
