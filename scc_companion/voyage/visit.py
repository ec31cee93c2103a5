"""One visit to an island: its example, its riddles, its game, and what they earned."""

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from scc_companion.game import Game, RuleError
from scc_companion.i18n import _
from scc_companion.people.stored import people_in, tasks_of
from scc_companion.storage.settings import ChildTasks
from scc_companion.storage.store import Store
from scc_companion.table.host import Host
from scc_companion.table.runtime import Runtime
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.voyage.island_game import IslandSupervisor
from scc_companion.voyage.islands import ISLANDS, voyager_seat
from scc_companion.voyage.progress import RIDDLE_LEVELS, RIDDLES, IslandKey, Progress, Reward, Star
from scc_companion.voyage.riddles.riddle import Riddle
from scc_companion.voyage.tutorial import show_example
from scc_companion.voyage.voyagers import begin_voyage, change_progress, progress_of, voyager_of

# After so many wrong answers to a sum or a riddle, the hand shows the right one.
MISSES_BEFORE_HELP = 2
_TRIES_FOR_A_NEW_RIDDLE = 20

Stage = Enum("Stage", ["IDEA", "RIDDLES", "GAME", "RESULT"])


class Result(NamedTuple):
    # A shared win counts.
    won: bool
    # All that follows is new with this visit.
    treasure: int
    new_stars: tuple[Star, ...]
    new_rewards: tuple[Reward, ...]
    opened: IslandKey | None
    ends_voyage: bool


class Visit:
    stage: Stage
    # The latest riddle, which of the three it is from 0, and the places of the options that she has tried.
    riddle: Riddle
    step: int
    tried: list[int]

    def __init__(
        self, store: Store, runtime: Runtime, name: str, key: IslandKey, seed: int | None = None
    ) -> None:
        """``seed`` decides the riddles and the dice. Raises ``RuleError`` if the island is not open yet."""
        self._store, self._island, self._source = store, ISLANDS[key], Random(seed)
        self._name, self.key = name, key
        if not self.progress.is_open(key):
            raise RuleError(_("Play the island before this one first."))
        begin_voyage(store, name)
        self.voyager = voyager_of(self.progress.name, people_in(store))
        # The table of the example or the game. The family's game stays on theirs.
        self.host = Host(store, runtime)
        self.on_change: Callable[[], None] = lambda: None
        self._asked: list[Riddle] = []
        # The progress that the next result is measured from.
        self._before = self.progress
        # Once the game is over.
        self.result: Result | None = None
        self.begin(Stage.GAME if self._island.half_played(self.progress) else Stage.IDEA)

    @property
    def progress(self) -> Progress:
        return progress_of(self._store, self._name)

    @property
    def solved(self) -> bool:
        return self.riddle.correct in self.tried

    def close(self) -> None:
        self.host.close()

    def begin(self, stage: Stage) -> None:
        """Go to the start of a stage."""
        self.host.close()
        self.host, self.stage = Host(self._store, self.host.runtime), stage
        if stage is Stage.RIDDLES:
            self._ask(0)
        elif stage is Stage.GAME:
            self._play()
        elif stage is Stage.IDEA:
            self.host.listen(self._count_lesson)
            show_example(self.host, self._island, self.voyager)
        self.on_change()

    def go_on(self) -> None:
        """An open riddle and an unfinished game wait."""
        match self.stage:
            case Stage.IDEA:
                self.begin(Stage.RIDDLES)
            case Stage.RIDDLES if self.solved and self.step + 1 < RIDDLES:
                self._ask(self.step + 1)
                self.on_change()
            case Stage.RIDDLES if self.solved:
                self.begin(Stage.GAME)
            case Stage.GAME if self.result:
                self.begin(Stage.RESULT)

    def answer(self, option: int) -> None:
        """She tries until she has it. A right first try makes the next riddle harder, a wrong one easier."""
        if self.solved or option in self.tried or option not in range(len(self.riddle.options)):
            return
        self.tried.append(option)
        island = self.progress.at(self.key)
        level = island.riddle_level + (1 if self.solved else -1) * (len(self.tried) == 1)
        self._note(
            solved=island.solved | {self.step} if self.solved else island.solved,
            riddle_level=level if level in RIDDLE_LEVELS else island.riddle_level,
        )
        self.on_change()

    def _note(self, treasure: int = 0, **fields: object) -> None:
        def change(had: Progress) -> Progress:
            return replace(had, treasure=had.treasure + treasure).with_island(self.key, **fields)

        change_progress(self._store, self._name, change)

    def _count_lesson(self, view: View | None) -> None:
        """The lesson earns the star for playing, which no other example does."""
        if self.key == "lesson" and view and view.visible.phase is Phase.OVER:
            self._note(played=True)

    def _ask(self, step: int) -> None:
        level, seen = self.progress.at(self.key).riddle_level, [one.picture for one in self._asked]
        for _try in range(_TRIES_FOR_A_NEW_RIDDLE):
            self.riddle = self._island.riddles[step](self._island.rules, level, self._source)
            if self.riddle.picture not in seen:
                break
        self._asked.append(self.riddle)
        self.step, self.tried = step, []

    def _play(self) -> None:
        tasks, own, self.result = self._island.tasks, tasks_of(self._store, self.voyager.name), None
        new = replace(self._island.new_game(self.voyager), seed=self._source.getrandbits(48))
        game = self._island.half_played(self.progress) or new
        tasks = ChildTasks(tasks.finds or own.finds, tasks.adds or own.adds)
        self.host.lead(game, IslandSupervisor(self.key, self._source.getrandbits(8)), tasks, self._save)

    def _save(self, game: Game) -> None:
        if game.over and not self.result:
            self._finish(game)
        elif game.players[0].turns and not self.result:
            self._note(game=msgspec.json.decode(game.to_json()))

    def _finish(self, game: Game) -> None:
        """A finished game turns into stars and treasure in one change, so it can never count twice."""
        seat, key, before = voyager_seat(game), self.key, self._before
        # Where low cargo is best, it also brings the most.
        treasure = sum(game.rules.rank(turn.score or 0) for turn in game.players[seat].turns)
        self._note(treasure, played=True, won=self.progress.at(key).won or seat in game.winners, game=None)
        after = self._before = self.progress
        self.result = Result(
            seat in game.winners,
            treasure,
            tuple(star for star in after.stars(key) if star not in before.stars(key)),
            tuple(reward for reward in after.earned if reward not in before.earned),
            None if after.next_island == before.next_island else after.next_island,
            after.sailed_all and not before.sailed_all,
        )
