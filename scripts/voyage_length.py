"""How long the islands' games last, and how much of that a child who takes her time is playing."""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from scc_companion.table import actions
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.voyage.progress import ISLAND_KEYS, IslandKey
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import progress_of
from scripts.headless import ManualClock, headless_host

# What the child is assumed to need: for a tap, for a choice about her cargo, and for a sum.
TAP_SECONDS, CHOICE_SECONDS, SUM_SECONDS = 3, 5, 8
_TICK_SECONDS = 0.1


class Length(NamedTuple):
    seconds: float
    # Of those, the seconds of her own turns.
    hers: float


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


def play_out(visit: Visit) -> Length:
    """Play the game on the visit's table to its end."""
    host, clock = visit.host, visit.host.runtime.clock
    assert isinstance(clock, ManualClock)
    start, watching = clock.now(), 0.0
    while host.view and (visible := host.view.visible).phase is not Phase.OVER:
        if visible.player.computer or visible.phase is Phase.TUMBLE:
            clock.advance(_TICK_SECONDS)
            watching += _TICK_SECONDS * bool(visible.player.computer)
        else:
            action, seconds = next_move(visible)
            clock.advance(seconds)
            if refusal := host.act(action):
                raise RuntimeError(refusal)
    return Length(clock.now() - start, clock.now() - start - watching)


def voyage(seed: int) -> list[tuple[IslandKey, Length]]:
    """Every island, and then more games until she has all that winning and treasure can earn."""
    games: list[tuple[IslandKey, Length]] = []
    with tempfile.TemporaryDirectory() as folder:
        family = headless_host(Path(folder))
        while True:
            progress = progress_of(family.store, "Mia")
            due = [key for key in ISLAND_KEYS if not progress.at(key).played]
            due += [key for key in ISLAND_KEYS if not progress.at(key).won]
            due += [ISLAND_KEYS[-1]] if "treasure" in progress.next_rewards else []
            if not due:
                return games
            visit = Visit(family.store, family.runtime, "Mia", due[0], seed * 1000 + len(games))
            visit.begin(Stage.GAME)
            games.append((due[0], play_out(visit)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voyages", type=int, default=20)
    voyages = [voyage(seed) for seed in range(parser.parse_args().voyages)]
    for island in ISLAND_KEYS:
        seconds, hers = zip(*(one for games in voyages for key, one in games if key == island), strict=True)
        print(
            f"{island:13} mean {statistics.mean(seconds):3.0f} s, {sum(hers) / sum(seconds):.0%} of it hers"
        )
    minutes = statistics.mean(sum(one.seconds for _key, one in games) for games in voyages) / 60
    print(f"every win and reward: {statistics.mean(map(len, voyages)):.1f} games, {minutes:.0f} minutes")


if __name__ == "__main__":
    main()
