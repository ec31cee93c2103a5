"""Types games into a host, and counts what goes wrong and how often the table speaks up."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from scc_companion.game import Game, Rules, Turn
from scc_companion.storage.store import Store
from scc_companion.table import actions
from scripts.headless import headless_host, press
from scripts.typist import pencil
from scripts.typist.fingers import Stroke, written
from scripts.typist.habits import HABITS, Habit
from scripts.typist.script import NAMES, SEATS, Played, play_game

# In seconds: a gap in which the eyes reach the screen, and the time to read something there and choose.
LOOKS_UP, CHOOSES = 1.5, 2.5
MOST_QUESTIONS_IN_A_ROW = 50


@dataclass
class Result:
    habit: Habit
    turns: int = 0
    keys: int = 0
    silent: int = 0
    by_hand: int = 0
    questions: int = 0
    marks: int = 0
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def per_100(self, count: int) -> float:
        return 100 * count / self.turns

    @property
    def misses(self) -> list[str]:
        """The targets that were missed."""
        kind = self.habit.kind
        targets = {
            "a score wrong in silence": self.silent > 0,
            "over 2 questions or marks in 100 turns": (
                kind == "manual" and self.per_100(self.questions + self.marks) > 2
            ),
            "over 5 questions in 100 turns": kind == "steady" and self.per_100(self.questions) > 5,
        }
        return [target for target, missed in targets.items() if missed]


def measure(habit: Habit | str, turns: int, seed: int = 1, show: int = 0) -> Result:
    """Play whole games until there have been ``turns``, and keep ``show`` examples of each event."""
    habit = HABITS[habit] if isinstance(habit, str) else habit
    result, random, rule_sets = Result(habit), Random(f"{seed}/{habit.name}"), cycle(habit.rules)
    memory = "/dev/shm" if Path("/dev/shm").is_dir() else None
    # What is measured is the reading, so nothing is written to the disk.
    with (
        patch.object(os, "fsync", lambda _file: None),
        patch.object(Store, "flush", lambda *_any, **_more: None),
    ):
        while result.turns < turns:
            rules = next(rule_sets)
            with TemporaryDirectory(prefix="typist-", dir=memory) as folder:
                _Scorekeeper(Path(folder), rules, result, show).keep(list(play_game(habit, rules, random)))
    return result


class _Scorekeeper:
    """One game."""

    def __init__(self, folder: Path, rules: Rules, result: Result, show: int) -> None:
        self._host, self._result, self._show = headless_host(folder), result, show
        self._wait = self._host.runtime.clock.advance
        self._pencil = Game.new(rules, NAMES)
        self._truth: list[Turn] = []
        self._typed: list[list[Stroke]] = []
        self._marked: set[tuple[int, int]] = set()
        # The turns that there was a question or a mark about.
        self._doubted: set[int] = set()
        self._start()

    def keep(self, game: list[Played]) -> None:
        for played in game:
            self._wait(played.strokes[0].gap)
            if self._truth and not played.hurried:
                self._look()
            self._type(played)
        self._wait(10)
        self._answer()
        if not self._host.game.over:
            self._press(Stroke(10, "\n"))
            self._wait(10)
        self._look(final=True)

    def _start(self) -> None:
        self._host.act(actions.Start(self._pencil))
        self._host.act(actions.SetWay(self._result.habit.way))

    def _type(self, played: Played) -> None:
        self._pencil = played.game
        self._truth.append(played.turn)
        self._typed.append([])
        self._result.turns += 1
        self._press(played.strokes[0])
        for place, stroke in enumerate(played.strokes[1:], 1):
            self._wait(stroke.gap)
            if stroke.gap >= LOOKS_UP:
                self._answer(midway=any(later.key.isdigit() for later in played.strokes[place:]))
            self._press(stroke)

    def _press(self, stroke: Stroke) -> None:
        self._typed[-1].append(stroke)
        self._result.keys += 1
        press(self._host, stroke.key)

    def _look(self, *, final: bool = False) -> None:
        self._answer()
        for cell in sorted(self._host.view.marked):
            # Choosing one reading can take other marks away.
            if cell in self._host.view.marked:
                self._look_at_mark(*cell)
        wrong = pencil.first_wrong(self._host.game, self._truth, final=final)
        if wrong is not None:
            self._put_right(min(wrong, len(self._truth) - 1))

    def _answer(self, *, midway: bool = False) -> None:
        for _ in range(MOST_QUESTIONS_IN_A_ROW):
            if not self._host.view.asking:
                return
            offers = self._host.offers
            about = pencil.first_difference([offer.game for offer in offers if offer.game is not None])
            about = self._doubt(len(self._truth) if about is None else about)
            self._result.questions += 1
            choice = self._truest(offers, midway=midway)
            self._note("question", about, offers, choice)
            self._wait(CHOOSES)
            self._host.act(actions.Choose(choice))
        raise RuntimeError(f"The questions never end.\n{self._example(len(self._truth) - 1)}")

    def _look_at_mark(self, round: int, seat: int) -> None:
        number = self._doubt(round * SEATS + seat)
        readings = self._host.readings(round, seat)
        choice = self._truest(readings)
        if (round, seat) not in self._marked:
            self._marked.add((round, seat))
            self._result.marks += 1
            self._note("mark", number, readings, choice)
        if readings:
            self._host.act(readings[choice].action)
            self._wait(CHOOSES)
            self._answer()
        score = self._host.game.players[number % SEATS].score(number // SEATS)
        if score not in (None, self._truth[number].score):
            # An earlier turn that is wrong as well is the root, and this mark may be too far from it.
            root = pencil.first_wrong(self._host.game, self._truth, final=True)
            self._put_right(number if root is None else root)

    def _doubt(self, number: int) -> int:
        number = min(number, len(self._truth) - 1)
        self._doubted.add(number)
        return number

    def _truest(self, offers: Sequence[Any], *, midway: bool = False) -> int:
        distances = {
            place: pencil.distance(offer.game, self._truth, midway=midway)
            for place, offer in enumerate(offers)
            if offer.game is not None
        }
        return min(distances, key=distances.__getitem__, default=0)

    def _put_right(self, wrong: int) -> None:
        if self._doubted & {wrong - 1, wrong, wrong + 1}:
            self._result.by_hand += 1
            self._note("put right by hand", wrong)
        else:
            self._result.silent += 1
            self._note("wrong in silence", wrong)
        if pencil.only_score_is_wrong(self._host.game, self._truth, wrong):
            self._host.act(actions.Correct(*pencil.cell(wrong), self._truth[wrong].score))
        else:
            self._doubted.clear()
            self._start()
        self._wait(CHOOSES)

    def _note(self, event: str, number: int, offers: Sequence[Any] = (), choice: int = 0) -> None:
        if len(examples := self._result.examples[event]) < self._show:
            labels = [f"  {'->' if at == choice else '  '} {one.label}" for at, one in enumerate(offers)]
            examples.append("\n".join([self._example(number), *labels]))

    def _example(self, number: int) -> str:
        game = self._host.game
        lines = [f"{'Match' if game.rules.gives_points else 'Family'}, round {number // SEATS + 1}"]
        for one in range(max(number - 2, 0), len(self._truth)):
            round, seat = pencil.cell(one)
            true, shown = pencil.described(self._truth[one]), pencil.described(game.players[seat].turn(round))
            lines.append(f"  {'*' if one == number else ' '} {NAMES[seat]:3} truth {true:24} table {shown}")
            lines.append(f"        {written(self._typed[one])}")
        return "\n".join(lines)
