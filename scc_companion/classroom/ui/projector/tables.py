"""The list of what has been entered, in which each line can be corrected or removed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from scc_companion.classroom.pooling import Experiment
from scc_companion.classroom.sentences import row_words, table_name
from scc_companion.classroom.tallies import Counts
from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN, Button
from scc_companion.ui.widgets.layout import BoxLayout, Scroll, column, illustration, row
from scc_companion.ui.widgets.text import note


class TableList(Scroll):
    def __init__(self, on_correct: Callable[[int], object], on_remove: Callable[[int], object]) -> None:
        self._lines = column(gap=6)
        super().__init__(self._lines)
        self._on_correct, self._on_remove = on_correct, on_remove

    def show_tables(self, experiment: Experiment, tables: tuple[Counts, ...], correcting: int | None) -> None:
        lines = [
            self._line(index, row_words(experiment, counts), index == correcting)
            for index, counts in enumerate(tables)
        ]
        hint = _("Type each table’s count under the chart, and press Enter. It is saved as you go.")
        if not lines:
            self._lines.fill(note(hint), None, row(None, illustration("ship", 170), None), None)
        else:
            self._lines.fill(*lines, None)
            latest = next(lines[-1 if correcting is None else correcting].widgets())
            # Once the new lines have their places.
            QTimer.singleShot(20, latest, lambda: self.ensureWidgetVisible(latest, 0, 0))

    def _line(self, index: int, counts: str, chosen: bool) -> BoxLayout:
        label = f"{table_name(index)}: {counts}"
        correct = Button(
            label,
            partial(self._on_correct, index),
            CHOSEN if chosen else PLAIN,
            size=22,
            height=42,
            name=_("Correct {entry}").format(entry=label),
        )
        name = _("Remove {entry}").format(entry=label)
        remove = Button("", partial(self._on_remove, index), sign="cross", height=42, name=name)
        return row((correct, 1), remove, gap=6)
