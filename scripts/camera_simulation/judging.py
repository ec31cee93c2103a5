"""Shows a take to the throw detector, and compares what it tells with what happened."""

import time
from collections import Counter
from dataclasses import dataclass, field

from scc_companion.camera.throw_detector import ThrowDetector
from scc_companion.camera.throws import Throw
from scripts.camera_simulation.take import Take

PHANTOM, SILENT, WRONG = "phantom", "missed in silence", "sure and wrong"
STATED, ASKED, RIGHT = "missed with a stated problem", "asked about", "sure and right"
FAILURES = (PHANTOM, SILENT, WRONG)
# A problem counts as stated once it has stood this many seconds while the dice lay there.
_NOTICED = 0.5


@dataclass(frozen=True)
class Finding:
    """What became of a throw, or a phantom, at a time in its take."""

    kind: str
    seconds: float
    detail: str


@dataclass
class Tally:
    """Findings by kind, the seconds from rest to each throw, and the detector's processor time."""

    counts: Counter[str] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)
    detector_seconds: float = 0.0

    @property
    def throws(self) -> int:
        return self.counts.total() - self.counts[PHANTOM]


def judge(take: Take, tally: Tally) -> list[Finding]:
    """Adds a take to the tally. Dice that lay there before the camera started are no throw."""
    plan, landings = take.plan, take.scene.landings
    made = [number for number, rest in enumerate(plan.rests) if rest >= plan.begins]
    told: dict[int, tuple[Throw, float]] = {}
    warned: Counter[int] = Counter()
    findings: list[Finding] = []
    detector, renewals = ThrowDetector(), sorted(plan.new_detectors)
    for frame, seconds in take.frames():
        if renewals and seconds >= renewals[0]:
            detector, renewals = ThrowDetector(), renewals[1:]
        latest = sum(earliest <= seconds for earliest in take.earliest) - 1
        awaited = latest in made and latest not in told
        detector.expected = landings[min(latest + (not awaited), len(landings) - 1)].expected
        before = time.process_time()
        throw = detector.feed(frame, seconds)
        tally.detector_seconds += time.process_time() - before
        if awaited and 0 <= seconds - plan.rests[latest] <= plan.lying:
            warned[latest] += bool(detector.reading and detector.reading.problems)
        if throw and (latest in told if throw.amends else awaited):
            told[latest] = throw, seconds
        elif throw:
            findings.append(Finding(PHANTOM, seconds, _described(throw)))
    for number in made:
        faces, rest = landings[number].faces, plan.rests[number]
        if number in told:
            throw, seconds = told[number]
            kind = ASKED if not throw.sure else RIGHT if list(throw.faces) == faces else WRONG
            findings.append(Finding(kind, seconds, f"{_described(throw)} for {faces}"))
            tally.delays.append(seconds - rest)
        else:
            kind = STATED if warned[number] >= _NOTICED * take.rate else SILENT
            findings.append(Finding(kind, rest, str(faces)))
    tally.counts.update(finding.kind for finding in findings)
    return sorted(findings, key=lambda finding: finding.seconds)


def _described(throw: Throw) -> str:
    return f"{'sure' if throw.sure else 'unsure'} {list(throw.faces)}{' as an amendment' * throw.amends}"
