"""Help: the rules in force and the keys, on one screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence

from scc_companion.i18n import _
from scc_companion.narration.rules import rule_lines, rules_name
from scc_companion.ui.platform.keys import full_screen_keys
from scc_companion.ui.screens.about import AboutScreen
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, Button
from scc_companion.ui.widgets.crew_strip import crew_strip
from scc_companion.ui.widgets.layout import column, headed_list, row
from scc_companion.ui.widgets.text import Text


def _key_name(key: str | QKeySequence.StandardKey) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def _keys() -> list[tuple[str, str]]:
    standard = QKeySequence.StandardKey
    return [
        ("1 – 6", _("Enter or pick a die")),
        (_("Backspace"), _("Take back the last die")),
        (_("Space"), _("Roll the virtual dice")),
        (_("Enter"), _("Keep, pass the dice, or hurry the computer")),
        (_("Left, Right"), _("Hold or release a die")),
        ("0", _("Just the score: sunk")),
        (_("2 – 12, Enter"), _("Just the score; in mid-turn, type + first")),
        ("A, B, C", _("Take what the message offers")),
        (f"{_key_name(standard.Undo)}, {_key_name(standard.Redo)}", _("Undo, redo")),
        (_("Tab"), _("Reach any button, or a score to change")),
        (_key_name(standard.New), _("A new game")),
        (_key_name(standard.Print), _("Print shop")),
        ("M", _("Mute")),
        ("F10", _("Menu")),
        (_key_name(full_screen_keys()[0]), _("Full screen")),
        (_("Esc"), _("Back")),
    ]


class HelpScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Help"))
        table = shell.chosen_table()
        lines = [Text(line, 23, wrap=True) for line in rule_lines(table.rules, table.players)]
        title = _("The rules: {name}").format(name=rules_name(table.rules, shell.settings.named_rules))
        rules = headed_list(title, column(crew_strip(table.rules.crew), *lines, None, gap=16, margin=10))
        keys = [
            row((Text(key, 19, "blue", "bold"), 2), (Text(does, 19, wrap=True), 4), gap=8)
            for key, does in _keys()
        ]
        links = [
            (Button(label, follow, PLAIN if place else GOLD, size=24, height=70, picture=picture), 1)
            for place, (label, picture, follow) in enumerate(shell.links("help"))
        ]
        about = Button(_("About"), lambda: shell.open(AboutScreen), height=70)
        cards = row((rules, 1), (headed_list(_("The keys"), column(*keys, None, gap=6, margin=6)), 1), gap=24)
        self.setLayout(column((cards, 1), row(*links, (about, 1), gap=24), gap=18, margin=24))

    def copier(self) -> Callable[[], Screen]:
        return partial(HelpScreen, self.shell)
