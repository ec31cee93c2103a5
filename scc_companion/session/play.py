"""Playing at the table: each key or tap becomes a move, or a kind word on why not."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from scc_companion.game import FACES, Game, RuleError
from scc_companion.game.dice import throw
from scc_companion.i18n import _
from scc_companion.narration import turn as words
from scc_companion.narration.game import passed_line
from scc_companion.narration.rules import in_sentence
from scc_companion.session.scene import Action, Cue, Phase, Scene, Verb
from scc_companion.session.tabletop import Tabletop


class Play(Tabletop):
    """One game at the table. Call ``act`` or ``change``, then draw ``scene`` and ``message``."""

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
            case Verb.GO if number is not None:
                return self._score(scene, 1)  # No score, and no sum: it is refused or helped with.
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
            cue = self._score(scene, int(f"{number or ''}{digit}"))
            self._number = "" if cue is Cue.COUNT else None  # An Enter that follows is part of the answer.
            return cue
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
        self.on_change(Cue.NONE)

    def move_for_computer(self) -> None:
        """Pass the dice, keep the cargo if both dice are held, or else roll."""
        scene = self.scene
        if scene.phase is Phase.REST or not scene.turn.dice_to_throw:
            self.on_change(self._pass(scene, self.game if scene.turn.done else self.game.keep()))
        else:
            self.on_change(self._roll(self._throw(), virtual=True))
