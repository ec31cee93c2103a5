"""The state of one game at the table: its history, dice in the air, and a child's open questions."""

from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.game import Game, Roll
from scc_companion.session.history import History
from scc_companion.session.moment import Moment
from scc_companion.session.questions import Questions
from scc_companion.session.scene import Phase, Scene, Traits
from scc_companion.storage.settings import ChildTasks


class Play:
    def __init__(self, history: History, tasks: Callable[[str], ChildTasks], way: Traits) -> None:
        self.history, self.way = history, way
        self.tumbling = False
        self._tasks = tasks
        self._questions: dict[tuple[int, int, tuple[Roll, ...]], Questions] = {}
        self._seedless = (self.game, replace(self.game, seed=None))

    @property
    def moment(self) -> Moment:
        return self.history.moment

    @property
    def game(self) -> Game:
        return self.history.moment.game

    @property
    def questions(self) -> Questions:
        moment = self.moment
        key = (moment.spot[0], moment.player.token, moment.turn.rolls)
        if key not in self._questions:
            self._questions[key] = Questions(moment.turn)
        return self._questions[key]

    @property
    def round_lingers(self) -> bool:
        """The round on the screen is complete, and its last dice have yet to be passed.

        Where they lie there until the next throw, for the players the next round has begun.
        """
        moment, scene = self.moment, self.scene
        return moment.spot[0] < moment.game.round and not (
            self.way.throw_passes and scene.phase is Phase.REST
        )

    @property
    def scene(self) -> Scene:
        moment, questions = self.moment, self.questions
        (round, seat), turn = moment.spot, moment.turn
        no_dice_shown = not self.way.shows_dice and moment.takes_real_dice
        tasks = ChildTasks() if moment.player.computer or no_dice_shown else self._tasks(moment.player.name)
        if moment.over:
            phase = Phase.OVER
        elif self.tumbling:
            phase = Phase.TUMBLE
        else:
            phase = questions.phase(tasks) or (Phase.REST if turn.done else Phase.THROW)
        if self._seedless[0] is not moment.game:  # Kept, because a copy works out its standings anew.
            self._seedless = (moment.game, replace(moment.game, seed=None))
        game = self._seedless[1]
        if phase in (Phase.TUMBLE, Phase.FIND, Phase.ADD):
            game = game.with_turn(round, seat, turn.before_roll(len(turn.rolls) - 1))
        gone, faces = questions.gone(phase), turn.rolls[-1].faces if turn.rolls else ()
        return Scene(
            phase=phase,
            game=game,
            round=round,
            seat=seat,
            turn=turn,
            hand=questions.hand(phase),
            loose=tuple(None if place in gone else face for place, face in enumerate(faces)),
            wrong_answers=questions.wrong_answers,
            little_sailor=tasks != ChildTasks(),
            way=self.way,
        )
