"""Past games by evening, newest first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from scc_companion.game import GameFileError
from scc_companion.i18n import _
from scc_companion.logbook.evenings import Evening
from scc_companion.logbook.summary import Summary
from scc_companion.storage.files import reason
from scc_companion.table.actions import PutAway
from scc_companion.ui.screens.evening.screen import EveningScreen
from scc_companion.ui.screens.logbook.contents import Contents
from scc_companion.ui.screens.logbook.game_screen import GameScreen
from scc_companion.ui.screens.logbook.lines import EveningLine, GameLine
from scc_companion.ui.screens.logbook.long_list import LongList
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.layout import BoxLayout, Card, Group, column, illustration, row
from scc_companion.ui.widgets.text import Text


def nothing_yet(narrowed: bool) -> BoxLayout:
    """What a page shows while it has no game."""
    empty = _("Nothing here yet. Every game that you play is kept here.")
    words = Text(_("No game fits this choice.") if narrowed else empty, 24, "soft", align="centre", wrap=True)
    return column(None, row(None, illustration("ship", 200), None), words, None)


def unreadable(problem: str) -> BoxLayout:
    """What a page shows while the folder of games cannot be listed."""
    comfort = Text(
        _("Nothing has been deleted. The games return when it can be read."),
        20,
        "soft",
        align="centre",
        wrap=True,
    )
    return column(None, Text(problem, 22, "red", align="centre", wrap=True), comfort, None)


class GamesPage(Group):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.list = LongList()
        self._games: list[Summary] = []
        self._remark = column()
        super().__init__(column((self.list, 1), self._remark, gap=0))

    def show_games(self, contents: Contents, person: str | None) -> None:
        """With a ``person``, only the games in which they sat."""
        rows: list[Callable[[], QWidget]] = []
        self._games = contents.games
        for evening in contents.evenings:
            games = [game for game in evening.games if person is None or person in game.by_person()]
            if games:
                rows.append(partial(self._evening_row, evening))
                rows += (
                    partial(self._game_row, contents.statistics.settled[game.name])
                    for game in reversed(games)
                )
        rows += (partial(self._problem_row, *problem) for problem in contents.problems.items())
        self.list.setVisible(bool(rows))
        self.list.show_rows(rows)
        if problem := self._shell.store.listing_problem:
            self._remark.fill((unreadable(problem), 1))
        else:
            self._remark.fill(*([] if rows else [(nothing_yet(bool(contents.games)), 1)]))

    def lines(self) -> list[GameLine]:
        """The games in and near the view."""
        return [line for one in self.list.rows() for line in one.findChildren(GameLine)]

    def _evening_row(self, evening: Evening) -> QWidget:
        shell, name = self._shell, evening.games[-1].name
        return EveningLine(evening, evening.winners(), lambda: shell.push(EveningScreen(shell, name)))

    def _game_row(self, game: Summary) -> QWidget:
        line = GameLine(game, self._shell.settings.named_rules, partial(self.show_game, game))
        return self._deletable(line, game.name, f"{line.label} {line.accessibleDescription()}")

    def _problem_row(self, name: str, problem: str) -> QWidget:
        words = Text(problem, 18, "red").ignore_text_width()
        return self._deletable(Card(column(words, margin=10)), name, problem)

    def _deletable(self, line: QWidget, name: str, description: str) -> QWidget:
        delete = Button(_("Delete"), partial(self._delete, name), QUIET, size=18, height=74)
        delete.setAccessibleDescription(description)
        return Group(row((line, 1), delete, gap=6))

    def show_game(self, summary: Summary) -> None:
        shell, name = self._shell, summary.name
        # The game in play is shown as the table shows it, without a sum that a child has yet to add up.
        on_table = shell.host.view if name == shell.host.name else None
        try:
            game = on_table.visible.game if on_table else shell.store.read(name)
            won = {seat.token for seat in summary.seats if seat.won}
            winners = tuple(seat for seat in game.winners if game.players[seat].token in won)
            shell.push(GameScreen(shell, name, game, winners))
        except GameFileError as problem:
            shell.refresh()
            shell.notify(str(problem))

    def _delete(self, name: str) -> None:
        """Its tie-breaks go too, or they would count as games."""
        shell = self._shell
        tie_breaks = [game.name for game in self._games if game.tie_break_of == name]
        said = _("The game is deleted, with its tie-break.") if tie_breaks else _("The game is deleted.")
        gone: list[str] = []
        on_table = False
        try:
            for one in (*tie_breaks, name):
                on_table |= shell.host.name in shell.store.delete(one)
                gone.append(one)
        except (OSError, GameFileError) as error:
            cause = f"{reason(error)}." if isinstance(error, OSError) else error
            said = _("The game cannot be deleted. {reason}").format(reason=cause)
        if on_table:
            shell.host.act(PutAway())
        shell.refresh()
        shell.notify(said, (_("Undo"), partial(restore, shell, len(gone))) if gone else None)


def restore(shell: Shell, count: int = 1) -> None:
    try:
        for _game in range(count):
            shell.store.logbook.restore()
        shell.notify(_("The game is back."))
    except OSError as error:
        shell.notify(_("The game cannot be brought back: {reason}.").format(reason=reason(error)))
    shell.refresh()
