"""What is seen in one picture."""

import math
from dataclasses import dataclass
from enum import Enum, auto


class Doubt(Enum):
    """Why a die needs a person's eye."""

    UNCLEAR = auto()
    COCKED_OR_HIDDEN = auto()


class Problem(Enum):
    """What is wrong with a picture."""

    TOO_DARK = auto()
    TOO_FAR = auto()
    TOO_FLAT = auto()
    BLURRED = auto()
    TOO_NOISY = auto()
    TOO_FEW_FRAMES = auto()


@dataclass(frozen=True)
class Die:
    """A die by its centre and the length of its edge, in pixels. With a doubt, ``face`` is a best guess."""

    x: float
    y: float
    size: float
    face: int
    confidence: float = 1.0
    doubt: Doubt | None = None

    @property
    def sure(self) -> bool:
        return self.doubt is None

    def edges_from(self, other: "Die") -> float:
        """The distance between two centres, in die edges."""
        return 2 * math.hypot(self.x - other.x, self.y - other.y) / (self.size + other.size)


@dataclass(frozen=True)
class Reading:
    """The dice in a picture, from left to right. ``sure`` means that it can be taken without asking."""

    dice: tuple[Die, ...] = ()
    sure: bool = False
    problems: tuple[Problem, ...] = ()

    @property
    def faces(self) -> list[int]:
        """The faces, sorted."""
        return sorted(die.face for die in self.dice)
