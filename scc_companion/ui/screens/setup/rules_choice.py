"""Which game: Family, Match, a named set, or house rules that are folded away."""

from collections.abc import Callable

from scc_companion.game import FAMILY, MATCH, PRESETS, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import rules_label, rules_name
from scc_companion.ui.screens.player_row import ROLL_COUNTS
from scc_companion.ui.screens.setup.house_rules import HouseRules
from scc_companion.ui.screens.setup.roster import Roster
from scc_companion.ui.screens.setup.rules_naming import RulesNaming
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import CHOSEN, QUIET, Button
from scc_companion.ui.widgets.choices import Radio, RadioGroup, Tile
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import Card, Group, column, row
from scc_companion.ui.widgets.text import heading, note


class RulesChoice(Group):
    def __init__(self, shell: Shell, roster: Roster, on_choose: Callable[[Rules], None]) -> None:
        self._shell, self._roster, self._on_choose = shell, roster, on_choose
        self._named: dict[Rules, str] | None = None
        self.unfold = Button("", self._toggle, size=18, height=42)
        self._summary, self._form, self._games = note(), column(gap=6, margin=14), column()
        self._fold = Card(self._form)
        top = row(heading(_("Which game?")), None, self.unfold)
        super().__init__(column(top, self._summary, self._fold, self._games, gap=8))
        self._fold.hide()

    def show_rules(self) -> None:
        """Follow the settings."""
        settings, is_open = self._shell.settings, not self._fold.isHidden()
        rules = settings.table.rules
        named = {one: name for name, one in settings.named_rules.items() if one not in PRESETS.values()}
        if named != self._named:
            self._offer(named)
        self._group.show_value(rules)
        if is_open:
            self.house_rules.show_rules(rules)
            self._rolls.show_value(self._roster.rolls)
            self.naming.show_rules(rules)
        nameless = rules not in self._group.buttons
        self.unfold.set_content(_("House rules"), CHOSEN if nameless else QUIET, "up" if is_open else "down")
        self._summary.setText(rules_label(rules))
        self._summary.setHidden(is_open or not nameless)

    def take_typing(self) -> bool:
        """False if a name that was typed for the rules is refused."""
        return self._fold.isHidden() or self.naming.take_typing()

    def _offer(self, named: dict[Rules, str]) -> None:
        options: dict[Rules, Radio] = {
            FAMILY: Tile(rules_name(FAMILY), _("Six rounds. The most treasure wins."), "treasure", 124),
            MATCH: Tile(rules_name(MATCH), _("Win three of five rounds. Hold either die."), "trophy", 124),
        }
        for rules, name in named.items():
            options[rules] = Radio(name, size=21, height=54)
            options[rules].setAccessibleDescription(rules_label(rules))
        self._named, self._group = named, RadioGroup("", options, FAMILY, self._on_choose, gap=12, across=2)
        self._games.fill(self._group)

    def _toggle(self) -> None:
        if not self._form.count():  # It is made when first opened, as most launches never need it.
            label = _("Rolls for everybody")
            self.house_rules, self.naming = HouseRules(self._on_choose), RulesNaming(self._shell)
            self._rolls = Stepper(label, ROLL_COUNTS, self._roster.rolls, self._roster.set_table_rolls)
            self._form.add(self.house_rules, labelled(label, self._rolls), self.naming)
        self._fold.setHidden(not self._fold.isHidden())
        self._shell.refresh()
