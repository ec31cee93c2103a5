"""What a look comes to if it is taken for the table at rest. Nothing changes until a verdict is accepted."""

from dataclasses import dataclass, replace

from scc_companion.camera.arrivals import Look
from scc_companion.camera.dice import Die
from scc_companion.camera.likeness import may_show
from scc_companion.camera.throws import Expected, Throw
from scc_companion.camera.tracker import Tracker


@dataclass(frozen=True)
class Verdict:
    """The throw, if there was one, and the tracker as it would be afterwards."""

    throw: Throw | None
    look: Look
    tracker: Tracker
    disputed: bool = False

    @property
    def sure(self) -> bool:
        return bool(self.throw and self.throw.sure)

    @property
    def sure_dice(self) -> list[Die]:
        return [die for die in self.throw.dice if die.sure] if self.throw else []

    def after(self, earlier: "Verdict | None") -> "Verdict":
        """Disputed, if the very same dice in view made another throw when they first lay still."""
        if not (self.throw and earlier and earlier.throw and self.look.faces == earlier.look.faces):
            return self
        if self.throw.faces == earlier.throw.faces and not earlier.disputed:
            return self
        return replace(self, throw=replace(self.throw, ambiguous=True), disputed=True)

    def provisional(self, expected: Expected) -> "Verdict | None":
        """As it would count if its dice were picked up now, unless it is mostly guesswork."""
        if not (throw := self.throw):
            return None
        most = max(expected.counts, default=len(throw.dice))
        # Half of a whole throw will do. Dice that all lie by a hand may lie in it.
        if 2 * len(self.sure_dice) < (most + 1 if throw.missing else len(throw.dice)):
            return None
        hides_more = len(throw.dice) + throw.missing < most  # A hand may hide the rest of a larger throw.
        return replace(self, throw=replace(throw, ambiguous=throw.ambiguous or hides_more))

    def gone_from(self, now: Look) -> list[Die]:
        """Its sure dice that are no longer to be seen in their places."""
        return [die for die in self.sure_dice if not may_show(die, self.look.image, now.image, blurred=True)]
