"""Confetti that falls once, over its parent."""

import random
from math import sin

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.theme import look

_FALL_MS = 3200


class Confetti(Widget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over, self._fallen = parent, 1.0
        self.motion = Motion(self, self._fall)
        source = random.Random(0)
        self._flakes = [(source.random(), source.random(), source.random()) for _flake in range(70)]
        self.hide()

    def throw(self) -> None:
        self.raise_()
        self.motion.play(_FALL_MS)

    def _fall(self, share: float) -> None:
        self._fallen = share
        self.setGeometry(self._over.rect())
        self.setVisible(share < 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            for number, (across, delay, spin) in enumerate(self._flakes):
                fall = self._fallen * 2.1 - delay
                x = self.width() * across + sin(fall * 9 + spin * 6) * look.px(24)
                height = look.px(14) * abs(sin(fall * 14 + spin * 9))
                flake = QRectF(x, fall * self.height(), look.px(13), height)
                paint.draw_panel(painter, flake, palette.player_colour(number), radius=2)
