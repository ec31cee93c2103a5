"""Turns rolls into moments: a hand clears the tray, throws, and waits."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from scripts.dice_video.rolls import Mishap, Roll, Thrown
from scripts.dice_video.stage import FLOOR, Cube, Moment

_OUT_OF_VIEW = 14j
# From a die to the palm of the hand whose fingers are on it.
_FINGERS = 0.3 + 4.6j
_SIDE = -FLOOR.real + 1.1
_APART = 1.5
_BESIDE_THE_TRAY = 10 + 8j


def with_hovering_hand(moments: list[Moment]) -> list[Moment]:
    """From its first coming, the hand fidgets beside the tray whenever it would be out of view."""
    first = next(number for number, moment in enumerate(moments) if moment.hand is not None)
    return moments[:first] + [
        replace(moment, hand=_BESIDE_THE_TRAY + 0.6j * math.sin(number)) if moment.hand is None else moment
        for number, moment in enumerate(moments[first:])
    ]


class Actor:
    """Plays rolls one after another. ``moments`` has one entry for each frame."""

    def __init__(self, rng: Random, rate: int, pause: float) -> None:
        self.moments: list[Moment] = []
        self._rng, self._rate, self._pause = rng, rate, pause
        self._now = Moment()
        self._aside: list[Cube] = []
        self._taken_out: list[int] = []
        self._in_view = True
        self.wait(pause)

    def play(self, roll: Roll) -> Thrown:
        """Clears the tray for a roll, throws it and lets the dice lie."""
        self.clear(roll)
        stayed = sorted(cube.face for cube in self._now.cubes)
        self._throw(roll.faces)
        thrown = Thrown(roll, (len(self.moments) - 1) / self._rate, stayed)
        self.wait(self._pause)
        chance = [self._rng.choice(list(Mishap))] if self._rng.random() < 0.2 else []
        acts = {
            Mishap.BUMP: self._bump,
            Mishap.PASSING_HAND: self._pass_over,
            Mishap.LIGHT: self._change_light,
        }
        for mishap in chance if roll.mishaps is None else roll.mishaps:
            acts[mishap]()
            self.wait(0.6 * self._pause)
        return thrown

    def wait(self, seconds: float) -> None:
        self.moments += [self._now] * round(seconds * self._rate)

    def _steps(self, seconds: float) -> Iterator[float]:
        """Shares of an action, up to 1. The moment is filmed after each."""
        frames = max(1, round(seconds * self._rate))
        for frame in range(1, frames + 1):
            yield frame / frames
            self.moments.append(self._now)

    def _reach(self, place: complex, seconds: float, dragged: Cube | None = None) -> None:
        start, cubes = self._now.hand or place.real + _OUT_OF_VIEW, self._now.cubes
        for share in self._steps(seconds):
            way = (place - start) * share
            moved = tuple(
                replace(cube, place=cube.place + way) if cube == dragged else cube for cube in cubes
            )
            self._now = replace(self._now, hand=start + way, cubes=moved)

    def _withdraw(self) -> None:
        if self._now.hand is not None:
            self._reach(self._now.hand.real + _OUT_OF_VIEW, 0.12)
            self._now = replace(self._now, hand=None)

    def clear(self, roll: Roll) -> None:
        if not roll.aboard:
            self._aside, self._taken_out = [], []
            self._in_view = self._rng.random() < 0.5
        loose = [cube for cube in self._now.cubes if cube not in self._aside]

        def take(face: int) -> Cube:
            for cube in loose:
                if cube.face == face:
                    loose.remove(cube)
                    return cube
            raise ValueError(f"No {face} lies in the tray before {roll}")

        for face in roll.held:
            take(face)
        for face in roll.aboard[len(self._aside) + len(self._taken_out) :]:
            if self._in_view if roll.in_view is None else roll.in_view:
                self._slide_aside(take(face))
            else:
                self._taken_out.append(face)
        for cube in sorted(loose, key=lambda cube: cube.place.real):
            self._reach(cube.place, 0.07)
            self._now = replace(self._now, cubes=tuple(one for one in self._now.cubes if one != cube))
        self._withdraw()

    def _slide_aside(self, cube: Cube) -> None:
        slot = complex(_SIDE, -2.6 + 1.7 * len(self._aside))
        index = self._now.cubes.index(cube)
        self._reach(cube.place + _FINGERS, 0.1)
        self._reach(slot + _FINGERS, 0.17, dragged=cube)
        self._aside.append(self._now.cubes[index])

    def _throw(self, faces: tuple[int, ...]) -> None:
        rng, lying = self._rng, self._now.cubes
        landed: list[Cube] = []
        while len(landed) < len(faces):
            place = complex(
                rng.uniform(_SIDE + 2.5, FLOOR.real - 1.2), rng.uniform(-1, 0.7) * (FLOOR.imag - 1.2)
            )
            if all(abs(place - cube.place) > _APART for cube in (*lying, *landed)):
                landed.append(Cube(faces[len(landed)], place, rng.uniform(0, math.tau)))
        palm = complex(rng.uniform(-2, 4), FLOOR.imag + 3.5)
        spins = [rng.uniform(5, 9) for _ in landed]
        self._reach(palm, 0.08)
        for share in self._steps(0.42):
            left = (1 - share) ** 1.5
            rolling = (
                Cube(cube.face, cube.place + (palm - cube.place) * left, cube.yaw + left, spin * left)
                for cube, spin in zip(landed, spins, strict=True)
            )
            hand = palm + 14j * share if share < 0.5 else None
            self._now = replace(self._now, cubes=(*lying, *rolling), hand=hand)

    def _bump(self) -> None:
        """The table shakes and stays a little askew, and each die slips."""
        before, push = self._now, cmath.rect(0.3, self._rng.uniform(0, math.tau))
        slips = [push + cmath.rect(0.1, self._rng.uniform(0, math.tau)) for _ in before.cubes]
        for share in self._steps(0.25):
            jolt = before.jolt * (1 - share) + push * (share / 2 + math.sin(share * 9) * (1 - share))
            cubes = zip(before.cubes, slips, strict=True)
            slipped = tuple(replace(cube, place=cube.place - slip * share) for cube, slip in cubes)
            self._now = replace(before, cubes=slipped, jolt=jolt)
        self._aside = [self._now.cubes[before.cubes.index(cube)] for cube in self._aside]

    def _pass_over(self) -> None:
        self._reach(-6 + 0j, 0.12)
        self._reach(6 - 1j, 0.3)
        self._withdraw()

    def _change_light(self) -> None:
        before = self._now.brightness
        after = 1.0 if before != 1 else self._rng.uniform(0.5, 0.7)
        for share in self._steps(0.1):
            self._now = replace(self._now, brightness=before + (after - before) * share)
