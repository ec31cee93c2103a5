"""The picture of an idea, a riddle or an explanation."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from scc_companion import palette
from scc_companion.session.voyage.pictures import CREW_ROLES, Row, Track
from scc_companion.session.voyage.visit import Stage, VisitView
from scc_companion.ui.screens.voyage import rebus
from scc_companion.ui.screens.voyage.cast import Cast
from scc_companion.ui.screens.voyage.outcomes import draw_outcomes
from scc_companion.ui.screens.voyage.sea_map import draw_water
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import look

_ROW_MS = 800


def _draw_track(painter: QPainter, box: QRectF, track: Track, cast: Cast) -> None:
    side = min(box.height() * 0.62, look.px(130))
    left, right, y = box.left() + side * 0.6, box.right() - side * 0.7, box.center().y() + side * 0.36
    step = (right - left) / track.target
    for place in range(track.target + 1):
        lit = track.total < place <= track.total + track.gain
        colour = palette.GOLD if lit else palette.BLUE if place <= track.total else palette.WHITE
        dot = paint.square(left + place * step, y, min(step * 0.9, look.px(26)))
        paint.draw_disc(painter, dot, colour, palette.INK if lit else None)
    paint.draw_picture(painter, paint.square(right, y - side * 0.56, side * 1.15), f"island-{cast.island}")
    draw_ship(painter, paint.square(left + track.total * step, y - side * 0.58, side), cast.sailor)
    for place in {track.total, track.target}:
        plate = QRectF(left + place * step - side * 0.24, y + side * 0.12, side * 0.48, side * 0.3)
        paint.draw_panel(painter, plate, palette.WHITE, palette.INK, 8)
        text.draw_text(painter, plate, str(place), side * 0.24, palette.INK, "bold")


class PictureView(Widget):
    """The picture, beneath the child's ship, which sails a buoy nearer the island with each card."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast, self._shown, self._sailed = cast, 1.0, 1.0
        self.view: VisitView | None = None
        self._unfolding, self._sailing = Motion(self, self._unfold), Motion(self, self._sail)

    def show_view(self, view: VisitView) -> None:
        """One symbol comes in after another, so that the eye reads them in order."""
        self.view = view
        self._unfolding.play(_ROW_MS * len(view.picture.rows) + 1 if view.picture else 1)
        if not view.answer:
            self._sailing.play(_ROW_MS)

    def _unfold(self, share: float) -> None:
        self._shown = share
        self.update()

    def _sail(self, share: float) -> None:
        self._sailed = eased(share)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.view and (picture := self.view.picture)):
            return
        gap = look.px(14)
        box = paint.inset(QRectF(self.rect()), gap)
        with paint.painter_on(self) as painter:
            draw_water(painter, QRectF(self.rect()))
            if picture.track or not picture.outcomes:
                share = 0.3 if picture.outcomes else 0.42 if len(picture.rows) < 2 else 0.28
                sea = QRectF(
                    box.left(),
                    box.top(),
                    box.width(),
                    box.height() * (share if picture.rows or picture.outcomes else 1),
                )
                if picture.track:
                    _draw_track(painter, sea, picture.track, self._cast)
                else:
                    self._draw_approach(painter, sea, self.view)
                box.setTop(sea.bottom() + gap)
            if picture.outcomes:
                top = box.top() + box.height() * 0.17 * len(picture.rows)
                wide = (box.width() + gap) / len(picture.outcomes)
                for number, outcomes in enumerate(picture.outcomes):
                    place = QRectF(box.left() + number * wide, top, wide - gap, box.bottom() - top)
                    draw_outcomes(painter, place, outcomes, self._cast)
                box.setBottom(top - gap)
            if picture.rows:
                self._draw_rows(painter, box, picture.rows)

    def _draw_approach(self, painter: QPainter, box: QRectF, view: VisitView) -> None:
        side = min(box.height(), box.width() * 0.28)
        island = paint.square(box.right() - side * 0.6, box.center().y(), side)
        paint.draw_picture(painter, island, f"island-{view.island}")
        left, y = box.left() + side * 0.4, island.bottom() - side * 0.16
        step = (island.left() - left) / (view.steps + 0.4)
        for number in range(view.steps):
            buoy = paint.square(left + (number + 1) * step, y, max(side * 0.22, look.px(36)))
            paint.draw_disc(
                painter, buoy, palette.GOLD if number <= view.step else palette.WHITE, palette.INK
            )
            if number < view.step:
                paint.draw_sign(painter, paint.inset(buoy, buoy.width() * 0.2), "arrow", palette.INK)
            elif view.stage is Stage.RIDDLES:
                text.draw_text(painter, buoy, "?", buoy.height() * 0.65, palette.INK, "bold")
        x = left + (view.step + self._sailed - 0.5) * step
        ship = min(side * 0.72, step * 0.85)
        draw_ship(painter, paint.square(max(x, left), y - ship * 0.36, ship), self._cast.sailor)

    def _draw_rows(self, painter: QPainter, box: QRectF, rows: Sequence[Row]) -> None:
        lines, gap = [self._cast.symbols(row) for row in rows], look.px(10)
        step = (box.height() + gap) / len(rows)
        crowned = [any(die.role in CREW_ROLES for die in row.dice) for row in rows]
        tall = (step - gap) * (0.66 if any(crowned) else 0.86)
        unit = min(tall, (box.width() - 4 * gap) / max(map(rebus.length, lines)), look.px(180))
        for number, (row, symbols) in enumerate(zip(rows, lines, strict=True)):
            place = QRectF(box.left(), box.top() + number * step, box.width(), step - gap)
            good = row.mark in ("right", "point")
            paint.draw_panel(painter, place, "pale_green" if good else "card", "green" if good else "edge")
            due = (self._shown * len(rows) - number) * len(symbols)
            shown = [one if at < due else rebus.space(one.width) for at, one in enumerate(symbols)]
            rebus.draw_symbols(painter, place.translated(0, unit * 0.19 * crowned[number]), shown, unit)
