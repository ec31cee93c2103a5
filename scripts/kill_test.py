"""Kill a playing window at random moments, and check that no acknowledged move is ever lost.

python -m scripts.kill_test [--kills 200]
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from scc_companion import FAMILY, Game, Player
from scc_companion.game.dice import throw
from scc_companion.storage.games import Logbook
from scc_companion.storage.settings import Table
from scc_companion.table.actions import Go, Roll, StartAt
from scc_companion.table.visible import Phase


def keeps(game: Game) -> bool:
    return sum(game.turn.hand.cargo) >= 8


def next_move(game: Game) -> Game:
    return game.keep() if keeps(game) else game.roll(*throw(game), virtual=True)


def play_for_ever(data_dir: Path) -> None:
    """Play as fast as the window allows. A line is written for each move once the window has taken it."""
    from scc_companion.app.start import start_qt
    from scc_companion.app.window import Window

    start_qt()
    window = Window(data_dir)
    host = window.host
    window.remember(replace(window.settings, motion="reduced"))
    while True:
        if host.game is None or host.game.over:
            window.start(StartAt(Table((Player("Ann"), Player("Bo")), FAMILY, "virtual")))
        os.write(1, host.name.encode() + b" " + host.game.to_json())
        host.act(Go() if host.view.visible.phase is Phase.REST or keeps(host.game) else Roll())


def acknowledged_until_killed(data_dir: str, seconds: float) -> list[tuple[str, Game]]:
    command = [sys.executable, "-m", "scripts.kill_test", "--play", data_dir]
    record = Path(data_dir, "acknowledged")
    with record.open("wb") as output:
        player = subprocess.Popen(command, stdout=output, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        while not record.stat().st_size and player.poll() is None:
            time.sleep(0.005)
        time.sleep(seconds)
        if player.poll() is not None:
            raise SystemExit("the player ended by itself")
        player.kill()
        player.wait()
    lines = (line.split(b" ", 1) for line in record.read_bytes().split(b"\n")[:-1])
    return [(name.decode(), Game.from_json(saved)) for name, saved in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play_for_ever(options.play)
    moments, moves = random.Random(1), 0
    latest: dict[str, Game] = {}
    with tempfile.TemporaryDirectory() as data_dir:
        logbook = Logbook(Path(data_dir))
        unfinished = None
        for kill in range(1, options.kills + 1):
            heard = acknowledged_until_killed(data_dir, moments.uniform(0.001, 0.12))
            if unfinished and heard[0] != unfinished:
                raise SystemExit(f"kill {kill}: the game did not resume where it stopped")
            moves += len(heard)
            latest.update(heard)
            saved = {name: logbook.load(name).without_stamps() for name in logbook.names()}
            for name, game in latest.items():
                # One more move may have reached the disk without having been acknowledged.
                if saved[name] != game and (game.over or saved[name] != next_move(game)):
                    raise SystemExit(f"kill {kill}: {name} has lost a move")
            name = heard[-1][0]
            unfinished = None if saved[name].over else (name, saved[name])
    print(f"{options.kills} kills, {len(latest)} games, {moves} acknowledged states: nothing lost")


if __name__ == "__main__":
    main()
