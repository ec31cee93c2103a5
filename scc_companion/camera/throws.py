"""What the watcher tells the tracker, and what the tracker tells the table."""

from dataclasses import dataclass, field
from enum import Enum, auto

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Die


class Arrival(Enum):
    """How a die came to its place since the table was last at rest.

    ``EARLY`` is well before the last to land, with no hand made out: it may have rolled, or been carried.
    """

    ALREADY_THERE = auto()
    ROLLED = auto()
    BY_HAND = auto()
    EARLY = auto()


@dataclass(frozen=True)
class Glimpse:
    """The faces that could be made out while something was moving, and whether a hand was in view."""

    seconds: float
    faces: tuple[int, ...]
    hand: bool


@dataclass(frozen=True)
class Sighting:
    """The dice at rest with no hand in view. ``shift`` is how far the whole table has moved, in pixels."""

    seconds: float
    dice: tuple[tuple[Die, Arrival], ...]
    glimpses: tuple[Glimpse, ...] = ()
    shift: tuple[float, float] = (0.0, 0.0)


@dataclass(frozen=True)
class Expected:
    """What the game could take now: the numbers of dice (none: any number), and the faces that are aboard."""

    counts: frozenset[int] = frozenset()
    aboard: tuple[int, ...] = ()


@dataclass(frozen=True)
class Throw:
    """Dice that were thrown and have come to rest.

    ``stayed`` holds the dice of earlier throws that are still in view, moved aside or not. ``missing`` is how
    many more dice the game needs, and ``extra`` how many too many there are. ``ambiguous`` means that some
    of the dice may only have been moved by hand. ``amends`` means that this replaces the last throw, sure
    or not: the rest of its dice have landed, or its doubtful die was thrown again. ``close_ups`` show
    each die as it lay.
    """

    seconds: float
    dice: tuple[Die, ...]
    stayed: tuple[Die, ...] = ()
    missing: int = 0
    extra: int = 0
    ambiguous: bool = False
    amends: bool = False
    close_ups: tuple[Picture, ...] = field(default=(), compare=False, repr=False)

    @property
    def faces(self) -> list[int]:
        """The thrown faces, sorted."""
        return sorted(die.face for die in self.dice)

    @property
    def sure(self) -> bool:
        """Whether the table can take it without asking."""
        return not (self.missing or self.extra or self.ambiguous) and all(die.sure for die in self.dice)
