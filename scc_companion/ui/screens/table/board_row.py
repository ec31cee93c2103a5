"""One player’s row on the scoreboard."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.ui.screens.table.board_plan import RowPlan
from scc_companion.ui.screens.table.race import Fleet
from scc_companion.ui.screens.table.sea import draw_lane
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.theme import SMALLEST_TEXT, look


class CellLook(NamedTuple):
    """What a cell shows. No text: not played yet. A dash: missed."""

    text: str = ""
    marked: bool = False
    point: bool = False
    counts: bool = True
    takes_dice: bool = False
    # The keys of this turn can be read in another way.
    in_doubt: bool = False
    # Virtual dice, whose score was changed or typed in.
    altered: bool = False

    @property
    def opens(self) -> bool:
        return bool(self.text) or self.takes_dice or self.in_doubt


class Line(NamedTuple):
    """What a row shows."""

    # Without their turns, so that a roll alone does not redraw the row.
    player: Player
    total: int
    leads: bool
    won: bool
    has_turn: bool
    marks: tuple[CellLook, ...]


def _is_small(cell: QRectF) -> bool:
    """A mark on its corner would touch the score, so a doubt is written after it."""
    return min(cell.width(), cell.height()) < 26


def _draw_mark(painter: QPainter, box: QRectF, mark: CellLook, fill: str) -> None:
    radius = min(8, box.width() / look.scale / 5)
    if mark.point:
        paint.draw_panel(painter, box, palette.GOLD, "text" if mark.marked else None, radius)
    else:
        paint.draw_panel(
            painter, box, "card" if mark.marked else fill, "text" if mark.marked else None, radius
        )
    size = min(box.height() * 0.74, box.width() * 0.72, max(look.text_px(24), box.height() * 0.52))
    size = max(size, min(SMALLEST_TEXT, box.height(), box.width()))
    ink = palette.INK if mark.point else "soft" if mark.text in ("0", "–") or not mark.counts else "text"
    words = box.adjusted(-2, 0, 2, 0)
    if mark.in_doubt and _is_small(box):
        paint.draw_panel(painter, box, "blue", radius=radius)
        text.draw_text(painter, paint.inset(box, 1), f"{mark.text}?", size, "card")
        return
    text.draw_text(painter, words, mark.text, size, ink, "bold" if mark.point else "plain")
    if mark.point:  # Underlined too, for those who do not see the gold.
        under = QRectF(box.center().x() - size * 0.4, box.center().y() + size * 0.46, size * 0.8, size / 12)
        paint.draw_panel(painter, under, ink, radius=0)
    if not mark.counts and mark.text:
        paint.set_brush_and_pen(painter, None, "red", 1.5 * look.scale)
        stroke = paint.inset(box, box.width() / 6)
        painter.drawLine(stroke.bottomLeft(), stroke.topRight())


def _draw_doubt(painter: QPainter, cell: QRectF) -> None:
    side = min(max(cell.height() * 0.46, 13), look.px(28))
    disc = paint.square(cell.right() - side * 0.2, max(cell.top() + side * 0.2, side / 2), side)
    paint.draw_disc(painter, disc, "blue")
    text.draw_text(painter, disc, "?", side * 0.9, "card", "bold")


def _draw_asterisk(painter: QPainter, cell: QRectF) -> None:
    arm = min(max(cell.height() * 0.16, 4), look.px(9))
    centre = paint.square(cell.right() - arm * 0.5, max(cell.top() + arm * 0.5, arm + 1), arm).center()
    for colour, weight in (("card", arm), ("red", max(1.4, arm * 0.34))):
        paint.set_brush_and_pen(painter, None, colour, weight)
        painter.drawLines([QLineF.fromPolar(arm, angle).translated(centre) for angle in range(30, 360, 60)])


class BoardRow(Widget):
    def __init__(self, board: QWidget, fleet: Fleet, on_name: Callable[[], object]) -> None:
        super().__init__(board)
        self.line: Line | None = None
        self.plan: RowPlan | None = None
        self._fleet, self._on_name = fleet, on_name

    def sail(self) -> None:
        if self.isVisible() and self.line and self._fleet.moves(self.line.player.token):
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.plan and self.plan.name.contains(event.position()):
            self._on_name()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, plan = self.line, self.plan
        if line is None or plan is None:
            return
        with paint.painter_on(self) as painter:
            if line.has_turn:
                paint.draw_panel(painter, QRectF(self.rect()), "pale_gold", "chosen", 10, 3)
            if plan.lane:
                painter.setOpacity(0.45 if line.player.away else 1)
                draw_lane(painter, plan.lane, line.player, self._fleet.share(line.player.token), line.won)
            ink = "soft" if line.player.away else "text"
            self._draw_name(painter, QRectF(plan.name), line, ink)
            size = min(plan.total.height() * 0.9, plan.total.width() * 0.6)
            text.draw_text(painter, plan.total, str(line.total), size, ink, "bold", "right")
            for box, mark in zip(plan.cells, line.marks, strict=True):
                _draw_mark(painter, box, mark, "card" if line.has_turn else "well")
            for box, mark in zip(plan.cells, line.marks, strict=True):
                if mark.in_doubt and not _is_small(box):
                    _draw_doubt(painter, box)
                elif mark.altered:
                    _draw_asterisk(painter, box)

    def _draw_name(self, painter: QPainter, box: QRectF, line: Line, ink: str) -> None:
        player = line.player
        side = min(box.height() * 0.9, box.width() * 0.17, max(look.px(42), box.height() * 0.5))
        painter.setOpacity(0.45 if player.away else 1)
        badge = paint.square(box.left() + side / 2, box.center().y(), side)
        paint.draw_badge(painter, badge, player.token, player.name, player.computer)
        painter.setOpacity(1)
        crown = side * 0.82
        box.adjust(side * 1.22, 0, -crown * 1.2 * line.leads, 0)
        name = _("{name} (left)").format(name=player.name) if player.away else player.name
        size = min(box.height() * 0.8, side * 0.8, max(look.text_px(29), box.height() * 0.36))
        width = text.draw_text(painter, box, name, max(size, SMALLEST_TEXT), ink, "bold", "left")
        if line.leads:
            place = paint.square(box.left() + width + crown * 0.7, box.center().y() - crown * 0.05, crown)
            paint.draw_sign(painter, place, "crown", "text", palette.GOLD)
