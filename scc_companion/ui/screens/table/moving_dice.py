"""Dice on their way between the tray and their places."""

from collections.abc import Callable
from math import pi, sin
from typing import Literal

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from scc_companion.ui.screens.table.die import Die
from scc_companion.ui.widgets.motion import Motion, eased

# All at once; after a beat, one after the other; or most of the way to a place that is not open, and back.
Manner = Literal["together", "in order", "bounce"]
# For dice that go in order, as shares of the time: the beat before the first leaves, and each one's flight.
_BEAT, _FLIGHT = 0.36, 0.3


class MovingDice:
    """Only a picture of a move that has been made already, so a quick player never waits for it."""

    def __init__(self, turn_panel: QWidget, progress: Callable[[list[Die], int], object]) -> None:
        """``progress`` gets the dice that are yet to leave, and how many have yet to arrive."""
        self._panel, self._progress = turn_panel, progress
        self.motion = Motion(turn_panel, self._frame)
        self._copies: list[Die] = []

    def start(self, moves: list[tuple[Die, Die]], milliseconds: int, manner: Manner) -> None:
        """Each move is from a die in the tray to one in its place."""
        self._moves, self._manner, self._reported = moves, manner, (0, 0)
        self._copies += [Die(self._panel) for _move in moves[len(self._copies) :]]
        for copy, (source, target) in zip(self._copies, moves, strict=False):
            copy.show_as(source.look if manner == "bounce" else target.look)
            copy.raise_()
        if moves:
            self._frame(0)
            self.motion.play(milliseconds)

    def _frame(self, share: float) -> None:
        waiting, due = [], 0
        lag = (1 - _BEAT - _FLIGHT) / max(2, len(self._moves) - 1)
        in_order = self._manner == "in order" and share < 1
        for number, (copy, move) in enumerate(zip(self._copies, self._moves, strict=False)):
            # Below 0 before that die leaves, and 1 or more once it is there.
            own = (share - _BEAT - number * lag) / _FLIGHT if in_order else share
            way = sin(own * pi) * 0.72 if self._manner == "bounce" else eased(own)
            start, end = (QRect(die.mapTo(self._panel, QPoint()), die.size()) for die in move)
            corner = start.topLeft() + (end.topLeft() - start.topLeft()) * way
            copy.setGeometry(QRect(corner, start.size() + (end.size() - start.size()) * way))
            copy.setVisible(0 <= own < 1)
            waiting += [move[0]] if own < 0 else []
            due += own < 1
        if self._manner != "bounce" and (len(waiting), due) != self._reported:
            self._reported = len(waiting), due
            self._progress(waiting, due)
