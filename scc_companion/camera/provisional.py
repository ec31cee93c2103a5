"""A throw that lay at rest while a hand was still in view. It counts if its dice are picked up first."""

from copy import copy
from dataclasses import dataclass, replace

from scc_companion.camera.arrivals import History, Look
from scc_companion.camera.dice import Die
from scc_companion.camera.hands import discs
from scc_companion.camera.likeness import may_show
from scc_companion.camera.motion import Mask
from scc_companion.camera.throws import Expected, Throw
from scc_companion.camera.tracker import Tracker


@dataclass(frozen=True)
class Provisional:
    """The throw, with the history and the tracker as they would be had it been reported."""

    throw: Throw
    look: Look
    history: History
    tracker: Tracker
    disputed: bool = False

    @property
    def sure_dice(self) -> list[Die]:
        return [die for die in self.throw.dice if die.sure]

    def disputes(self, throw: Throw, dice: tuple[Die, ...]) -> bool:
        """Whether the very same ``dice`` in view made another throw when they first lay still."""
        same = sorted(die.face for die in dice) == sorted(die.face for die in self.look.dice)
        return same and (self.disputed or throw.faces != self.throw.faces)

    def in_dispute(self) -> "Provisional":
        return replace(self, throw=replace(self.throw, ambiguous=True), disputed=True)

    def is_picked_up(self, now: Look, hand: Mask, cell: int) -> bool:
        """Whether one of its dice has left a place that no hand covers."""
        return any(
            not (hand & discs(hand.shape, [die], cell, 1)).any()
            and not may_show(die, self.look.image, now.image, blurred=True)
            for die in self.sure_dice
        )


def try_throw(look: Look, history: History, tracker: Tracker, expected: Expected) -> Provisional | None:
    """What ``look`` would give if the hand had gone, unless it is mostly guesswork. Nothing is changed."""
    history, tracker = copy(history), copy(tracker)
    throw = tracker.see(history.come_to_rest(look), expected)
    if throw is None:
        return None
    most = max(expected.counts, default=len(throw.dice))
    # Half of a whole throw will do. Dice that all lie by a hand may lie in it.
    least = len(throw.dice) / 2 if not throw.missing else (most + 1) / 2
    if sum(die.sure for die in throw.dice) < least:
        return None
    if len(throw.dice) + throw.missing < most:  # The hand may hide the rest of a larger throw.
        throw = replace(throw, ambiguous=True)
    return Provisional(throw, look, history, tracker)
