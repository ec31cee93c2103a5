"""The screen on which the user says which columns hold the names."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scc_companion.game import RuleError
from scc_companion.i18n import _, ngettext
from scc_companion.people.name_lists.choice import Name, names
from scc_companion.people.name_lists.tables import NameTable, read_table
from scc_companion.ui.screens.name_grid.chosen_names import ChosenNames, Outcome
from scc_companion.ui.screens.name_grid.grid import NameGrid
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, column, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import heading, note


def whole_names(listed: Sequence[Name]) -> Outcome:
    count = ngettext("{count} name", "{count} names", len(listed)).format(count=len(listed))
    return Outcome(count, [name.whole for name in listed])


class GridScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        table: NameTable,
        take: Callable[[Sequence[Name]], None],
        outcome: Callable[[Sequence[Name]], Outcome] = whole_names,
        path: Path | None = None,
    ) -> None:
        """``take`` gets the chosen names once the screen has closed. ``path`` is the table's file."""
        super().__init__(shell, _("Lists of names"))
        self._take, self._outcome, self._path = take, outcome, path
        self.chosen, self._holder = ChosenNames(self._use), row(margin=12)
        sheets = {sheet: sheet for sheet in table.sheets or [table.sheet]}
        self.sheets = Picker(_("Sheet"), sheets, table.sheet, self._turn_to)
        self._all = Button("", lambda: self.grid.tick_all_or_none(), size=18, height=42)
        hint = _("Tick the rows to use. Nothing else from this list is kept.")
        hint = f"{path.name}. {hint}" if path else hint
        question = column(heading(_("Which columns hold the names?")), note(hint), gap=2)
        below = row((Card(self._holder), 70), (self.chosen, 30), gap=16)
        self.setLayout(column(row((question, 1), self.sheets, self._all), (below, 1), gap=10, margin=20))
        self.sheets.setHidden(not table.sheets)
        self._show_table(table)

    def enter(self) -> None:
        (self.chosen.use if self.chosen.use.isEnabled() else self.grid.pickers[0]).setFocus()
        self.shell.announce(self.chosen.summary)

    def _turn_to(self, sheet: str) -> None:
        assert self._path
        try:
            self._show_table(read_table(self._path, sheet))
        except RuleError as refusal:
            self.sheets.setCurrentText(self.grid.cells.table.sheet)
            self.shell.notify(str(refusal))

    def _show_table(self, table: NameTable) -> None:
        self.grid = NameGrid(table, self._show_names)
        self._holder.fill(self.grid)
        self._show_names()

    def _show_names(self) -> None:
        table, choice = self.grid.cells.table, self.grid.cells.choice
        self._all.set_content(_("Untick all") if choice.ticked else _("Tick all"))
        self._names = names(table, choice)
        outcome = self._outcome(self._names)
        asking = _("Above a column of names, choose what it holds.") * (set(choice.roles) == {"out"})
        self.chosen.show_outcome(outcome._replace(remark=asking or outcome.remark), table.warning)
        self.shell.announce(self.chosen.summary)

    def _use(self) -> None:
        self.shell.back()
        self._take(self._names)
