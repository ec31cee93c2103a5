"""A webcam's habits. Each is planned for one take, and then changes the look of its frames."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

import numpy as np

from scripts.camera_simulation.webcam import Look

Effect = Callable[[Look, float], None]

# Dice lie for at least this long before a trouble that needs them to have been read.
_READ_BY = 1.2
_HUNT = 1.5
_BLANKS = {"white": (255, 255, 255), "grey": (128, 128, 128), "green": (0, 135, 0), "black": (0, 0, 0)}


@dataclass
class Plan:
    """A take's times, in seconds. The dice of each throw lie still from its ``rests`` for ``lying``."""

    rng: Random
    die: float
    rests: list[float]
    lying: float
    begins: float = 0.0
    effects: list[Effect] = field(default_factory=list)
    new_detectors: list[float] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    blinded: set[float] = field(default_factory=set)

    def moments(self, what: str, share: float = 0.6) -> list[float]:
        """Times near some of the throws: while the dice roll, or lie, or are taken up."""
        chosen = self.rng.sample(self.rests, math.ceil(share * len(self.rests)))
        return [self.note(what, rest + self.rng.uniform(-0.8, self.lying)) for rest in sorted(chosen)]

    def blind(self, share: float) -> list[float]:
        """Rests in which to take the picture away. Each is given out once, so every throw can be seen."""
        free = [rest for rest in self.rests if rest not in self.blinded]
        chosen = sorted(self.rng.sample(free, math.ceil(share * len(free))))
        self.blinded.update(chosen)
        return chosen

    def note(self, what: str, seconds: float) -> float:
        self.notes.append(f"{seconds:5.1f} s {what}")
        return seconds

    def during(self, start: float, seconds: float, effect: Effect) -> None:
        """The effect is given the share of its time that has passed."""
        self.effects.append(
            lambda look, now: effect(look, (now - start) / seconds) if 0 <= now - start < seconds else None
        )

    def after(self, start: float, effect: Effect) -> None:
        """The effect is given the seconds since its start."""
        self.effects.append(lambda look, now: effect(look, now - start) if now >= start else None)


def start(plan: Plan) -> None:
    """The camera is switched on over dice that are lying there."""
    plan.begins = plan.rests[0] + _READ_BY
    plan.blinded.add(plan.rests[0])
    _wake(plan, plan.begins, "start")


def restart(plan: Plan) -> None:
    """The camera stops and starts again over lying dice, with a new detector or the same one."""
    for rest in plan.blind(0.4):
        anew = plan.rng.random() < 0.5
        plan.during(rest + _READ_BY, 0.6, lambda look, _: setattr(look, "lost", True))
        plan.new_detectors += [rest + _READ_BY] * anew
        _wake(plan, rest + _READ_BY + 0.6, "restart" + " with a new detector" * anew)


def _wake(plan: Plan, at: float, what: str) -> None:
    kind, seconds = plan.rng.choice([*_BLANKS, "unfocused"]), plan.rng.uniform(0.2, 1.0)
    first_exposure = plan.rng.choice([0.3, 1, 2.5])

    def first_frames(look: Look, share: float) -> None:
        look.blank = _BLANKS.get(kind)
        look.blur = plan.die / 4 * min(1, 4 * (1 - share))

    def settle(look: Look, share: float) -> None:
        look.columns *= first_exposure ** ((1 - share) ** 2)

    plan.during(plan.note(f"{what} on {kind} frames", at), seconds, first_frames)
    plan.during(at, seconds + 0.5, settle)


def focus(plan: Plan) -> None:
    """The lens hunts as the dice land, or once or twice while they lie."""

    def hunt(at: float) -> None:
        ramp, swings = plan.rng.choice([0.01, 0.15, 0.4]), plan.rng.choice([0, 0, 2])

        def blur(look: Look, share: float) -> None:
            depth = min(1, share / ramp, (1 - share) / ramp) * (
                0.7 + 0.3 * math.cos(share * swings * math.tau)
            )
            look.blur = max(look.blur, depth * plan.die / 6)

        plan.during(plan.note("focus hunts", at), _HUNT, blur)

    for rest in plan.blind(0.7):
        landing, lying = plan.rng.uniform(-0.7, 0.1), plan.rng.uniform(0.7, _READ_BY)
        for delay in plan.rng.choice([[landing], [landing], [lying], [lying, lying + _HUNT + 0.7]]):
            hunt(rest + delay)


