"""The logbook's ways in and out: backups, spreadsheets and single games."""

from collections.abc import Callable
from functools import partial

from scc_companion.i18n import _
from scc_companion.ui.services import file_commands
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, QUIET, Button
from scc_companion.ui.widgets.layout import Card, Group, column, illustration, row
from scc_companion.ui.widgets.text import Text


class FilesPage(Group):
    def __init__(self, shell: Shell) -> None:
        def card(picture: str, label: str, words: str, run: Callable[[Shell], None]) -> tuple[Card, int]:
            style = GOLD if run is file_commands.back_up_everything else PLAIN
            button = Button(label, partial(run, shell), style, height=54)
            button.setAccessibleDescription(words)
            about = row(illustration(picture, 140), (Text(words, 23, wrap=True), 1), gap=18)
            return Card(column((about, 1), button, margin=18)), 1

        back_up = card(
            "treasure",
            _("Back up everything…"),
            _("Every game and setting in one file, to keep safe or to take to a new computer."),
            file_commands.back_up_everything,
        )
        restore = card(
            "ship",
            _("Restore a backup…"),
            _("Adds a backup’s games to this logbook. Nothing that is here is replaced."),
            file_commands.restore_backup,
        )
        export = card(
            "trophy",
            _("Export as a spreadsheet…"),
            _("Every score in a table, for Excel, Numbers or LibreOffice."),
            file_commands.export_logbook,
        )
        open_game = card(
            "cup",
            _("Open a game file…"),
            _("One game that somebody saved as a file. It joins the logbook."),
            file_commands.open_game,
        )
        folder = Button(
            _("Where is the logbook kept?"), partial(file_commands.show_folder, shell), QUIET, size=18
        )
        cards = (row(back_up, restore, gap=16), 1), (row(export, open_game, gap=16), 1)
        super().__init__(column(*cards, row(None, folder, None), gap=16))
