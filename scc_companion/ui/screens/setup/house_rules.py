"""The form for house rules, with a control for each declared rule."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scc_companion.game import FAMILY, MATCH, MAX_ROUNDS, Rules
from scc_companion.game.house_rules import HOUSE_RULES, HouseRule, Scoring
from scc_companion.i18n import _, translated
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import Group, column

_FIRST_TARGET = 50


class HouseRules(Group):
    """Only the controls that make sense with the other choices are shown."""

    def __init__(self, rules: Rules, on_change: Callable[[Rules], None]) -> None:
        self._rules, self._on_change = rules, on_change
        # By field: its line of the form, and what shows a value there.
        self._lines = {field: self._line(rule) for field, rule in HOUSE_RULES.items()}
        self._race = Switch(_("Race to a total, however many rounds"), False, self._set_race)
        scoring, *others = (line for line, _show in self._lines.values())
        super().__init__(column(scoring, self._race, *others, gap=6))
        self.show_rules(rules)

    def _line(self, rule: HouseRule) -> tuple[QWidget, Callable[..., None]]:
        label, on_change = translated(rule.label), partial(self._changed, rule.field)
        if rule.is_switch:
            switch = Switch(label, False, on_change)
            return switch, switch.setChecked
        control: Stepper | RadioGroup[object]
        if isinstance(rule.values, range):
            control = Stepper(label, rule.values, rule.values[0], on_change)
        else:
            buttons = {value: rule.words(value).button for value in rule.values}
            control = RadioGroup(label, buttons, next(iter(buttons)), on_change)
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

    def _changed(self, field: str, value: object) -> None:
        """Three rules move others with them."""
        linked: dict[str, Callable[..., None]] = {
            "scoring": self._set_scoring,
            "rounds": self._set_rounds,
            "points_needed": self._set_needed,
        }
        if field in linked:
            linked[field](value)
        else:
            self._set(**{field: value})

    def _set_scoring(self, scoring: Scoring) -> None:
        usual = {field: getattr(FAMILY, field) for field, rule in HOUSE_RULES.items() if rule.scoring}
        needed = min(MATCH.points_needed or MAX_ROUNDS, self._rules.rounds)
        self._set(**usual | {"scoring": scoring, "points_needed": needed})

    def _set_race(self, on: bool) -> None:
        self._set(target=_FIRST_TARGET if on else None, rounds=FAMILY.rounds)

    def _set_rounds(self, rounds: int) -> None:
        needed = self._rules.points_needed
        self._set(rounds=rounds, points_needed=needed and min(needed, rounds))

    def _set_needed(self, needed: int) -> None:
        self._set(points_needed=needed, rounds=max(needed, self._rules.rounds))

    def _set(self, **fields: object) -> None:
        self._on_change(replace(self._rules, **fields))
