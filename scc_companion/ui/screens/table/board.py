"""The scoreboard. Rows keep seat order."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.logbook.counting import is_altered
from scc_companion.narration.game import cell_line, round_goal_line
from scc_companion.ui.screens.table.board_plan import plan_row
from scc_companion.ui.screens.table.board_row import BoardRow, CellLook, Line
from scc_companion.ui.screens.table.race import Fleet
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import Pressable
from scc_companion.ui.widgets.layout import discard
from scc_companion.ui.widgets.theme import look

Spot = tuple[int, int]  # round, seat
_ARROWS: dict[int, Spot] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def _cell_name(game: Game, spot: Spot, mark: CellLook) -> str:
    if mark.in_doubt:
        return _("{turn}. Marked: please check it.").format(turn=cell_line(game, *spot))
    if mark.altered:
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
        if step := _ARROWS.get(event.key()):
            self._board.move_focus(self.spot, step)
        else:
            super().keyPressEvent(event)


class Scoreboard(Widget):
    """Tab stops at one cell, and the arrow keys go on from there."""

    def __init__(
        self,
        parent: QWidget | None,
        on_open: Callable[[int, int], object],
        on_name: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(parent)
        self.on_open, self._on_name = on_open, on_name
        self.setAccessibleName(_("Scoreboard"))
        self.footer = text.Text("", 22, "blue", "bold", "centre", parent=self)
        self.cells: dict[Spot, Cell] = {}
        self.rows: list[BoardRow] = []
        self.fleet = Fleet(self, self._sail)
        self._shape = (0, 0, False)
        self._shown: tuple[object, ...] | None = None
        self._tab_stop: Cell | None = None

    def show_game(
        self,
        game: Game,
        marked: Spot | None,
        has_turn: int | None = None,
        can_take_dice: tuple[int, ...] = (),
        in_doubt: frozenset[Spot] = frozenset(),
    ) -> None:
        if (shown := (game, marked, has_turn, can_take_dice, in_doubt)) == self._shown:
            return
        self._shown = shown
        rounds, points = (
            max(game.rounds, *(len(one.turns) for one in game.players)),
            game.rules.gives_points,
        )
        if (shape := (len(game.players), rounds, points and not game.over)) != self._shape:
            self._shape = shape
            for spot in [spot for spot in self.cells if spot[0] >= rounds]:
                discard(self.cells.pop(spot))
            self._tab_stop = self._tab_stop if self._tab_stop in self.cells.values() else None
            self.rows += [
                BoardRow(self, self.fleet, self._on_name) for _player in game.players[len(self.rows) :]
            ]
            self._place()
        complete = range(len(game.standings.by_round) if points else 0)
        won = [game.rules.gains([player.score(round) for player in game.players]) for round in complete]
        leaders, last = game.leaders if len(game.players) > 1 else (), game.round
        for seat, (player, row) in enumerate(zip(game.players, self.rows, strict=False)):
            marks = []
            for round in range(rounds):
                score = player.score(round)
                figure = ("–" if game.can_correct(round, seat) else "") if score is None else str(score)
                point = round < len(won) and bool(won[round][seat])
                marks.append(
                    CellLook(
                        figure,
                        marked == (round, seat),
                        point,
                        round <= last,
                        round == last and seat in can_take_dice,
                        (round, seat) in in_doubt,
                        is_altered(player.turn(round)),
                    )
                )
            total, leads = game.totals[seat], seat in leaders
            line = Line(
                replace(player, turns=()), total, leads, leads and game.over, seat == has_turn, tuple(marks)
            )
            if line != row.line:
                self._update_row(game, seat, line)
        if self._tab_stop is None or not self._tab_stop.isVisibleTo(self):
            self.set_tab_stop(next((cell for cell in self.cells.values() if cell.isVisibleTo(self)), None))
        self.footer.setText(round_goal_line(game))
        self.fleet.follow(game)

    def _sail(self) -> None:
        for row in self.rows:
            row.sail()

    def _update_row(self, game: Game, seat: int, line: Line) -> None:
        row = self.rows[seat]
        before, row.line = row.line, line
        name = _("{name}, {total}, in the lead") if line.leads else _("{name}, {total}")
        row.setAccessibleName(name.format(name=line.player.name, total=line.total))
        row.update()
        for round, mark in enumerate(line.marks):
            if before and before.player == line.player and before.marks[round : round + 1] == (mark,):
                continue
            spot = (round, seat)
            if mark.opens and spot not in self.cells and row.plan:
                self.cells[spot] = Cell(row, self, spot)
                self.cells[spot].setGeometry(row.plan.cells[round].toRect())
            if cell := self.cells.get(spot):
                cell.setVisible(mark.opens)
                cell.setAccessibleName(_cell_name(game, spot, mark))

    def set_tab_stop(self, cell: Cell | None) -> None:
        if self._tab_stop and self._tab_stop is not cell:
            self._tab_stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tab_stop = cell
        if cell:
            cell.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def move_focus(self, spot: Spot, step: Spot) -> None:
        """To the nearest played cell in that direction."""

        def distances(other: Spot) -> tuple[int, int]:
            rounds, seats = other[0] - spot[0], other[1] - spot[1]
            return abs(rounds * step[1] + seats * step[0]), rounds * step[0] + seats * step[1]

        ahead = [other for other, cell in self.cells.items() if cell.isVisible() and distances(other)[1] > 0]
        if ahead:
            self.cells[min(ahead, key=distances)].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        players, rounds, has_footer = self._shape
        edge, footer = look.px(8), look.px(40) * has_footer
        self.footer.setVisible(has_footer)
        self.footer.setGeometry(edge, self.height() - footer - edge // 2, self.width() - 2 * edge, footer)
        if not players:
            return
        width = self.width() - 2 * edge
        plan = plan_row(width, max(1, self.height() - 2 * edge - footer) / players, rounds)
        for seat, row in enumerate(self.rows):
            row.plan = plan
            row.setVisible(seat < players)
            row.setGeometry(edge, edge + round(seat * plan.height), width, round(plan.height))
            row.update()
        for spot, cell in self.cells.items():
            cell.setGeometry(plan.cells[spot[0]].toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, QRectF(self.rect()), "card", "edge", 16)
