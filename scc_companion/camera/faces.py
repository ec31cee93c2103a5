"""What the face network makes of each place that the finder offers."""

import math
import statistics
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scc_companion.camera import networks
from scc_companion.camera.crops import crop_around
from scc_companion.camera.finder import Place
from scc_companion.camera.networks import Floats

_WORTH_KEEPING = 0.03
_WORTH_A_SECOND_LOOK = 0.2
# Each later look is a zoom, whether the crop is mirrored, and its quarter turns.
_LOOKS = ((1.0, False, 2), (0.9, True, 1), (1.1, True, 3))
# How far tops may point sideways for the picture to count as taken from above.
_FROM_ABOVE = 0.45


@dataclass(frozen=True)
class Candidate:
    """A place with its chances (no die, the six faces, unreadable), and which way its top face points."""

    place: Place
    chances: Floats
    up: complex

    @property
    def presence(self) -> float:
        """How likely it is to be a die at all: by both networks, and by whether one face stands out."""
        clarity = 0.6 + 0.4 * min(1.0, (self.confidence + 0.5 * self.unreadable) / 0.7)
        return float(1 - self.chances[0]) * min(1.0, 0.2 + 1.6 * self.place.score) * clarity

    @property
    def face(self) -> int:
        return int(self.chances[1:7].argmax()) + 1

    @property
    def confidence(self) -> float:
        """The chance of its face, if it is a die."""
        return float(self.chances[self.face] / self.chances[1:].sum())

    @property
    def unreadable(self) -> float:
        return float(self.chances[7] / self.chances[1:].sum())


def look_at(image: Image.Image, places: list[Place], closely: bool) -> list[Candidate]:
    """The places that may hold a die, centred anew. Looking closely reads three more crops of each."""
    if not places:
        return []
    answers = networks.read_crops(np.stack([crop_around(image, *place[:3]) for place in places]))
    candidates = [
        Candidate(_centred(place, answer), answer[:8], complex(*answer[11:13]))
        for place, answer in zip(places, answers, strict=True)
        if 1 - answer[0] > _WORTH_KEEPING
    ]
    slants = [abs(one.up) for one in candidates if one.presence > 0.9]
    from_above = bool(slants) and statistics.median(slants) < _FROM_ABOVE
    return [
        _look_again(image, one, from_above) if closely and one.presence > _WORTH_A_SECOND_LOOK else one
        for one in candidates
    ]


def _centred(place: Place, answer: Floats) -> Place:
    across, down, growth = np.clip(answer[8:11], -0.4, 0.4).tolist()
    x, y = place.x + across * place.size, place.y + down * place.size
    return Place(x, y, place.size * math.exp(growth), place.score)


def _look_again(image: Image.Image, first: Candidate, from_above: bool) -> Candidate:
    """The geometric mean of four looks, so that a reading counts only if no look rules it out.

    From above they are turned. Upright, the side of a die can pass for its top in a view from low down.
    """
    x, y, size, _ = first.place
    looks = [first]
    for zoom, mirrored, turns in _LOOKS:
        turns = turns if from_above else 0
        crop = crop_around(image, x, y, size * zoom)
        answer = networks.read_crops(np.rot90(np.fliplr(crop) if mirrored else crop, turns)[None])[0]
        up = complex(*answer[11:13]) * 1j**turns
        looks.append(Candidate(first.place, answer[:8], -up.conjugate() if mirrored else up))
    chances = np.exp(np.log([look.chances + 1e-9 for look in looks]).mean(axis=0))
    clearest = max(looks, key=lambda look: look.chances[chances.argmax()])
    return Candidate(first.place, chances / chances.sum(), clearest.up)
