"""One experiment: its chart, the line for typing, and the tables that have been entered."""

import random
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.i18n import _
from scc_companion.logbook.pooling import Experiment
from scc_companion.narration.pooled_charts import Mark, chart
from scc_companion.narration.pooling import figures, summary, table_name
from scc_companion.storage.tallies import Row, Tally
from scc_companion.ui.screens.pooling.chart_view import ChartView
from scc_companion.ui.screens.pooling.entry import Entry
from scc_companion.ui.screens.pooling.tables import TableList
from scc_companion.ui.screens.pooling.virtual_dice import VirtualDice
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, Group, column, order_tabs, row
from scc_companion.ui.widgets.text import Text

Change = Callable[[Tally], Tally]


class Page:
    """Its ``board`` and its ``side`` are placed by the screen."""

    def __init__(
        self,
        shell: Shell,
        experiment: Experiment,
        dice: random.Random,
        turns: Sequence[int],
        on_print: Callable[[], object],
    ) -> None:
        self._shell = shell
        self._experiment: Experiment = experiment
        self.correcting: int | None = None
        self.headline = Text("", 48, "blue", "bold").ignore_text_width()
        self.verdict = Text("", 25).ignore_text_width()
        self.with_virtual = Text("", 28, face="bold").ignore_text_width()
        self.view = ChartView()
        self.entry = Entry(experiment, turns, self._enter, self._refuse)
        self.refusal = Text("", 20, "red", wrap=True)
        self.tables = TableList(self.correct, self._remove)
        self.virtual = VirtualDice(experiment, dice, self._add_virtual, self._remove_virtual)
        self.afresh = Button("", self._start_afresh, size=19)
        words = column(self.headline, self.verdict, self.with_virtual, gap=0)
        card = Card(column(words, (self.view, 1), gap=4, margin=14))
        self.board = Group(column((card, 1), self.refusal, self.entry, gap=6))
        actions = row((self.afresh, 3), (Button(_("Print…"), on_print, size=19), 2), gap=6)
        self.side = Group(column((self.tables, 1), self.virtual, actions))

    @property
    def tally(self) -> Tally:
        tallies = self._shell.store.tallies
        return tallies.crews if self._experiment == "crews" else tallies.sums

    def correct(self, index: int | None) -> None:
        """Put a table in the line for typing, or with None ask for the next one."""
        self.correcting, tables = index, self.tally.tables
        self.show()
        self.entry.ask(len(tables) if index is None else index, tables)

    def show(self, growing: Mark | None = None) -> None:
        tally, experiment = self.tally, self._experiment
        if self.correcting is not None and self.correcting >= len(tally.tables):
            self.correcting = None
        labels = self.headline, self.verdict, self.with_virtual
        for label, words in zip(labels, summary(experiment, tally), strict=True):
            label.setText(words)
        self.with_virtual.setVisible(bool(tally.virtual))
        self.refusal.hide()
        self.view.show_chart(chart(experiment, tally), figures(experiment, tally), growing)
        self.tables.show_tables(experiment, tally.tables, self.correcting)
        self.virtual.show_tally(tally)
        index = len(tally.tables) if self.correcting is None else self.correcting
        self.entry.name_table(index, self.correcting is not None)
        self.afresh.set_content(_("Bring back") if tally.empty and tally.has_earlier else _("Start afresh"))
        self.afresh.setEnabled(tally.has_earlier or not tally.empty)
        if screen := self.board.parentWidget():
            order_tabs(screen)

    def _save(self, tally: Tally) -> None:
        store = self._shell.store
        store.remember_tallies(replace(store.tallies, **{self._experiment: tally}))

    def _change(self, tally: Tally) -> None:
        """Counts that are half typed for the next table stay."""
        self._save(tally)
        if self.correcting is None:
            self.show()
            self.entry.focus(0)
        else:
            self.correct(None)
        self._announce()

    def _announce(self) -> None:
        self._shell.announce(". ".join(filter(None, summary(self._experiment, self.tally))))

    def _refuse(self, sentence: str) -> None:
        self.refusal.setText(sentence)
        self.refusal.show()
        self._shell.announce(sentence)

    def _enter(self, counts: Row) -> None:
        tables = self.tally.tables
        index = len(tables) if self.correcting is None else self.correcting
        self._save(replace(self.tally, tables=(*tables[:index], counts, *tables[index + 1 :])))
        self.correct(None)
        self._announce()

    def _add_virtual(self, rows: tuple[Row, ...]) -> None:
        self._save(replace(self.tally, virtual=self.tally.virtual + rows))
        self.show(growing="virtual")
        self._announce()

    def _take_away(self, tally: Tally, sentence: str, undo: Change) -> None:
        self._change(tally)
        self._shell.notify(sentence, (_("Undo"), lambda: self._change(undo(self.tally))))

    def _remove(self, index: int) -> None:
        tables = self.tally.tables
        self._take_away(
            replace(self.tally, tables=tables[:index] + tables[index + 1 :]),
            _("Removed: {entry}.").format(entry=table_name(index)),
            lambda now: replace(now, tables=(*now.tables[:index], tables[index], *now.tables[index:])),
        )

    def _remove_virtual(self) -> None:
        rows = self.tally.virtual
        self.virtual.playing.cancel()
        self._take_away(
            replace(self.tally, virtual=()),
            _("The virtual dice are removed."),
            lambda now: replace(now, virtual=rows + now.virtual),
        )

    def _start_afresh(self) -> None:
        self.virtual.playing.cancel()
        if self.tally.empty:
            self._change(self.tally.brought_back())
        else:
            self._take_away(self.tally.afresh(), _("This chart is empty again."), Tally.brought_back)
