"""One experiment: its chart, the line for typing, and the tables that have been entered."""

import random
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.classroom.charts import Series, chart
from scc_companion.classroom.lessons import LESSONS, Experiment, Lesson, RowChanges
from scc_companion.classroom.sentences import figures, summary, table_name
from scc_companion.classroom.tallies import Counts, Tally
from scc_companion.classroom.ui.pooling.chart_view import ChartView
from scc_companion.classroom.ui.pooling.entry import Entry
from scc_companion.classroom.ui.pooling.tables import TableList
from scc_companion.classroom.ui.pooling.virtual_dice import VirtualDice
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, Group, column, order_tabs, row
from scc_companion.ui.widgets.text import Text


class Page:
    """Its ``board`` and its ``side`` are placed by the screen."""

    def __init__(
        self,
        shell: Shell,
        school_class: str,
        experiment: Experiment,
        dice: random.Random,
        turns: Sequence[int],
        on_print: Callable[[], object],
    ) -> None:
        self._shell, self._class = shell, school_class
        self._lessons = shell.store.open(LESSONS)
        self._experiment: Experiment = experiment
        # The key of the table that is in the line for typing.
        self.correcting: str | None = None
        # The keys of the tables in the list.
        self._listed: list[str] = []
        self.headline = Text("", 48, "blue", "bold").ignore_text_width()
        self.verdict = Text("", 25).ignore_text_width()
        self.with_virtual = Text("", 28, weight="bold").ignore_text_width()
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
    def lesson(self) -> Lesson:
        return self._lessons.value.latest(self._class)

    @property
    def tally(self) -> Tally:
        return self.lesson.tally(self._experiment)

    def correct(self, index: int | None) -> None:
        """Put a table in the line for typing, or with None ask for the next one."""
        self.correcting = None if index is None else self._listed[index]
        self.show()
        self.entry.ask(self._typed_index, self.tally.tables)

    @property
    def _typed_index(self) -> int:
        return len(self._listed) if self.correcting is None else self._listed.index(self.correcting)

    def show(self, growing: Series | None = None) -> None:
        tally, experiment = self.tally, self._experiment
        self._listed = list(self.lesson.rows_of(experiment, virtual=False, put_aside=False))
        if self.correcting not in self._listed:
            self.correcting = None
        labels = self.headline, self.verdict, self.with_virtual
        for label, words in zip(labels, summary(experiment, tally), strict=True):
            label.setText(words)
        self.with_virtual.setVisible(bool(tally.virtual))
        self.refusal.hide()
        self.view.show_chart(chart(experiment, tally), figures(experiment, tally), growing)
        self.tables.show_tables(
            experiment, tally.tables, None if self.correcting is None else self._typed_index
        )
        self.virtual.show_tally(tally)
        self.entry.name_table(self._typed_index, self.correcting is not None)
        has_rows = bool(self.lesson.rows_of(experiment))
        self.afresh.set_content(_("Bring back") if tally.empty and has_rows else _("Start afresh"))
        self.afresh.setEnabled(has_rows)
        if screen := self.board.parentWidget():
            order_tabs(screen)

    def save(self, changes: RowChanges) -> None:
        store = self._shell.store
        today = store.now().astimezone().date().isoformat()
        store.change(LESSONS, self._lessons.value.with_rows(self._class, today, changes))

    def _change(self, changes: RowChanges) -> None:
        """Counts that are half typed for the next table stay."""
        self.save(changes)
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

    def _enter(self, counts: Counts) -> None:
        if self.correcting and (table := self.lesson.rows.get(self.correcting)):
            self.save({self.correcting: replace(table, counts=counts)})
        else:
            self.save(self.lesson.adding(self._experiment, [counts]))
        self.correct(None)
        self._announce()

    def _add_virtual(self, rows: tuple[Counts, ...]) -> None:
        self.save(self.lesson.adding(self._experiment, rows, virtual=True))
        self.show(growing="virtual")
        self._announce()

    def _take_away(self, changes: RowChanges, sentence: str) -> None:
        before = {key: self.lesson.rows.get(key) for key in changes}
        self._change(changes)
        self._shell.notify(sentence, (_("Undo"), lambda: self._change(before)))

    def _remove(self, index: int) -> None:
        self._take_away({self._listed[index]: None}, _("Removed: {entry}.").format(entry=table_name(index)))

    def _remove_virtual(self) -> None:
        self.virtual.playing.cancel()
        rows = self.lesson.rows_of(self._experiment, virtual=True, put_aside=False)
        self._take_away(dict.fromkeys(rows), _("The virtual dice are removed."))

    def _start_afresh(self) -> None:
        self.virtual.playing.cancel()
        if self.tally.empty:
            self._change(self.lesson.bringing_back(self._experiment))
        else:
            self._take_away(self.lesson.starting_afresh(self._experiment), _("This chart is empty again."))
