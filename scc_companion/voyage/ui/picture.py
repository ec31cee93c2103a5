"""The picture of a riddle or an explanation."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.motion import Motion, eased
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.pictures import PictureRow, Track
from scc_companion.voyage.progress import RIDDLES
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.cast import Cast, has_titles
from scc_companion.voyage.ui.outcomes import draw_outcomes
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.visit import VisitView

_ROW_MS = 800
# The height of a row, in heights of the sea above it.
_ROW_SHARE = 1.3
_TRACK_STEPS = 13


def _draw_track(painter: QPainter, box: QRectF, track: Track, cast: Cast) -> None:
    """Only the stretch around the ship, so that its steps are large enough to count."""
    first = max(0, min(track.total - 1, track.target - _TRACK_STEPS))
    last = min(track.target, max(first + _TRACK_STEPS, track.total + track.gain))
    side = min(box.height() * 0.66, look.px(190))
    left, right = box.left() + max(look.px(50), side * 0.35), box.right() - side * 0.55
    step, y = (right - left) / (last - first + 1.5 * (last < track.target)), box.center().y() + side * 0.52
    paint.draw_picture(painter, paint.square(right, y - side * 0.66, side), f"island-{cast.island}")
    ship = left + (track.total - first) * step
    draw_ship(painter, paint.square(ship, y - side * 0.5, side * 0.7), cast.voyager)
    for place in {*range(first, last + 1), track.target}:
        lit, sailed = track.total < place <= track.total + track.gain, place <= track.total
        x = right if place == track.target else left + (place - first) * step
        buoy = paint.square(x, y, min(step * 0.92, side * 0.34))
        paint.draw_disc(painter, buoy, palette.GOLD if lit else palette.BLUE if sailed else palette.WHITE)
        if lit or place in (track.total, track.target):
            ink = palette.WHITE if sailed else palette.INK
            text.draw_text(painter, buoy, str(place), max(buoy.height() * 0.56, look.text_px(1)), ink, "bold")


class PictureView(Widget):
    """The picture, beneath the child's ship, which sails a buoy nearer the island with each riddle."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast, self._shown, self._sailed = cast, 1.0, 1.0
        self.view: VisitView | None = None
        self._unfolding, self._sailing = Motion(self, self._unfold), Motion(self, self._sail)

    def show_view(self, view: VisitView) -> None:
        """One symbol comes in after another, so that the eye reads them in order."""
        self.view = view
        self.setAccessibleName(
            "; ".join(map(self._cast.described, view.picture.rows if view.picture else ()))
        )
        self._unfolding.play(_ROW_MS * len(view.picture.rows) + 1 if view.picture else 1)
        if not view.solved:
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
                # The more rows there are, the less is left for the sea.
                share = 1 / (1 + _ROW_SHARE * len(picture.rows) + 2 * bool(picture.outcomes))
                sea = QRectF(box.left(), box.top(), box.width(), box.height() * share)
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
        step = (island.left() - left) / (RIDDLES + 0.4)
        for number in range(RIDDLES):
            buoy = paint.square(left + (number + 1) * step, y, max(side * 0.22, look.px(36)))
            paint.draw_disc(
                painter, buoy, palette.GOLD if number <= view.step else palette.WHITE, palette.INK
            )
            if number < view.step:
                paint.draw_sign(painter, paint.inset(buoy, buoy.width() * 0.2), "arrow", palette.INK)
            else:
                text.draw_text(painter, buoy, "?", buoy.height() * 0.65, palette.INK, "bold")
        x = left + (view.step + self._sailed - 0.5) * step
        ship = min(side * 0.72, step * 0.85)
        draw_ship(painter, paint.square(max(x, left), y - ship * 0.36, ship), self._cast.voyager)

    def _draw_rows(self, painter: QPainter, box: QRectF, rows: Sequence[PictureRow]) -> None:
        lines, gap = [self._cast.symbols(row) for row in rows], look.px(10)
        if all(row.who for row in rows):  # Rows that are compared start one beneath the other.
            longest = max(map(rebus.length, lines))
            lines = [[*line, rebus.space(longest - rebus.length(line))] for line in lines]
        step = (box.height() + gap) / len(rows)
        crowned = [has_titles(row) for row in rows]
        tall = (step - gap) * (0.66 if any(crowned) else 0.86)
        unit = min(tall, (box.width() - 4 * gap) / max(map(rebus.length, lines)), look.px(180))
        for number, (row, symbols) in enumerate(zip(rows, lines, strict=True)):
            place = QRectF(box.left(), box.top() + number * step, box.width(), step - gap)
            good = row.mark in ("right", "point")
            paint.draw_panel(painter, place, "pale_green" if good else "card", "green" if good else "edge")
            due = (self._shown * len(rows) - number) * len(symbols)
            shown = [one if at < due else rebus.space(one.width) for at, one in enumerate(symbols)]
            rebus.draw_symbols(painter, place.translated(0, unit * 0.21 * crowned[number]), shown, unit)
