"""Decides when to read a picture, and when its dice are at rest with no hand about."""

import math
from collections.abc import Iterable
from copy import copy
from dataclasses import replace

import numpy as np
from PIL import Image

from scc_companion.camera.arrivals import History, Look
from scc_companion.camera.crops import Picture, crop_around
from scc_companion.camera.dice import Die, Doubt, Problem, Reading
from scc_companion.camera.evidence import PHANTOM
from scc_companion.camera.hands import discs
from scc_companion.camera.likeness import lay_there
from scc_companion.camera.motion import cell_size, has_changed, stirring, thumbnail
from scc_companion.camera.networks import Floats
from scc_companion.camera.quality import Clarity, Signal, clarity
from scc_companion.camera.reader import Care, read_dice
from scc_companion.camera.throws import Expected, Glimpse, Throw
from scc_companion.camera.tracker import Tracker
from scc_companion.camera.verdicts import Verdict
from scc_companion.camera.votes import overlooked, voted

# Seconds. The first six count from the last movement.
_FIRST_LOOK = 0.06
_AT_REST = 0.22
_LAST_VOTE = 0.7
_READINGS_MUST_AGREE = 1.0
_BLUR_MAY_CLEAR = 3.0
_HAND_BECOMES_SCENERY = 4.0
_BETWEEN_GLIMPSES = 0.25
_BETWEEN_LOOKS = 0.12
_BETWEEN_INSPECTIONS = 0.5
# A hand that threw nothing is followed by one more look: a faint die may land and hardly change a thumbnail.
_SECOND_LOOK = 1.5
# Dice count as at rest after this long even if something far from them keeps moving. So does a throw
# that is unsure, or that lies beside a hand, which may be a shadow.
_AT_REST_AMID_MOVEMENT = 1.5
# A throw that is both counts after this long.
_LONGEST_PROVISIONAL = 5.0
# In die faces.
_LEAST_MOVEMENT = 0.2
# In die edges.
_NEAR = 3
_CREEP = 0.25
_CLOSE_UP_PIXELS = 160


