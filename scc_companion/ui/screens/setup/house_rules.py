"""The form for house rules, with a control for each declared rule."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scc_companion.game import FAMILY, MATCH, MAX_ROUNDS, Rules
from scc_companion.game.house_rules import HOUSE_RULES, HouseRule
from scc_companion.i18n import _, translated
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import Group, column

_FIRST_TARGET = 50


class HouseRules(Group):
    """Only the controls that make sense with the other choices are shown."""

    def __init__(self, on_change: Callable[[Rules], None]) -> None:
        self._rules, self._on_change = FAMILY, on_change
        # By field: its line of the form, and what shows a value there.
        self._lines = {field: self._line(rule) for field, rule in HOUSE_RULES.items()}
        self._race = Switch(_("Race to a total, however many rounds"), False, self._set_race)
        scoring, *others = (line for line, _show in self._lines.values())
        super().__init__(column(scoring, self._race, *others, gap=6))

    def _line(self, rule: HouseRule) -> tuple[QWidget, Callable[..., None]]:
        label, on_change = translated(rule.label), partial(self._set, rule.field)
        if rule.is_switch:
            switch = Switch(label, False, on_change)
            return switch, switch.setChecked
        control: Stepper | RadioGroup[object]
        if isinstance(rule.values, range):
            control = Stepper(label, rule.values, rule.values[0], on_change)
        else:
            control = RadioGroup(label, {one: rule.words(one).button for one in rule.values}, None, on_change)
        return Group(labelled(label, control)), control.show_value

    def show_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._race.setChecked(rules.target is not None)
        self._race.setHidden(rules.gives_points)
        unused = "rounds" if rules.target else "target"
        for field, (line, show) in self._lines.items():
            value = getattr(rules, field)
            show(rules.rounds if value is None else value)
            line.setHidden(field == unused or not HOUSE_RULES[field].fits(rules.scoring))

    def _set(self, field: str, value: Any) -> None:
        """Three rules move others with them."""
        rules, linked = self._rules, {}
        if field == "scoring":
            linked = {name: getattr(FAMILY, name) for name, rule in HOUSE_RULES.items() if rule.scoring}
            linked["points_needed"] = min(MATCH.points_needed or MAX_ROUNDS, rules.rounds)
        elif field == "rounds":
            linked["points_needed"] = rules.points_needed and min(rules.points_needed, value)
        elif field == "points_needed":
            linked["rounds"] = max(value, rules.rounds)
        self._on_change(replace(rules, **linked | {field: value}))

    def _set_race(self, on: bool) -> None:
        self._on_change(replace(self._rules, target=_FIRST_TARGET if on else None, rounds=FAMILY.rounds))
