"""What a riddle, an option or an explanation shows, as data that needs no words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from scc_companion.game import USUAL_CREW, Hand

# "out" is a die that does not count, or goes back in the cup.
Role = Literal["loose", "ship", "captain", "crew", "cargo", "held", "out"]
Who = Literal["voyager", "islander"]
Badge = Literal["right", "point", "keep", "roll", "sunk"]
Verdict = Literal["good", "same", "bad"]

CREW_ROLES: tuple[Role, ...] = ("ship", "captain", "crew")
# The face of a die that is not known yet.
UNKNOWN = 0
UNKNOWN_PAIR = (UNKNOWN, UNKNOWN)


class Die(NamedTuple):
    face: int
    role: Role = "loose"


class PictureRow(NamedTuple):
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


class Outcome(NamedTuple):
    dice: tuple[int, ...]
    verdict: Verdict


class Outcomes(NamedTuple):
    """All the equally likely results of a choice, from good to bad."""

    choice: PictureRow
    rolls: tuple[Outcome, ...]
    best: bool


class Picture(NamedTuple):
    rows: tuple[PictureRow, ...] = ()
    track: Track | None = None
    outcomes: tuple[Outcomes, ...] = ()


class Option(NamedTuple):
    row: PictureRow
    # The same in words, for the voice and the screen reader.
    label: str
    # For a child who chose it wrongly: what to look at in the dice.
    hint: str


def dice(faces: Sequence[int], role: Role = "loose") -> tuple[Die, ...]:
    return tuple(Die(face, role) for face in faces)


def crew_dice(aboard: int = len(CREW_ROLES)) -> tuple[Die, ...]:
    return tuple(map(Die, USUAL_CREW[:aboard], CREW_ROLES))


def sorted_out(faces: Sequence[int], aboard: int = 0) -> tuple[Die, ...]:
    """A roll in which each die shows what becomes of it."""
    hand = Hand(aboard)
    roles = dict(zip(hand.boarding(faces), CREW_ROLES[aboard:], strict=False))
    rest: Role = "cargo" if hand.after(faces).cargo else "out"
    return tuple(Die(face, roles.get(place, rest)) for place, face in enumerate(faces))


def cargo_row(cargo: Sequence[int], *who: Who, summed: bool = True, mark: Badge | None = None) -> PictureRow:
    """No cargo stands for a turn that sank."""
    if not cargo:
        return PictureRow(who=who, number=0, mark=mark or "sunk")
    return PictureRow(dice(cargo, "cargo"), who, sum(cargo) if summed else None, mark)


def choice_row(cargo: Sequence[int], hold: Sequence[int]) -> PictureRow:
    """Keeping ``cargo``, holding one of its dice, or rolling both."""
    if len(hold) == len(cargo):
        return PictureRow(dice(cargo, "cargo"), mark="keep")
    return PictureRow((*dice(hold, "held"), *dice([UNKNOWN] * (len(cargo) - len(hold)))), mark="roll")
