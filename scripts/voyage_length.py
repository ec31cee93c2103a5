"""How long each island's game lasts, for a child who takes her time and an islander at the steady pace."""

import argparse
import statistics
import tempfile
from pathlib import Path

from scc_companion.table import actions
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.visit import Stage, Visit
from scripts.headless import ManualClock, headless_host

# What the child is assumed to need: for a tap, for a choice about her cargo, and for a sum.
TAP_SECONDS, CHOICE_SECONDS, SUM_SECONDS = 3, 5, 8
_TICK_SECONDS = 0.1


def next_move(visible: VisibleState) -> tuple[actions.Action, float]:
    """What a child does who keeps the better half of all cargoes, and how long she thinks about it."""
    rank = visible.game.rules.rank
    if visible.phase is Phase.FIND:
        face = visible.crew[visible.hand.aboard]
        return actions.PickFace(face) if face in visible.loose else actions.Go(), TAP_SECONDS
    if visible.phase is Phase.ADD:
        return actions.Score(sum(visible.hand.cargo)), SUM_SECONDS
    if visible.phase is Phase.REST:
        return actions.Go(), TAP_SECONDS
    if visible.cargo_sum:
        return actions.Go() if rank(visible.cargo_sum) >= rank(7) else actions.Roll(), CHOICE_SECONDS
    return actions.Roll(), TAP_SECONDS


def play_out(visit: Visit) -> float:
    """Play the game on the visit's table to its end. Returns the seconds that it took."""
    host, clock = visit.host, visit.host.runtime.clock
    assert isinstance(clock, ManualClock)
    start = clock.now()
    while host.view and (visible := host.view.visible).phase is not Phase.OVER:
        if visible.player.computer or visible.phase is Phase.TUMBLE:
            clock.advance(_TICK_SECONDS)
        else:
            action, seconds = next_move(visible)
            clock.advance(seconds)
            if refusal := host.act(action):
                raise RuntimeError(refusal)
    return clock.now() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        family = headless_host(Path(folder))
        for key in ISLAND_KEYS:
            lengths = []
            for seed in range(games):
                visit = Visit(family.store, family.runtime, "Mia", key, seed)
                visit.begin(Stage.GAME)
                lengths.append(play_out(visit))
            mean = statistics.mean(lengths)
            print(f"{key:13} mean {mean:3.0f} s, {min(lengths):3.0f} to {max(lengths):3.0f}")


if __name__ == "__main__":
    main()
