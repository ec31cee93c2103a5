"""Throws recorded by ``scripts/record_throws.py``, turned so that they end on any faces.

Lengths are in sides of a die, from the middle of the tray's floor: x to the right, y away, and z up.
"""

import gzip
import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec import Struct, json

from scc_companion.assets import resource

WIDTH, DEPTH = 10.0, 3.9
_RATE, _UNIT = 40, 500  # frames in a second, and stored steps in a length of 1

Vector = tuple[float, float, float]
# For faces 1, 2 and 3: the axis of the recorded cube that each lies on, and at which end (1 or -1).
_Numbering = tuple[tuple[int, int], ...]
# The 24 ways to turn a cube. Their mirror images are left out, so 1, 2 and 3 always run anticlockwise.
_NUMBERINGS: list[_Numbering] = [
    ((first, a), ((first + step) % 3, b), ((first - step) % 3, a * b * step))
    for first in range(3)
    for step in (1, -1)
    for a in (1, -1)
    for b in (1, -1)
]


class Pose(NamedTuple):
    """Where a die is, and the directions in which its 1, 2 and 3 face."""

    centre: Vector
    axes: tuple[Vector, ...]

    def normal(self, face: int) -> Vector:
        x, y, z = self.axes[min(face, 7 - face) - 1]
        return (x, y, z) if face <= 3 else (-x, -y, -z)

    @property
    def top(self) -> int:
        return max(range(1, 7), key=lambda face: self.normal(face)[2])


class Hit(NamedTuple):
    time: float
    strength: float  # up to 1
    kind: Literal["felt", "wall", "die"]


class _Recording(Struct):
    dice: list[list[list[int]]]  # for each die: x, y, z and a quaternion, as steps from frame to frame
    hits: list[Hit]


def _pose(frame: Sequence[float], numbering: _Numbering) -> Pose:
    w, x, y, z = frame[3:]
    s = 2 / (w * w + x * x + y * y + z * z)
    axes = (
        (1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y)),
        (s * (x * y - w * z), 1 - s * (x * x + z * z), s * (y * z + w * x)),
        (s * (x * z + w * y), s * (y * z - w * x), 1 - s * (x * x + y * y)),
    )
    turned = tuple((end * axes[n][0], end * axes[n][1], end * axes[n][2]) for n, end in numbering)
    return Pose((frame[0], frame[1], frame[2]), turned)


class Throw:
    """One recording, from the left or (``mirrored``) from the right, that ends on ``faces``."""

    def __init__(self, recording: _Recording, faces: Sequence[int], mirrored: bool) -> None:
        # The motion is mirrored, and the dice are not: a mirrored quaternion is still a rotation.
        signs = (-1, 1, 1, 1, 1, -1, -1) if mirrored else (1,) * 7
        self._dice: list[tuple[list[tuple[float, ...]], _Numbering]] = []
        for steps, face in zip(recording.dice, faces, strict=True):
            columns = (
                [sign * n / _UNIT for n in accumulate(row)] for sign, row in zip(signs, steps, strict=True)
            )
            track = list(zip(*columns, strict=True))
            self._dice.append((track, next(way for way in _NUMBERINGS if _pose(track[-1], way).top == face)))
        self.hits = recording.hits
        self.seconds = (max(len(track) for track, _numbering in self._dice) - 1) / _RATE

    def poses(self, time: float) -> list[Pose]:
        """The dice ``time`` seconds after they were let go. From ``seconds`` on, they are at rest."""
        found = []
        frame, part = divmod(max(0, min(time, self.seconds)) * _RATE, 1)
        for track, numbering in self._dice:
            now, then = (track[min(int(frame) + ahead, len(track) - 1)] for ahead in (0, 1))
            found.append(_pose([a + (b - a) * part for a, b in zip(now, then, strict=True)], numbering))
        return found


@cache
def recordings(count: int) -> list[_Recording]:
    data = gzip.decompress(resource("throws", f"{count}.json.gz").read_bytes())
    return json.decode(data, type=list[_Recording])


def throw_for(faces: Sequence[int], key: int, leftwards: bool | None = None) -> Throw:
    """A throw of one to five dice. Unless aimed, consecutive keys use every recording and mirror image."""
    choice = recordings(len(faces))
    lap, index = divmod(key, len(choice))
    mirrored = (lap + index.bit_count()) % 2 == 1 if leftwards is None else leftwards
    return Throw(choice[index], faces, mirrored)


def rattling(count: int, time: float) -> list[Pose]:
    """Dice that have been shaken above the middle of the tray for ``time`` seconds."""
    poses = []
    for die in range(count):
        beat = 24 * time + 2.4 * die
        x = 1.3 * (die - (count - 1) / 2) + 0.3 * math.sin(17 * time) + 0.08 * math.sin(1.7 * beat)
        y = -0.35 + (0.45 if die % 2 else -0.45) * (count > 1) + 0.12 * math.cos(beat)
        spin = 4 * time + 1.9 * die
        turn = (math.cos(spin), math.sin(spin), math.sin(1.3 * spin + die), 0.4 * math.sin(beat))
        poses.append(_pose((x, y, 1.3 + 0.25 * math.sin(beat), *turn), _NUMBERINGS[0]))
    return poses
