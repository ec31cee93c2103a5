"""Certificates: for the winner of a game, for practice, and for everybody on an evening."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from scc_companion.game import FACES, Game, Player, Rules
from scc_companion.i18n import _, long_date, ngettext
from scc_companion.logbook.awards import Award, awards
from scc_companion.logbook.counting import played_at
from scc_companion.logbook.evening_sentences import award_line, award_picture, award_title, haul_line
from scc_companion.logbook.tonight import Standing, Tonight
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, RED
from scc_companion.sheets.drawing import BOLD, REST, TITLE, Box, Page, Pen, parts


def game_page(game: Game, seat: int, winners: Sequence[int], practice: bool) -> Page:
    """For one of the ``winners``. The one person in a practice game gets their award, and any win."""
    title, picture = _("Champion of the Seas"), "trophy"
    reasons = [_achievement(game, seat, shared=len(winners) > 1)] if seat in winners else []
    if practice:
        award = awards(game)[seat]
        title, picture, reasons = award_title(award.kind), award_picture(award.kind), [_deed(award), *reasons]
    return Page(partial(_draw, game.players[seat], game.rules, played_at(game), title, picture, reasons))


def award_page(evening: Tonight, standing: Standing) -> Page:
    """For somebody's evening. A champion's award takes second place."""
    award, haul = standing.award, f"{haul_line(standing)}."
    title, picture = award_title(award.kind), award_picture(award.kind)
    if standing.champion:
        also = _("{title}: {reason}.").format(title=title, reason=award_line(award))
        title, picture, reasons = _("Champion of the evening"), "trophy", [haul, also]
    else:
        adds_news = standing.wins or (standing.treasure and award.kind != "collector")
        reasons = [_deed(award), haul] if adds_news else [_deed(award)]
    rules = evening.results[-1].rules
    return Page(partial(_draw, standing.player, rules, evening.started, title, picture, reasons))


def _deed(award: Award) -> str:
    line = award_line(award)
    return f"{line[0].upper()}{line[1:]}."


def _draw(
    who: Player, rules: Rules, day: datetime | None, award: str, art: str, why: list[str], pen: Pen, page: Box
) -> None:
    pen.rect(page.inset(0.6), "", INK, radius=6, weight=1.4)
    pen.rect(page.inset(3.6), "", GOLD, radius=3.5, weight=0.9)
    for corner in page.inset(10.5).corners:
        parts.star(pen, Box(*corner, 0, 0).middle(8, 8))
    heights = 14, 28, REST, 10, 30, 20, 36, 22
    title, headline, scene, lead, name, feat, crew, signing = page.inset(17, 14).rows(*heights, gap=3)
    pen.text(_("Ship, Captain, Crew"), title, 28, TITLE, RED)
    pen.text(award, headline, 56, TITLE)
    left, middle, right = scene.columns(REST, 112, REST)
    portrait, prize = middle.grid(2, gap=4)
    parts.badge(pen, portrait, who)
    pen.picture(art, prize)
    for side, lean in ((left, 1), (right, -1)):
        for across, down, size in ((0.2, 0.2, 13), (-0.2, 0.48, 9), (0.15, 0.74, 6.5)):
            parts.star(pen, Box(*side.at(0.5 + lean * across, down), 0, 0).middle(size, size))
    pen.text(_("This certificate goes to"), lead, 16, colour=GREY)
    pen.text(who.name, parts.panel(pen, name, GOLD, 1.5).inset(3, 0), 48, BOLD)
    for line, place in zip(why, feat.grid(1, len(why)), strict=True):
        pen.text(line, place, 18)
    *finds, cargo = crew.inset(8, 0).grid(4)
    for place, (picture, face, _word) in zip(finds, parts.crew(rules.crew), strict=True):
        figure, die = place.rows(REST, 10, gap=1.5)
        pen.picture(picture, figure)
        parts.die(pen, die, face, GREEN)
    figure, pair = cargo.rows(REST, 10, gap=1.5)
    pen.picture("treasure", figure)
    best = max(FACES, key=lambda face: rules.rank(2 * face))
    parts.dice_row(pen, pair.middle(23.5, pair.h), (best, best), BLUE)
    fields = (_("Date"), long_date(day)), (_("Signed by the captain"), "")
    for place, (label, entry) in zip(signing.inset(4, 0).grid(2, gap=14), fields, strict=True):
        above, below = place.rows(REST, 6)
        pen.text(entry, above.rows(REST, 8)[1], 14)
        pen.line(below.across(0), INK, 0.3)
        pen.text(label, below, 10, colour=GREY)


def _achievement(game: Game, seat: int, shared: bool) -> str:
    total = game.totals[seat]
    if game.rules.gives_points:
        haul = ngettext("{count} point in all!", "{count} points in all!", total).format(count=total)
    else:
        haul = say.worded(game.rules, _("A treasure of {total} in all!"), _("A cargo of {total} in all!"))
        haul = haul.format(total=total)
    deed = _("A shared win, bravely sailed.") if shared else _("A fine win, bravely sailed.")
    return f"{deed} {haul}" if total else deed
