"""The camera's picture, with a ring and a number on each die."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QHideEvent, QImage, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.camera.dice import Problem
from scc_companion.i18n import _
from scc_companion.ui.services.camera import TableCamera
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import Pressable
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.ui.services.camera_thread import Sight


def problem_line(sight: "Sight") -> str:
    if sight.black:
        return _("The picture is black. Is the camera’s shutter closed?")
    lines = {
        Problem.TOO_DARK: _("Too dark. Switch on a lamp."),
        Problem.TOO_FAR: _("Too far away. Bring the camera closer."),
        Problem.TOO_FLAT: _("Too flat an angle. Look more from above."),
        Problem.BLURRED: _("Out of focus. Move the camera back a little."),
        Problem.TOO_NOISY: _("The picture is grainy. Switch on a lamp."),
        Problem.TOO_FEW_FRAMES: _("The picture is jerky. More light may help."),
    }
    return " ".join(lines[problem] for problem in sight.reading.problems)


class LiveView(Pressable):
    """Being on the screen is what keeps the camera on."""

    def __init__(self, parent: QWidget | None, camera: TableCamera, keeps_score: bool) -> None:
        super().__init__(None, parent)
        self.camera, self._keeps_score = camera, keeps_score
        self.sight: Sight | None = None
        self._enlarged: QImage | None = None
        # Shown while there is no picture.
        self.words = _("Starting the camera…")
        camera.saw.connect(self._see)

    def showEvent(self, event: QShowEvent) -> None:
        self.camera.show_to(self, self._keeps_score)

    def hideEvent(self, event: QHideEvent) -> None:
        self.sight = None
        self.camera.hide_from(self)

    def _see(self, sight: "Sight") -> None:
        if self.isVisible():
            self.sight = sight
            self.setAccessibleDescription(problem_line(sight))
            self.update()

    def enlarge(self, picture: object) -> None:
        """Show this picture of a die instead of the live one, or with None go back to that."""
        self._enlarged = picture if isinstance(picture, QImage) else None
        self.update()

    def part_shown(self, image: QImage) -> QRectF:
        left, top, right, bottom = self.camera.area.pixels(image.width(), image.height())
        return QRectF(left, top, right - left, bottom - top)

    def place_of(self, part: QRectF) -> QRectF:
        place = QRectF()
        place.setSize(part.size().scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(QRectF(self.rect()).center())
        return place

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_panel(painter, box, "tray", radius=14)
        painter.save()
        paint.clip_rounded(painter, box, 14)
        if self._enlarged:
            place = self.place_of(QRectF(self._enlarged.rect()))
            painter.drawImage(place, self._enlarged)
            paint.set_brush_and_pen(painter, None, palette.GOLD, look.px(4), dashed=True)
            painter.drawEllipse(paint.inset(place, place.width() * 0.1))
        elif self.sight:
            self.draw_sight(painter, self.sight)
        else:
            text.draw_text(painter, paint.inset(box, look.px(16)), self.words, look.text_px(22), "on_dark")
        painter.restore()

    def draw_sight(self, painter: QPainter, sight: "Sight") -> None:
        part = self.part_shown(sight.image)
        place = self.place_of(part)
        painter.drawImage(place, sight.image, part)
        scale = place.width() / part.width()
        for die in () if sight.busy else sight.reading.dice:
            x, y = place.left() + (die.x - part.left()) * scale, place.top() + (die.y - part.top()) * scale
            ring = paint.square(x, y, max(die.size * scale * 1.7, look.px(16)))
            for colour, width in ((palette.INK, 5), (palette.WHITE if die.sure else palette.GOLD, 2.5)):
                paint.set_brush_and_pen(painter, None, colour, width * look.scale)
                painter.drawEllipse(ring)
            side = min(max(ring.width() * 0.5, look.px(22), 15), look.px(44))
            tag = paint.square(ring.right(), ring.top(), side)
            paint.draw_disc(painter, tag, palette.GREEN if die.sure else palette.GOLD, palette.WHITE)
            ink = palette.WHITE if die.sure else palette.INK
            text.draw_text(painter, tag, str(die.face) if die.sure else "?", side * 0.7, ink, "bold")
        if self._keeps_score and (problem := problem_line(sight)):
            strip = QRectF(0, self.height() * 0.7, self.width(), self.height() * 0.3)
            paint.draw_panel(painter, strip, "bar", radius=0)
            text.draw_text(painter, paint.inset(strip, look.px(4)), problem, look.text_px(17), "on_dark")
