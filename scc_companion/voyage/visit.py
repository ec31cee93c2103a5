"""One visit to an island: its example, its riddles, its game, and what they earned."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import Game, Player, RuleError
from scc_companion.i18n import _
from scc_companion.people.stored import people_in, tasks_of
from scc_companion.storage.settings import ChildTasks
from scc_companion.storage.store import Store
from scc_companion.table.host import Host
from scc_companion.table.runtime import Runtime
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.voyage import earning
from scc_companion.voyage.island_game import IslandSupervisor
from scc_companion.voyage.islands import ISLANDS
from scc_companion.voyage.pictures import Option, Picture
from scc_companion.voyage.progress import RIDDLES, IslandKey, Progress
from scc_companion.voyage.reactions import result_line
from scc_companion.voyage.riddles import sentences as words
from scc_companion.voyage.riddles.riddle import Riddle
from scc_companion.voyage.sentences import Mood
from scc_companion.voyage.tutorial import show_example
from scc_companion.voyage.voyagers import begin_voyage, change_progress, progress_of, voyager_of

_TRIES_FOR_A_NEW_RIDDLE = 20


class Stage(Enum):
    IDEA = auto()
    RIDDLES = auto()
    GAME = auto()
    RESULT = auto()


class VisitView(Struct, frozen=True):
    stage: Stage
    island: IslandKey
    # What the islander says, and how it looks.
    line: str = ""
    mood: Mood = "calm"
    picture: Picture | None = None
    # Which riddle this is, counting from 0.
    step: int = 0
    options: tuple[Option, ...] = ()
    # Places among the options: the right one, and those that she has tried in vain.
    correct: int | None = None
    missed: frozenset[int] = frozenset()
    # The line and the picture then explain the answer.
    solved: bool = False
    result: earning.Result | None = None


class Visit:
    view: VisitView

    def __init__(
        self, store: Store, runtime: Runtime, name: str, key: IslandKey, seed: int | None = None
    ) -> None:
        """``seed`` decides the riddles and the dice. Raises ``RuleError`` if the island is not open yet."""
        self._store, self._island, self._source = store, ISLANDS[key], Random(seed)
        self._name, self._key = name, key
        if not self._progress.is_open(key):
            raise RuleError(_("Play the island before this one first."))
        begin_voyage(store, name)
        # The table of the example or the game. The family's game stays on theirs.
        self.host = Host(store, runtime)
        self.on_view: Callable[[VisitView], None] = lambda view: None
        self._riddles: list[Riddle] = []
        # The progress that the next result is measured from.
        self._before = self._progress
        self._finished: Game | None = None
        self.begin(Stage.GAME if earning.half_played(self._island, self._progress) else Stage.IDEA)

    def close(self) -> None:
        self.host.close()

    def begin(self, stage: Stage) -> None:
        """Go to the start of the example, the riddles or the game."""
        self.host.close()
        self.host = Host(self._store, self.host.runtime)
        if stage is Stage.RIDDLES:
            self._ask(0)
        elif stage is Stage.GAME:
            self._play()
        else:
            if self._key == "lesson":
                self.host.listen(self._count_lesson)
            show_example(self.host, self._island, self._voyager)
            self._publish(VisitView(Stage.IDEA, self._key))

    def go_on(self) -> None:
        """An open riddle and an unfinished game wait."""
        view = self.view
        match view.stage:
            case Stage.IDEA:
                self.begin(Stage.RIDDLES)
            case Stage.RIDDLES if view.solved and view.step + 1 < RIDDLES:
                self._ask(view.step + 1)
            case Stage.RIDDLES if view.solved:
                self.begin(Stage.GAME)
            case Stage.GAME if self._finished:
                self.host.close()
                result = earning.result(self._key, self._finished, self._before, self._progress)
                self._before = self._progress
                line = result_line(self._key, result.won, result.opened, result.ends_voyage)
                self._publish(VisitView(Stage.RESULT, self._key, line, "happy", result=result))

    def answer(self, option: int) -> None:
        """She tries until she has it."""
        view = self.view
        if view.solved or option in view.missed or option not in range(len(view.options)):
            return
        why, right = self._riddles[-1].why, option == view.correct
        self._change(partial(earning.after_answer, self._key, view.step, right, not view.missed))
        if right:
            line = f"{words.cheer(len(self._riddles))} {why.line}"
            self._publish(replace(view, line=line, mood="happy", picture=why.picture, solved=True))
        else:
            line = _("Not yet! {hint} Try again.").format(hint=view.options[option].hint)
            self._publish(replace(view, line=line, missed=view.missed | {option}))

    @property
    def _progress(self) -> Progress:
        return progress_of(self._store, self._name)

    @property
    def _voyager(self) -> Player:
        return voyager_of(self._progress.name, people_in(self._store))

    def _change(self, change: Callable[[Progress], Progress]) -> None:
        change_progress(self._store, self._name, change)

    def _publish(self, view: VisitView) -> None:
        self.view = view
        self.on_view(view)

    def _count_lesson(self, view: View | None) -> None:
        """The lesson earns the star for playing, which no other example does."""
        if view and view.visible.phase is Phase.OVER:
            self._change(lambda progress: progress.with_island(self._key, played=True))

    def _ask(self, step: int) -> None:
        level, seen = self._progress.at(self._key).riddle_level, [one.picture for one in self._riddles]
        for _try in range(_TRIES_FOR_A_NEW_RIDDLE):
            riddle = self._island.riddles[step](self._island.rules, level, self._source)
            if riddle.picture not in seen:
                break
        self._riddles.append(riddle)
        view = VisitView(Stage.RIDDLES, self._key, riddle.question, "calm", riddle.picture, step)
        self._publish(replace(view, options=riddle.options, correct=riddle.correct))

    def _play(self) -> None:
        name, tasks, self._finished = self._progress.name, self._island.tasks, None
        new = replace(self._island.new_game(self._voyager), seed=self._source.getrandbits(48))
        game = earning.half_played(self._island, self._progress) or new
        own = tasks_of(self._store, name)
        tasks = ChildTasks(tasks.finds or own.finds, tasks.adds or own.adds)
        self.host.lead(game, IslandSupervisor(self._key, self._source.getrandbits(8)), tasks, self._save)
        self._publish(VisitView(Stage.GAME, self._key))

    def _save(self, game: Game) -> None:
        if game.players[0].turns and not self._finished:
            self._finished = game if game.over else None
            self._change(partial(earning.after_move, self._key, game))
