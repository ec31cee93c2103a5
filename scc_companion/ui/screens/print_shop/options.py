"""The print shop's options. Only those that matter to the chosen sheet are shown."""

import dataclasses
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator

from scc_companion.game import MAX_PLAYERS, MAX_ROUNDS, PRESETS, Player, RuleError, Rules, names
from scc_companion.i18n import _
from scc_companion.narration.rules import rules_name
from scc_companion.sheets import MAX_PAGES, PAPER_SIZES, SHEETS, Layout, Request, fresh_seed, paper_name
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import Field, Stepper, labelled
from scc_companion.ui.widgets.layout import Group, column
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text


class Options(Group):
    def __init__(self, request: Request, on_change: Callable[[], None]) -> None:
        self.request, self._on_change = request, on_change
        self._table = request.players
        # Why the names as typed cannot be used.
        self.refusal = ""
        papers = {paper: paper_name(paper) for paper in PAPER_SIZES}
        layouts: dict[Layout, str] = {"table": _("Whole table"), "child": _("One child")}
        named = request.named_rules
        rules = {one: rules_name(one, named) for one in (request.rules, *PRESETS.values(), *named.values())}
        self.paper = RadioGroup(_("Paper"), papers, request.paper, lambda paper: self.set(paper=paper))
        self.ink_saver = Switch(_("Ink saver, to colour in"), False, lambda on: self.set(ink_saver=on))
        self.rules = Picker(_("Rules"), rules, request.rules, self._set_rules)
        self.rounds = Stepper(
            _("Rounds"),
            range(1, MAX_ROUNDS + 1),
            request.rules.rounds,
            lambda n: self._set_rules(replace(self.request.rules, rounds=n)),
        )
        self.names = Field(_("Names, with commas between"), self._listed(), size=19)
        self.names.setPlaceholderText(_("None: blank lines"))
        self.names.textEdited.connect(self._read_names)
        self.columns = Stepper(
            _("Players"), range(1, MAX_PLAYERS + 1), request.columns, lambda n: self.set(columns=n)
        )
        self.per_child = Switch(_("A guide for each name"), False, lambda on: self.set(per_child=on))
        self.layouts = RadioGroup(
            _("Score pad"), layouts, request.layout, lambda layout: self.set(layout=layout)
        )
        self.pages = Stepper(
            _("Pad pages"), range(1, MAX_PAGES + 1), request.pages, lambda n: self.set(pages=n)
        )
        self.seed = Field(_("Sheet number"), str(request.seed), size=19)
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), self.seed))
        self.seed.textChanged.connect(lambda typed: self.set(seed=int(typed or 0)))
        self.fresh = Button(
            _("Other dice, please"), lambda: self.seed.setText(str(fresh_seed())), picture="cup", height=54
        )
        self.answers = Switch(_("With the answer key"), True, lambda on: self.set(answers=on))
        self._lines = {
            "rules": Group(labelled(_("Rules"), self.rules)),
            "players": Group(column(Text(self.names.accessibleName(), 18, "soft"), self.names, gap=2)),
            "per_child": self.per_child,
            "layout": self.layouts,
            "columns": Group(labelled(_("Players"), self.columns)),
            "rounds": Group(labelled(_("Rounds"), self.rounds)),
            "pages": Group(labelled(_("Pad pages"), self.pages)),
            "answers": self.answers,
            "seed": Group(column(labelled(_("Sheet number"), self.seed), self.fresh)),
        }
        super().__init__(
            column(labelled(_("Paper"), self.paper), self.ink_saver, *self._lines.values(), gap=9)
        )
        self._show_lines()

    def set(self, **fields: Any) -> None:
        self.request = dataclasses.replace(self.request, **fields)
        self._show_lines()
        self._on_change()

    def _show_lines(self) -> None:
        request = self.request
        wanted = set(SHEETS[request.sheet].options)
        if "layout" in wanted:
            wanted |= (
                {"rounds", "columns"} if not request.players and request.layout == "table" else {"rounds"}
            )
        if request.rules.target:
            wanted.discard("rounds")
        for key, line in self._lines.items():
            line.setHidden(key not in wanted)

    def _set_rules(self, rules: Rules) -> None:
        self.rounds.show_value(rules.rounds)
        self.set(rules=rules)

    def _listed(self) -> str:
        return ", ".join(player.name for player in self._table)

    def _read_names(self, typed: str) -> None:
        # Those at the table keep their colours and extra rolls, and any comma in their names.
        known = {names.identity(player.name): player for player in self._table}
        players = self._table
        self.refusal = ""
        try:
            if typed != self._listed():
                listed = [
                    replace(known.get(names.identity(name), Player(name)), name=name)
                    for name in names.split(typed)
                ]
                players = tuple(listed)
        except RuleError as refusal:
            self.refusal = str(refusal)
        self.set(players=players)
