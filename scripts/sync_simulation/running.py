"""Draws the steps of a run, plays them, and cuts a failing run down to the steps that matter."""

import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from scripts.sync_simulation.checks import check
from scripts.sync_simulation.computer import Computer
from scripts.sync_simulation.household import Household as Home
from scripts.sync_simulation.ledger import Failure

Deed = Callable[[Home, Computer, Random], None]

_ALWAYS: dict[Deed, float] = {
    Home.score: 8,
    Home.open: 2,
    Home.look: 4,
    Home.sync_some: 4,
    Home.sync_across: 5,
}
# Each run has about half of these groups, so that rare mixtures come up.
_SOMETIMES: list[dict[Deed, float]] = [
    {Home.start: 1.5, Home.put_away: 0.5},
    {Home.correct: 3, Home.undo: 3},
    {Home.back_up: 2, Home.restore: 2},
    {Home.delete: 1.5},
    {Home.kill: 2},
    {Home.set_clock: 2},
    {Home.settle: 1},
    {Home.choose_setting: 2, Home.choose_avatar: 1.5, Home.rename: 1.5},
    {Home.edit_class: 3, Home.sail: 2},
]
_MEMORY = Path("/dev/shm")


class Step(NamedTuple):
    deed: Deed
    computer: int
    # Each step has its own, so that it does much the same when others are left out.
    seed: int


def run(seed: int) -> list[Failure]:
    return _play(seed, _steps(seed))[0]


def shortest_story(seed: int, failing: str) -> list[str]:
    """What happened in a run, without the steps that the check ``failing`` fails without."""
    steps = _steps(seed)
    failures, story = _play(seed, steps)
    for place in [*reversed(range(len(steps)))] * 2:
        if place < len(steps):
            fewer = steps[:place] + steps[place + 1 :]
            outcome = _play(seed, fewer)
            if any(failure.check == failing for failure in outcome[0]):
                steps, (failures, story) = fewer, outcome
    return [*story, *(f"FAILED: {failure.detail}" for failure in failures if failure.check == failing)]


def _steps(seed: int) -> list[Step]:
    random = Random(seed)
    weights = dict(_ALWAYS)
    for group in _SOMETIMES:
        if random.random() < 0.55:
            weights |= group
    deeds = random.choices(list(weights), list(weights.values()), k=random.randint(15, 45))
    return [
        Step(deed, random.randrange(2), random.getrandbits(32))
        for deed in (Home.start, Home.sync_across, *deeds)
    ]


def _play(seed: int, steps: list[Step]) -> tuple[list[Failure], list[str]]:
    with (
        TemporaryDirectory(dir=_MEMORY if _MEMORY.is_dir() else None) as root,
        patch("os.fsync", lambda file: None),
    ):
        home = Home(Path(root), Random(seed))
        try:
            for step in (*steps, Step(Home.settle, seed % 2, 0)):
                random = Random(step.seed)
                home.pass_time(random.uniform(0.1, 20))
                step.deed(home, home.computers[step.computer], random)
            check(home)
        except Exception:
            home.fail("error", traceback.format_exc(limit=-4))
    return home.failures, home.story
