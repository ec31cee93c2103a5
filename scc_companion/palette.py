"""The colours and the die faces that the window and the sheets share."""

INK = "#14283c"
PAPER = "#fbf4e4"
GREEN = "#1d7a4a"
BLUE = "#1c62b5"
GOLD = "#f2b632"
RED = "#c8402f"
WHITE = "#ffffff"

GREY = "#55626f"
SAND = "#d9c9a0"
SEA = "#1f4a5e"
PALE_GREEN = "#e2f2e5"
PALE_BLUE = "#e4edf9"
PALE_GOLD = "#fef2cc"

_PLAYERS = (
    RED, BLUE, GREEN, "#8a4fb0", "#a15c00", "#0b7683",
    "#b93377", "#5c6f12", "#4d55c4", "#7d471e", "#56687a", "#8f1f3d",
)  # fmt: skip

# Where the pips of each face lie, from -1 (left, top) to 1 (right, bottom), in counting order.
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def player_colour(token: int) -> str:
    """The colour of a player's token. White text is readable on each."""
    return _PLAYERS[token % len(_PLAYERS)]
