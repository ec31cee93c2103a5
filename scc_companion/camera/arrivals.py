"""How each die came to its place, judged from the frames since the table was last at rest.

A die has arrived only if its place was seen without it. That it could not be read there is no evidence.
"""

import functools
import itertools
import statistics
from collections import deque
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Die
from scc_companion.camera.hands import discs, find_hand
from scc_companion.camera.likeness import correlations, lay_there, may_show
from scc_companion.camera.motion import Mask, foreign, shift_between, shifted
from scc_companion.camera.networks import Floats
from scc_companion.camera.quality import SOFT, focus, is_blank, sharpness
from scc_companion.camera.throws import Arrival, Glimpse, Sighting

_MOST_FRAMES = 150
_MOST_GLIMPSES = 60
_FRAME_GAP = 0.06
# The correlation at which a thumbnail shows a die in its final place.
_IN_PLACE = 0.8
# The confidence from which a die is no pattern in the table, even if it leans.
_PLAIN_DIE = 0.9
# A level at which a die may be lost in the glare.
_GLARE = 235
# A picture with so much more of it in glare than another shows too little to compare with.
_WASHED_OUT = 0.15
# A picture so many times brighter or darker than another may have hidden what that shows.
_OTHER_LIGHT = 1.5
# A place is bare when it differs from the table around it by this share of what its die does.
_BARE = 0.15
# The same share, when there is no other evidence either way.
_BARE_ENOUGH = 0.4
# In die edges: a hand this close to a die's centre may be touching it.
_TOUCHING = 1.5
# Once a thrown die has lain this many seconds, no more than so many die faces of the picture still move.
_ONE_THROW = 0.3
_COMMOTION = 4
# Seconds in which a hand can put one die down and throw another.
_EARLY = 0.4


@dataclass(frozen=True)
class Look:
    """A picture that has been read, with its thumbnail."""

    seconds: float
    image: Image.Image
    small: Floats
    dice: tuple[Die, ...]

    @property
    def faces(self) -> list[int]:
        return sorted(die.face for die in self.dice)


@dataclass(frozen=True)
class _Frame:
    seconds: float
    small: Picture
    commotion: bool


