"""Playing at the table: each key or tap becomes a move, or a kind word on why not."""

from collections.abc import Callable, Sequence
from typing import assert_never

from msgspec.structs import replace

from scc_companion.game import FACES, Game, Player, Roll, RuleError, Turn
from scc_companion.game.dice import throw
from scc_companion.i18n import _
from scc_companion.logbook.settings import Sailor
from scc_companion.narration import turn as words
from scc_companion.narration.game import passed_line, result_line, undone_line, winners_line
from scc_companion.narration.rules import in_sentence
from scc_companion.session.history import History
from scc_companion.session.questions import Questions
from scc_companion.session.scene import Action, Cue, Phase, Scene, Verb


class Play:
    """One game at the table. Call ``act`` or ``change``, then draw ``scene`` and ``message``."""

    def __init__(
        self,
        game: Game,
        save: Callable[[Game], None] = lambda game: None,
        sailor: Callable[[str], Sailor] = lambda name: Sailor(),
    ) -> None:
        self.history = History(game, save)
        self.on_change: Callable[[Cue], None] = lambda cue: None
        self._sailor = sailor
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

    # What is on the table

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
        sailor = Sailor() if player.computer else self._sailor(player.name)
        if game.over and not self._resting:
            phase = Phase.OVER
        elif self._tumbling:
            phase = Phase.TUMBLE
        else:
            phase = questions.phase(sailor) or (Phase.REST if turn.done else Phase.THROW)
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
            sailor != Sailor(),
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
            return round, [player.token for player in self.game.players].index(token)
        return self.game.round, self.game.current or 0

    # What people do

    def act(self, action: Action) -> None:
        """Do what a key or a tap asks for. A refusal becomes the message."""
        if self._tumbling:
            self.settle()
            if action.verb in (Verb.ROLL, Verb.GO, Verb.PICK, Verb.HOLD):  # Nobody has seen the dice yet.
                return
        news = self.news if action.verb in (Verb.DIGIT, Verb.DIE) and not self.scene.hand.cargo else ""
        self._clear_words()
        self.news = news
        try:
            cue = self._perform(action)
        except RuleError as refusal:
            self._note = str(refusal)
            cue = Cue.NUDGE if self.tapped is None else Cue.REFUSE
        self._changed(cue)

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
        same = (after.round, after.player.token, after.turn) == (
            before.round,
            before.player.token,
            before.turn,
        )
        if after.virtual or after.phase is not Phase.THROW or not same:
            self._typed = ()
        self._changed(Cue.NONE)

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
            self.history.redo()
            self._clear_table()
            before = self.history.previous
            if before and not before.over and not before.player.computer:
                self._rest_if_out_of_rolls(before)
            self._changed(Cue.NONE)

    def settle(self) -> None:
        """The tumbling dice come to rest."""
        if self._tumbling:
            self._tumbling = False
            self._changed(Cue.LAND)

    def _changed(self, cue: Cue) -> None:
        self.on_change(cue)

    def _perform(self, action: Action) -> Cue:
        scene, (verb, value) = self.scene, action
        number, self._number = self._number, None
        if scene.phase is Phase.OVER and verb is not Verb.BACK:
            return Cue.NONE
        if scene.player.computer and verb is not Verb.CANCEL:
            raise RuleError(
                _("{name} is playing. Press Enter to hurry.").format(name=in_sentence(scene.player.name))
            )
        match verb:
            case Verb.DIGIT:
                return self._digit(scene, value, number)
            case Verb.PLUS:
                self._check_throwing(scene)
                self._number, self._note = "", _("Type the score: 2 to 12.")
            case Verb.DIE:
                return self._die(scene, value)
            case Verb.PICK:
                return self._pick(scene, value)
            case Verb.HOLD:
                return self._hold(scene, value)
            case Verb.SCORE:
                return self._score(scene, value)
            case Verb.ROLL:
                self._check_throwing(scene)
                if not scene.virtual:
                    raise RuleError(_("Throw your real dice, then type or tap what they show."))
                return self._roll(self._throw(), virtual=True)
            case Verb.GO if number is not None and scene.phase is Phase.THROW:
                raise RuleError(_("A turn scores 0, or 2 to 12."))
            case Verb.GO:
                return self._go(scene)
            case Verb.BACK if number is None:
                self._back(scene)
            case Verb.BACK | Verb.CANCEL:
                pass
            case Verb.ALLOW_HOLDING:
                self.history.apply(replace(self.game, rules=replace(self.game.rules, reroll="either")))
                self.news = _("In this game you may now hold one die.")
            case _:
                assert_never(verb)
        return Cue.NONE

    def _check_throwing(self, scene: Scene) -> None:
        if scene.phase is Phase.REST:
            raise RuleError(_("This turn is over. Press Enter to pass the dice."))
        if scene.phase is not Phase.THROW:
            raise RuleError(self.message)

    def _check_nothing_typed(self) -> None:
        if self._typed:
            raise RuleError(_("Enter the rest of this roll first, or take it back with Backspace."))

    def _digit(self, scene: Scene, digit: int, number: str | None) -> Cue:
        if number is not None or scene.phase is Phase.ADD:
            if not number and digit == 1:  # 10, 11 or 12 is on its way.
                self._number, self._note = "1", _("1… and the next digit?")
                return Cue.NONE
            return self._score(scene, int(f"{number or ''}{digit}"))
        if scene.phase is Phase.FIND and digit:
            if digit not in scene.loose:
                raise RuleError(_("None of these dice shows a {face}.").format(face=digit))
            return self._pick(scene, scene.loose.index(digit))
        if digit:
            return self._die(scene, digit)
        cue = self._score(scene, 0)
        if scene.typed == (1,):
            self.news += " " + _("Did you mean 10? Undo, then type + first.")
        return cue

    def _die(self, scene: Scene, face: int) -> Cue:
        self._check_throwing(scene)
        if scene.virtual:
            raise RuleError(_("These dice are virtual. Press Space to roll them."))
        if face not in FACES:
            raise RuleError(_("A die shows 1 to 6. For just the score, press + first."))
        scene.turn.check_can_roll()
        self._typed += (face,)
        self._typed_into = self.game
        return self._roll(self._typed) if len(self._typed) == scene.turn.dice_to_throw else Cue.NONE

    def _throw(self) -> Sequence[int]:
        return throw(self.game)

    def _roll(self, faces: Sequence[int], virtual: bool = False) -> Cue:
        before = self.game
        self.history.apply(before.roll(*faces, virtual=virtual), automatic=bool(before.player.computer))
        self._clear_table()
        self._tumbling = virtual
        self._rest_if_out_of_rolls(before)
        return Cue.TUMBLE if virtual else Cue.LAND

    def _rest_if_out_of_rolls(self, before: Game) -> None:
        player = next((one for one in self.game.players if one.token == before.player.token), before.player)
        turn = player.turn(before.round)
        if turn and turn.ended and len(turn.rolls) > len(before.turn.rolls):
            self._resting = (before.round, player.token)

    def _pick(self, scene: Scene, place: int) -> Cue:
        face = scene.loose[place] if 0 <= place < len(scene.loose) else None
        if face is None:
            return Cue.NONE
        if scene.phase is Phase.FIND and self.questions.pick(place):
            return Cue.LAND
        self.tapped = place
        raise RuleError(words.why_not(scene.hand.aboard, face))

    def _hold(self, scene: Scene, place: int) -> Cue:
        if scene.phase is Phase.ADD:
            self.questions.helped = True
            return Cue.COUNT
        self._check_throwing(scene)
        self._check_nothing_typed()
        self._offer_holding = bool(scene.hand.cargo) and scene.game.rules.reroll == "both"
        self.history.apply(self.game.toggle_hold(place))
        return Cue.NONE

    def _score(self, scene: Scene, score: int) -> Cue:
        if scene.phase is Phase.ADD:
            if score != sum(scene.hand.cargo):
                self.questions.wrong_answers |= {score}
                self.questions.helped = True
                return Cue.COUNT
            self.questions.added = True
            self.news = _("That’s right!")
            return Cue.RIGHT
        self._check_throwing(scene)
        return self._pass(scene, self.game.enter(score))

    def _go(self, scene: Scene) -> Cue:
        questions = self.questions
        if scene.phase is Phase.FIND:
            if questions.wanted is not None:
                raise RuleError(words.look_again_line(questions.aboard))
            questions.found = True
            return Cue.LAND
        if scene.phase is Phase.ADD:
            questions.added = True
            return Cue.NONE
        if scene.phase is Phase.REST:
            return self._pass(scene, self.game)
        self._check_nothing_typed()
        if scene.virtual and not scene.hand.cargo:
            raise RuleError(_("These dice are virtual. Press Space to roll them."))
        return self._pass(scene, self.game.keep())

    def _pass(self, scene: Scene, game: Game) -> Cue:
        self.history.apply(game, automatic=bool(scene.player.computer))
        self._clear_table()
        self.news = passed_line(game, scene.round, scene.seat)
        return Cue.PASS

    def _back(self, scene: Scene) -> None:
        if self._typed:
            self._typed = self._typed[:-1]
            return
        rolls = scene.turn.rolls
        if scene.phase is Phase.OVER or not rolls or rolls[-1].virtual:
            raise RuleError(_("There is no die to take back. Undo goes further."))
        before = self.game.with_turn(scene.round, scene.seat, scene.turn.before_roll(len(rolls) - 1))
        if before == self.history.previous:
            self.history.undo()
        else:
            self.history.apply(before)
        self._clear_table()
        if not self.scene.virtual and self._spot() == (scene.round, scene.seat):
            self._typed, self._typed_into = rolls[-1].faces[:-1], self.game

    # What the computer does

    def hold_for_computer(self, faces: Sequence[int], reason: str) -> None:
        """Show a computer's choice before it acts on it."""
        self.history.apply(self.game.hold(*faces), automatic=True)
        self._clear_words()
        self._note = reason
        self._changed(Cue.NONE)

    def move_for_computer(self) -> None:
        """Pass the dice, keep the cargo if both dice are held, or else roll."""
        scene = self.scene
        if scene.phase is Phase.REST or not scene.turn.dice_to_throw:
            self._changed(self._pass(scene, self.game if scene.turn.done else self.game.keep()))
        else:
            self._changed(self._roll(self._throw(), virtual=True))
