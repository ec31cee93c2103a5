import argparse
import sys
from collections import defaultdict

import scripts.sync_simulation
from scripts.sync_simulation.ledger import CHECKS
from scripts.sync_simulation.running import run, shortest_story


def main() -> int:
    parser = argparse.ArgumentParser(description=scripts.sync_simulation.__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--show", action="store_true", help="the fewest steps to each kind of failure")
    options = parser.parse_args()

    failed: dict[str, list[int]] = defaultdict(list)
    for seed in range(options.seed, options.seed + options.runs):
        for check in {failure.check for failure in run(seed)}:
            failed[check].append(seed)

    if options.show:
        for check, seeds in failed.items():
            print(f"Seed {seeds[0]}, {check}:", *shortest_story(seeds[0], check), sep="\n  ", end="\n\n")
    print(f"Of {options.runs} runs, these failed:")
    for check, promise in CHECKS.items():
        seeds = failed.get(check, [])
        print(f"{len(seeds):6}  {check:10} {promise}", f"(seeds {seeds[:3]})" if seeds else "")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