class History:
    """The table as it last lay at rest, and thumbnails and glimpses of what has happened since."""

    def __init__(self, rest: Look, cell: int) -> None:
        self.rest, self._cell = rest, cell
        self._frames: deque[_Frame] = deque(maxlen=_MOST_FRAMES)
        self.glimpses: deque[Glimpse] = deque(maxlen=_MOST_GLIMPSES)
        # A die's edge in cells. Until one has been seen, it is taken to be a twentieth of the picture.
        self.die_cells: float = max(rest.small.shape) / 20

    @property
    def die_pixels(self) -> float:
        return self.die_cells * self._cell

    def record(self, small: Floats, seconds: float, moving_cells: int) -> None:
        """Keeps a thumbnail, unless the last one is very recent."""
        if not self._frames or seconds - self._frames[-1].seconds >= _FRAME_GAP:
            commotion = moving_cells > _COMMOTION * self.die_cells**2
            self._frames.append(_Frame(seconds, small.astype(np.uint8), commotion))

    def hand(self, small: Floats, dice: tuple[Die, ...]) -> Mask:
        """The cells of any hand in a thumbnail that shows these dice."""
        dice += self.rest.dice
        # One glimpse of one die tells nothing: a heap of tumbling dice can pass for a large one.
        if len(sizes := [die.size for die in dice if die.sure]) > 1:
            self.die_cells = statistics.median(sizes) / self._cell
        if (self.rest.small > _GLARE).mean() > (small > _GLARE).mean() + _WASHED_OUT:
            return np.zeros(small.shape[1:], bool)
        # The finder may take a hand for one huge, doubtful die.
        dice = tuple(die for die in dice if die.sure or die.size < 2 * self.die_pixels)
        return find_hand(self.rest.small, small, discs(small.shape, dice, self._cell, 0.9), self.die_cells)

    def come_to_rest(self, look: Look) -> None:
        """Makes a look the table at rest, and forgets what led to it."""
        self.rest = look
        for record in (self._frames, self.glimpses):
            while record and record[0].seconds <= look.seconds:
                record.popleft()

    def sighting(self, now: Look) -> Sighting:
        """How the dice of the latest look arrived."""
        dice = discs(now.small.shape, [die for die in now.dice + self.rest.dice if die.sure], self._cell, 1.3)
        right, down = shift_between(self.rest.small, now.small, dice)
        shift = (float(right * self._cell), float(down * self._cell))
        changed = foreign(shifted(self.rest.small, right, down), now.small)
        landings = {}
        for die in now.dice:
            vacated = 0 if any(shift) and self._lay_there(die, now, shift) else self._vacated(die, now.small)
            # Where nothing has changed, a doubtful die is a pattern in the table.
            faint = not die.sure and die.confidence < _PLAIN_DIE
            pattern = faint and not (changed & discs(changed.shape, [die], self._cell, 0.6)).any()
            if vacated or not (pattern or any(self._lay_there(die, now, way) for way in {(0, 0), shift})):
                ways = {(0, 0), (right, down)}  # It may have come before the table was nudged.
                landings[die] = min(self._landing(die, now.small, vacated, *way) for way in ways)
        last = max((frame for die, frame in landings.items() if die.sure), default=0)
        frames = list(self._frames)

        @functools.cache
        def hand_in(frame: int) -> Mask:
            return self.hand(frames[frame].small.astype(np.float32), now.dice)

        def arrival(die: Die) -> Arrival:
            if die not in landings:
                return Arrival.ALREADY_THERE
            landing, reach = landings[die], discs(changed.shape, [die], self._cell, _TOUCHING)
            # A hand can pass for bare table, but a die that is thrown does not come to lie just as it did.
            uncovered = lay_there(die, now.image, self.rest.image, shift, edges=0.1)
            touched = (
                (hand_in(frame) & reach).sum() > 0.25 * self.die_cells**2
                for frame in range(max(0, landing - 1), landing + 1)
            )
            landed = frames[landing].seconds
            waited = any(one.commotion and one.seconds > landed + _ONE_THROW for one in frames[landing:last])
            if uncovered or waited or any(touched):
                return Arrival.BY_HAND
            return Arrival.EARLY if frames[last].seconds > landed + _EARLY else Arrival.ROLLED

        arrivals = tuple((die, arrival(die)) for die in now.dice)
        return Sighting(now.seconds, arrivals, tuple(self.glimpses), shift)

    def _lay_there(self, die: Die, now: Look, shift: tuple[float, float]) -> bool:
        """Whether the table at rest fails to show that a die was not yet in its place."""
        rest, before = self.rest, replace(die, x=die.x - shift[0], y=die.y - shift[1])
        if lay_there(die, now.image, rest.image, shift):
            return True
        if any(old.sure and old.face != die.face and old.edges_from(before) < 0.5 for old in rest.dice):
            return False
        sharp, unread = focus(rest.image, self.die_pixels), not any(old.sure for old in rest.dice)
        poor = sharp < SOFT or not _lit_alike(rest.small, now.small)
        trace = poor and self._contrast(before, rest.small) > _BARE * self._contrast(die, now.small)
        if (trace or self._glares(before, rest.small, now.small)) and unread:
            # Only later frames can have shown its place.
            return not self._vacated(replace(die, doubt=None), now.small, _BARE_ENOUGH)
        # Noise can pass for sharpness, so a mark where no die was read may be a blurred die too.
        marked = unread and self._contrast(before, rest.small) > 2 * _BARE * self._contrast(die, now.small)
        return may_show(die, now.image, rest.image, shift, blurred=sharp < SOFT or marked)

    def _vacated(self, die: Die, final: Floats, bare: float = _BARE) -> int:
        """The last frame that shows bare table in a sure die's place, or 0 if there were not two of them."""
        most = bare * self._contrast(die, final) if die.sure else 0

        def is_bare(frame: int) -> bool:
            small = self._frames[frame].small.astype(np.float32)
            if self._contrast(die, small) >= most or self._glares(die, small, final):
                return False
            return not is_blank(small) and sharpness(small) > SOFT and _lit_alike(small, final)

        latest = list(itertools.islice(filter(is_bare, reversed(range(len(self._frames)))), 2))
        return latest[0] if len(latest) == 2 else 0

    def _contrast(self, die: Die, small: Floats) -> float:
        """How much a die's place differs from the table around it, for that table's brightness."""
        place, around = _place_and_ring(small.shape, die, self._cell)
        if not (place.any() and around.any()):
            return 0.0
        floor = np.median(small[:, around], axis=1, keepdims=True)
        return float(np.abs(small[:, place] - floor).mean() / (floor.mean() + 4))

    def _glares(self, die: Die, small: Floats, final: Floats) -> bool:
        """Whether a die's place is washed out, in a thumbnail that is brighter than the one that shows it."""
        place, _ = _place_and_ring(small.shape, die, self._cell)
        white = np.median(small[:, place], axis=0) > _GLARE
        return bool(white.sum() > place.sum() / 2 and small.mean() > 1.15 * final.mean())

    def _landing(self, die: Die, final: Floats, start: int, right: int, down: int) -> int:
        """The first frame from a start that, moved by so many cells, shows a die in its final place."""
        place = discs(final.shape, [die], self._cell, 0.8)
        if not place.any():
            return start
        rows, columns = np.nonzero(place)
        rows, columns = (rows - down) % place.shape[0], (columns - right) % place.shape[1]
        patches = np.stack([frame.small[:, rows, columns] for frame in self._frames])[:-1]
        return [*(correlations(patches, final[:, place]) > _IN_PLACE), True].index(True, start)


def _lit_alike(one: Floats, other: Floats) -> bool:
    return bool(1 / _OTHER_LIGHT < (one.mean() + 1) / (other.mean() + 1) < _OTHER_LIGHT)


@functools.lru_cache(maxsize=4)
def _place_and_ring(shape: tuple[int, ...], die: Die, cell: int) -> tuple[Mask, Mask]:
    """The cells of a die, and those of the table around it."""
    place, near, far = (discs(shape, [die], cell, edges) for edges in (0.5, 1, 1.5))
    return place, far & ~near
