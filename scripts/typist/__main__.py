"""Measure the keypad with each habit, and exit with 1 if a target is missed."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from scripts.typist import HABITS, Result, measure

HEAD = """\
| Habit | Kind | Keys a turn | Wrong in silence | Questions in 100 turns | Marks in 100 turns \
| Put right by hand |
|---|---|--:|--:|--:|--:|--:|"""


def row(result: Result) -> str:
    return (
        f"| {result.habit.name} | {result.habit.kind} | {result.keys / result.turns:.1f} | {result.silent} "
        f"| {result.per_100(result.questions):.1f} | {result.per_100(result.marks):.1f} | {result.by_hand} |"
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.typist", description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000, help="for each habit, rounded up to whole games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--habit", nargs="+", choices=HABITS, default=list(HABITS), metavar="NAME")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--show", type=int, default=0, metavar="N", help="examples of each event and habit")
    options = parser.parse_args()
    if min(options.turns, options.jobs) < 1:
        parser.error("--turns and --jobs must be at least 1")

    results = []
    print(HEAD, flush=True)
    with ProcessPoolExecutor(options.jobs) as pool:
        one = partial(measure, turns=options.turns, seed=options.seed, show=options.show)
        for result in pool.map(one, options.habit):
            results.append(result)
            print(row(result), flush=True)
    for result in results:
        for event, examples in result.examples.items():
            for example in examples:
                print(f"\n{result.habit.name}, {event}: {example}")
    misses = [f"{result.habit.name}: {miss}" for result in results for miss in result.misses]
    if misses:
        print("\nMissed:", *misses, sep="\n  ", file=sys.stderr)
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())
