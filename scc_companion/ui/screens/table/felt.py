"""A felt tray in which solid dice rattle, tumble and lie. It knows nothing of the game."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion.ui.services.speaker import Speaker
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.gestures import DRAGS
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.theme import look
from scc_companion.ui.widgets.tumbling.painter import paint_dice, paint_tray
from scc_companion.ui.widgets.tumbling.recordings import Throw, rattling, throw_for

# How far the pointer has to go for a flick, so that a stray click throws nothing.
_FLICK = 40
_RATTLE_MS = 1000


class Felt(Widget):
    """The same ``faces`` and ``key`` always fall in the same way, from the side that a flick chooses."""

    flicked = Signal()
    # How many dice can be picked up and rattled.
    to_throw = 0

    def __init__(self, speaker: Speaker, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty(DRAGS, True)
        self._speaker = speaker
        self.tumbling, self._shaking = Motion(self), Motion(self)
        self._shaking.setLoopCount(-1)
        self._in_hand = False
        self._throw: Throw | None = None
        self._faces_and_key: object = None
        self._shown: Collection[int] = ()
        self._ringed: Collection[int] = ()
        # The ends of the pointer's way, while its button is down.
        self._drag: list[QPointF] = []

    def lay(self, faces: tuple[int, ...], key: int) -> None:
        """Show the dice at rest. With no faces the tray is empty."""
        if self.tumbling.running:
            self.tumbling.stop()
            self._speaker.stop_dice()
        self.let_go()
        if (faces, key) != self._faces_and_key:
            self._faces_and_key = faces, key
            leftwards = self._flick.dx() < 0 if self._flick else None
            self._throw = throw_for(faces, key, leftwards) if faces else None
        self.show_only(range(len(faces)))

    def throw(self, faces: tuple[int, ...], key: int, seconds: float) -> None:
        """Tumble the dice for ``seconds``. With no time for that, they lie there at once."""
        self._faces_and_key = None  # The same roll after an undo may be aimed anew.
        self.lay(faces, key)
        if self._throw and seconds:
            self.tumbling.play(round(1000 * seconds))
            self._speaker.clatter(self._throw.hits, self._throw.seconds / seconds)

    def show_only(self, places: Collection[int], ringed: Collection[int] = ()) -> None:
        """The other dice have been taken out."""
        self._shown, self._ringed = places, ringed
        self.update()

    def pick_up(self) -> None:
        """Rattle the dice, until they are thrown or ``let_go`` is called."""
        if self.to_throw and not self._in_hand:
            self._in_hand = True
            self._shaking.play(_RATTLE_MS)
            self._speaker.rattle()

    def let_go(self) -> None:
        if self._in_hand:
            self._in_hand = False
            self._shaking.finish()
            self._speaker.stop_dice()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        paint.paint_cached(self, "felt", lambda painter: paint_tray(painter, box))
        with paint.painter_on(self) as painter:
            if self._shaking.running:
                paint_dice(painter, box, rattling(self.to_throw, self._shaking.currentTime() / 1000))
            elif self._throw and self._shown:
                poses = self._throw.poses(self.tumbling.share * self._throw.seconds)
                ringed = [number for number, place in enumerate(self._shown) if place in self._ringed]
                paint_dice(painter, box, [poses[place] for place in self._shown], ringed)
            else:
                self.draw_empty(painter, box)

    def draw_empty(self, painter: QPainter, box: QRectF) -> None:
        """A subclass can draw on the felt while no die is on it."""

    def hideEvent(self, event: QHideEvent) -> None:
        self.let_go()

    @property
    def _flick(self) -> QLineF | None:
        way = QLineF(self._drag[0], self._drag[-1]) if self._drag else QLineF()
        return way if way.length() > look.px(_FLICK) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag = [event.position()]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():  # If the press was on a die, the way begins here.
            self._drag[1:] = [event.position()]
            if self._flick:
                self.pick_up()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()
        if self._flick:
            self.flicked.emit()
        self._drag = []
