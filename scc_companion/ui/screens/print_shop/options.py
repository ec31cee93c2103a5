"""The print shop's options. Only those that matter to the chosen sheet are shown."""

import dataclasses
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scc_companion.game import MAX_PLAYERS, MAX_ROUNDS, PRESETS, Player, RuleError, Rules, names
from scc_companion.game.seating import TABLE_SIZES, USUAL_TABLE_SIZE
from scc_companion.i18n import _
from scc_companion.narration.rules import rules_name
from scc_companion.people.name_lists.text import Reading, read_text, table_from_text
from scc_companion.sheets.request import MAX_PAGES, PAPER_SIZES, Paper, Request, Sheet, paper_name
from scc_companion.ui.screens.list_pasting import ask_for_names
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import Field, Stepper, labelled
from scc_companion.ui.widgets.layout import Group, column
from scc_companion.ui.widgets.other_readings import OtherReadings
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text


class Options(Group):
    def __init__(
        self, shell: Shell, request: Request, table_rules: Rules, on_change: Callable[[], None]
    ) -> None:
        self._shell, self.request, self._on_change = shell, request, on_change
        # The players at the table, and those whose names the field was last filled with.
        self._table = self._shown = request.players
        # The names in the field before a list that was pasted into it.
        self._before: list[str] = []
        # Why the names as typed cannot be used.
        self.refusal = ""
        papers = {paper: paper_name(paper) for paper in PAPER_SIZES}
        layouts = {"table": _("Whole table"), "child": _("One child")}
        parts = {
            "fridge": _("The page for the fridge"),
            "certificates": _("The children’s certificates"),
            "all": _("All pages"),
        }
        named = request.named_rules
        offered = (table_rules, *PRESETS.values(), *named.values(), request.rules)
        rules = {one: rules_name(one, named) for one in offered}
        self.paper = RadioGroup(_("Paper"), papers, request.paper, self._set_paper)
        # The choice for sheets that are for colouring in is kept apart from that for the others.
        self._inks = {False: False, True: True, request.sheet.to_colour_in: request.ink_saver}
        self.ink_saver = Switch(_("Ink saver, to colour in"), request.ink_saver, self._set_ink)
        self._children = column(gap=2)
        self.rules = Picker(_("Rules"), rules, request.rules, self._setter("rules"))
        self._rounds = Stepper(_("Rounds"), range(1, MAX_ROUNDS + 1), request.rules.rounds, self._set_rounds)
        self.names = Field(_("Names, with commas between"), self._listed(), size=19)
        self.names.setPlaceholderText(_("None: blank lines"))
        self.names.textEdited.connect(self._read_names)
        self.others = OtherReadings(self._show_reading)
        self._table_names = Button(_("Use the table’s names"), self._use_table, QUIET, size=17, height=34)
        self._per_child = Switch(_("A guide for each name"), False, self._setter("per_child"))
        self._own_sheets = Switch(_("A sheet for each name"), False, self._setter("per_child"))
        size = request.table_size or USUAL_TABLE_SIZE
        self._table_size = Stepper(_("Table size"), TABLE_SIZES, size, self._setter("table_size"))
        columns = Stepper(_("Players"), range(1, MAX_PLAYERS + 1), request.columns, self._setter("columns"))
        self.pages = Stepper(_("Pad pages"), range(1, MAX_PAGES + 1), request.pages, self._setter("pages"))
        caption = Text(self.names.accessibleName(), 18, "soft")
        self._lines: dict[str, QWidget] = {
            "evening": RadioGroup("", parts, request.part, self._setter("part"), 5, upright=True),
            "certificates": Group(self._children),
            "rules": Group(labelled(_("Rules"), self.rules)),
            "own_sheets": self._own_sheets,
            "players": Group(column(caption, self.names, self.others, self._table_names, gap=2)),
            "table_size": Group(labelled(_("Table size"), self._table_size)),
            "per_child": self._per_child,
            "layout": RadioGroup(_("Score pad"), layouts, request.layout, self._setter("layout")),
            "columns": Group(labelled(_("Players"), columns)),
            "rounds": Group(labelled(_("Rounds"), self._rounds)),
            "pages": Group(labelled(_("Pad pages"), self.pages)),
        }
        self._column = column(labelled(_("Paper"), self.paper), self.ink_saver, *self._lines.values(), gap=9)
        super().__init__(self._column)
        self._show_lines()

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.set(**{field: value})

    def add_line(self, option: str, line: QWidget, after: str) -> None:
        """A feature's own control, shown for the sheets that have this option or purpose."""
        self._column.insert(self._column.indexOf(self._lines[after]) + 1, line)
        self._lines[option] = line
        self._show_lines()

    def choose(self, sheet: Sheet) -> None:
        self.set(sheet=sheet, ink_saver=self._inks[sheet.to_colour_in])

    def offer_certificates(self, to: list[str]) -> None:
        """A switch for each name of the evening."""
        for name in to:
            self._children.add(Switch(name, name not in self.request.grown_ups, partial(self._certify, name)))

    def _certify(self, name: str, on: bool) -> None:
        self.set(grown_ups=self.request.grown_ups - {name} if on else self.request.grown_ups | {name})

    def _set_paper(self, paper: Paper) -> None:
        self._shell.remember(replace(self._shell.settings, paper=paper))
        self.set(paper=paper)

    def _set_ink(self, on: bool) -> None:
        self._inks[self.request.sheet.to_colour_in] = on
        self.set(ink_saver=on)

    def set(self, **fields: Any) -> None:
        self.request = dataclasses.replace(self.request, **fields)
        self._show_lines()
        self._on_change()

    @property
    def typed(self) -> str:
        """The field's text, unless that is just the names with which it began."""
        return self.names.text() if self.request.players != self._table or self.refusal else ""

    def type_names(self, typed: str) -> None:
        self.names.setText(typed)
        self._read_names(typed)

    def _use_table(self) -> None:
        self._shown = self._table
        self.type_names(self._listed())
        self.names.setFocus()

    def _show_lines(self) -> None:
        request = self.request
        self._table_names.setVisible(bool(self._table) and request.players != self._table)
        self.ink_saver.setChecked(request.ink_saver)
        self._per_child.setChecked(request.per_child)
        self._own_sheets.setChecked(request.per_child)
        self._rounds.show_value(request.rules.rounds)
        options = {request.sheet.purpose, *request.sheet.options}
        at_tables = "table_size" in options and request.table_size is not None
        special = {
            "certificates": "evening" in options and request.part == "certificates",
            "players": "players" in options and (request.per_child or "own_sheets" not in options),
            "table_size": at_tables,
            "per_child": "per_child" in options and not at_tables,  # At several, every child gets a mat.
            "columns": "layout" in options and request.layout == "table" and not request.players,
            "rounds": "layout" in options and not request.rules.target,
        }
        for key, line in self._lines.items():
            line.setHidden(not special.get(key, key in options))

    def _set_rounds(self, rounds: int) -> None:
        self.set(rules=replace(self.request.rules, rounds=rounds))

    def _listed(self) -> str:
        return ", ".join(player.name for player in self._shown)

    def _read_names(self, typed: str) -> None:
        listed, pasted = self._listed(), re.search("[\\n\\r\\t]", typed)
        self._before = []
        # The names that the field was filled with stay whole, with any comma in them.
        if typed == listed or (pasted and typed.startswith(listed) and self._shown == self.request.players):
            self._before, typed = [player.name for player in self._shown], typed.removeprefix(listed)
        if table := table_from_text(typed):
            self.others.offer(())
            self.names.setText(", ".join(player.name for player in self.request.players))
            ask_for_names(self._shell, table, lambda readings: self._show_reading(readings[0]))
            return
        readings = read_text(typed)
        self.others.offer(readings)
        (self._show_reading if pasted else self._take)(readings[0])

    def _show_reading(self, reading: Reading) -> None:
        self._take(reading)
        if not self.refusal:
            self._shown = self.request.players
        self.names.setText(", ".join([*self._before, *reading.names]))

    def _take(self, reading: Reading) -> None:
        # Those at the table keep their colours and extra rolls.
        known = {names.identity(player.name): player for player in self._table}
        players, self.refusal = self._table, ""
        try:
            players = tuple(
                replace(known.get(names.identity(name), Player(name)), name=name)
                for name in (*self._before, *reading.names)
            )
        except RuleError as refusal:
            self.refusal = str(refusal)
        # The size counts only while it is shown.
        self.set(players=players, table_size=self._table_size.value if len(players) > MAX_PLAYERS else None)
