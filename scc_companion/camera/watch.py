"""Decides when to read a picture, and when its dice are at rest with no hand about."""

from dataclasses import replace

import numpy as np
from PIL import Image

from scc_companion.camera.arrivals import History, Look
from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Die, Doubt, Problem
from scc_companion.camera.hands import discs
from scc_companion.camera.likeness import lay_there
from scc_companion.camera.motion import cell_size, has_changed, stirring, thumbnail
from scc_companion.camera.networks import Floats
from scc_companion.camera.reader import Care, read_dice
from scc_companion.camera.throws import Arrival, Expected, Glimpse, Sighting, Throw
from scc_companion.camera.tracker import Tracker

# Seconds. The first four count from the last movement.
_FIRST_LOOK = 0.06
_AT_REST = 0.22
_READINGS_MUST_AGREE = 1.0
_HAND_BECOMES_SCENERY = 4.0
_BETWEEN_GLIMPSES = 0.25
_BETWEEN_LOOKS = 0.12
# Dice count as at rest after this long even if something far from them keeps moving.
_AT_REST_AMID_MOVEMENT = 1.5
# In die faces.
_LEAST_MOVEMENT = 0.2
# In die edges.
_NEAR = 3
_CREEP = 0.25


class Watch:
    """The watch over pictures of one size. While it is ``settled`` it only compares thumbnails."""

    def __init__(self, picture: Picture, seconds: float) -> None:
        self.reading = read_dice(picture)
        self.settled = True
        self._cell = cell_size(picture)
        self._last = Look(seconds, Image.fromarray(picture), thumbnail(picture), self.reading.dice)
        self._history = History(self._last, self._cell)
        self._tracker = Tracker()
        self._tracker.see(Sighting(seconds, tuple((die, Arrival.ALREADY_THERE) for die in self.reading.dice)))
        # The thumbnail that movement is measured from, and when each of its cells last moved.
        self._anchor = self._last.small
        self._cells_moved = np.full(self._anchor.shape[1:], seconds)
        self._moved = self._dice_moved = self._reported = seconds
        self._hand_in_view = False

    def feed(self, picture: Picture, seconds: float, expected: Expected) -> Throw | None:
        """Takes the next picture, and gives the throw that it completes."""
        small = thumbnail(picture)
        if self.settled and not has_changed(self._anchor, small):
            return None
        self._follow(small, seconds)
        calm, since_look = seconds - self._moved, seconds - self._last.seconds
        if calm < _FIRST_LOOK:
            if since_look < _BETWEEN_GLIMPSES:
                return None
            self._look(picture, small, seconds, Care.GLIMPSE)
            if not self._at_rest_amid_movement():
                return None
            self._look(picture, small, seconds, Care.FRAME)
            return self._report(self._last.dice, expected)
        if self._last.seconds < self._moved + _FIRST_LOOK:
            self._look(picture, small, seconds, Care.GLIMPSE)
            return None
        if calm < _AT_REST or since_look < (4 if self._hand_in_view else 1) * _BETWEEN_LOOKS:
            return None
        return self._confirm(picture, small, seconds, expected)

    def _follow(self, small: Floats, seconds: float) -> None:
        """Notes when and where something of about a die's size has moved."""
        least = max(2.0, _LEAST_MOVEMENT * self._history.die_cells**2)
        # Once the table is calm, the next reading judges whether a die that wobbles has moved.
        lying = [die for die in self._last.dice if die.sure and self._last.seconds > self._moved]
        moved = stirring(self._anchor, small, least, discs(small.shape, lying, self._cell, 1))
        if self.settled or moved.any():
            self._anchor, self._moved, self.settled = small, seconds, False
            self._cells_moved[moved] = seconds
        self._history.record(small, seconds, int(moved.sum()))

    def _look(self, picture: Picture, small: Floats, seconds: float, care: Care) -> None:
        self.reading = read_dice(picture, care=care)
        before, self._last = self._last, Look(seconds, Image.fromarray(picture), small, self.reading.dice)
        if not _at_rest(before, self._last):
            self._dice_moved = seconds
        self._hand_in_view = bool(self._history.hand(small, self.reading.dice).any())
        if Problem.TOO_DARK not in self.reading.problems:
            self._tracker.glimpse(Glimpse(seconds, tuple(self.reading.faces), self._hand_in_view))

    def _at_rest_amid_movement(self) -> bool:
        seconds, small, dice = self._last.seconds, self._last.small, self._last.dice
        if self._reported >= self._dice_moved or seconds - self._dice_moved < _AT_REST_AMID_MOVEMENT:
            return False
        near = discs(small.shape, dice, self._cell, _NEAR)
        stirred = (self._cells_moved[near] > seconds - _AT_REST_AMID_MOVEMENT / 2).any()
        return bool(dice) and not stirred and not (self._history.hand(small, dice) & near).any()

    def _confirm(self, picture: Picture, small: Floats, seconds: float, expected: Expected) -> Throw | None:
        """Reports the dice if a second reading agrees with the first, and no hand is in view."""
        earlier, calm = self._last, seconds - self._moved
        self._look(picture, small, seconds, Care.FRAME)
        dark = Problem.TOO_DARK in self.reading.problems
        if self._hand_in_view and calm < _HAND_BECOMES_SCENERY and not dark:
            return None
        if self._dice_moved == seconds and calm < _READINGS_MUST_AGREE:
            return None
        self.settled, self._anchor = True, small
        return None if dark else self._report(self._doubted(earlier), expected)

    def _doubted(self, earlier: Look) -> tuple[Die, ...]:
        """The dice, with a doubt on any that a hand touches or that the reading before saw otherwise."""
        hand = self._history.hand(self._last.small, self._last.dice)

        def doubt(die: Die) -> Doubt | None:
            if (hand & discs(hand.shape, [die], self._cell, 1.3)).any():
                return Doubt.COCKED_OR_HIDDEN
            same = any(die.edges_from(other) < 0.5 and die.face == other.face for other in earlier.dice)
            return die.doubt or (None if same else Doubt.UNCLEAR)

        return tuple(replace(die, doubt=doubt(die)) for die in self._last.dice)

    def _report(self, dice: tuple[Die, ...], expected: Expected) -> Throw | None:
        self._reported = self._last.seconds
        return self._tracker.see(self._history.come_to_rest(replace(self._last, dice=dice)), expected)


def _at_rest(before: Look, after: Look) -> bool:
    """Whether each die of either look is in the other: surely read alike, or with the same pixels."""

    def is_in(die: Die, own: Look, other: Look) -> bool:
        alike = any(one.sure and one.face == die.face and one.edges_from(die) < _CREEP for one in other.dice)
        return (die.sure and alike) or lay_there(die, own.image, other.image)

    return all(is_in(die, after, before) for die in after.dice) and all(
        is_in(die, before, after) for die in before.dice if die.sure
    )
