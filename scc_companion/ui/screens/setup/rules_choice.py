"""Which game: Family, Match, a named set, or house rules that are folded away."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import FAMILY, MATCH, PRESETS, ROLLS, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import rules_label, rules_name
from scc_companion.ui.screens.setup.house_rules import HouseRules
from scc_companion.ui.screens.setup.rules_naming import RulesNaming
from scc_companion.ui.screens.setup.seats import ROLL_COUNTS
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import CHOSEN, QUIET, Button
from scc_companion.ui.widgets.choices import Radio, RadioGroup, Tile
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import Card, Group, column
from scc_companion.ui.widgets.text import note

_NAMED_ACROSS = 2


class Unfolded(NamedTuple):
    card: Card
    house_rules: HouseRules
    naming: RulesNaming
    rolls: Stepper


class RulesChoice:
    """The screen places ``games``, the button ``unfold``, and the ``fold`` that it opens."""

    def __init__(self, shell: Shell, on_change: Callable[[], None], set_rolls: Callable[[int], None]) -> None:
        self._shell, self._on_change, self._set_rolls = shell, on_change, set_rolls
        self._rolls = ROLLS
        self._named: dict[Rules, str] | None = None
        self._groups: list[RadioGroup[Rules]] = []
        self._rows = column(gap=10)
        self.games = Group(self._rows)
        self.unfold = Button("", self._toggle, size=18, height=42)
        self._summary = note()
        self.fold = column(self._summary)
        # Made when it is first opened.
        self.unfolded: Unfolded | None = None
        self.show_rules()

    def show_rules(self) -> None:
        """Follow the settings."""
        settings = self._shell.settings
        rules = settings.table.rules
        named = {one: name for name, one in settings.named_rules.items() if one not in PRESETS.values()}
        if named != self._named:
            self._offer(named)
        for group in self._groups:
            group.show_value(rules)
        if self.unfolded:
            self.unfolded.house_rules.show_rules(rules)
            self.unfolded.naming.show_rules(rules)
        is_open = self.unfolded is not None and not self.unfolded.card.isHidden()
        nameless = rules not in PRESETS.values() and rules not in named
        self.unfold.set_content(_("House rules"), CHOSEN if nameless else QUIET, "up" if is_open else "down")
        self._summary.setText(rules_label(rules))
        self._summary.setHidden(is_open or not nameless)

    def take_typing(self) -> bool:
        """False if a name that was typed for the rules is refused."""
        unfolded = self.unfolded
        return not unfolded or unfolded.card.isHidden() or unfolded.naming.take_typing()

    def show_rolls(self, rolls: int) -> None:
        self._rolls = rolls
        if self.unfolded:
            self.unfolded.rolls.show_value(rolls)

    def _offer(self, named: dict[Rules, str]) -> None:
        self._named = named
        presets: dict[Rules, str | Radio] = {
            FAMILY: Tile(rules_name(FAMILY), _("Six rounds. The most treasure wins."), "treasure", 124),
            MATCH: Tile(rules_name(MATCH), _("Win three of five rounds. Hold either die."), "trophy", 124),
        }
        radios = [(rules, Radio(name, size=21, height=54)) for rules, name in named.items()]
        for rules, radio in radios:
            radio.setAccessibleDescription(rules_label(rules))
        rows: list[dict[Rules, str | Radio]] = [
            dict(radios[first : first + _NAMED_ACROSS]) for first in range(0, len(radios), _NAMED_ACROSS)
        ]
        self._groups = [RadioGroup("", some, FAMILY, self._choose, gap=12) for some in (presets, *rows)]
        self._rows.fill(*self._groups)

    def _choose(self, rules: Rules) -> None:
        settings = self._shell.settings
        self._shell.remember(replace(settings, table=replace(settings.table, rules=rules)))
        self._changed()

    def _changed(self) -> None:
        self.show_rules()
        self._on_change()

    def _toggle(self) -> None:
        if self.unfolded:
            self.unfolded.card.setHidden(not self.unfolded.card.isHidden())
        else:
            house_rules = HouseRules(self._shell.settings.table.rules, self._choose)
            naming = RulesNaming(self._shell, self._changed)
            label = _("Rolls for everybody")
            rolls = Stepper(label, ROLL_COUNTS, self._rolls, self._set_rolls)
            card = Card(column(house_rules, labelled(label, rolls), naming, gap=6, margin=14))
            self.unfolded = Unfolded(card, house_rules, naming, rolls)
            self.fold.add(card)
            card.show()
        self._changed()
