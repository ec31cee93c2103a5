"""What a ship can wear."""

from typing import Literal, get_args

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
