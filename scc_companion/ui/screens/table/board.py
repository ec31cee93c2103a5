"""The scoreboard. Rows keep seat order."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.logbook.counting import is_altered
from scc_companion.narration.game import cell_line, round_goal_line
from scc_companion.ui.screens.table.board_plan import plan_row
from scc_companion.ui.screens.table.board_row import BoardRow, CellLook, Line
from scc_companion.ui.screens.table.fleet import Fleet
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import ARROWS, Pressable
from scc_companion.ui.widgets.layout import Card, column, discard
from scc_companion.ui.widgets.theme import look

Spot = tuple[int, int]  # round, seat


def _cell_name(game: Game, spot: Spot, mark: CellLook) -> str:
    if mark.text.endswith("?"):
        return _("{turn}. Marked: please check it.").format(turn=cell_line(game, *spot))
    if mark.text.endswith("*"):
        return _("{turn}. Changed or typed in.").format(turn=cell_line(game, *spot))
    if mark.takes_dice:
        return _("Hand the dice to {name}").format(name=game.players[spot[1]].name)
    return cell_line(game, *spot)


class Cell(Pressable):
    """A played turn, which can be opened, or an empty one that can be handed the dice. Its row draws it."""

    def __init__(self, row: BoardRow, board: "Scoreboard", spot: Spot) -> None:
        super().__init__(partial(board.on_open, *spot), row)
        self._board, self.spot = board, spot
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.underMouse():
            paint.draw_panel(painter, box, None, "focus", 6)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._board.set_tab_stop(self)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(event.key()):
            self._board.move_focus(self.spot, step)
        else:
            super().keyPressEvent(event)


class Scoreboard(Card):
    """Tab stops at one cell, and the arrow keys go on from there."""

    def __init__(
        self, on_open: Callable[[int, int], object], on_name: Callable[[], object] = lambda: None
    ) -> None:
        self.on_open, self._on_name = on_open, on_name
        self.footer = text.Text("", 22, "blue", "bold", "centre")
        super().__init__(column(None, self.footer, margin=10))
        self.setAccessibleName(_("Scoreboard"))
        self.cells: dict[Spot, Cell] = {}
        self.rows: list[BoardRow] = []
        self.fleet = Fleet(self, self._sail)
        self._rounds = 0
        # What was last shown, so that a roll redraws only what it changes.
        self._shown: object = None
        self._lines: dict[int, Line] = {}
        self._tab_stop: Cell | None = None

    def show_game(
        self,
        game: Game,
        outlined: Spot | None,
        has_turn: int | None = None,
        can_take_dice: tuple[int, ...] = (),
        in_doubt: frozenset[Spot] = frozenset(),
    ) -> None:
        if (shown := (game, outlined, has_turn, can_take_dice, in_doubt)) == self._shown:
            return
        self._shown, players, points = shown, game.players, game.rules.gives_points
        rounds, has_footer = max(game.rounds, *(len(one.turns) for one in players)), points and not game.over
        self.footer.setText(round_goal_line(game))
        if (len(players), rounds, has_footer) != (len(self.rows), self._rounds, not self.footer.isHidden()):
            for row in self.rows:
                discard(row)
            self.rows = [BoardRow(self, self.fleet, self._on_name) for _player in players]
            self.cells, self._lines, self._tab_stop, self._rounds = {}, {}, None, rounds
            self.footer.setVisible(has_footer)
            self.restyle()
        complete, last = range(len(game.standings.by_round) if points else 0), game.round
        won = [game.rules.gains([player.score(round) for player in players]) for round in complete]

        def cell(round: int, seat: int) -> CellLook:
            score = players[seat].score(round)
            figure = ("–" if game.can_correct(round, seat) else "") if score is None else str(score)
            if (round, seat) in in_doubt:
                figure += "?"
            elif is_altered(players[seat].turn(round)):
                figure += "*"
            point = round < len(won) and bool(won[round][seat])
            takes_dice = round == last and seat in can_take_dice
            return CellLook(figure, outlined == (round, seat), point, round <= last, takes_dice)

        leaders = game.leaders if len(players) > 1 else ()
        for seat, (player, total) in enumerate(zip(players, game.totals, strict=True)):
            marks, leads = tuple(cell(round, seat) for round in range(rounds)), seat in leaders
            line = Line(replace(player, turns=()), total, leads, leads and game.over, seat == has_turn, marks)
            if line != self._lines.get(seat):
                self._update_row(game, seat, line)
        if self._tab_stop is None or self._tab_stop.isHidden():
            self.set_tab_stop(next((one for one in self.cells.values() if not one.isHidden()), None))
        self.fleet.follow(game)

    def _sail(self, share: float) -> None:
        for row in self.rows:
            if self.fleet.to_go.get(row.line.player.token):
                row.update()

    def _update_row(self, game: Game, seat: int, line: Line) -> None:
        row, before = self.rows[seat], self._lines.get(seat)
        row.line = self._lines[seat] = line
        name = _("{name}, {total}, in the lead") if line.leads else _("{name}, {total}")
        row.setAccessibleName(name.format(name=line.player.name, total=line.total))
        row.show()
        row.update()
        for round, mark in enumerate(line.marks):
            if before and (before.player, before.marks[round]) == (line.player, mark):
                continue
            spot, opens = (round, seat), bool(mark.text or mark.takes_dice)
            if opens and spot not in self.cells:
                self.cells[spot] = Cell(row, self, spot)
                self.cells[spot].setGeometry(row.plan.cells[round].toRect())
            if cell := self.cells.get(spot):
                cell.setVisible(opens)
                cell.setAccessibleName(_cell_name(game, spot, mark))

    def set_tab_stop(self, cell: Cell | None) -> None:
        for one in filter(None, (self._tab_stop, cell)):
            one.setFocusPolicy(Qt.FocusPolicy.TabFocus if one is cell else Qt.FocusPolicy.NoFocus)
        self._tab_stop = cell

    def move_focus(self, spot: Spot, step: Spot) -> None:
        """To the nearest played cell in that direction."""

        def distances(other: Spot) -> tuple[int, int]:
            rounds, seats = other[0] - spot[0], other[1] - spot[1]
            return abs(rounds * step[1] + seats * step[0]), rounds * step[0] + seats * step[1]

        ahead = [other for other, cell in self.cells.items() if cell.isVisible() and distances(other)[1] > 0]
        if ahead:
            self.cells[min(ahead, key=distances)].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        edge, footer = look.px(8), 0 if self.footer.isHidden() else look.px(40)
        width = self.width() - 2 * edge
        height = min(max(1, self.height() - 2 * edge - footer) / max(1, len(self.rows)), look.px(350))
        plan = plan_row(width, height, max(1, self._rounds))
        for seat, row in enumerate(self.rows):
            row.plan = plan
            row.setGeometry(edge, edge + round(seat * height), width, round(height))
        for spot, cell in self.cells.items():
            cell.setGeometry(plan.cells[spot[0]].toRect())
        self.update()
