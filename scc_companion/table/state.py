"""The state of one game at the table: its history, dice in the air, and a child's open questions."""

from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.game import Game, Hand, Roll, Turn
from scc_companion.storage.settings import ChildTasks, Settings
from scc_companion.table.history import History
from scc_companion.table.position import Position
from scc_companion.table.visible import Phase, Traits, VisibleState


class Questions:
    """How far a child has got with the latest roll of a turn. The game has it, so no answer costs a point."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._before = turn.hands[-2] if turn.rolls else Hand()
        self._faces = turn.rolls[-1].faces if turn.rolls else ()
        # The places in the roll of the dice that were picked, in order.
        self.picked: list[int] = []
        # The turn records a first answer for each of its sums, so also for this one.
        self.answered = len(turn.first_answers) >= sum(bool(hand.cargo) for hand in turn.hands)
        self.found = not turn.rolls or bool(self._before.cargo or (turn.hand.cargo and self.answered))
        self.added = not turn.hand.cargo or (self.answered and turn.first_answers[-1])
        self.helped = False
        self.wrong_answers: frozenset[int] = frozenset()

    def phase(self, child_tasks: ChildTasks) -> Phase | None:
        """The question that is open for this child, if any."""
        if child_tasks.finds and not self.found:
            return Phase.FIND
        return Phase.ADD if child_tasks.adds and not self.added else None

    def close(self) -> None:
        """The next roll is being entered, so this one is behind her."""
        self.found = self.added = True

    @property
    def aboard(self) -> int:
        return self._before.aboard + len(self.picked)

    @property
    def wanted(self) -> int | None:
        """The place of a die that can go aboard next."""
        turn = self._turn
        return self._faces.index(turn.crew[self.aboard]) if self.aboard < turn.hand.aboard else None

    def pick(self, place: int) -> bool:
        """Put the die at ``place`` aboard, if it is the next in order."""
        if self.wanted is None or self._faces[place] != self._faces[self.wanted]:
            return False
        self.picked.append(place)
        self.found = self.wanted is None
        return True

    def gone(self, phase: Phase) -> set[int]:
        """The places of the dice that have left the tray."""
        if phase is Phase.FIND:
            return set(self.picked)
        if self._turn.hand.cargo:
            return set(range(len(self._faces)))
        return {*self.picked, *self._before.boarding(self._faces, self._turn.crew)[len(self.picked) :]}


class TableState:
    way: Traits

    def __init__(
        self, history: History, tasks: Callable[[str], ChildTasks], settings: Callable[[], Settings]
    ) -> None:
        self.history, self._tasks, self.settings = history, tasks, settings
        # While virtual dice are in the air: the position that they were thrown from.
        self.thrown_from: Position | None = None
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
        return self._questions.setdefault(key, Questions(position.turn))

    @property
    def visible(self) -> VisibleState:
        position, questions = self.shown, self.questions
        (round, seat), turn = position.spot, position.turn
        no_dice_shown = not self.way.shows_dice and position.takes_real_dice
        player = position.player
        tasks = ChildTasks() if player.computer or no_dice_shown else self._tasks(player.name)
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
            hand=Hand(questions.aboard) if phase is Phase.FIND else turn.hand,
            loose=tuple(None if place in gone else face for place, face in enumerate(faces)),
            wrong_answers=questions.wrong_answers,
            way=self.way,
        )
