"""The state of one game at the table: its history, dice in the air, and a child's open questions."""

from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.game import Game, Roll
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.history import History
from scc_companion.table.position import Position
from scc_companion.table.questions import Questions
from scc_companion.table.visible import Phase, Traits, VisibleState


class TableState:
    def __init__(self, history: History, tasks: Callable[[str], ChildTasks], way: Traits) -> None:
        self.history, self.way = history, way
        # While virtual dice are in the air: the position that they were thrown from.
        self.thrown_from: Position | None = None
        self._tasks = tasks
        self._questions: dict[tuple[int, int, tuple[Roll, ...]], Questions] = {}
        self._seedless = (self.game, replace(self.game, seed=None))

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def game(self) -> Game:
        return self.history.position.game

    @property
    def tumbling(self) -> bool:
        return self.thrown_from is not None

    @property
    def shown(self) -> Position:
        """What every view is made from. A roll is in the game at once, but here only when its dice rest."""
        return self.thrown_from or self.position

    @property
    def questions(self) -> Questions:
        position = self.shown
        key = (position.spot[0], position.player.token, position.turn.rolls)
        if key not in self._questions:
            self._questions[key] = Questions(position.turn)
        return self._questions[key]

    @property
    def visible(self) -> VisibleState:
        position, questions = self.shown, self.questions
        (round, seat), turn = position.spot, position.turn
        no_dice_shown = not self.way.shows_dice and position.takes_real_dice
        tasks = (
            ChildTasks() if position.player.computer or no_dice_shown else self._tasks(position.player.name)
        )
        if position.over:
            phase = Phase.OVER
        elif self.tumbling:
            phase = Phase.TUMBLE
        else:
            phase = questions.phase(tasks) or (Phase.REST if turn.done else Phase.THROW)
        if self._seedless[0] is not position.game:  # Kept, because a copy works out its standings anew.
            self._seedless = (position.game, replace(position.game, seed=None))
        game = self._seedless[1]
        if phase in (Phase.FIND, Phase.ADD):
            game = game.with_turn(round, seat, turn.before_roll(len(turn.rolls) - 1))
        gone, faces = questions.gone(phase), turn.rolls[-1].faces if turn.rolls else ()
        return VisibleState(
            phase=phase,
            game=game,
            round=round,
            seat=seat,
            turn=turn,
            hand=questions.hand(phase),
            loose=tuple(None if place in gone else face for place, face in enumerate(faces)),
            wrong_answers=questions.wrong_answers,
            does_tasks=tasks != ChildTasks(),
            way=self.way,
        )
