"""A felt tray in which solid dice rattle, tumble and lie. It knows nothing of the game."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.gestures import DRAGS
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.ui.widgets.tumbling.recordings import Pose, Throw

# How far the pointer has to go for a flick, so that a stray click throws nothing.
_FLICK = 40
_RATTLE_MS = 1000


class Felt(Widget):
    """The same ``faces`` and ``key`` always fall in the same way, from the side that a flick chooses."""

    # A flick has begun, and has been let go.
    grabbed = Signal()
    flicked = Signal()
    # For the sound: dice are shaken; they are thrown, with these hits and at this speed; either is stopped.
    rattled = Signal()
    thrown = Signal(object, float)
    silenced = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty(DRAGS, True)
        self.tumbling = Motion(self, self._show_share)
        self._shaking = Motion(self, self._show_shake)
        self._shaking.setLoopCount(-1)
        self._throw: Throw | None = None
        self._share = 1.0
        self._shown: Collection[int] = ()
        self._ringed: Collection[int] = ()
        # How many dice are being shaken, and those dice, which are drawn in place of the ones that lie.
        self._count_in_hand = 0
        self._in_hand: list[Pose] = []
        self._pressed_at: QPointF | None = None
        self._flicking = False
        # Whether the flick that is being let go goes left; and that of the latest throw, by its key.
        self._leftwards: bool | None = None
        self._aimed: dict[int, bool | None] = {}

    def lay(self, faces: tuple[int, ...], key: int) -> None:
        """Show the dice at rest. With no faces the tray is empty."""
        if self.tumbling.running:
            self.tumbling.stop()
            self.silenced.emit()
        self.let_go()
        self._throw, self._share = _recording(faces, key, self._aimed.get(key)) if faces else None, 1.0
        self.show_only(range(len(faces)))

    def throw(self, faces: tuple[int, ...], key: int, seconds: float) -> None:
        """Tumble the dice for ``seconds``. With no time for that, they lie there at once."""
        self._aimed = {key: self._leftwards}
        self.lay(faces, key)
        if self._throw and seconds:
            self._share = 0.0
            self.tumbling.play(round(1000 * seconds))
            self.thrown.emit(self._throw.hits, self._throw.seconds / seconds)

    def show_only(self, places: Collection[int], ringed: Collection[int] = ()) -> None:
        """The other dice have been taken out."""
        self._shown, self._ringed = places, ringed
        self.update()

    def rattle(self, count: int) -> None:
        """Shake so many dice, until they are thrown or ``let_go`` is called."""
        if not self._count_in_hand:
            self._count_in_hand = count
            if not look.reduced_motion:
                self._shaking.play(_RATTLE_MS)
            self.rattled.emit()

    def let_go(self) -> None:
        if self._count_in_hand:
            self._shaking.stop()
            self._count_in_hand, self._in_hand = 0, []
            self.update()
            self.silenced.emit()

    def box_of(self, place: int) -> QRect:
        """Where that die comes to rest."""
        from scc_companion.ui.widgets.tumbling.painter import outline

        assert self._throw
        pose = self._throw.poses(self._throw.seconds)[place]
        return outline(QRectF(self.rect()), pose).boundingRect().toAlignedRect()

    def _show_share(self, share: float) -> None:
        self._share = share
        self.update()

    def _show_shake(self, share: float) -> None:
        from scc_companion.ui.widgets.tumbling.recordings import rattling

        self._in_hand = rattling(self._count_in_hand, self._shaking.currentTime() / 1000)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        from scc_companion.ui.widgets.tumbling.painter import paint_dice, paint_tray

        box = QRectF(self.rect())
        with paint.painter_on(self) as painter:
            paint_tray(painter, box)
            if self._in_hand:
                paint_dice(painter, box, self._in_hand)
            elif self._throw and self._shown:
                poses = self._throw.poses(self._share * self._throw.seconds)
                ringed = [number for number, place in enumerate(self._shown) if place in self._ringed]
                paint_dice(painter, box, [poses[place] for place in self._shown], ringed)
            else:
                self.draw_empty(painter, box)

    def draw_empty(self, painter: QPainter, box: QRectF) -> None:
        """A subclass can draw on the felt while no die is on it."""

    def hideEvent(self, event: QHideEvent) -> None:
        self.let_go()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._flicking = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            return
        if self._pressed_at is None:  # The press was on a child.
            self._pressed_at = event.position()
        if not self._flicking and QLineF(self._pressed_at, event.position()).length() > look.px(_FLICK):
            self._flicking = True
            self.grabbed.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()
        if self._flicking and self._pressed_at is not None:
            self._leftwards = event.position().x() < self._pressed_at.x()
            self.flicked.emit()
        self._pressed_at, self._flicking, self._leftwards = None, False, None


def _recording(faces: tuple[int, ...], key: int, leftwards: bool | None) -> "Throw":
    from scc_companion.ui.widgets.tumbling.recordings import throw_for

    return throw_for(faces, key, leftwards)
