"""What earns each piece of an outfit."""

from typing import NamedTuple

from scc_companion.people.outfits import Part


class Reward(NamedTuple):
    """A piece of an outfit, and the stars or the treasure that earn it. Nothing is ever spent."""

    part: Part
    name: str
    stars: int = 0
    treasure: int = 0


# The first choice for each part is owned from the start.
REWARDS = (
    Reward("sail", "stripes", stars=1),
    Reward("hat", "sailor", stars=2),
    Reward("flag", "heart", stars=4),
    Reward("sail", "dots", stars=6),
    Reward("hat", "bandana", stars=9),
    Reward("flag", "star", stars=12),
    Reward("sail", "stars", stars=15),
    Reward("sail", "rainbow", stars=18),
    Reward("hat", "crown", stars=22),
    Reward("flag", "fish", treasure=15),
    Reward("sail", "waves", treasure=35),
    Reward("hat", "pirate", treasure=60),
    Reward("flag", "crown", treasure=100),
)
