"""A simulated scorekeeper with human timing and human slips, to measure the keypad.

python -m scripts.typist [--turns 10000]
"""

import argparse
import random
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from scc_companion import FAMILY, MATCH, Game
from scc_companion.game import DICE, FACES, Turn
from scc_companion.session import actions
from scc_companion.session.remark import Cue
from scripts.headless import headless_host, press
from scripts.samples import FAMILY_OF_FIVE


@dataclass(frozen=True)
class Timing:
    """Seconds. Gaps are log-normal round their medians."""

    key: float
    spread: float
    throw: float
    # The share of keys before which the typist looks at the dice again, for 0.5 to 2.5 s more.
    hesitates: float = 0


TYPISTS = {
    "quick": Timing(0.16, 0.25, 2.2),
    "slow": Timing(0.9, 0.25, 5),
    "uneven": Timing(0.35, 0.6, 3.5, 0.06),
}
SLIPS = (
    "bare score",
    "Enter forgotten",
    "Enter forgotten after the last roll",
    "all five again",
    "stray key",
    "no pause",
)


class Scorekeeper:
    """Types what really happens in a game, and counts what the app makes of it."""

    def __init__(
        self, folder: Path, timing: Timing, slip_rate: float, seed: int, entry: str = "dice"
    ) -> None:
        self.host, self.timing, self.slip_rate, self.entry = headless_host(folder), timing, slip_rate, entry
        self.source = random.Random(seed)
        self.counts: Counter[str] = Counter()
        self.host.act(actions.SetWay(entry))

    def play(self, turns: int) -> Counter[str]:
        while self.counts["turns"] < turns:
            self.truth = Game.new(self.source.choice([FAMILY, MATCH]), FAMILY_OF_FIVE)
            self.host.act(actions.Start(self.truth))
            while not self.truth.over and self._turn():
                pass
        return self.counts

    def _wait(self, median: float, spread: float) -> None:
        self.host.surroundings.clock.advance(median * self.source.lognormvariate(0, spread))

    def _type(self, keys: str) -> None:
        for key in keys:
            self._wait(self.timing.key, self.timing.spread)
            if self.source.random() < self.timing.hesitates:
                self.host.surroundings.clock.advance(self.source.uniform(0.5, 2.5))
            press(self.host, key)
            self.counts["keys"] += 1

    def _play_turn(self) -> Turn:
        """Really play a turn: keep 8 or more, and hold a 5 or a 6 where that is allowed."""
        round, seat = self.truth.round, self.truth.current
        while (self.truth.round, self.truth.current) == (round, seat):
            game, cargo = self.truth, self.truth.turn.hand.cargo
            if sum(cargo) >= 8:
                self.truth = game.keep()
                break
            if cargo and game.rules.reroll == "either":
                game = game.hold(*(face for face in cargo if face >= 5))
            self.truth = game.roll(*self.source.choices(FACES, k=game.turn.dice_to_throw))
        return self.truth.players[seat].turns[round]

    def _runs(self, turn: Turn, allowed: int, slips: set[str]) -> list[tuple[str, Turn]]:
        """The keys for each throw, each with the turn as it then stands."""
        if self.entry == "scores" or "bare score" in slips:
            return [(str(turn.score) + "\n" * (self.entry == "dice"), turn)]
        runs, held = [], (False, False)
        again = (
            self.source.randrange(1, len(turn.rolls)) if "all five again" in slips and turn.rolls[1:] else 0
        )
        for number, roll in enumerate(turn.rolls):
            faces, hand = list(roll.faces), turn.hands[number]
            if number and number == again:
                stayed = [
                    *self.truth.rules.crew[: hand.aboard],
                    *(die for die, stays in zip(hand.cargo, roll.held, strict=False) if stays),
                ]
                faces = stayed + faces
                if not hand.cargo and self.source.random() < 0.3:  # Read off as they lie.
                    thrown = iter(roll.faces)
                    places = self.source.sample(range(DICE), len(stayed))
                    faces = [stayed[places.index(at)] if at in places else next(thrown) for at in range(DICE)]
            keys = [*map(str, faces)]
            if "stray key" in slips and number == 0:
                keys.insert(self.source.randrange(1, len(keys)), self.source.choice("789"))
            holds = "".join(key for key, old, new in zip("<>", held, roll.held, strict=True) if old != new)
            runs.append((holds + "".join(keys), Turn(turn.rolls[: number + 1])))
            held = roll.held
        forgets = "Enter forgotten" + " after the last roll" * (len(turn.rolls) == allowed)
        runs[-1] = (runs[-1][0] + "\n" * (forgets not in slips or self.truth.over), runs[-1][1])
        if "no pause" in slips and not again:
            return [("".join(keys for keys, _so_far in runs), runs[-1][1])]
        return runs

    def _turn(self) -> bool:
        """False if the app has gone wrong, which ends that game."""
        player, round, seat = self.truth.player, self.truth.round, self.truth.current
        slips = {slip for slip in SLIPS if self.source.random() < self.slip_rate}
        turn = self._play_turn()
        self.counts["turns"] += 1
        self.counts["turns with a slip"] += bool(slips)
        warned = False
        for number, (keys, so_far) in enumerate(self._runs(turn, player.rolls, slips)):
            for key in keys:
                self._type(key)
                self._answer(first_roll=number == 0)
            self._wait(self.timing.throw, 0.3)
            self._answer(first_roll=number == 0)  # A question may come only once the run has ended.
            self.counts["offers"] += bool(self.host.view.offers)
            if not self._agrees(round, seat, so_far) and self.host.view.offers:
                warned = True
                self.counts["offers taken"] += 1
                self._choose(0)
                self._answer(first_roll=number == 0)
        return self._check(round, seat, turn, warned)

    def _answer(self, first_roll: bool) -> None:
        if self.host.view.asking:
            self.counts["asked"] += 1
            self._choose(0 if first_roll else 1)

    def _choose(self, offer: int) -> None:
        self._wait(2, 0.3)
        self._type("ab"[offer])

    def _agrees(self, round: int, seat: int, so_far: Turn) -> bool:
        recorded = self.host.game.players[seat].turn(round) or Turn()
        if so_far.done and recorded.score is not None:
            return recorded.score == so_far.score
        return bool(recorded.rolls) and (
            len(recorded.rolls),
            sorted(recorded.hand.cargo),
            recorded.hand.aboard,
        ) == (
            len(so_far.rolls),
            sorted(so_far.hand.cargo),
            so_far.hand.aboard,
        )

    def _check(self, round: int, seat: int, turn: Turn, warned: bool) -> bool:
        game, view = self.host.game, self.host.view
        recorded = game.players[seat].turn(round) or Turn()
        score = sum(recorded.hand.cargo) if recorded.hand.cargo and not recorded.done else recorded.score
        earlier = all(
            ours.score(number) == theirs.score(number)
            for place, (ours, theirs) in enumerate(zip(self.truth.players, game.players, strict=True))
            for number in range(round + 1)
            if (number, place) != (round, seat)
        )
        if score == turn.score and earlier and not view.scene.typed:
            return True
        said = warned or view.offers or view.cue is Cue.NUDGE
        self.counts["wrong, and said so" if said else "wrong in silence"] += 1
        return False


def measure(timing: Timing, slip_rate: float, turns: int, seed: int = 1, entry: str = "dice") -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        return Scorekeeper(Path(folder), timing, slip_rate, seed, entry).play(turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    cases = [(name, rate, "dice") for rate in (0.05, 0) for name in TYPISTS] + [("quick", 0, "scores")]
    for name, rate, entry in cases:
        counts = measure(TYPISTS[name], rate, options.turns, options.seed, entry)
        keys = counts.pop("keys") / counts["turns"]
        print(f"{name}, {entry}, slips {rate:.0%}: {keys:.2f} keys a turn, {dict(+counts)}", flush=True)


if __name__ == "__main__":
    main()
