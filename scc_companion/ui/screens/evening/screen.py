"""The ceremony that ends an evening: everybody's award in turn, and then the champion."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from scc_companion.game.names import identity
from scc_companion.i18n import _, long_date
from scc_companion.logbook.evening_sentences import champions_line, haul_line, prize_line
from scc_companion.logbook.tonight import Standing, Tonight
from scc_companion.ui.screens.evening.loading import gather_evening
from scc_companion.ui.screens.evening.podium import Placed, Podium
from scc_companion.ui.screens.evening.prizes import Prize, Prizes
from scc_companion.ui.screens.evening.stage import Stage
from scc_companion.ui.screens.evening.standings import StandingsCard
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Card, column, order_tabs, row
from scc_companion.ui.widgets.text import Text

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class EveningScreen(Screen):
    """It waits for a key at each step, so that nobody's applause and no spoken sentence is cut short."""

    def __init__(self, shell: Shell, name: str | None = None) -> None:
        """The evening of the game ``name``, or else of the game on the table."""
        super().__init__(shell)
        self._step = 0
        self.evening: Tonight | None = None
        self._called: list[Standing] = []
        self._body = row((Text(_("Working it out…"), 26, "soft", align="centre"), 1), gap=22)
        self._earlier = Button("", partial(self._move, -1), sign="left", height=66, name=_("Previous prize"))
        self._onward = Button(_("Next prize"), self._go_on, GOLD, size=28, height=66)
        self._skip = Button(_("Show all"), lambda: self._show(len(self._called)), height=66)
        self._buttons = (self._earlier, self._onward, self._skip)
        for button in self._buttons:
            button.setEnabled(False)
        controls = row(self._earlier, (self._onward, 2), (self._skip, 1))
        self.setLayout(column((self._body, 1), controls, gap=14, margin=20))
        self.loading = Job(self, "files")
        self.loading.start(gather_evening(shell, name or shell.host.name), self._begin)

    def title(self) -> str:
        return _("Prizes for all")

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
            self._body.fill(
                (Text(_("Prizes come after a game of two or more people."), 26, align="centre"), 1)
            )
            return
        self.evening = evening
        # By name, so that nobody is called up as the last in the standings.
        self._called = sorted(evening.standings, key=lambda one: identity(one.player.name))
        for button in self._buttons:
            button.setEnabled(True)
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
            self._body.fill(Stage(self._called, step))
            self._onward.set_content(_("Next prize") if left > 1 else _("And the champion is…"), picture="")
            sentence = prize_line(one.player.name, one.award)
        else:
            sentence = self._crown(self.evening)
            self._onward.set_content(_("Print the page and the certificates"), picture="award-medal")
        self._earlier.setEnabled(step > 0)
        self._skip.setVisible(left > 0)
        order_tabs(self)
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
