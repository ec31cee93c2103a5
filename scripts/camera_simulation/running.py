"""Takes, one for each seed, until enough throws have been made."""

import itertools
from collections.abc import Callable, Sequence
from pathlib import Path

from scripts.camera_simulation.judging import FAILURES, Finding, Tally, judge
from scripts.camera_simulation.scenes import recorded, rendered
from scripts.camera_simulation.take import Take

# Drawing or decoding a scene costs more than troubling it, so neighbouring seeds share one.
_TAKES_OF_A_SCENE = 4


def seeded_take(seed: int, only: str | None = None, videos: Sequence[Path] = ()) -> Take:
    number = seed // _TAKES_OF_A_SCENE
    return Take(recorded(videos[number % len(videos)]) if videos else rendered(number), seed, only)


def simulate(
    throws: int,
    seed: int = 0,
    only: str | None = None,
    videos: Sequence[Path] = (),
    report: Callable[[Take, list[Finding]], None] | None = None,
) -> tuple[Tally, list[str]]:
    """The tally of at least so many throws, and a line for each failure. Videos replace rendered games."""
    tally, failures = Tally(), list[str]()
    for number in itertools.count(seed):
        take = seeded_take(number, only, videos)
        findings = judge(take, tally)
        failures += [
            f"seed {number} ({take}): {finding.kind} at {finding.seconds:.1f} s: {finding.detail}"
            for finding in findings
            if finding.kind in FAILURES
        ]
        if report:
            report(take, findings)
        # A start over a video's only throw leaves none to count, so a take counts for at least one.
        if max(tally.throws, number + 1 - seed) >= throws:
            break
    return tally, failures
