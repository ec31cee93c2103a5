"""The buttons that add virtual turns or throws, which are played away from the window's thread."""

import random
from collections.abc import Callable
from functools import partial

from scc_companion.classroom.pooling import Experiment, play
from scc_companion.classroom.sentences import trials
from scc_companion.classroom.tallies import Counts, Tally
from scc_companion.i18n import _, decimal
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.text import Text

COUNTS = (10, 100, 10_000)


class VirtualDice(Group):
    def __init__(
        self,
        experiment: Experiment,
        dice: random.Random,
        on_rows: Callable[[tuple[Counts, ...]], object],
        on_remove: Callable[[], object],
    ) -> None:
        name = _("Add {turns} with virtual dice")
        self.buttons = {
            count: Button(
                f"+{decimal(count, 0)}",
                partial(self._add, count),
                name=name.format(turns=trials(experiment, count)),
            ).repeating()
            for count in COUNTS
        }
        self._label = Text("", 19).ignore_text_width()
        self.remove = Button("", on_remove, sign="cross", height=42, name=_("Remove the virtual dice"))
        buttons = ((button, 2 if count < 1000 else 3) for count, button in self.buttons.items())
        super().__init__(column(row((self._label, 1), self.remove), row(*buttons, gap=6), gap=6))
        self._experiment: Experiment = experiment
        self._dice, self._on_rows = dice, on_rows
        self._before = self._waiting = 0
        self.playing = Job(self, "files")

    def show_tally(self, tally: Tally) -> None:
        self._before, added = sum(map(sum, tally.tables + tally.virtual)), sum(map(sum, tally.virtual))
        label = _("Virtual: {turns}").format(turns=trials(self._experiment, added))
        self._label.setText(label if added else _("Add virtual dice"))
        self.remove.setEnabled(bool(added))

    def _add(self, count: int) -> None:
        # A new job cancels the one before it, and so takes over its count.
        self._waiting = count + (self._waiting if self.playing.busy else 0)
        self._label.setText(_("Rolling…"))
        self.playing.start(
            partial(play, self._experiment, self._waiting, self._before, self._dice), self._on_rows
        )