class Stillness:
    """The watch over pictures of one size. While it is ``settled`` it only compares thumbnails."""

    def __init__(self, picture: Picture, seconds: float) -> None:
        self._reading = read_dice(picture)
        self.settled = True
        self._cell = cell_size(picture)
        self._last = Look(seconds, Image.fromarray(picture), thumbnail(picture), self._reading.dice)
        self._signal = Signal(self._last.small, seconds)
        # The readings since the dice last moved.
        self._votes: list[tuple[Die, ...]] = []
        self._history = History(self._last, self._cell)
        self._tracker = Tracker(self._last.dice)
        # The thumbnail that movement is measured from, and when each of its cells last moved.
        self._anchor = self._last.small
        self._cells_moved = np.full(self._anchor.shape[1:], seconds)
        self._moved = self._dice_moved = self._sure_dice_moved = seconds
        self._hand = np.zeros(self._anchor.shape[1:], bool)
        # A throw that lay at rest while a hand was in view. It counts if its dice are picked up first.
        self._provisional: Verdict | None = None
        self._compared, self._last_blind, self._look_again = seconds, -math.inf, math.inf
        # The clarity that is waited for. A camera that is never sharp lowers it.
        self._usual = Clarity.SHARP
        self._inspect(picture, self._last.small, seconds)

    @property
    def reading(self) -> Reading:
        """The latest dice, and whatever is wrong with the picture."""
        seen = tuple(one for one in self._reading.problems if one is not Problem.TOO_DARK)
        return replace(self._reading, problems=self._clarity.problems + seen + self._signal.problems)

    def feed(self, picture: Picture, seconds: float, expected: Expected) -> Throw | None:
        """Takes the next picture, and gives the throw that it completes."""
        if self.settled and seconds - self._compared < _BETWEEN_LOOKS:
            return None
        small, self._compared = thumbnail(picture), seconds
        self._signal.take(picture, small, seconds, self._history.die_cells)
        if self.settled and seconds >= self._look_again:
            self._look_again = math.inf
        elif self.settled and not has_changed(self._anchor, small):
            before = self._clarity
            if seconds - self._inspected >= _BETWEEN_INSPECTIONS:
                self._inspect(picture, small, seconds)
            if self._clarity <= before:
                return None
        self._follow(small, seconds)
        calm, since_look = seconds - self._moved, seconds - self._last.seconds
        if calm < _FIRST_LOOK:
            if since_look < _BETWEEN_GLIMPSES:
                return None
            picked_up = self._glimpse(small, seconds, expected)
            if picked_up or not self._at_rest_amid_movement():
                return picked_up
            self._look(small, seconds, Care.FRAME)
            return self._accept(self._verdict(self._last.dice, expected))
        if self._last.seconds < self._moved + _FIRST_LOOK:
            return self._glimpse(small, seconds, expected)
        if calm < _AT_REST or since_look < (3 if self._hand.any() or self._blind else 1) * _BETWEEN_LOOKS:
            return None
        return self._confirm(small, seconds, expected)

    def _follow(self, small: Floats, seconds: float) -> None:
        """Notes when and where something of about a die's size has moved."""
        least = max(2.0, _LEAST_MOVEMENT * self._history.die_cells**2)
        # Once the table is calm, the next reading judges whether a die that wobbles has moved.
        lying = [die for die in self._last.dice if die.sure and self._last.seconds > self._moved]
        moved = stirring(self._anchor, small, least, discs(small.shape, lying, self._cell, 1))
        if self.settled or moved.any():
            self._votes = self._votes[-1:]
            self._anchor, self._moved, self.settled = small, seconds, False
            self._cells_moved[moved] = seconds
        self._history.record(small, seconds, int(moved.sum()))

    def _inspect(self, picture: Picture, small: Floats, seconds: float) -> None:
        self._inspected, self._clarity = seconds, clarity(picture, small, self._history.die_pixels)

    @property
    def _blind(self) -> bool:
        """Whether the picture could fail to show dice that are there."""
        return self._clarity < self._usual

    def _look(self, small: Floats, seconds: float, care: Care) -> None:
        picture = self._signal.mean(since=self._moved)
        self._inspect(picture, small, seconds)
        self._reading = read_dice(picture, care=care)
        before, self._last = self._last, Look(seconds, Image.fromarray(picture), small, self._reading.dice)
        if not _at_rest(before, self._last, self._last.dice):
            self._dice_moved = seconds
        if not _at_rest(before, self._last, (die for die in self._last.dice if die.sure)):
            self._sure_dice_moved = seconds
        elif sum(die.sure for die in self._last.dice) > sum(die.sure for die in before.dice):
            self._sure_dice_moved = before.seconds  # While it was unsure, nobody saw whether it moved.
        stirred = self._sure_dice_moved == seconds and before.seconds < self._moved
        if stirred or (before.seconds == self._last_blind and not self._blind):
            self._votes = []
        self._votes = [*self._votes[-3:], self._last.dice]
        if self._blind:
            self._last_blind = seconds
        self._hand = self._history.hand(small, self._last.dice)
        if self._clarity >= Clarity.SOFT:
            faces = tuple(die.face for die in self._last.dice if die.confidence >= PHANTOM)
            glimpse = Glimpse(seconds, faces, bool(self._hand.any()))
            self._look_again = seconds + _SECOND_LOOK if glimpse.hand else self._look_again
            self._history.glimpses.append(glimpse)

    def _glimpse(self, small: Floats, seconds: float, expected: Expected) -> Throw | None:
        """Looks while something moves. Gives a throw that is being picked up before the hand has gone."""
        self._look(small, seconds, Care.GLIMPSE)
        if throw := self._take_provisional():
            return throw
        self._note_provisional(expected)
        return None

    def _take_provisional(self) -> Throw | None:
        held = self._provisional
        if not held:
            return None
        hand = self._hand.any()
        if self._dice_moved >= held.look.seconds or (hand and not held.sure):
            wait = _LONGEST_PROVISIONAL
        else:
            wait = _AT_REST_AMID_MOVEMENT if hand or not held.sure else _AT_REST
        waiting = self._last.seconds - held.look.seconds < wait
        if waiting and all(self._is_under_hand(die, 1) for die in held.gone_from(self._last)):
            return None
        return self._accept(held)

    def _note_provisional(self, expected: Expected) -> None:
        held, lain_since = self._provisional, self._sure_dice_moved
        noted = held.look if held and held.sure else self._history.rest
        if self._blind or noted.seconds >= lain_since or self._last.seconds - lain_since < _AT_REST:
            return
        # The finder may see doubtful dice in a hand.
        dice = [die for die in self._last.dice if die.sure or not self._is_under_hand(die)]
        new = self._verdict(self._doubted(dice), expected).provisional(expected)
        if new and (not held or len(new.sure_dice) > len(held.sure_dice)):
            self._provisional = new

    def _is_under_hand(self, die: Die, edges: float = 1.2) -> bool:
        return bool((self._hand & discs(self._hand.shape, [die], self._cell, edges)).any())

    def _at_rest_amid_movement(self) -> bool:
        seconds, small, dice = self._last.seconds, self._last.small, self._last.dice
        is_new = self._dice_moved > self._history.rest.seconds
        if self._blind or not is_new or seconds - self._dice_moved < _AT_REST_AMID_MOVEMENT:
            return False
        near = discs(small.shape, dice, self._cell, _NEAR)
        stirred = (self._cells_moved[near] > seconds - _AT_REST_AMID_MOVEMENT / 2).any()
        return bool(dice) and not stirred and not (self._hand & near).any()

    def _confirm(self, small: Floats, seconds: float, expected: Expected) -> Throw | None:
        """Reports the dice once the picture is clear, its readings agree, and no hand is in view."""
        calm = seconds - self._moved
        self._look(small, seconds, Care.FRAME)
        if throw := self._take_provisional():
            return throw
        if self._blind and not self._last.dice:
            self.settled, self._anchor = True, small
            return None
        if self._hand.any() and calm < _HAND_BECOMES_SCENERY:
            self._note_provisional(expected)
            return None
        if self._blind and calm < _BLUR_MAY_CLEAR:
            return None
        if self._dice_moved == seconds and calm < _READINGS_MUST_AGREE:
            return None
        verdict = self._verdict(self._doubted(self._last.dice) + overlooked(self._votes), expected)
        voting = calm if self._blind else min(calm, seconds - self._last_blind)
        if voting < _LAST_VOTE and not all(die.sure for die in verdict.look.dice):
            trial = verdict.provisional(expected)
            if not (trial and trial.sure):
                self._provisional = trial or self._provisional
                return None
        self.settled, self._anchor, self._usual = True, small, max(self._clarity, Clarity.SOFT)
        self._look_again = math.inf if verdict.throw else self._look_again
        return self._accept(verdict)

    def _doubted(self, dice: Iterable[Die]) -> tuple[Die, ...]:
        """The dice as the readings have voted, with a doubt on any that a hand touches."""
        hidden = Doubt.COCKED_OR_HIDDEN
        return tuple(
            replace(die, doubt=hidden) if self._is_under_hand(die) else voted(die, self._votes)
            for die in dice
        )

    def _verdict(self, dice: tuple[Die, ...], expected: Expected) -> Verdict:
        look, tracker = replace(self._last, dice=dice), copy(self._tracker)
        throw = tracker.see(self._history.sighting(look), expected)
        return Verdict(throw, look, tracker).after(self._provisional)

    def _accept(self, verdict: Verdict) -> Throw | None:
        """Makes its look the table at rest, and gives its throw with a picture of each die."""
        self._tracker, self._provisional = verdict.tracker, None
        self._history.come_to_rest(verdict.look)
        if not (throw := verdict.throw):
            return None
        image = verdict.look.image
        crops = (crop_around(image, die.x, die.y, 1.2 * die.size, _CLOSE_UP_PIXELS) for die in throw.dice)
        return replace(throw, close_ups=tuple(crops))


def _at_rest(before: Look, after: Look, dice: Iterable[Die]) -> bool:
    """Whether these later dice, and the sure earlier ones, are in both looks: by reading, or by pixels."""

    def is_in(die: Die, own: Look, other: Look) -> bool:
        alike = any(one.sure and one.face == die.face and one.edges_from(die) < _CREEP for one in other.dice)
        return (die.sure and alike) or lay_there(die, own.image, other.image)

    return all(is_in(die, after, before) for die in dice) and all(
        is_in(die, before, after) for die in before.dice if die.sure
    )
