"""One player’s row on the scoreboard."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.ui.screens.table.board_plan import RowPlan
from scc_companion.ui.screens.table.fleet import Fleet
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.ship import draw_chest, draw_ship
from scc_companion.ui.widgets.theme import DARK, SMALLEST_TEXT, look


class CellLook(NamedTuple):
    # Empty: not played yet. A dash: missed. It ends in "?" if the turn's keys can be read in another way, and
    # in "*" if the score of virtual dice was changed or typed in.
    text: str
    outlined: bool
    point: bool
    counts: bool
    takes_dice: bool


class Line(NamedTuple):
    """What a row shows."""

    # Without their turns, so that a roll alone does not redraw the row.
    player: Player
    total: int
    leads: bool
    won: bool
    has_turn: bool
    marks: tuple[CellLook, ...]


def _draw_cell(painter: QPainter, box: QRectF, mark: CellLook, fill: str) -> None:
    ink = "soft" if mark.text in ("0", "–") or not mark.counts else "text"
    if mark.text.endswith("?"):
        fill, ink = "blue", "card"
    elif mark.point:
        fill, ink = palette.GOLD, palette.INK
    radius, weight = min(8, box.width() / look.scale / 5), "bold" if mark.point else "plain"
    paint.draw_panel(painter, box, fill, "text" if mark.outlined else None, radius)
    size = min(box.height() * 0.74, box.width() * 0.72, max(look.text_px(24), box.height() * 0.52))
    size = max(size, min(SMALLEST_TEXT, box.height(), box.width()))
    text.draw_text(painter, box.adjusted(-2, 0, 2, 0), mark.text, size, ink, weight)
    if mark.point:  # Underlined too, for those who do not see the gold.
        under = QRectF(box.center().x() - size * 0.4, box.center().y() + size * 0.46, size * 0.8, size / 12)
        paint.draw_panel(painter, under, ink, radius=0)
    if not mark.counts and mark.text:
        paint.set_brush_and_pen(painter, None, "red", 1.5 * look.scale)
        stroke = paint.inset(box, box.width() / 6)
        painter.drawLine(stroke.bottomLeft(), stroke.topRight())


def _draw_lane(painter: QPainter, box: QRectF, line: Line, share: float) -> None:
    """A ship that has come ``share`` of the way to its chest, which opens for a winner who has arrived."""
    side = box.height()
    water = QRectF(box.left(), box.bottom() - side * 0.4, box.width(), side * 0.36)
    chest = paint.square(box.right() - side * 0.42, box.bottom() - side * 0.42, side * 0.8)
    x = box.left() + side * 0.54 + (chest.left() - box.left() - side * 1.05) * share
    for colour in ("#2c5a80", "#4f9bd6") if look.colours is DARK else ("#9fd2ee", "#5ba7dc"):
        paint.draw_panel(painter, water, colour, radius=water.height() / 2 / look.scale)
        water.setRight(x)  # The water behind the ship is darker.
    draw_chest(painter, chest, line.won and share == 1)
    draw_ship(painter, paint.square(x, box.center().y(), side * 1.08), line.player)


class BoardRow(Canvas):
    # The board gives it both before it is shown.
    line: Line
    plan: RowPlan

    def __init__(self, board: QWidget, fleet: Fleet, on_name: Callable[[], object]) -> None:
        super().__init__(board)
        self._fleet, self._on_name = fleet, on_name

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.plan.name.contains(event.position()):
            self._on_name()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        line, plan, player = self.line, self.plan, self.line.player
        ink = "soft" if player.away else "text"
        if line.has_turn:
            paint.draw_panel(painter, box, "pale_gold", "chosen", 10, 3)
        box = QRectF(plan.name)
        side = min(box.height() * 0.9, box.width() * 0.17, max(look.text_px(42), box.height() * 0.5))
        painter.setOpacity(0.45 if player.away else 1)
        if plan.lane:
            _draw_lane(painter, plan.lane, line, self._fleet.share(player.token))
        paint.draw_player(painter, paint.square(box.left() + side / 2, box.center().y(), side), player)
        painter.setOpacity(1)
        box.adjust(side * 1.22, 0, -side * line.leads, 0)
        name = _("{name} (left)").format(name=player.name) if player.away else player.name
        size = min(box.height() * 0.8, side * 0.8, max(look.text_px(29), box.height() * 0.36))
        width = text.draw_text(painter, box, name, max(size, SMALLEST_TEXT), ink, "bold", "left")
        if line.leads:
            crown = paint.square(box.left() + width + side * 0.58, box.center().y(), side * 0.82)
            paint.draw_sign(painter, crown, "crown", "text", palette.GOLD)
        size = min(plan.total.height() * 0.9, plan.total.width() * 0.6)
        text.draw_text(painter, plan.total, str(line.total), size, ink, "bold", "right")
        for cell, mark in zip(plan.cells, line.marks, strict=True):
            _draw_cell(painter, cell, mark, "card" if line.has_turn or mark.outlined else "well")
