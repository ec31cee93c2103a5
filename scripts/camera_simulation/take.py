"""One scene through one troubled webcam."""

from collections.abc import Iterator
from random import Random

from scc_companion.camera.crops import Picture
from scripts.camera_simulation.scenes import RATE, Scene, first_still_frame
from scripts.camera_simulation.troubles import TROUBLES, Plan
from scripts.camera_simulation.webcam import Look, Webcam

# With this name in place of a trouble's, only the frame rate varies.
NO_TROUBLE = "none"
_RATES = (7, 10, 15, 15, 24, 30)
_SECONDS_BEFORE = 1


class Take:
    """The scene is held at its first frame and at each landing, as players look before they go on."""

    def __init__(self, scene: Scene, seed: int, only: str | None) -> None:
        self.scene, self.seed, self._rng = scene, seed, Random(f"take {seed}")
        self.rate = self._rng.choice(_RATES)
        mixture = self._rng.sample(list(TROUBLES), self._rng.randint(1, 4))
        self.troubles = [name for name in TROUBLES if name in ([only] if only else mixture)]
        lying = 5 if "focus" in self.troubles else 3.5 if {"start", "restart"} & {*self.troubles} else 2
        self._order = [0] * RATE * _SECONDS_BEFORE + list(range(len(scene.frames)))
        rests = []
        for landing in scene.landings:
            held = self._order.index(landing.frame)
            self._order[held:held] = [landing.frame] * round(lying * RATE)
            rests.append(self._order.index(first_still_frame(scene, landing)) / RATE)
        self.earliest = [self._order.index(landing.earliest) / RATE for landing in scene.landings]
        self.plan = Plan(self._rng, scene.die, rests, lying)
        for name in self.troubles:
            TROUBLES[name](self.plan)

    def __str__(self) -> str:
        return f"{self.scene.name}, {self.rate} frames a second, {' + '.join(self.troubles) or NO_TROUBLE}"

    def frames(self) -> Iterator[tuple[Picture, float]]:
        """The frames that arrive, not quite evenly, each with its time. They can be had only once."""
        webcam, seconds = Webcam(self._rng), self.plan.begins
        while (number := int(seconds * RATE)) < len(self._order):
            picture, just_before = (self.scene.frames[self._order[max(0, number - ago)]] for ago in (0, 1))
            look = Look.perfect(picture)
            for effect in self.plan.effects:
                effect(look, seconds)
            if not look.lost:
                yield webcam.film(picture, just_before, look), seconds
            seconds += self._rng.uniform(0.9, 1.1) / self.rate
