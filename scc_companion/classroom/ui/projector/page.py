"""One experiment: its chart, the line for typing, the tables that have been entered, and virtual dice."""

import random
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scc_companion.classroom.charts import chart
from scc_companion.classroom.classes import SchoolClass, saved_classes
from scc_companion.classroom.lessons import (
    LESSONS,
    NO_CLASS,
    UNDATED,
    Lesson,
    RowChanges,
    save_lesson,
    shown_tally,
)
from scc_companion.classroom.odds import TURNS, Counts, Experiment, Tally, play
from scc_companion.classroom.sentences import figures, row_words, summary, trials
from scc_companion.classroom.ui.projector.chart_view import ChartView
from scc_companion.classroom.ui.projector.entry import Entry
from scc_companion.i18n import _, decimal
from scc_companion.sheets.request import table_title
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import BLUE, CHOSEN, PLAIN, Button
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, illustration, row
from scc_companion.ui.widgets.notice import Notice, NoticeOffer
from scc_companion.ui.widgets.text import Text, note


class Page(Group):
    def __init__(
        self, shell: Shell, keys: tuple[str, str], experiment: Experiment, dice: random.Random
    ) -> None:
        """``keys`` are the class's and the lesson's."""
        self._shell, self._keys, self._dice, self._revealed = shell, keys, dice, False
        self._lessons = shell.store.open(LESSONS)
        self._experiment: Experiment = experiment
        # The key of the table that is in the line for typing.
        self.correcting: str | None = None
        # How many virtual turns or throws are being played.
        self._waiting = 0
        self._summary = Text("", 48, "blue", "bold"), Text("", 25), Text("", 28, weight="bold")
        self.view = ChartView()
        self.entry = Entry(experiment == "crews", self._planned_turns(), self._enter, self._tell)
        # The bar's notices offer nothing on a locked screen.
        self.notice = Notice()
        self._reveal = Button("", self._toggle_reveal, BLUE, size=22, height=54)
        self._lines = column(gap=6)
        self._list = Scroll(self._lines)
        self.virtual = {count: self._virtual_button(count) for count in (10, 100, 10_000)}
        self._added = Text("", 19).ignore_text_width()
        name = _("Remove the virtual dice")
        self._real_only = Button("", self._remove_virtual, sign="cross", height=42, name=name)
        self._afresh = Button("", self._start_afresh, size=19)
        self.print = Button(_("Print…"), size=19)
        words = column(*(line.ignore_text_width() for line in self._summary), gap=0)
        card = Card(column(words, (self.view, 1), gap=4, margin=14))
        board = column((card, 1), self.notice, self.entry, gap=6)
        adding = row(*zip(self.virtual.values(), (2, 2, 3), strict=True), gap=6)
        for_older = Group(column(self._reveal, row((self._added, 1), self._real_only), adding, gap=7))
        actions = row((self._afresh, 3), (self.print, 2), gap=6)
        side = column((self._list, 1), for_older, actions, gap=8)
        super().__init__(row((Group(board), 74), (Group(side), 26), gap=16))
        self.playing = Job(self, "files")
        for_older.setHidden(self.tally.stage == "counting")
        self.correct(None)
        if experiment == "crews" and not self.lesson.rows and self._lessons.value.get(NO_CLASS, UNDATED).rows:
            line = _("There are earlier tallies that belong to no class.")
            self.notice.tell(line, (_("They are this class’s"), self._adopt))

    def _planned_turns(self) -> list[int]:
        """Each table's. Older children tally on their worksheets, and younger ones play a game."""
        lesson, saved = self.lesson, saved_classes(self._shell.store).get(self._keys[0], SchoolClass())
        game = 0 if lesson.rules.open_ended else lesson.rules.rounds
        each = game if self.tally.stage == "counting" else TURNS
        return [len(table) * each for table in (lesson.printed_for or saved).tables() if table and each]

    def _virtual_button(self, count: int) -> Button:
        name = _("Add {turns} with virtual dice").format(turns=trials(self._experiment, count))
        return Button(f"+{decimal(count, 0)}", partial(self._play, count), name=name).repeating()

    @property
    def lesson(self) -> Lesson:
        return self._lessons.value.get(*self._keys)

    @property
    def tally(self) -> Tally:
        return shown_tally(self._keys[0], self.lesson, self._experiment, self._revealed)

    def correct(self, key: str | None) -> None:
        """Put a table in the line for typing, or with None ask for the next one."""
        self.correcting = key
        self.refresh()
        self.entry.ask(self.tally.tables)

    def refresh(self) -> None:
        tally, experiment = self.tally, self._experiment
        for label, words in zip(self._summary, summary(experiment, tally), strict=True):
            label.show_if_any(words)
        self._revealed = tally.stage == "revealed"
        self._reveal.set_content(_("Hide the true chance") if self._revealed else _("Reveal the true chance"))
        self._reveal.setEnabled(not tally.empty)
        self.view.show_chart(chart(experiment, tally), figures(experiment, tally))
        self._list_tables()
        added = _("Virtual: {turns}").format(turns=trials(experiment, sum(map(sum, tally.virtual))))
        self._added.setText(added if tally.virtual else _("Add virtual dice"))
        self._real_only.setEnabled(bool(tally.virtual))
        has_rows = bool(self.lesson.rows_of(experiment))
        self._afresh.set_content(_("Bring back") if tally.empty and has_rows else _("Start afresh"))
        self._afresh.setEnabled(has_rows)

    def _list_tables(self) -> None:
        keys = list(self.lesson.rows_of(self._experiment, virtual=False, put_aside=False))
        if self.correcting not in keys:
            self.correcting = None
        typed = keys.index(self.correcting) if self.correcting else len(keys)
        self.entry.name_table(typed, bool(self.correcting))
        if lines := [self._line(table_title(number), key) for number, key in enumerate(keys, 1)]:
            self._lines.fill(*lines, None)
            latest = lines[min(typed, len(lines) - 1)]
            # Once the new lines have their places.
            QTimer.singleShot(20, latest, lambda: self._list.ensureWidgetVisible(latest, 0, 0))
        else:
            hint = _("Type each table’s count under the chart, and press Enter. It is saved as you go.")
            self._lines.fill(note(hint), None, row(None, illustration("ship", 170), None), None)

    def _line(self, title: str, key: str) -> Group:
        label = f"{title}: {row_words(self._experiment, self.lesson.rows[key].counts)}"
        style, name = CHOSEN if key == self.correcting else PLAIN, _("Correct {entry}").format(entry=label)
        correct = Button(label, partial(self.correct, key), style, size=22, height=42, name=name)
        take_away = partial(self._take_away, {key: None}, _("Removed: {entry}.").format(entry=title))
        remove = Button("", take_away, sign="cross", height=42, name=_("Remove {entry}").format(entry=label))
        return Group(row((correct, 1), remove, gap=6))

    def _change(self, changes: RowChanges, entered: bool = False) -> None:
        """Counts that are half typed stay, unless they are what was ``entered``, or their table has gone."""
        lesson, corrected = self.lesson.with_rows(changes), self.correcting
        # The turns that were offered for one table are not another's.
        renumbered = len(lesson.tally("crews").tables) != len(self.lesson.tally("crews").tables)
        save_lesson(self._shell.store, *self._keys, lesson)
        if self.notice.offer.isHidden():  # A refusal is over, while Undo is still of use.
            self.notice.hide()
        self.refresh()
        if entered or self.correcting != corrected or (renumbered and not self.entry.fields[0].text()):
            self.correct(None)
        elif not all(one and one.virtual for one in changes.values()):  # Those arrive amid other typing.
            self.entry.focus(0)
        self._shell.announce(". ".join(filter(None, summary(self._experiment, self.tally))))

    def _adopt(self) -> None:
        self._change(self._lessons.value.get(NO_CLASS, UNDATED).rows)
        save_lesson(self._shell.store, NO_CLASS, UNDATED, Lesson())

    def _toggle_reveal(self) -> None:
        self._revealed = not self._revealed
        self.refresh()
        self._shell.announce(self.view.accessibleName())

    def _tell(self, sentence: str, offer: NoticeOffer | None = None) -> None:
        self.notice.tell(sentence, offer)
        self._shell.announce(sentence)

    def _enter(self, counts: Counts) -> None:
        if self.correcting and (table := self.lesson.rows.get(self.correcting)):
            self._change({self.correcting: replace(table, counts=counts)}, entered=True)
        else:
            self._change(self.lesson.adding(self._experiment, [counts]), entered=True)

    def _play(self, count: int) -> None:
        # A new job cancels the one before it, and so takes over its count.
        self._waiting = count + (self._waiting if self.playing.busy else 0)
        self._added.setText(_("Rolling…"))
        before = sum(map(sum, self.tally.tables + self.tally.virtual))
        self.playing.start(partial(play, self._experiment, self._waiting, before, self._dice), self._played)

    def _played(self, rows: tuple[Counts, ...]) -> None:
        self._change(self.lesson.adding(self._experiment, rows, virtual=True))

    def _take_away(self, changes: RowChanges, sentence: str) -> None:
        before = {key: self.lesson.rows.get(key) for key in changes}
        self._change(changes)
        self._tell(sentence, (_("Undo"), lambda: self._change(before)))

    def _remove_virtual(self) -> None:
        self.playing.cancel()
        rows = self.lesson.rows_of(self._experiment, virtual=True, put_aside=False)
        self._take_away(dict.fromkeys(rows), _("The virtual dice are removed."))

    def _start_afresh(self) -> None:
        self.playing.cancel()
        if self.tally.empty:
            self._change(self.lesson.bringing_back(self._experiment))
        else:
            self._take_away(self.lesson.starting_afresh(self._experiment), _("This chart is empty again."))
