"""What the face network makes of each place that the finder offers."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scc_companion.camera import networks
from scc_companion.camera.crops import crop_around
from scc_companion.camera.finder import Place
from scc_companion.camera.networks import Floats

_WORTH_A_SECOND_LOOK = 0.03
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
        """How likely it is to be a die at all, by both networks."""
        return float(1 - self.chances[0] - 0.25 * self.chances[7]) * min(1.0, 0.3 + 1.75 * self.place.score)

    @property
    def face(self) -> int:
        return int(self.chances[1:7].argmax()) + 1

    @property
    def confidence(self) -> float:
        return float(self.chances[self.face])

    @property
    def unreadable(self) -> float:
        return float(self.chances[7])


def look_at(image: Image.Image, places: list[Place], closely: bool) -> list[Candidate]:
    """The places that may hold a die, centred anew. Looking closely averages three more crops of each."""
    if not places:
        return []
    answers = networks.read_crops(np.stack([crop_around(image, *place[:3]) for place in places]))
    candidates = [
        Candidate(_centred(place, answer), answer[:8], (float(answer[11]), float(answer[12])))
        for place, answer in zip(places, answers, strict=True)
        if 1 - answer[0] > _WORTH_A_SECOND_LOOK
    ]
    return [_look_again(image, candidate) for candidate in candidates] if closely else candidates


def _centred(place: Place, answer: Floats) -> Place:
    across, down, growth = np.clip(answer[8:11], -0.4, 0.4).tolist()
    x, y = place.x + across * place.size, place.y + down * place.size
    return Place(x, y, place.size * math.exp(growth), place.score)


def _look_again(image: Image.Image, first: Candidate) -> Candidate:
    x, y, size, _ = first.place
    crops = [crop_around(image, x, y, size * zoom)[:, :: -1 if mirrored else 1] for zoom, mirrored in _LOOKS]
    chances = networks.read_crops(np.stack(crops))[:, :8]
    return Candidate(first.place, (chances.sum(axis=0) + first.chances) / (len(_LOOKS) + 1), first.up)
