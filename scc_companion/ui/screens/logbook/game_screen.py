"""One past game: its scoreboard, its dice and its running totals."""

from collections.abc import Callable
from functools import partial
from math import ceil

from scc_companion.game import MAX_ROUNDS, Game, Turn
from scc_companion.i18n import _, ngettext
from scc_companion.logbook.counting import is_altered
from scc_companion.logbook.evening_sentences import altered_line, when_played
from scc_companion.narration.game import tie_break_line, turn_caption, winners_line
from scc_companion.narration.rules import all_sunk_line, rules_name, tie_lines
from scc_companion.table.actions import Open
from scc_companion.ui.screens.logbook.parts import placeholder
from scc_companion.ui.screens.review import ReviewScreen
from scc_companion.ui.screens.table.board import Scoreboard
from scc_companion.ui.screens.table.turn_view import TurnView, remark
from scc_companion.ui.services.file_commands import save_game
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, QUIET, Button
from scc_companion.ui.widgets.chart import LineChart, Plot
from scc_companion.ui.widgets.layout import Card, Part, column, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, note


def running_totals(game: Game) -> Plot:
    points = [(0,) * len(game.players), *game.standings.by_round]
    if game.totals != points[-1]:  # The round in play has scores.
        points.append(game.totals)
    highest = max(1, *points[-1])
    step = next(step for step in (1, 2, 5, 10, 20, 50) if highest / step <= 6)
    gridlines = range(0, ceil(highest / step) * step + 1, step)
    every = 1 if len(points) <= MAX_ROUNDS + 1 else 5
    marked = {round: str(round) for round in range(every, len(points), every)}
    return Plot(game.players, points, gridlines, str, marked)


def _version_label(version: int, game: Game) -> str:
    if not version:
        return _("The game as it stands (there are earlier versions too)")
    turns = sum(turn.score is not None for player in game.players for turn in player.turns)
    line = ngettext(
        "Earlier version with {count} score: {totals}", "Earlier version with {count} scores: {totals}", turns
    )
    return line.format(count=turns, totals=" · ".join(map(str, game.totals)))


class GameScreen(Screen):
    def __init__(
        self, shell: Shell, name: str, game: Game, winners: tuple[int, ...], delete: Callable[[], None]
    ) -> None:
        """``winners`` are the seats that have won after any tie-break."""
        super().__init__(shell)
        self._name, self._winners, self._delete, self._game = name, winners, delete, game
        # The first is the game as it stands.
        self._versions = [game, *shell.store.earlier_versions(name)]
        self.board = Scoreboard(self._show_turn)
        self._detail, self._buttons = column(margin=18, gap=6), row()
        left = column((Card(self._detail), 1))
        if len(self._versions) > 1:
            labels = {key: _version_label(key, one) for key, one in enumerate(self._versions)}
            self.versions = Picker(_("Version"), labels, 0, self._show_version)
            left.add(self.versions)
        top = row((left, 8), (self.board, 5), gap=24)
        self.setLayout(column((top, 1), self._buttons, gap=16, margin=24))
        self._show_version(0)

    def _show_version(self, version: int) -> None:
        shell = self.shell
        game = self._game = self._versions[version]
        label = _("Open at the table") if game.over else _("Play on")
        take_up = partial(shell.start, Open(self._name, game if version else None))
        buttons = [
            Button(_("Bring this version back") if version else label, take_up, GOLD, height=54),
            Button(_("Review"), lambda: shell.push(ReviewScreen(shell, game)), height=54),
        ]
        # The game on the table may be shown without a sum that a child has yet to add up.
        whole = game if version else shell.store.read(self._name)
        if game.over:
            buttons.append(Button(_("Print the result"), partial(shell.show_result, whole), height=54))
        buttons.append(Button(_("Save as a file…"), partial(save_game, shell, whole), height=54))
        delete = [] if version else [Button(_("Delete"), self._leave_and_delete, QUIET, height=54)]
        self._buttons.fill(*((button, 1) for button in buttons), *delete)
        self._show_totals()

    def _leave_and_delete(self) -> None:
        self.shell.back()
        self._delete()

    def title(self) -> str:
        game, named = self._versions[0], self.shell.settings.named_rules
        name = _("Tie-break") if game.tie_break_of else rules_name(game.rules, named)
        return " · ".join(filter(None, [name, when_played(game)]))

    def _show_totals(self) -> None:
        game = self._game
        self.board.show_game(game, None)
        plot = running_totals(game)
        chart: list[Part] = [
            note(_("The running totals, round by round. Choose a score to see its dice.")),
            (LineChart(_("Running totals"), plot), 1),
        ]
        if not any(plot.points[-1]):
            chart = [(placeholder(_("There is nothing to chart until somebody is ahead.")), 1)]
        ties = tie_lines(game.rules) if game.standings.replayed else [all_sunk_line(game)]
        winners = self._winners if game is self._versions[0] else ()
        if 0 < len(winners) < len(game.winners):
            ties = [tie_break_line(), *ties]
        if any(is_altered(turn) for player in game.players for turn in player.turns):
            ties = [*ties, altered_line()]
        title = winners_line(game, winners) if game.over else _("An unfinished game")
        self._detail.fill(Text(title, 32, weight="bold", wrap=True), *map(note, filter(None, ties)), *chart)

    def _show_turn(self, round: int, seat: int) -> None:
        turn = self._game.players[seat].turn(round) or Turn()
        self.board.show_game(self._game, (round, seat))
        caption = Text(turn_caption(self._game, round, seat), 32, weight="bold").ignore_text_width()
        close = Button(_("Running totals"), self._show_totals, sign="left")
        self._detail.fill(row((caption, 1), close), note(remark(turn)), (TurnView(turn), 1))
