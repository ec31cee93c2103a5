"""Dice on their way between the tray and their places."""

from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets.motion import Motion, eased

_SLIDE_MS = 340
_BOUNCE_MS = 750


class DieMove(NamedTuple):
    source: Die
    target: Die
    look: DieLook


class MovingDice:
    """Only a picture of a move that has been made already, so a quick player never waits for it."""

    def __init__(self, turn_panel: QWidget) -> None:
        self._panel = turn_panel
        self._motion = Motion(turn_panel, self._frame)
        self._copies: list[Die] = []
        self._flights: list[DieMove] = []
        self._bouncing = False

    def slide(self, flights: list[DieMove]) -> None:
        self._launch(flights, bouncing=False)

    def bounce(self, flight: DieMove) -> None:
        """Most of the way to a place that is not open yet, and back."""
        self._launch([flight], bouncing=True)

    def finish(self) -> None:
        self._motion.finish()

    def _launch(self, flights: list[DieMove], bouncing: bool) -> None:
        self.finish()
        if not flights:
            return
        self._flights, self._bouncing = flights, bouncing
        self._copies += [Die(self._panel) for _flight in flights[len(self._copies) :]]
        for copy, flight in zip(self._copies, flights, strict=False):
            copy.show_as(flight.look)
        self._set_flying(True)
        self._motion.play(_BOUNCE_MS if bouncing else _SLIDE_MS)

    def _set_flying(self, flying: bool) -> None:
        for copy, flight in zip(self._copies, self._flights, strict=False):
            copy.setVisible(flying)
            (flight.source if self._bouncing else flight.target).set_travelling(flying)

    def _frame(self, share: float) -> None:
        way = sin(share * pi) * 0.72 if self._bouncing else eased(share)
        for copy, flight in zip(self._copies, self._flights, strict=False):
            start, end = (QRect(die.mapTo(self._panel, QPoint()), die.size()) for die in flight[:2])
            corner = start.topLeft() + (end.topLeft() - start.topLeft()) * way
            copy.setGeometry(QRect(corner, start.size() + (end.size() - start.size()) * way))
        if share == 1:
            self._set_flying(False)
