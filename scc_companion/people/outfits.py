"""What a ship can wear, and where each of its pictures lies, for the window and for paper."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

Part = Literal["sail", "flag", "hat"]
Sail = Literal["plain", "stripes", "dots", "waves", "stars", "rainbow"]
Flag = Literal["pennant", "heart", "fish", "star", "crown"]
Hat = Literal["none", "sailor", "bandana", "pirate", "crown"]

CHOICES: dict[Part, tuple[str, ...]] = {"sail": get_args(Sail), "flag": get_args(Flag), "hat": get_args(Hat)}


class Outfit(Struct, frozen=True, omit_defaults=True):
    sail: Sail = "plain"
    flag: Flag = "pennant"
    hat: Hat = "none"


class Place(NamedTuple):
    """A square, in shares of the side of the ship's square."""

    left: float
    top: float
    side: float


# The figure sits at the stern, so that the avatar hides neither sail nor flag.
AVATAR = Place(0.02, 0.25, 0.5)
HAT = Place(0.02, -0.04, 0.5)
_HULL = Place(0, 0, 1)
_SAIL = Place(0.43, 0.21, 0.55)
_FLAG = Place(0.69, 0, 0.28)


def item_picture(part: Part, name: str) -> str:
    """The picture of a sail, a flag or a hat. The hat "none" has no picture."""
    return f"{part}-{name}"


def behind_avatar(outfit: Outfit) -> list[tuple[str, Place]]:
    """The pictures to draw before the player's avatar, from back to front."""
    sail, flag = item_picture("sail", outfit.sail), item_picture("flag", outfit.flag)
    return [("hull", _HULL), (sail, _SAIL), (flag, _FLAG)]


def over_avatar(hat: str) -> list[tuple[str, Place]]:
    """The pictures to draw after the player's avatar."""
    return [] if hat == "none" else [(item_picture("hat", hat), HAT)]
