"""Play an installed SCC Companion in a real window, with real key presses, and check what it saves.

python -m scripts.game_night PATH/TO/scc-companion [--keep DIR]
"""

import argparse
import csv
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pdfplumber

from scc_companion import Game
from scc_companion.storage.games import Logbook
from scripts import xvfb
from scripts.camera_games import GAMES

KEYS = {"\n": "Return", "\b": "BackSpace", "+": "plus", "_": "space", "J": "ctrl+j"}
# Each round: Ann's keys, then Bo's. The first is the rules' worked turn, with a slip put right.
BEFORE_THE_KILL = [
    "54322 63252\b1 451\n",
    "65333 643\n",
    "65333 643 51\n",
    "64412 5123 125\n",
    "65466\n",
    "65333",
]
AFTER_THE_KILL = ["643\n", "+7", "0", "+10", "+2", "654+11", "65411\n"]
SCORES = [[6, 6, 12, 7, 10, 11], [9, 0, 9, 0, 2, 2]]
# A space is a pause, in which dice are thrown. One line a round, for five players.
WITH_EVERY_SLIP = [
    "10\n 8\n 12\n 5\n 0\n",
    "56654 33253 61111 5466\n 12312 12312 12312 65411 22 35\n +9\n",
    "32156 65615 65422\n 65111 456 11111 11111 65433\n 56654 65412 b\n 654112235\n",
    "657411\n 56654 65444 a\n 7\n 6533364351\n",
]
SCORES_WITH_SLIPS = [(10, 11, 4, 2), (8, 12, 11, 11), (12, 0, 6, 8), (5, 8, 3, 7), (0, 9, 8, 6)]
# A Match, which nobody wins before its last round. J changes to Just the scores.
WITH_EVERY_HABIT = [
    "11 0 8 0 1 0\n",
    "8 +5 654 10\n 654 8\n 654 5\n",
    "654 11\n a 654 12\n 63\n 11\n 46453 2 1\n",
    "65422\n 63\n a J 77 6+5 11",
]
SCORES_WITH_HABITS = [(11, 8, 11, 4), (0, 5, 12, 9), (8, 10, 9, 7), (0, 8, 11, 11), (10, 5, 5, 11)]


def check(condition: object, what: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {what}")
    print(f"ok: {what}")


class Evening:
    def __init__(self, command: str, folder: Path, environment: xvfb.Environment) -> None:
        self.command, self.folder, self.environment = command, folder, environment
        self.logbook = Logbook(folder / "data")

    def call(self, *arguments: str) -> list[str]:
        return [self.command, *arguments, "--data-dir", str(self.logbook.data_dir)]

    @contextmanager
    def window(self, *arguments: str) -> Iterator[Callable[[str], None]]:
        """Launch the app and give a way to type at it. It ends by kill -9."""

        def press(keys: str) -> None:
            names = [KEYS.get(key, key) for key in keys.replace(" ", "")]
            xvfb.xdotool(self.environment, "key", "--delay", "25", *names)

        with xvfb.running(self.call(*arguments), env=self.environment, cwd=self.folder) as process:
            xvfb.xdotool(self.environment, "windowfocus", "--sync", xvfb.window_of(process, self.environment))
            time.sleep(0.5)
            yield press
            check(process.poll() is None, "the window is still open")

    def latest(self) -> Game:
        return self.logbook.load(self.logbook.names()[0])

    def family_game(self) -> None:
        with self.window() as press:
            press("Ann\nBo\n\n")
            xvfb.until(self.logbook.names, "the game to start")
            press("".join(BEFORE_THE_KILL))
            xvfb.until(lambda: self.latest().totals == (24, 9) and self.latest().turn.rolls, "half a turn")
        with self.window() as press:
            press("".join(AFTER_THE_KILL))
            xvfb.until(lambda: self.latest().over, "the end of the Family game")
        scores = [[turn.score for turn in player.turns] for player in self.latest().players]
        check(scores == SCORES, "a typed Family game, killed in mid-turn, has every score")

    def five_players(self, what: str, rounds: list[str], pencil: list[tuple[int, ...]], *more: str) -> None:
        with self.window(
            "play", "--players", "A,B,C,D,E", "--rounds", "4", "--entry", "dice", *more
        ) as press:
            for run in " ".join(rounds).split(" "):
                press(run)
                time.sleep(1.2)
            xvfb.until(lambda: self.latest().over, f"the end of the game with {what}", seconds=5)
        scores = [tuple(turn.score for turn in player.turns) for player in self.latest().players]
        check(scores == pencil, f"five players with all their {what} get the pencil's scores: {scores}")

    def camera_game(self) -> None:
        game, games_before = GAMES["match"], len(self.logbook.names())
        video = str(game.film(self.folder / "match.mp4"))
        with self.window(
            "play", "--players", "Di,Ed", "--rules", "match", "--rounds", "2", "--camera", video
        ):
            xvfb.until(
                lambda: len(self.logbook.names()) > games_before and self.latest().over, "the video", 300
            )
        scores = [[turn.score for turn in player.turns] for player in self.latest().players]
        check(scores == game.scores, f"a Match in a video is scored with no key: {scores}")

    def virtual_match(self) -> None:
        arguments = ("--players", "Cy", "--computer", "admiral", "--rules", "match", "--dice", "virtual")
        with self.window("play", *arguments) as press:
            # Roll, see the dice, then keep or pass if that is possible. The same keys hurry the computer.
            xvfb.until(lambda: press("__\n") or self.latest().over, "the end of the Match", seconds=180)
        game = self.latest()
        check(game.rules.gives_points and game.winners, f"a virtual Match ended {game.totals}")

    def paperwork(self) -> None:
        headless = {key: value for key, value in self.environment.items() if key[:3] not in ("DIS", "QT_")}
        for sheet, word in (("guide", "Captain"), ("pad", "Łucja"), ("result", "Admiral")):
            pdf = self.folder / f"{sheet}.pdf"
            names = ("--players", "Łucja, Σοφία") if sheet == "pad" else ()
            call = self.call("print", sheet, "-o", str(pdf), *names)
            subprocess.run(call, env=headless, cwd=self.folder, check=True)
            with pdfplumber.open(pdf) as document:
                check(word in document.pages[0].extract_text(), f"the {sheet} prints without a display")
        table = self.folder / "games.csv"
        subprocess.run(self.call("export", "-o", str(table)), env=headless, cwd=self.folder, check=True)
        rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
        check([int(row["score"]) for row in rows if row["player"] == "Ann"] == SCORES[0], "the export agrees")
        refused = subprocess.run(self.call(), env=headless, cwd=self.folder, capture_output=True, text=True)
        check(refused.returncode == 1 and "no display" in refused.stderr, "a missing display gets a sentence")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", type=Path)
    parser.add_argument("--keep", type=Path, help="an empty folder in which to leave the games and the PDFs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, xvfb.display() as environment:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(exist_ok=True)
        evening = Evening(str(options.command.absolute()), folder, environment)
        evening.family_game()
        evening.five_players("slips", WITH_EVERY_SLIP, SCORES_WITH_SLIPS)
        evening.five_players("habits", WITH_EVERY_HABIT, SCORES_WITH_HABITS, "--rules", "match")
        evening.camera_game()
        evening.virtual_match()
        evening.paperwork()
        check(not (evening.logbook.data_dir / "errors.log").exists(), "nothing went wrong on the way")


if __name__ == "__main__":
    main()
