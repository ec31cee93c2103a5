"""Giving house rules a name, and renaming, changing and removing a named set."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent

from scc_companion.game import PRESETS, RuleError, Rules
from scc_companion.game.named_rules import with_name, without
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import CHOSEN, ENTER_KEYS, Button
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.text import RemarkText


def _remember(shell: Shell, named: dict[str, Rules]) -> None:
    shell.remember(replace(shell.settings, named_rules=named))
    shell.refresh()


def _bring_back(shell: Shell, lost: dict[str, Rules], instead_of: str) -> None:
    others = {name: rules for name, rules in shell.settings.named_rules.items() if name != instead_of}
    _remember(shell, others | lost)


class RulesNaming(Group):
    """Keeping changed rules under their old name changes that set. Under a new name they are another."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        # The named set from which the rules on the table were made.
        self._changing: str | None = None
        self._shown: tuple[Rules, str | None] | None = None
        self.field = Field(_("A name for these rules"), size=19)
        self.field.setPlaceholderText(self.field.accessibleName())
        self.keep = Button(_("Keep these rules"), self._keep, CHOSEN, size=18, height=46)
        self.remove = Button("", self._remove, sign="cross", height=46, name=_("Remove these named rules"))
        self.message = RemarkText()
        super().__init__(column(row((self.field, 1), self.keep, self.remove, gap=8), self.message, gap=4))

    def show_rules(self, rules: Rules) -> None:
        name = next((name for name, one in self._shell.settings.named_rules.items() if one == rules), None)
        if (rules, name) == self._shown:  # What has been typed or said still holds.
            return
        self._shown = rules, name
        if name is not None or rules in PRESETS.values():
            self._changing = name
            self.field.setText(name or "")
        self.remove.setVisible(name is not None)
        self.message.setText("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:  # It would start the game.
            self._keep()
        else:
            event.ignore()

    def take_typing(self) -> bool:
        """Keep a name that was typed and not yet entered. False if it is refused."""
        typed = self.field.isModified() and self.field.text().strip()
        return not typed or self._shell.settings.table.rules in PRESETS.values() or self._keep()

    def _keep(self) -> bool:
        before, rules = self._shell.settings.named_rules, self._shell.settings.table.rules
        try:
            named = with_name(before, self.field.text(), rules, self._changing)
        except RuleError as refusal:
            self._tell(str(refusal), "red")
            self.field.setFocus()
            return False
        _remember(self._shell, named)
        name = in_sentence(self.field.text())
        if lost := {old: one for old, one in before.items() if one != rules and one not in named.values()}:
            news = _("“{name}” now means these rules, in place of the earlier ones.")
            undo = _("Undo"), partial(_bring_back, self._shell, lost, self.field.text())
            self._shell.notify(news.format(name=name), undo)
        else:
            self._tell(_("“{name}” now stands beside Family and Match.").format(name=name), "green")
        return True

    def _remove(self) -> None:
        self.keep.setFocus()
        _remember(self._shell, without(self._shell.settings.named_rules, self._shell.settings.table.rules))
        news = _("“{name}” is removed. Keep these rules to bring it back.")
        self._tell(news.format(name=in_sentence(self.field.text())), "green")

    def _tell(self, sentence: str, colour: str) -> None:
        self.message.set_coloured_text(sentence, colour)
        self._shell.announce(sentence)
