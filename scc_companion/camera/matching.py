"""Which die of a sighting is which die from before."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scc_companion.camera.dice import Die
from scc_companion.camera.throws import Arrival, Sighting

# Distances in die edges.
_SAME_PLACE = 0.35
NUDGED = 0.8


@dataclass(frozen=True)
class Known:
    """A die from before.

    ``throw`` numbers the throw that brought it, and is 0 for what lay there already. ``gone`` means that
    the table has been at rest without it, and ``aside`` that it was carried off or left out of a throw.
    """

    die: Die
    throw: int = 0
    gone: bool = False
    aside: bool = False


@dataclass(frozen=True)
class Match:
    """A die in view, and the earlier die that it may be. ``still`` means that it surely is."""

    die: Die
    arrival: Arrival
    before: Known | None = None
    still: bool = False

    @property
    def travel(self) -> float:
        """How many edges it lies from the earlier die."""
        return self.die.edges_from(self.before.die) if self.before else 0.0

    @property
    def throw(self) -> int:
        """The number of the throw that brought the earlier die, or 0."""
        return self.before.throw if self.before else 0

    @property
    def settled(self) -> Die:
        """If it was not thrown and is now unclear, it keeps the face that it was surely seen with."""
        if self.before and self.before.die.sure and not self.die.sure:
            return replace(self.before.die, x=self.die.x, y=self.die.y)
        return self.die

    @property
    def is_new(self) -> bool:
        """Whether it has come into view since the last rest."""
        return not self.still and (not self.before or self.before.gone)

    @property
    def is_aside(self) -> bool:
        """Whether it lies where it was set aside, now or earlier."""
        return bool(self.before and self.before.aside) if self.still else self.arrival is Arrival.BY_HAND


def match_dice(known: list[Known], sighting: Sighting) -> tuple[list[Match], list[Known]]:
    """A match for each die in view, and the known dice that are left over."""
    matches = [Match(die, arrival) for die, arrival in sighting.dice]
    left = list(known)

    def distance(match: Match, old: Known) -> float:
        shifted = replace(old.die, x=old.die.x + sighting.shift[0], y=old.die.y + sighting.shift[1])
        return min(match.die.edges_from(old.die), match.die.edges_from(shifted))

    def pair(fits: Callable[[Match, Known], bool], still: bool) -> None:
        options = [
            ((old.gone, not (still or old.throw), distance(match, old)), index, old)
            for index, match in enumerate(matches)
            for old in left
            if match.before is None and not match.still and fits(match, old)
        ]
        for _, index, old in sorted(options, key=lambda option: option[:2]):
            if matches[index].before is None and old in left:
                matches[index] = replace(matches[index], before=old, still=still)
                left.remove(old)

    def never_left(match: Match, old: Known) -> bool:
        if match.arrival is Arrival.ALREADY_THERE:
            return distance(match, old) < NUDGED
        # A die that a hand uncovers in its old place has not moved.
        unmoved = match.die.face == old.die.face and distance(match, old) < _SAME_PLACE
        return unmoved and match.arrival is Arrival.BY_HAND

    def may_have_moved(match: Match, old: Known) -> bool:
        return match.die.face == old.die.face and not (old.gone and not old.throw)

    def misread(match: Match, old: Known) -> bool:
        return match.arrival is Arrival.BY_HAND and not old.gone and not (match.die.sure and old.die.sure)

    pair(never_left, still=True)
    matches = [replace(one, still=True) if one.arrival is Arrival.ALREADY_THERE else one for one in matches]
    pair(lambda match, old: match.arrival is not Arrival.ROLLED and may_have_moved(match, old), still=False)
    pair(may_have_moved, still=False)
    pair(misread, still=False)
    return matches, left
