"""Confetti that falls once, over its parent."""

import random
from math import sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.motion import Overlay
from scc_companion.ui.widgets.theme import look

_FALL_MS = 3200
_FLAKES = 70


class Confetti(Overlay):
    def throw(self) -> None:
        self.motion.play(_FALL_MS)

    def _frame(self, share: float) -> None:
        self.setGeometry(self.over.rect())
        super()._frame(share)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        source = random.Random(0)  # The same flakes in every frame.
        for number in range(_FLAKES):
            across, delay, spin = source.random(), source.random(), source.random()
            fall = self.motion.share * 2.1 - delay
            x = self.width() * across + sin(fall * 9 + spin * 6) * look.px(24)
            height = look.px(14) * abs(sin(fall * 14 + spin * 9))
            flake = QRectF(x, fall * self.height(), look.px(13), height)
            paint.draw_panel(painter, flake, palette.player_colour(number), radius=2)
