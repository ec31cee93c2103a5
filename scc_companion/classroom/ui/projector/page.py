"""One experiment: its chart, the line for typing, and the tables that have been entered."""

import random
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.classroom.charts import Series, chart
from scc_companion.classroom.lessons import LESSONS, NO_CLASS, UNDATED, Experiment, Lesson, RowChanges
from scc_companion.classroom.pooling import shown_tally
from scc_companion.classroom.sentences import figures, summary, table_name
from scc_companion.classroom.tallies import Counts, Tally
from scc_companion.classroom.ui.projector.chart_view import ChartView
from scc_companion.classroom.ui.projector.entry import Entry
from scc_companion.classroom.ui.projector.tables import TableList
from scc_companion.classroom.ui.projector.virtual_dice import VirtualDice
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.bar import Notice, NoticeOffer
from scc_companion.ui.widgets.buttons import BLUE, Button
from scc_companion.ui.widgets.layout import Card, Group, column, order_tabs, row
from scc_companion.ui.widgets.text import Text


class Page(Group):
    def __init__(
        self,
        shell: Shell,
        keys: tuple[str, str],
        experiment: Experiment,
        dice: random.Random,
        turns: Sequence[int],
        on_print: Callable[[], object],
    ) -> None:
        """``keys`` are the class's and the lesson's. ``turns`` are each table's share."""
        self._shell, self._keys, self._revealed = shell, keys, False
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
        self.entry = Entry(experiment, turns, self._enter, self._tell)
        # The bar's notices offer nothing on a locked screen.
        self.notice = Notice()
        self.reveal = Button("", self._reveal, BLUE, size=22, height=54)
        self.tables = TableList(self.correct, self._remove)
        self.virtual = VirtualDice(experiment, dice, self._add_virtual, self._remove_virtual)
        self.afresh = Button("", self._start_afresh, size=19)
        words = column(self.headline, self.verdict, self.with_virtual, gap=0)
        card = Card(column(words, (self.view, 1), gap=4, margin=14))
        board = column((card, 1), self.notice, self.entry, gap=6)
        actions = row((self.afresh, 3), (Button(_("Print…"), on_print, size=19), 2), gap=6)
        side = column((self.tables, 1), self.reveal, self.virtual, actions, gap=8)
        super().__init__(row((Group(board), 74), (Group(side), 26), gap=16))
        for part in (self.reveal, self.virtual) if self.tally.stage == "counting" else ():
            part.hide()
        self.correct(None)
        if experiment == "crews" and not self.lesson.rows and self._lessons.value.get(NO_CLASS, UNDATED).rows:
            line = _("There are earlier tallies that belong to no class.")
            self.notice.tell(line, (_("They are this class’s"), self._adopt))

    @property
    def lesson(self) -> Lesson:
        return self._lessons.value.get(*self._keys)

    @property
    def tally(self) -> Tally:
        return shown_tally(self._keys[0], self.lesson, self._experiment, self._revealed)

    def correct(self, index: int | None) -> None:
        """Put a table in the line for typing, or with None ask for the next one."""
        self.correcting = None if index is None else self._listed[index]
        self.refresh()
        self.entry.ask(self._typed_index, self.tally.tables)

    @property
    def _typed_index(self) -> int:
        return len(self._listed) if self.correcting is None else self._listed.index(self.correcting)

    def refresh(self, growing: Series | None = None) -> None:
        tally, experiment = self.tally, self._experiment
        self._listed = list(self.lesson.rows_of(experiment, virtual=False, put_aside=False))
        if self.correcting not in self._listed:
            self.correcting = None
        labels = self.headline, self.verdict, self.with_virtual
        for label, words in zip(labels, summary(experiment, tally), strict=True):
            label.setText(words)
        self.with_virtual.setVisible(bool(self.with_virtual.text()))
        self._revealed = tally.stage == "revealed"
        self.reveal.set_content(_("Hide the true chance") if self._revealed else _("Reveal the true chance"))
        self.reveal.setEnabled(not tally.empty)
        self.view.show_chart(chart(experiment, tally), figures(experiment, tally), growing)
        self.tables.show_tables(
            experiment, tally.tables, None if self.correcting is None else self._typed_index
        )
        self.virtual.show_tally(tally)
        self.entry.name_table(self._typed_index, self.correcting is not None)
        has_rows = bool(self.lesson.rows_of(experiment))
        self.afresh.set_content(_("Bring back") if tally.empty and has_rows else _("Start afresh"))
        self.afresh.setEnabled(has_rows)
        if screen := self.parentWidget():
            order_tabs(screen)

    def save(self, changes: RowChanges) -> None:
        lesson = self.lesson.with_rows(changes)
        self._shell.store.change(LESSONS, self._lessons.value.with_lesson(*self._keys, lesson))
        if self.notice.offer.isHidden():  # A refusal is over, while Undo is still of use.
            self.notice.hide()

    def _adopt(self) -> None:
        self._change(self._lessons.value.get(NO_CLASS, UNDATED).rows)
        self._shell.store.change(LESSONS, self._lessons.value.with_lesson(NO_CLASS, UNDATED, Lesson()))

    def _reveal(self) -> None:
        self._revealed = not self._revealed
        self.refresh(growing="truth")
        self._shell.announce(self.view.accessibleName())

    def _change(self, changes: RowChanges) -> None:
        """Counts that are half typed for the next table stay."""
        self.save(changes)
        if self.correcting is None:
            self.refresh()
            self.entry.focus(0)
        else:
            self.correct(None)
        self._announce()

    def _announce(self) -> None:
        self._shell.announce(". ".join(filter(None, summary(self._experiment, self.tally))))

    def _tell(self, sentence: str, offer: NoticeOffer | None = None) -> None:
        self.notice.tell(sentence, offer)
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
        self.refresh(growing="virtual")
        self._announce()

    def _take_away(self, changes: RowChanges, sentence: str) -> None:
        before = {key: self.lesson.rows.get(key) for key in changes}
        self._change(changes)
        self._tell(sentence, (_("Undo"), lambda: self._change(before)))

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
