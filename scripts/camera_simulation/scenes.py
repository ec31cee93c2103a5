"""What happens on the table, as a perfect camera would see it, and the truth about it."""

import itertools
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from scc_companion.camera.crops import Picture
from scc_companion.camera.throws import Expected
from scripts.dice_video import Film
from scripts.dice_video.ffmpeg import decode
from scripts.dice_video.games import random_play
from scripts.measure_reader import labelled

RATE = 30
_SIZE = (512, 288)
_LONGEST_SIDE = 720
# The frames for which rendered dice roll.
_ROLLING = 12


@dataclass(frozen=True)
class Landing:
    """A throw that was made: its sorted faces, a frame in which it rests, and what the game expects.

    A throw that is told before the frame ``earliest`` is not this one.
    """

    faces: list[int]
    frame: int
    expected: Expected
    earliest: int


@dataclass(frozen=True)
class Scene:
    """Frames at ``RATE``, in which a die is about ``die`` pixels wide."""

    name: str
    frames: list[Picture]
    landings: list[Landing]
    die: float


@lru_cache(maxsize=1)
def rendered(seed: int) -> Scene:
    """Two turns in a seeded tray."""
    rolls, expected = zip(*random_play(Random(seed), 2), strict=True)
    film = Film(rolls, seed, _SIZE, RATE, pause=0.5)
    landings = [
        Landing(sorted(thrown.roll.faces), rest, before, rest - _ROLLING)
        for thrown, before in zip(film.truth, expected, strict=True)
        for rest in [round(thrown.seconds * RATE)]
    ]
    return Scene(f"film {seed}", [frame for frame, _ in film.frames()], landings, _SIZE[0] / 20)


@lru_cache(maxsize=1)
def recorded(video: Path) -> Scene:
    """A real video, whose throws rest in the photos ``VIDEO_fNNN.jpg`` that are labelled beside it."""
    frames = [
        np.asarray(Image.fromarray(frame).reduce(max(1, max(frame.shape) // _LONGEST_SIDE)))
        for frame, _ in decode(video, RATE)
    ]
    landings: list[Landing] = []
    for name, faces in sorted(labelled(video.parent).items()):
        if name.startswith(f"{video.stem}_f"):
            rest, earliest = int(Path(name).stem.rpartition("_f")[2]), landings[-1].frame if landings else 0
            landings.append(Landing(faces, rest, Expected(frozenset([len(faces)])), earliest + 1))
    return Scene(video.name, frames, landings, 30)


def first_still_frame(scene: Scene, landing: Landing) -> int:
    """Where the stillness begins that a landing's frame is part of."""
    still = scene.frames[landing.frame][::2, ::2].astype(np.int16)

    def alike(number: int) -> bool:
        return bool((np.abs(scene.frames[number][::2, ::2] - still) > 40).sum() < scene.die)

    return min(itertools.takewhile(alike, range(landing.frame, -1, -1)))
