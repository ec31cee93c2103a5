"""How each die came to its place, judged from the frames since the table was last at rest."""

import functools
import statistics
from collections import deque
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Die
from scc_companion.camera.hands import discs, find_hand
from scc_companion.camera.likeness import correlations, lay_there
from scc_companion.camera.motion import Mask, foreign, shift_between, shifted
from scc_companion.camera.networks import Floats
from scc_companion.camera.throws import Arrival, Sighting

_MOST_FRAMES = 150
_FRAME_GAP = 0.06
# The correlation at which a thumbnail shows a die in its final place.
_IN_PLACE = 0.8
# A place is bare when it differs from the table around it by this share of what its die does.
_BARE = 0.15
# In die edges: a hand this close to a die's centre may be touching it.
_TOUCHING = 1.5
# Once a thrown die has lain this many seconds, no more than so many die faces of the picture still move.
_ONE_THROW = 0.3
_COMMOTION = 4


@dataclass(frozen=True)
class Look:
    """A picture that has been read, with its thumbnail."""

    seconds: float
    image: Image.Image
    small: Floats
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class _Frame:
    seconds: float
    small: Picture
    commotion: bool


class History:
    """The table as it last lay at rest, and thumbnails of what has happened since."""

    def __init__(self, rest: Look, cell: int) -> None:
        self._rest, self._cell = rest, cell
        self._frames: deque[_Frame] = deque(maxlen=_MOST_FRAMES)
        # A die's edge in cells. Until one has been seen, it is taken to be a twentieth of the picture.
        self.die_cells = max(rest.small.shape) / 20

    def record(self, small: Floats, seconds: float, moving_cells: int) -> None:
        """Keeps a thumbnail, unless the last one is very recent."""
        if not self._frames or seconds - self._frames[-1].seconds >= _FRAME_GAP:
            commotion = moving_cells > _COMMOTION * self.die_cells**2
            self._frames.append(_Frame(seconds, small.astype(np.uint8), commotion))

    def hand(self, small: Floats, dice: tuple[Die, ...]) -> Mask:
        """The cells of any hand in a thumbnail that shows these dice."""
        dice += self._rest.dice
        if sizes := [die.size for die in dice if die.sure]:
            self.die_cells = statistics.median(sizes) / self._cell
        # The finder may take a hand for one huge, doubtful die.
        dice = tuple(die for die in dice if die.sure or die.size < 2 * self.die_cells * self._cell)
        return find_hand(self._rest.small, small, discs(small.shape, dice, self._cell, 0.9), self.die_cells)

    def come_to_rest(self, now: Look) -> Sighting:
        """How the dice arrived. This look becomes the table at rest."""
        dice = discs(
            now.small.shape, [die for die in now.dice + self._rest.dice if die.sure], self._cell, 1.3
        )
        right, down = shift_between(self._rest.small, now.small, dice)
        shift = (float(right * self._cell), float(down * self._cell))
        changed = foreign(shifted(self._rest.small, right, down), now.small)

        def already_there(die: Die) -> bool:
            # Where nothing has changed, a doubtful die is a pattern in the table.
            pattern = not die.sure and not (changed & discs(changed.shape, [die], self._cell, 0.6)).any()
            return pattern or any(lay_there(die, now.image, self._rest.image, way) for way in {(0, 0), shift})

        landings = {}
        for die in now.dice:
            vacated = self._vacated(die, now.small)
            if vacated or not already_there(die):
                landings[die] = self._landing(die, now.small, vacated)
        last = max((frame for die, frame in landings.items() if die.sure), default=0)

        @functools.cache
        def hand_in(frame: int) -> Mask:
            return self.hand(self._frames[frame].small.astype(np.float32), now.dice)

        def arrival(die: Die) -> Arrival:
            if die not in landings:
                return Arrival.ALREADY_THERE
            landing, reach = landings[die], discs(changed.shape, [die], self._cell, _TOUCHING)
            by_hand = self._long_before(landing, last) or any(
                (hand_in(frame) & reach).sum() > 0.25 * self.die_cells**2
                for frame in range(max(0, landing - 1), landing + 1)
            )
            return Arrival.BY_HAND if by_hand else Arrival.ROLLED

        sighting = Sighting(now.seconds, tuple((die, arrival(die)) for die in now.dice), shift)
        self._rest = now
        self._frames = deque(maxlen=_MOST_FRAMES)  # A copy of this history keeps the old ones.
        return sighting

    def _vacated(self, die: Die, final: Floats) -> int:
        """The last frame with bare table in a sure die's place, or 0 if there were not two of them."""
        place = discs(final.shape, [die], self._cell, 0.5)
        around = discs(final.shape, [die], self._cell, 1.5) & ~discs(final.shape, [die], self._cell, 1)
        if not (die.sure and place.any() and around.any()):
            return 0
        floor = np.median(final[:, around], axis=1, keepdims=True)
        contrasts = np.array([np.abs(frame.small[:, place] - floor).mean() for frame in self._frames])
        bare = np.flatnonzero(contrasts < _BARE * np.abs(final[:, place] - floor).mean())
        return int(bare[-1]) if len(bare) > 1 else 0

    def _landing(self, die: Die, final: Floats, start: int) -> int:
        """The first frame from a start that shows a die in its final place."""
        place = discs(final.shape, [die], self._cell, 0.8)
        if not place.any():
            return start
        patches = np.stack([frame.small[:, place] for frame in self._frames])[:-1]
        return [*(correlations(patches, final[:, place]) > _IN_PLACE), True].index(True, start)

    def _long_before(self, landing: int, last: int) -> bool:
        """Whether a die lay in its place while the last to land was yet to be thrown."""
        start = self._frames[landing].seconds
        later = [frame for frame in list(self._frames)[landing:last] if frame.seconds > start + _ONE_THROW]
        return any(frame.commotion for frame in later)
