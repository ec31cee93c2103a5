"""The ceremony that ends an evening: everybody's award in turn, and then the champion."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from scc_companion import palette
from scc_companion.game.names import identity
from scc_companion.i18n import _, long_date
from scc_companion.logbook.evening_sentences import (
    award_line,
    award_picture,
    award_title,
    champions_line,
    haul_line,
    prize_line,
)
from scc_companion.logbook.tonight import Standing, Tonight
from scc_companion.ui.screens.evening.podium import Placed, Podium
from scc_companion.ui.screens.evening.prizes import Prize, Prizes
from scc_companion.ui.screens.evening.standings import StandingsCard
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.services.summaries import gather_evening
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Card, Group, column, fill_share, row
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.text import Text

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ENTRANCE_MS = 700
_RAYS = 16


class _Spotlight(Canvas):
    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self._standing, self._entrance = standing, Motion(self)
        self._entrance.play(_ENTRANCE_MS)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        box = paint.square_in(box)
        side, share = box.width(), eased(self._entrance.share)
        paint.set_brush_and_pen(painter, palette.GOLD, None, 0)
        for ray in range(_RAYS):  # Qt counts sixteenths of a degree.
            painter.drawPie(box, round(16 * (ray * 360 / _RAYS + 40 * share)), 16 * 180 // _RAYS)
        paint.draw_player(painter, paint.inset(box, side * 0.16), self._standing.player)
        medal = paint.square(box.right() - side * 0.22, box.bottom() - side * 0.22, side * 0.42 * share)
        if share > 0.1:
            paint.draw_in_ring(painter, medal, palette.INK, award_picture(self._standing.award.kind))


class _Queue(Canvas):
    def __init__(self, standings: Sequence[Standing], called: int) -> None:
        super().__init__()
        self._standings, self._called = standings, called

    def draw(self, painter: QPainter, box: QRectF) -> None:
        count = len(self._standings)
        step = min(self.height() * 1.15, self.width() / count)
        for at, one in enumerate(self._standings):
            x = self.width() / 2 + step * (at - (count - 1) / 2)
            face = paint.square(x, self.height() / 2, step * (0.85 if at == self._called else 0.61))
            paint.draw_player(painter, face, one.player)
            if at < self._called:
                medal = paint.square(x + step * 0.26, self.height() / 2 + step * 0.22, step * 0.41)
                paint.draw_in_ring(painter, medal, palette.GOLD, award_picture(one.award.kind))


def _stage(standings: Sequence[Standing], called: int) -> Card:
    """One player, called up for their award, above the row of all who will be."""
    one = standings[called]
    name = Text(one.player.name, 84, weight="bold", align="centre")
    title = Text(award_title(one.award.kind), 76, "blue", "title", "centre")
    line = Text(award_line(one.award), 38, align="centre")
    fill_share(name, title, line)
    words = column(None, (name, 4), (title, 3), (line, 2), None, gap=0)
    called_up = row((_Spotlight(one), 2), (words, 3), gap=24)
    return Card(column((called_up, 5), (_Queue(standings, called), 1), margin=20), "pale_gold", palette.GOLD)


class EveningScreen(Screen):
    """It waits for a key at each step, so that nobody's applause and no spoken sentence is cut short."""

    def __init__(self, shell: Shell, name: str | None = None) -> None:
        """The evening of the game ``name``, or else of the game on the table."""
        super().__init__(shell, _("Prizes for all"))
        self._step = 0
        self.evening: Tonight | None = None
        self._called: list[Standing] = []
        self._waiting = Text(_("Working it out…"), 26, "soft", align="centre")
        self._body = row((self._waiting, 1), gap=22)
        self._earlier = Button("", partial(self._move, -1), sign="left", height=66, name=_("Previous prize"))
        self._onward = Button(_("Next prize"), self._go_on, GOLD, size=28, height=66)
        self._skip = Button(_("Show all"), lambda: self._show(len(self._called)), height=66)
        self._controls = Group(row(self._earlier, (self._onward, 2), (self._skip, 1)))
        self._controls.setEnabled(False)
        self.setLayout(column((self._body, 1), self._controls, gap=14, margin=20))
        self.loading = Job(self, "files")
        self.loading.start(gather_evening(shell, name or shell.host.name), self._begin)

    def enter(self) -> None:
        (self._onward if self._onward.isEnabled() else self).setFocus()

    def close_down(self) -> None:
        self.loading.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._called:
            self._move(_STEPS[event.key()])
        else:
            event.ignore()

    def _begin(self, evening: Tonight | None) -> None:
        if evening is None or not evening.standings:
            self._waiting.setText(_("Prizes come after a game of two or more people."))
            return
        self.evening = evening
        # By name, so that nobody is called up as the last in the standings.
        self._called = sorted(evening.standings, key=lambda one: identity(one.player.name))
        self._controls.setEnabled(True)
        self._show(0)

    def _move(self, by: int) -> None:
        if 0 <= self._step + by <= len(self._called):
            self._show(self._step + by)

    def _go_on(self) -> None:
        if self._step < len(self._called):
            self._move(1)
        else:
            self.shell.show_sheet("evening", evening=self.evening)

    def _show(self, step: int) -> None:
        assert self.evening
        self._step, left = step, len(self._called) - step
        if left:
            one = self._called[step]
            self._body.fill(_stage(self._called, step))
            self._onward.set_content(_("Next prize") if left > 1 else _("And the champion is…"), picture="")
            sentence = prize_line(one.player.name, one.award)
        else:
            sentence = self._crown(self.evening)
            self._onward.set_content(_("Print the page or the certificates"), picture="award-medal")
        self._earlier.setEnabled(step > 0)
        self._skip.setVisible(left > 0)
        if self.isVisible():
            self._onward.setFocus()
            self.shell.speaker.play("treasure" if left else "win")
            self.shell.speak(sentence)

    def _crown(self, evening: Tonight) -> str:
        """Show the champion, and return the sentence for it."""
        title, haul = champions_line(evening), "".join(map(haul_line, evening.champions[:1]))
        ranked = [Placed(one.player, one.place, "") for one in evening.standings if evening.champions]
        podium = Podium(title, " · ".join(filter(None, (haul, long_date(evening.started)))), ranked)
        prizes = Prizes([Prize(one.player, one.award) for one in evening.standings])
        standings = StandingsCard()
        standings.show_evening(evening)
        self._body.fill((Card(column((podium, 1), prizes, gap=0, margin=3)), 66), (standings, 34))
        podium.celebrate()
        return f"{title} {haul}"
