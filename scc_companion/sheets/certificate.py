"""Certificates: for the winner of a game, for practice, and for everybody on an evening."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from scc_companion.game import FACES, Game, Player, Rules
from scc_companion.i18n import _, long_date, ngettext
from scc_companion.logbook.award_sentences import award_line, award_picture, award_title
from scc_companion.logbook.awards import Award, awards
from scc_companion.logbook.counting import played_at
from scc_companion.logbook.evening_sentences import haul_line
from scc_companion.logbook.tonight import Standing, Tonight
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, RED
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD, TITLE
from scc_companion.sheets.drawing.pen import Pen


class _Honour(NamedTuple):
    player: Player
    title: str
    picture: str
    reason: str
    day: datetime | None
    rules: Rules
    # Empty where none is on record. The best there is stands in for it.
    cargo: tuple[int, ...] = ()


def page(game: Game, seat: int, alone: bool = False) -> Page:
    """For a winner of ``game``, who may have won its tie-break ``alone``."""
    shared = len(game.winners) > 1 and not alone
    return _game_page(game, seat, _("Champion of the Seas"), "trophy", _achievement(game, seat, shared))


def practice_page(game: Game, seat: int, won: bool) -> Page:
    """For the one person in a practice game: their award, and any win over a computer."""
    award = awards(game)[seat]
    reason = _deed(award) + (f"\n{_achievement(game, seat, len(game.winners) > 1)}" if won else "")
    return _game_page(game, seat, award_title(award.kind), award_picture(award.kind), reason)


def _game_page(game: Game, seat: int, title: str, picture: str, reason: str) -> Page:
    player, cargo = game.players[seat], _finest_dice(game, seat)
    return Page(partial(_draw, _Honour(player, title, picture, reason, played_at(game), game.rules, cargo)))


def award_page(evening: Tonight, standing: Standing) -> Page:
    """For somebody's evening. A champion's award takes second place."""
    award, haul = standing.award, f"{haul_line(standing)}."
    title, picture = award_title(award.kind), award_picture(award.kind)
    if standing.champion:
        also = _("{title}: {reason}.").format(title=title, reason=award_line(award))
        title, picture, reason = _("Champion of the evening"), "trophy", f"{haul}\n{also}"
    else:
        reason = _deed(award) + (
            f"\n{haul}" if standing.wins or (standing.treasure and award.kind != "collector") else ""
        )
    rules = evening.results[-1].game.rules
    return Page(partial(_draw, _Honour(standing.player, title, picture, reason, evening.started, rules)))


def _deed(award: Award) -> str:
    line = award_line(award)
    return f"{line[0].upper()}{line[1:]}."


def _draw(honour: _Honour, pen: Pen, page: Box) -> None:
    _border(pen, page)
    title, headline, art, lead, name, feat, crew, signing = page.inset(17, 14).rows(
        14, 28, REST, 10, 30, 20, 36, 22, gap=3
    )
    pen.text(parts.game_title(), title, 28, TITLE, RED)
    pen.text(honour.title, headline, 56, TITLE)
    left, middle, right = art.columns(REST, 112, REST)
    portrait, prize = middle.grid(2, gap=4)
    parts.badge(pen, portrait, honour.player)
    pen.picture(honour.picture, prize)
    for side, lean in ((left, 1), (right, -1)):
        for across, down, size in ((0.2, 0.2, 13), (-0.2, 0.48, 9), (0.15, 0.74, 6.5)):
            parts.star(pen, Box(*side.at(0.5 + lean * across, down), 0, 0).middle(size, size))
    pen.text(_("This certificate goes to"), lead, 16, colour=GREY)
    pen.text(honour.player.name, parts.panel(pen, name, GOLD, 1.5).inset(3, 0), 48, BOLD)
    lines = honour.reason.splitlines()
    for line, place in zip(lines, feat.grid(1, len(lines)), strict=True):
        pen.text(line, place, 18)
    *finds, cargo = crew.inset(8, 0).grid(4)
    for place, (picture, face, _word) in zip(finds, dice.crew(honour.rules.crew), strict=True):
        figure, die = place.rows(REST, 10, gap=1.5)
        pen.picture(picture, figure)
        dice.die(pen, die, face, GREEN)
    figure, pair = cargo.rows(REST, 10, gap=1.5)
    pen.picture("treasure", figure)
    best = max(FACES, key=lambda face: honour.rules.rank(2 * face))
    dice.dice_row(pen, pair.middle(23.5, pair.h), honour.cargo or (best, best), BLUE)
    fields = (_("Date"), long_date(honour.day)), (_("Signed by the captain"), "")
    for place, (label, entry) in zip(signing.inset(4, 0).grid(2, gap=14), fields, strict=True):
        above, below = place.rows(REST, 6)
        pen.text(entry, above.rows(REST, 8)[1], 14)
        pen.line([below.at(0, 0), below.at(1, 0)], INK, 0.3)
        pen.text(label, below, 10, colour=GREY)


def _border(pen: Pen, page: Box) -> None:
    pen.rect(page.inset(0.6), None, INK, radius=6, weight=1.4)
    pen.rect(page.inset(3.6), None, GOLD, radius=3.5, weight=0.9)
    for across in (0, 1):
        for down in (0, 1):
            parts.star(pen, Box(*page.inset(10.5).at(across, down), 0, 0).middle(8, 8))


def _achievement(game: Game, seat: int, shared: bool) -> str:
    total = game.totals[seat]
    if game.rules.gives_points:
        haul = ngettext("{count} point in all!", "{count} points in all!", total).format(count=total)
    else:
        haul = say.worded(game.rules, _("A treasure of {total} in all!"), _("A cargo of {total} in all!"))
        haul = haul.format(total=total)
    deed = _("A shared win, bravely sailed.") if shared else _("A fine win, bravely sailed.")
    return f"{deed} {haul}" if total else deed


def _finest_dice(game: Game, seat: int) -> tuple[int, ...]:
    """The winner’s best two dice."""
    turns = game.players[seat].turns[: game.round + 1]
    kept = (turn.hand.cargo for turn in turns if turn.hand.cargo and turn.entered is None)
    return max(kept, key=lambda cargo: game.rules.rank(sum(cargo)), default=())
