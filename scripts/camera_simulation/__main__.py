"""Shows the throw detector seeded games through a webcam's habits, and counts what it gets wrong.

To replay one take, give its --seed and --throws 1, with the same --only and --videos.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from scripts.camera_simulation.judging import ASKED, FAILURES, RIGHT, STATED, Finding, Tally
from scripts.camera_simulation.running import seeded_take, simulate
from scripts.camera_simulation.take import NO_TROUBLE, Take
from scripts.camera_simulation.troubles import TROUBLES

_SECONDS_SHOWN = 2.5


def save_frames(take: Take, findings: list[Finding]) -> Path:
    """The frames round each finding, named by their times."""
    folder = Path(tempfile.mkdtemp(prefix=f"camera-seed-{take.seed}-"))
    for frame, seconds in take.frames():
        if any(abs(seconds - finding.seconds) < _SECONDS_SHOWN for finding in findings):
            Image.fromarray(frame).save(folder / f"{seconds:06.2f}.png", compress_level=1)
    return folder


def print_tally(tally: Tally) -> None:
    print(f"{tally.throws:6} throws")
    for kind in (RIGHT, ASKED, STATED, *FAILURES):
        print(f"{tally.counts[kind]:6} {kind}")
    if delays := sorted(tally.delays):
        median, most = statistics.median(delays), delays[len(delays) * 9 // 10]
        print(f"Rest to throw: median {median:.2f} s, nine in ten {most:.2f} s, longest {delays[-1]:.2f} s")
    if tally.throws:
        detector = tally.detector_seconds / tally.throws
        own = time.process_time() / tally.throws - detector
        print(f"Processor time for a throw: detector {detector:.2f} s, simulation {own:.2f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=40, help="at least how many")
    parser.add_argument("--seed", type=int, default=0, help="of the first take")
    parser.add_argument("--only", choices=[*TROUBLES, NO_TROUBLE], help="one trouble in place of mixtures")
    parser.add_argument("--videos", type=Path, help="labelled folders of real videos, in place of games")
    parser.add_argument("--show", action="store_true", help="list troubles' times, and save failures' frames")
    arguments = parser.parse_args()
    videos: list[Path] = []
    if arguments.videos:
        labels = arguments.videos.rglob("labels.json")
        videos = sorted(video for label in labels for video in label.parent.glob("*.mp4"))
        if not videos:
            parser.error(f"{arguments.videos} holds no .mp4 beside a labels.json")

    def report(take: Take, findings: list[Finding]) -> None:
        if flawed := [finding for finding in findings if finding.kind != RIGHT]:
            print(f"--seed {take.seed}: {take}")
            lines = [f"{one.seconds:5.1f} s {one.kind.upper()}: {one.detail}" for one in flawed]
            if arguments.show:
                lines += take.plan.notes + [f"{rest:5.1f} s dice rest" for rest in take.plan.rests]
                print("  Frames:", save_frames(seeded_take(take.seed, arguments.only, videos), flawed))
            print(*(f"  {line}" for line in sorted(lines)), sep="\n", flush=True)

    tally, failures = simulate(arguments.throws, arguments.seed, arguments.only, videos, report)
    print_tally(tally)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
