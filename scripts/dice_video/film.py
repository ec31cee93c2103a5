"""Rolls as frames, or as an MP4 file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from scc_companion.camera.crops import Picture
from scripts.dice_video.acting import Actor, with_hovering_hand
from scripts.dice_video.ffmpeg import encode
from scripts.dice_video.rolls import Roll, Thrown
from scripts.dice_video.stage import Stage


class Film:
    """A seeded film of some rolls. The tray is empty at first, and each throw lies for ``pause`` seconds.

    A ``hovering`` hand waits at the picture's edge, and never leaves it. It picks up the last throw too.
    """

    def __init__(
        self,
        rolls: Sequence[Roll],
        seed: int,
        size: tuple[int, int] = (640, 360),
        rate: int = 24,
        pause: float = 0.8,
        hovering: bool = False,
    ) -> None:
        rng = Random(seed)
        self.rate = rate
        self._stage = Stage(rng, size)
        actor = Actor(rng, rate, pause)
        self.truth = [actor.play(roll) for roll in rolls]
        actor.wait(pause)
        if hovering:
            actor.clear(Roll(()))
            actor.wait(pause)
        self._moments = with_hovering_hand(actor.moments) if hovering else actor.moments

    def frames(self) -> Iterator[tuple[Picture, float]]:
        """Each RGB frame with its time in seconds."""
        for number, moment in enumerate(self._moments):
            if not number or moment != self._moments[number - 1]:
                picture = self._stage.draw(moment)
            yield picture, number / self.rate

    def save(self, path: Path) -> None:
        encode((picture for picture, _ in self.frames()), self.rate, path)


def render_video(path: Path, rolls: Sequence[Roll], seed: int) -> list[Thrown]:
    """Writes an MP4 of the rolls, and gives the truth about each."""
    film = Film(rolls, seed)
    film.save(path)
    return film.truth
