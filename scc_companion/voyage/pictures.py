"""What a riddle, an option or an explanation shows, as data that needs no words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from scc_companion.game import USUAL_CREW

# "out" is a die that does not count, or goes back in the cup.
Role = Literal["loose", "ship", "captain", "crew", "cargo", "held", "out"]
Who = Literal["voyager", "islander"]
Badge = Literal["right", "point", "keep", "roll", "sunk"]

CREW_ROLES: tuple[Role, ...] = ("ship", "captain", "crew")
# The face of a die that is not known yet.
UNKNOWN = 0


class Die(NamedTuple):
    face: int
    role: Role = "loose"


class Row(NamedTuple):
    """Drawn from left to right: who, the dice, the number and the mark. Any of them may be missing."""

    dice: tuple[Die, ...] = ()
    who: tuple[Who, ...] = ()
    number: int | None = None
    mark: Badge | None = None


class Track(NamedTuple):
    """The child's ship at ``total`` on the way to ``target``, with the next ``gain`` steps lit."""

    total: int
    target: int
    gain: int = 0


class Outcomes(NamedTuple):
    """All the equally likely results of a choice, from good to bad."""

    choice: Row
    # Each pair of dice, with 1 if it is good, 0 if it is level and -1 if it is bad.
    rolls: tuple[tuple[tuple[int, ...], int], ...]
    best: bool


class Picture(NamedTuple):
    rows: tuple[Row, ...] = ()
    track: Track | None = None
    outcomes: tuple[Outcomes, ...] = ()


def dice(faces: Sequence[int], role: Role = "loose") -> tuple[Die, ...]:
    return tuple(Die(face, role) for face in faces)


def crew_dice(aboard: int = len(CREW_ROLES)) -> tuple[Die, ...]:
    return tuple(map(Die, USUAL_CREW[:aboard], CREW_ROLES))


def cargo_row(cargo: Sequence[int], *who: Who, summed: bool = True, mark: Badge | None = None) -> Row:
    """No cargo stands for a turn that sank."""
    if not cargo:
        return Row(who=who, number=0, mark=mark or "sunk")
    return Row(dice(cargo, "cargo"), who, sum(cargo) if summed else None, mark)
