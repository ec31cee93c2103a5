"""What lies on the table besides the game itself: half a roll, a finished turn, a question, a message."""

from collections.abc import Callable

from scc_companion.game import Game, Player, Roll, Turn
from scc_companion.game.seating import seat_of
from scc_companion.i18n import _
from scc_companion.narration import turn as words
from scc_companion.narration.game import result_line, undone_line, winners_line
from scc_companion.narration.rules import in_sentence
from scc_companion.session.history import History
from scc_companion.session.questions import Questions
from scc_companion.session.scene import Cue, Phase, Scene
from scc_companion.storage.settings import ChildTasks


class Tabletop:
    def __init__(
        self,
        game: Game,
        save: Callable[[Game], None] = lambda game: None,
        child_tasks: Callable[[str], ChildTasks] = lambda name: ChildTasks(),
    ) -> None:
        self.history = History(game, save)
        self.on_change: Callable[[Cue], None] = lambda cue: None
        self._child_tasks = child_tasks
        self._questions: dict[tuple[int, int, tuple[Roll, ...]], Questions] = {}
        self._clear_table()

    def _clear_table(self) -> None:
        self._typed: tuple[int, ...] = ()
        self._typed_into: Game | None = None  # to tell whether a die or a correction came last
        self._number: str | None = None  # the digits of a score being typed
        self._tumbling = False
        self._resting: tuple[int, int] | None = None  # the round and token of a turn that ran out of rolls
        self._clear_words()

    def _clear_words(self) -> None:
        self._note = ""  # instead of the usual message
        self.news = ""  # in front of it
        self._offer_holding = False
        self.tapped: int | None = None  # the place of the die that the message is about

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def scene(self) -> Scene:
        game = self.game
        round, seat = self._spot()
        player = game.players[seat]
        turn = player.turn(round) or Turn()
        questions = self._questions_for(round, player, turn)
        child_tasks = ChildTasks() if player.computer else self._child_tasks(player.name)
        if game.over and not self._resting:
            phase = Phase.OVER
        elif self._tumbling:
            phase = Phase.TUMBLE
        else:
            phase = questions.phase(child_tasks) or (Phase.REST if turn.done else Phase.THROW)
        if phase in (Phase.TUMBLE, Phase.FIND, Phase.ADD):
            game = game.with_turn(round, seat, turn.before_roll(len(turn.rolls) - 1))
        gone = questions.gone(phase)
        faces = turn.rolls[-1].faces if turn.rolls else ()
        loose = tuple(None if place in gone else face for place, face in enumerate(faces))
        hand = questions.hand(phase)
        return Scene(
            phase,
            game,
            round,
            seat,
            turn,
            hand,
            loose,
            self._typed,
            self._offer_holding,
            questions.wrong_answers,
            child_tasks != ChildTasks(),
        )

    @property
    def message(self) -> str:
        return self._note or f"{self.news} {self.line}".strip()

    @property
    def line(self) -> str:
        """How the turn stands, and what to do next."""
        scene = self.scene
        match scene.phase:
            case Phase.OVER:
                return f"{winners_line(scene.game)} {result_line(scene.game)}"
            case Phase.TUMBLE:
                return ""
            case Phase.FIND:
                return words.find_line(scene.hand.aboard)
            case Phase.ADD if self.questions.helped:
                return words.count_on_line(scene.hand.cargo)
            case Phase.ADD:
                return words.add_line(scene.hand.cargo, scene.game.rules)
            case _ if scene.player.computer:
                return words.watch_line(scene.turn, in_sentence(scene.player.name))
            case _ if scene.typed and scene.hand.cargo:  # Perhaps the next player has begun too soon.
                line = _("{name} rolls again. To keep {sum} instead, press Backspace.")
                return line.format(name=in_sentence(scene.player.name), sum=scene.cargo_sum)
            case _:
                return words.turn_line(scene.turn, scene.game.rules, scene.round + scene.seat)

    @property
    def typing_score(self) -> bool:
        return self._number is not None

    @property
    def questions(self) -> Questions:
        round, seat = self._spot()
        player = self.game.players[seat]
        return self._questions_for(round, player, player.turn(round) or Turn())

    def _questions_for(self, round: int, player: Player, turn: Turn) -> Questions:
        key = (round, player.token, turn.rolls)
        if key not in self._questions:
            self._questions[key] = Questions(turn)
        return self._questions[key]

    def _spot(self) -> tuple[int, int]:
        if self._resting:
            round, token = self._resting
            return round, seat_of(self.game, token)
        return self.game.round, self.game.current or 0

    # Changes that do not come from the dice

    def change(self, game: Game, news: str = "") -> None:
        """Take a value made away from the dice, such as a correction, leaving the turn in play alone."""
        before = self.scene
        self.history.apply(game)
        self._carry_on(before, news)

    def _carry_on(self, before: Scene, news: str) -> None:
        """Leave on the table whatever belongs to a turn that is still as it was."""
        self._clear_words()
        self.news, self._number, self._tumbling = news, None, False
        if self._resting and not (self.game.counts(self._resting[0]) and self.scene.turn == before.turn):
            self._resting = None
        after = self.scene
        same = len({(scene.round, scene.player.token, scene.turn) for scene in (before, after)}) == 1
        if after.virtual or after.phase is not Phase.THROW or not same:
            self._typed = ()
        self.on_change(Cue.NONE)

    @property
    def can_undo(self) -> bool:
        return bool(self._typed) or self.history.can_undo

    def undo(self) -> None:
        before, game = self.scene, self.game
        if self._typed and (self._typed_into is game or not self.history.can_undo):
            self._typed = ()
            self._carry_on(before, "")
        elif self.history.can_undo:
            self.history.undo()
            if self._resting and self._resting[1] not in [player.token for player in self.game.players]:
                self._resting = None
            self._carry_on(before, undone_line(self.game, game))

    def redo(self) -> None:
        if self.history.can_redo:
            shown = self.scene
            self.history.redo()
            self._resting = None
            before = self.history.previous
            if before and not before.over and not before.player.computer:
                self._rest_if_out_of_rolls(before)
            self._carry_on(shown, "")

    def settle(self) -> None:
        """The tumbling dice come to rest."""
        if self._tumbling:
            self._tumbling = False
            self.on_change(Cue.LAND)

    def _rest_if_out_of_rolls(self, before: Game) -> None:
        player = next((one for one in self.game.players if one.token == before.player.token), before.player)
        turn = player.turn(before.round)
        if turn and turn.ended and len(turn.rolls) > len(before.turn.rolls):
            self._resting = (before.round, player.token)
