"""The logbook's ways in and out: backups, spreadsheets and single games."""

from collections.abc import Callable
from functools import partial

from scc_companion.i18n import _
from scc_companion.ui.services import file_commands
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, QUIET, Button
from scc_companion.ui.widgets.layout import BoxLayout, Card, column, illustration, row
from scc_companion.ui.widgets.text import Text


def files_page(shell: Shell) -> BoxLayout:
    def card(picture: str, label: str, run: Callable[[Shell], None], words: str) -> tuple[Card, int]:
        button = Button(label, partial(run, shell), GOLD if picture == "treasure" else PLAIN, height=54)
        button.setAccessibleDescription(words)
        about = row(illustration(picture, 140), (Text(words, 23, wrap=True), 1), gap=18)
        return Card(column((about, 1), button, margin=18)), 1

    words = _("Every game and setting in one file, to keep safe or to take to a new computer.")
    back_up = card("treasure", _("Back up everything…"), file_commands.back_up_everything, words)
    words = _("Adds a backup’s games to this logbook. Nothing that is here is replaced.")
    restore = card("ship", _("Restore a backup…"), file_commands.restore_backup, words)
    words = _("Every score in a table, for Excel, Numbers or LibreOffice.")
    export = card("trophy", _("Export as a spreadsheet…"), file_commands.export_logbook, words)
    words = _("One game that somebody saved as a file. It joins the logbook.")
    open_game = card("cup", _("Open a game file…"), file_commands.open_game, words)
    folder = Button(
        _("Where is the logbook kept?"), partial(file_commands.show_folder, shell), QUIET, size=18
    )
    cards = (row(back_up, restore, gap=16), 1), (row(export, open_game, gap=16), 1)
    return column(*cards, row(None, folder, None), gap=16)
