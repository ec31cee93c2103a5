"""The scoreboard. Rows keep seat order."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import Game, Player
from scc_companion.game.standings import gains
from scc_companion.i18n import _
from scc_companion.narration.game import cell_line
from scc_companion.ui.kit import paint, text
from scc_companion.ui.kit.base import Widget
from scc_companion.ui.kit.buttons import Pressable
from scc_companion.ui.table.board_plan import RowPlan, plan_row
from scc_companion.ui.theme import look

Spot = tuple[int, int]  # round, seat
_ARROWS: dict[int, Spot] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Mark(NamedTuple):
    """What a cell shows. No text: not played yet. A dash: missed."""

    text: str = ""
    marked: bool = False
    point: bool = False
    counts: bool = True


class _Line(NamedTuple):
    """What a row shows."""

    player: Player
    total: int
    leads: bool
    has_turn: bool
    marks: tuple[_Mark, ...]


def _draw_mark(painter: QPainter, box: QRectF, mark: _Mark, fill: str) -> None:
    radius = min(8, box.width() / look.scale / 5)
    if mark.point:
        paint.draw_panel(painter, box, palette.GOLD, "text" if mark.marked else None, radius)
    else:
        paint.draw_panel(
            painter, box, "card" if mark.marked else fill, "text" if mark.marked else None, radius
        )
    size = min(box.height() * 0.74, box.width() * 0.72, look.px(24))
    ink = palette.INK if mark.point else "soft" if mark.text in ("0", "–") or not mark.counts else "text"
    words = box.adjusted(-2, 0, 2, 0)
    text.draw_text(painter, words, mark.text, size, ink, "bold" if mark.point else "plain")
    if mark.point:  # Underlined too, for those who do not see the gold.
        under = QRectF(box.center().x() - size * 0.4, box.center().y() + size * 0.46, size * 0.8, size / 12)
        paint.draw_panel(painter, under, ink, radius=0)
    if not mark.counts and mark.text:
        paint.set_tools(painter, None, "red", 1.5 * look.scale)
        stroke = paint.inset(box, box.width() / 6)
        painter.drawLine(stroke.bottomLeft(), stroke.topRight())


class Cell(Pressable):
    """A played turn, which can be opened. Its row draws it."""

    def __init__(self, row: "_Row", board: "Scoreboard", spot: Spot) -> None:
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


class _Row(Widget):
    def __init__(self, board: "Scoreboard") -> None:
        super().__init__(board)
        self.line: _Line | None = None
        self.plan: RowPlan | None = None
        self._on_name = board.on_name

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.plan and self.plan.name.contains(event.position()):
            self._on_name()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, plan = self.line, self.plan
        if line is None or plan is None:
            return
        with paint.painter_on(self) as painter:
            if line.has_turn:
                paint.draw_panel(painter, QRectF(self.rect()), "pale_gold", palette.GOLD, 10, 3)
            ink = "soft" if line.player.away else "text"
            self._draw_name(painter, QRectF(plan.name), line, ink)
            size = min(plan.total.height() * 0.9, plan.total.width() * 0.6, look.px(54))
            text.draw_text(painter, plan.total, str(line.total), size, ink, "bold", "right")
            for box, mark in zip(plan.cells, line.marks, strict=True):
                _draw_mark(painter, box, mark, "card" if line.has_turn else "well")

    def _draw_name(self, painter: QPainter, box: QRectF, line: _Line, ink: str) -> None:
        player = line.player
        side = min(box.height() * 0.9, box.width() * 0.17, look.px(42))
        painter.setOpacity(0.45 if player.away else 1)
        paint.draw_player(painter, paint.square(box.left() + side / 2, box.center().y(), side), player)
        painter.setOpacity(1)
        crown = side * 0.82
        box.adjust(side * 1.22, 0, -crown * 1.2 * line.leads, 0)
        name = _("{name} (left)").format(name=player.name) if player.away else player.name
        size = min(box.height() * 0.8, side * 0.8, look.px(29))
        width = text.draw_text(painter, box, name, size, ink, "bold", "left")
        if line.leads:
            place = paint.square(box.left() + width + crown * 0.7, box.center().y() - crown * 0.05, crown)
            paint.draw_sign(painter, place, "crown", "text", palette.GOLD)


class Scoreboard(Widget):
    """Tab stops at one cell, and the arrow keys go on from there."""

    def __init__(
        self,
        parent: QWidget | None,
        on_open: Callable[[int, int], object],
        on_name: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(parent)
        self.on_open, self.on_name = on_open, on_name
        self.setAccessibleName(_("Scoreboard"))
        self.footer = text.Text("", 22, "blue", "bold", "centre", parent=self)
        self.cells: dict[Spot, Cell] = {}
        self._rows: list[_Row] = []
        self._shape = (0, 0, False)
        self._tab_stop: Cell | None = None

    def show_game(self, game: Game, marked: Spot | None, has_turn: int | None = None) -> None:
        rounds, points = game.rules.rounds, game.rules.scoring == "points"
        if (shape := (len(game.players), rounds, points and not game.over)) != self._shape:
            self._shape = shape
            self._rows += [_Row(self) for _player in game.players[len(self._rows) :]]
            self._place()
        complete = range(len(game.standings.by_round) if points else 0)
        won = [gains(game.rules, [player.score(round) for player in game.players]) for round in complete]
        leaders, last = game.leaders if len(game.players) > 1 else (), game.round
        for seat, (player, row) in enumerate(zip(game.players, self._rows, strict=False)):
            marks = []
            for round in range(rounds):
                score = player.score(round)
                figure = ("–" if game.can_correct(round, seat) else "") if score is None else str(score)
                point = round < len(won) and bool(won[round][seat])
                marks.append(_Mark(figure, marked == (round, seat), point, round <= last))
            line = _Line(
                replace(player, turns=()), game.totals[seat], seat in leaders, seat == has_turn, tuple(marks)
            )
            if line != row.line:
                self._update_row(game, seat, line)
        if self._tab_stop is None or not self._tab_stop.isVisibleTo(self):
            self.set_tab_stop(next((cell for cell in self.cells.values() if cell.isVisibleTo(self)), None))
        best = game.score_to_beat
        self.footer.setText(
            _("Score to beat: {score}").format(score=best)
            if best is not None
            else _("The best score wins the round")
        )

    def _update_row(self, game: Game, seat: int, line: _Line) -> None:
        row = self._rows[seat]
        before, row.line = row.line, line
        name = _("{name}, {total}, in the lead") if line.leads else _("{name}, {total}")
        row.setAccessibleName(name.format(name=line.player.name, total=line.total))
        row.update()
        for round, mark in enumerate(line.marks):
            if before and before.player == line.player and before.marks[round] == mark:
                continue
            spot = (round, seat)
            if mark.text and spot not in self.cells and row.plan:
                self.cells[spot] = Cell(row, self, spot)
                self.cells[spot].setGeometry(row.plan.cells[round].toRect())
            if cell := self.cells.get(spot):
                cell.setVisible(bool(mark.text))
                cell.setAccessibleName(cell_line(game, round, seat))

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
        for seat, row in enumerate(self._rows):
            row.plan = plan
            row.setVisible(seat < players)
            row.setGeometry(edge, edge + round(seat * plan.height), width, round(plan.height))
            row.update()
        for spot, cell in self.cells.items():
            cell.setGeometry(plan.cells[spot[0]].toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, QRectF(self.rect()), "card", "edge", 16)
