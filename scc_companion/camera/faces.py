"""What the face network makes of each place that the finder offers."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scc_companion.camera import networks
from scc_companion.camera.crops import crop_around
from scc_companion.camera.finder import Place
from scc_companion.camera.networks import Floats

_WORTH_KEEPING = 0.03
_WORTH_A_SECOND_LOOK = 0.2
# Each later look is a zoom, and whether the crop is mirrored.
_LOOKS = ((1.0, False), (0.9, True), (1.1, True))


@dataclass(frozen=True)
class Candidate:
    """A place with its chances (no die, the six faces, unreadable), and which way its top face points."""

    place: Place
    chances: Floats
    up: tuple[float, float]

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
    """The places that may hold a die, centred anew. Looking closely averages three more crops of each."""
    if not places:
        return []
    answers = networks.read_crops(np.stack([crop_around(image, *place[:3]) for place in places]))
    candidates = [
        Candidate(_centred(place, answer), answer[:8], (float(answer[11]), float(answer[12])))
        for place, answer in zip(places, answers, strict=True)
        if 1 - answer[0] > _WORTH_KEEPING
    ]
    return [
        _look_again(image, one) if closely and one.presence > _WORTH_A_SECOND_LOOK else one
        for one in candidates
    ]


def _centred(place: Place, answer: Floats) -> Place:
    across, down, growth = np.clip(answer[8:11], -0.4, 0.4).tolist()
    x, y = place.x + across * place.size, place.y + down * place.size
    return Place(x, y, place.size * math.exp(growth), place.score)


def _look_again(image: Image.Image, first: Candidate) -> Candidate:
    x, y, size, _ = first.place
    crops = [crop_around(image, x, y, size * zoom)[:, :: -1 if mirrored else 1] for zoom, mirrored in _LOOKS]
    chances = networks.read_crops(np.stack(crops))[:, :8]
    return Candidate(first.place, (chances.sum(axis=0) + first.chances) / (len(_LOOKS) + 1), first.up)
