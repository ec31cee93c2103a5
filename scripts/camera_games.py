"""Whole games as rendered videos, with the scores that they must give."""

from pathlib import Path
from typing import NamedTuple

from scripts.dice_video.film import render_video
from scripts.dice_video.rolls import Roll, turn


class FilmedGame(NamedTuple):
    rules: str
    rounds: int
    rolls: list[Roll]
    # By seat, for two players. No key is needed at all: the last turn runs out of rolls, and no cargo die
    # lands on its old face beside its old place, which would be asked about.
    scores: list[list[int]]

    def film(self, path: Path, seed: int = 1) -> Path:
        render_video(path, self.rolls, seed)
        return path


GAMES = {
    "family": FilmedGame(
        "family",
        2,
        [
            *turn("65333", "643"),
            *turn("65412", "33", "33"),
            *turn("12323", "12323", "61122"),
            *turn("64412", "5123", "455"),
        ],
        [[9, 0], [6, 10]],
    ),
    "match": FilmedGame(
        "match",
        2,
        [
            *turn("65462", "1", "5", held=6),
            *turn("45633"),
            *turn("61121", "5412", "66"),
            *turn("54622", "31", "4", held=3),
        ],
        [[11, 12], [6, 7]],
    ),
}
