"""From a picture to its dice."""

import math
import statistics
from enum import Enum

import numpy as np
from PIL import Image

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Die, Doubt, Problem, Reading
from scc_companion.camera.faces import Candidate, look_at
from scc_companion.camera.finder import find_places

# From scripts.dice_training.calibrate.
_SURE_FACE = 0.94
_SURE_PRESENCE = 0.75
_PRESENT = 0.5
_ABSENT = 0.3
# A die is offered at this presence only to make up an expected count.
_POSSIBLE = 0.05
_SMALLEST_SURE_EDGE = 13
SMALLEST_GOOD_EDGE = 18
FLATTEST = math.sin(math.radians(60))
_DARKEST = 45
# The focal length, in picture widths, of a lens that sees 70 degrees across.
_WIDEST_LENS = 0.5 / math.tan(math.radians(35))


class Care(Enum):
    """How hard to look: the pixels searched, and the places examined."""

    GLIMPSE = (420_000, 12)
    FRAME = (420_000, 20)
    PHOTO = (1_300_000, 48)


def read_dice(picture: Picture, count: int | None = None, care: Care = Care.FRAME) -> Reading:
    """The dice in an RGB picture. Told a count, it gives at most that many, and is unsure of more."""
    image = Image.fromarray(picture)
    pixels, most = care.value
    places = find_places(image, pixels, most + (count or 0))
    ranked = _ranked(look_at(image, places, closely=care is not Care.GLIMPSE))
    if count is None:
        chosen = [candidate for presence, candidate in ranked if presence >= _PRESENT]
    else:
        chosen = [candidate for presence, candidate in ranked[:count] if presence >= _POSSIBLE]
    focal_length = _WIDEST_LENS * max(image.size)
    dice = [_die(one, presence, _leans(one, chosen, focal_length)) for presence, one in ranked[: len(chosen)]]
    dice.sort(key=lambda die: die.x)
    next_best = max((presence for presence, _ in ranked[len(chosen) :]), default=0.0)
    complete = next_best < _ABSENT if count is None else len(dice) == count and next_best < _SURE_PRESENCE
    sure = bool(dice) and complete and all(die.sure for die in dice)
    return Reading(tuple(dice), sure, _problems(picture, chosen))


def is_dark(picture: Picture) -> bool:
    """Whether even the brightest parts of a picture are dim. White dice on black cloth are not dark."""
    step = max(1, max(picture.shape) // 160)
    return bool(np.percentile(picture[::step, ::step].max(axis=2), 99.9) < _DARKEST)


def _ranked(candidates: list[Candidate]) -> list[tuple[float, Candidate]]:
    """Each separate thing with its presence, best first. One of an odd size counts for less."""
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda one: -one.presence * (one.confidence + one.place.score)):
        if not any(_overlap(candidate, other) for other in kept):
            kept.append(candidate)
    clear = [one.place.size for one in kept if one.presence > 0.9 and one.confidence > _SURE_FACE]

    def presence(candidate: Candidate) -> float:
        odd = bool(clear) and not 0.5 < candidate.place.size / statistics.median_high(clear) < 2
        return candidate.presence * (0.45 if odd else 1)

    return sorted(((presence(one), one) for one in kept), key=lambda pair: -pair[0])


def _overlap(one: Candidate, other: Candidate) -> bool:
    """Whether a candidate is part of a better one. A weak one close by is that die's side or shadow."""
    edges = 0.62 if one.place.score > 0.4 else 0.85
    return math.dist(one.place[:2], other.place[:2]) < edges * max(one.place.size, other.place.size)


def _die(candidate: Candidate, presence: float, leans: bool) -> Die:
    x, y, size, _ = candidate.place
    doubt = None
    if candidate.unreadable > 0.3 or leans:
        doubt = Doubt.COCKED_OR_HIDDEN
    elif candidate.confidence < _SURE_FACE or presence < _SURE_PRESENCE or size < _SMALLEST_SURE_EDGE:
        doubt = Doubt.UNCLEAR
    return Die(x, y, size, candidate.face, min(candidate.confidence, presence), doubt)


def _leans(candidate: Candidate, dice: list[Candidate], focal_length: float) -> bool:
    """Whether its top points away from that of every other die. It takes two others to tell."""
    others = [other for other in dice if other is not candidate]
    return len(others) >= 2 and all(_tilt_between(candidate, other, focal_length) > 0.5 for other in others)


def _tilt_between(one: Candidate, other: Candidate, focal_length: float) -> float:
    """How far two tops point apart, beyond what a lens as wide as this could do to flat dice."""
    tilt = one.up - other.up
    spread = (complex(*one.place[:2]) - complex(*other.place[:2])) / focal_length
    return min(abs(tilt - share * spread) for share in (0, 0.5, 1))


def _problems(picture: Picture, dice: list[Candidate]) -> tuple[Problem, ...]:
    problems = [Problem.TOO_DARK] if is_dark(picture) else []
    if dice and statistics.median(die.place.size for die in dice) < SMALLEST_GOOD_EDGE:
        problems.append(Problem.TOO_FAR)
    if dice and statistics.median(abs(die.up) for die in dice) > FLATTEST:
        problems.append(Problem.TOO_FLAT)
    return tuple(problems)
