"""Dice on their way between the tray and their places."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets.motion import Motion, eased

_BOUNCE_MS = 750
# For dice that go in order, as shares of the time: the beat before the first leaves, and each one's flight.
_BEAT, _FLIGHT = 0.36, 0.3


class DieMove(NamedTuple):
    source: Die
    target: Die
    look: DieLook


class MovingDice:
    """Only a picture of a move that has been made already, so a quick player never waits for it."""

    def __init__(self, turn_panel: QWidget, progress: Callable[[list[DieMove], int], object]) -> None:
        """While dice go in order, ``progress`` gets those yet to leave, and how many have yet to arrive."""
        self._panel, self._progress = turn_panel, progress
        self.motion = Motion(turn_panel, self._frame)
        self._copies: list[Die] = []
        self._moves: list[DieMove] = []
        self._bouncing = self._in_order = False
        self._reported: tuple[int, int] | None = None

    def slide(self, moves: list[DieMove], milliseconds: int, in_order: bool) -> None:
        """All at once, or after a beat and one after the other."""
        self._launch(moves, milliseconds, bouncing=False, in_order=in_order)

    def bounce(self, move: DieMove) -> None:
        """Most of the way to a place that is not open yet, and back."""
        self._launch([move], _BOUNCE_MS, bouncing=True, in_order=False)

    def _launch(self, moves: list[DieMove], milliseconds: int, bouncing: bool, in_order: bool) -> None:
        self.motion.finish()
        if not moves:
            return
        self._moves, self._bouncing, self._in_order, self._reported = moves, bouncing, in_order, None
        self._copies += [Die(self._panel) for _move in moves[len(self._copies) :]]
        for copy, move in zip(self._copies, moves, strict=False):
            copy.show_as(move.look)
        self._frame(0)
        self.motion.play(milliseconds)

    def _own_share(self, number: int, share: float) -> float:
        """Below 0 before that die leaves, and 1 or more once it is there."""
        if not self._in_order or share == 1:
            return share
        return (share - _BEAT - number * (1 - _BEAT - _FLIGHT) / max(2, len(self._moves) - 1)) / _FLIGHT

    def _frame(self, share: float) -> None:
        shares = [self._own_share(number, share) for number in range(len(self._moves))]
        for copy, move, own in zip(self._copies, self._moves, shares, strict=False):
            way = sin(own * pi) * 0.72 if self._bouncing else eased(own)
            start, end = (QRect(die.mapTo(self._panel, QPoint()), die.size()) for die in move[:2])
            corner = start.topLeft() + (end.topLeft() - start.topLeft()) * way
            copy.setGeometry(QRect(corner, start.size() + (end.size() - start.size()) * way))
            copy.setVisible(0 <= own < 1)
            if not self._in_order:
                (move.source if self._bouncing else move.target).set_travelling(own < 1)
        waiting = [move for move, own in zip(self._moves, shares, strict=True) if own < 0]
        due = sum(own < 1 for own in shares)
        if self._in_order and (len(waiting), due) != self._reported:
            self._reported = len(waiting), due
            self._progress(waiting, due)
