"""What a video is to show, and what it did show."""

from dataclasses import dataclass
from enum import Enum, auto


class Mishap(Enum):
    """Something that happens after a throw, and is no throw."""

    BUMP = auto()
    PASSING_HAND = auto()
    LIGHT = auto()


@dataclass(frozen=True)
class Roll:
    """The faces thrown, the faces aboard before the throw, and the cargo that is left lying.

    ``in_view`` says whether dice aboard are slid to the tray's side or taken out. Left at None, it and
    ``mishaps`` are chosen by the seed.
    """

    faces: tuple[int, ...]
    aboard: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    in_view: bool | None = None
    mishaps: tuple[Mishap, ...] | None = None


@dataclass(frozen=True)
class Thrown:
    """A roll as it was filmed: when its dice stopped, and the sorted faces of earlier dice still in view."""

    roll: Roll
    seconds: float
    stayed: list[int]


def turn(*throws: str, held: int | None = None, crew: tuple[int, ...] = (6, 5, 4)) -> list[Roll]:
    """The rolls of a turn written as digits. A throw of one die leaves the ``held`` cargo die lying."""
    rolls: list[Roll] = []
    aboard: tuple[int, ...] = ()
    for digits in throws:
        faces = tuple(map(int, digits))
        rolls.append(Roll(faces, aboard, (held,) if held and len(faces) == 1 else ()))
        while len(aboard) < len(crew) and crew[len(aboard)] in faces:
            aboard += (crew[len(aboard)],)
    return rolls