def exposure(plan: Plan) -> None:
    """Auto-exposure overshoots and comes back, smoothly or in steps."""

    def swing(at: float) -> None:
        peak, steps = plan.rng.choice([0.55, 0.7, 1.3, 1.6]), plan.rng.choice([3, 100])

        def expose(look: Look, share: float) -> None:
            look.columns *= peak ** (round(math.sin(math.pi * share**0.6) * steps) / steps)

        plan.during(at, plan.rng.uniform(0.6, 2), expose)

    for at in plan.moments("exposure swings"):
        swing(at)


def white_balance(plan: Plan) -> None:
    """The picture turns warmer or colder, at once or slowly, and stays so."""

    def turn(at: float, change: float) -> None:
        seconds, tint = plan.rng.choice([0.01, 0.5, 2]), np.exp([change, 0, -change])

        def colour(look: Look, since: float) -> None:
            look.columns *= tint ** min(1, since / seconds)

        plan.after(at, colour)

    warmth = 0.0
    for at in plan.moments("white balance turns"):
        before, warmth = warmth, plan.rng.uniform(-0.22, 0.22)
        turn(at, warmth - before)


def lamp(plan: Plan) -> None:
    """A warm lamp at one side goes on and off, and auto-exposure makes up for half of it."""
    near, far = plan.rng.sample([plan.rng.uniform(1.6, 2.1), 1.2], 2)

    def switch(at: float, way: int) -> None:
        def light(look: Look, since: float) -> None:
            made_up = ((near + far) / 2) ** (0.5 * min(1, since))
            look.columns *= ((near + (far - near) * look.across) * (1.06, 1, 0.88) / made_up) ** way

        plan.after(at, light)

    first = plan.rng.choice([1, -1])
    for number, at in enumerate(plan.moments("lamp is switched", 0.5)):
        switch(at, first * (-1) ** number)


def shadow(plan: Plan) -> None:
    """Somebody's shadow crosses the table, and may stop on it for a while."""

    def cross(at: float) -> None:
        depth, half, edge = (
            plan.rng.uniform(0.25, 0.55),
            plan.rng.uniform(0.1, 0.3),
            plan.rng.uniform(0.02, 0.15),
        )
        way, stay = plan.rng.choice([1, -1]), plan.rng.choice([0, 0.5])

        def darken(look: Look, share: float) -> None:
            travel = math.copysign(max(0, abs(2 * share - 1) - stay), share - 0.5) / (1 - stay)
            distance = np.abs(look.across - 0.5 - way * travel * (0.5 + half))
            look.columns *= 1 - depth * np.clip((half - distance) / edge, 0, 1)

        plan.during(at, plan.rng.uniform(0.6, 2.5), darken)

    for at in plan.moments("shadow passes"):
        cross(at)


def flicker(plan: Plan) -> None:
    """Mains light under a rolling shutter: bands that crawl or race down the picture."""
    depth, bands, beat = plan.rng.uniform(0.03, 0.12), plan.rng.uniform(1, 4), plan.rng.choice([0.3, 2, 10])

    def band(look: Look, now: float) -> None:
        look.rows *= 1 + depth * np.sin(math.tau * (bands * look.down + beat * now))

    plan.after(plan.note(f"flicker of {depth:.0%} at {beat} Hz", 0), band)


def nudge(plan: Plan) -> None:
    """The table is knocked: the camera on it sways, and ends up aimed a little elsewhere."""

    def knock(at: float, push: complex) -> None:
        def sway(look: Look, since: float) -> None:
            look.shift += push * (1 - math.exp(-6 * since) * math.cos(30 * since))

        plan.after(at, sway)

    aim = 0j
    for at in plan.moments("table is nudged"):
        before, aim = aim, cmath.rect(plan.rng.uniform(0.1, 0.4) * plan.die, plan.rng.uniform(0, math.tau))
        knock(at, aim - before)


def dropped(plan: Plan) -> None:
    """A busy computer loses single frames, and now and then up to half a second of them."""
    share = plan.rng.uniform(0.05, 0.3)
    plan.after(0, lambda look, _: setattr(look, "lost", look.lost or plan.rng.random() < share))
    for at in plan.moments("frames stall"):
        plan.during(at, plan.rng.uniform(0.2, 0.5), lambda look, _: setattr(look, "lost", True))


def night(plan: Plan) -> None:
    """Less light, a noisy sensor, and a long exposure that smears whatever moves."""
    noise = plan.rng.choice([8, 12, 16])

    def dim(look: Look, _: float) -> None:
        look.columns *= 0.7
        look.noise, look.smeared = noise, True

    plan.after(plan.note(f"night, with noise of {noise} levels", 0), dim)


TROUBLES: dict[str, Callable[[Plan], None]] = {
    trouble.__name__: trouble
    for trouble in (
        start,
        restart,
        focus,
        exposure,
        white_balance,
        lamp,
        shadow,
        flicker,
        nudge,
        dropped,
        night,
    )
}
