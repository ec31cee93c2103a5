"""The lines of the list of games: an evening's heading, and a game."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game.named_rules import NamedRules
from scc_companion.i18n import _, and_list, long_date, ngettext
from scc_companion.logbook.evening_sentences import time_played, when_played
from scc_companion.logbook.evenings import Evening
from scc_companion.logbook.summary import Seat, Summary
from scc_companion.narration.rules import in_sentence, rules_name
from scc_companion.ui.screens.logbook.avatars import avatar, draw_avatar
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import PLAIN, Button, draw_ground
from scc_companion.ui.widgets.layout import Card, column, row
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_MOST_NAMED = 3


def _names(seats: list[Seat]) -> str:
    if len(seats) > _MOST_NAMED:
        return ngettext("{count} player", "{count} players", len(seats)).format(count=len(seats))
    return and_list(in_sentence(seat.name) for seat in seats)


class EveningLine(Card):
    def __init__(self, evening: Evening, winners: list[Seat], show_prizes: Callable[[], object]) -> None:
        day = long_date(evening.started) or _("No date")
        count = len(evening.results())
        games = ngettext("{count} game", "{count} games", count).format(count=count)
        if not count:
            games = (
                _("Practice") if any(one.begun for one in evening.games) else _("Nobody has had a turn yet.")
            )
        when = column(Text(day, 24, weight="bold").ignore_text_width(), Text(games, 17, "soft"), gap=0)
        line = row((when, 2), gap=10, margin=8)
        line.insertSpacing(0, look.px(8))
        if evening.marks():
            won = ngettext("{names} won the evening", "{names} shared the evening", len(winners))
            won = won.format(names=_names(winners)) if winners else _("Well sailed, all!")
            words = Text(won, 22, weight="bold").ignore_text_width()
            prizes = Button(_("Prizes and printing"), show_prizes, size=18, picture="trophy", height=54)
            prizes.setAccessibleDescription(f"{day}. {games}. {words.text()}")
            line.add(*(avatar(seat, 56) for seat in winners[:_MOST_NAMED]), (words, 3), prizes)
        super().__init__(line, "pale_gold", palette.GOLD)


class GameLine(Button):
    def __init__(self, game: Summary, named: NamedRules, show: Callable[[], object]) -> None:
        winners = [seat for seat in game.by_person().values() if seat.won]
        if game.over:
            result = ngettext("{names} wins!", "{names} share the win!", len(winners))
            result = result.format(names=_names(winners))
        else:
            race = game.rules.target
            result = (
                _("Unfinished, in round {round}") if race else _("Unfinished, in round {round} of {rounds}")
            )
            result = result.format(round=game.round + 1, rounds=game.rounds)
        super().__init__(result, show, height=74)
        self.game, self._winner = game, next(iter(winners), None)
        self._kind = _("Tie-break") if game.tie_break_of else rules_name(game.rules, named)
        practice = game.practice and not game.tie_break_of
        aside = _("Practice") if practice else _("Ended early") if game.ended_early else ""
        self._time = " · ".join(filter(None, [aside, time_played(game)]))
        ranked = sorted(game.seats, key=lambda seat: -seat.total)
        self._scores = "  ·  ".join(f"{in_sentence(seat.name)} {seat.total}" for seat in ranked)
        self.setAccessibleDescription(
            ". ".join(filter(None, [when_played(game), self._kind, aside, self._scores]))
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, PLAIN)
        px = look.px
        picture = paint.square(px(42), box.center().y(), px(54))
        if self._winner:
            draw_avatar(painter, picture, self._winner)
        else:
            paint.draw_picture(painter, picture, "cup")
        top = QRectF(px(82), px(6), box.width() - px(370), px(32))
        side = QRectF(top.right() + px(10), top.top(), px(260), top.height())
        lines: tuple[tuple[QRectF, str, int, str, str, text.Align], ...] = (
            (top, self.label, 22, "text", "bold", "left"),
            (top.translated(0, px(30)), self._scores, 18, "soft", "plain", "left"),
            (side, self._kind, 20, "blue", "bold", "right"),
            (side.translated(0, px(30)), self._time, 18, "soft", "plain", "right"),
        )
        for place, words, size, colour, weight, align in lines:
            shown = text.elided(words, look.text_px(size), weight, place.width())
            text.draw_text(painter, place, shown, look.text_px(size), colour, weight, align)
