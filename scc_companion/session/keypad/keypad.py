"""What each key means at this moment: a die, a score, an answer, or the end of a turn."""

from collections.abc import Callable

from scc_companion.game import DICE, FACES, RuleError
from scc_companion.i18n import _
from scc_companion.session import actions
from scc_companion.session.actions import EnteredDie
from scc_companion.session.keypad.dice import DiceEntry, Send
from scc_companion.session.keypad.run import Run
from scc_companion.session.keypad.scores import ScoreEntry
from scc_companion.session.keypad.typist import Typist
from scc_companion.session.play import Play
from scc_companion.session.reply import Cue, Reply
from scc_companion.session.scene import Phase, Scene
from scc_companion.session.surroundings import Pending
from scc_companion.session.turns import turn_is_over

# A run has ended once the gap is this many times the shortest likely pause.
_RUN_ENDS = 1.4


class Keypad:
    def __init__(
        self,
        play: Play,
        reply: Reply,
        send: Send,
        act: Callable[[actions.Action], object],
        pending: Pending,
        typist: Typist,
    ) -> None:
        """``send`` takes the keypad's own actions, and ``act`` those of an offer that is taken."""
        self._play, self._reply, self._send = play, reply, send
        self._pending, self._typist = pending, typist
        self._dice = DiceEntry(play.history, reply, send)
        self._scores = ScoreEntry(play, reply, send, act, self._dice, typist)
        self.selected: EnteredDie | None = None
        # The digits so far of a number that was asked for, or announced with +.
        self._number: str | None = None
        # A 7, 8 or 9, which is a score if Enter follows.
        self._no_face: int | None = None
        # The key before was a score, or a child's right answer: an Enter that follows belongs to it.
        self._ignores_enter = self._answered = False
        self._run = Run(play, after_pause=False)
        self._in_run = False
        # Whether the number that is being typed came after a pause.
        self._after_pause = False

    @property
    def typed(self) -> tuple[int, ...]:
        return self._dice.shown.typed

    @property
    def can_cancel(self) -> bool:
        return self._number is not None or self.selected is not None

    def restart(self, typed: tuple[int, ...] = ()) -> None:
        """The table has changed by other means. ``typed`` is what still stands of a half-typed throw."""
        self._pending.cancel()
        self._dice.restart(typed)
        self._dice.expect_rest_of_throw()
        self.selected = self._number = self._no_face = None
        self._ignores_enter = self._answered = False

    def follow_table(self) -> None:
        """Start afresh after any change that did not come through the keypad, such as a computer's move."""
        if self._dice.out_of_date:
            self.restart()

    def end_run(self) -> None:
        self._pending.cancel()
        self._in_run = False
        if self._dice.faces and not self._reply.asking:
            self._dice.end_run()

    def press(self, key: actions.Key) -> None:
        """Raises ``RuleError``."""
        is_digit = isinstance(key, actions.Face | actions.Digit)
        pause = self._typist.key(is_digit and bool(self._dice.faces))
        if not isinstance(key, actions.Face | actions.Digit) or self.selected:
            self._in_run = False
            self._press(key, pause)
            return
        if pause > 0 or not self._in_run:
            self._run, self._in_run = Run(self._play, pause > 0), True
        run = self._run
        run.digits.append(key.face if isinstance(key, actions.Face) else key.digit)
        try:
            self._press(key, pause)
            run.missed |= self._reply.cue is Cue.COUNT or bool(self._dice.faces)
        except RuleError:
            run.missed = True
            if not self._reconsider(run):
                raise
        else:
            self._reconsider(run)

    def tap_score(self, score: int) -> None:
        """A button for a score is read as its keys would be after a pause."""
        self._scores.take(score, after_pause=True)

    def _reconsider(self, run: Run) -> bool:
        """True if digits that were taken for a child's answers have been made a throw."""
        throw = run.as_throw() if run.on_big_pad or (run.answers and run.after_pause and run.missed) else None
        if throw and run.on_big_pad:
            self._scores.offer_as_dice(throw)
        elif throw:
            self._reply.clear()
            self._reply.tell(_("Those were dice, not an answer."))
            self._send(throw)
            self.restart()
            return True
        return False

    def _press(self, key: actions.Key, pause: float) -> None:
        scene, reply = self._play.scene, self._reply
        if isinstance(key, actions.Enter) and self._answered and pause < 0 and scene.phase is Phase.THROW:
            self._ignores_enter = True
        if (
            isinstance(key, actions.Enter)
            and self._number is None
            and scene.enters_scores
            and not scene.hand.cargo
        ):
            return  # There is nothing to keep, and the refusal of a score stays in view.
        number, no_face, selected, ignores_enter = (
            self._number,
            self._no_face,
            self.selected,
            self._ignores_enter,
        )
        self._number = self._no_face = self.selected = None
        self._ignores_enter = self._answered = False
        reply.note, reply.tapped = "", None
        if pause > 0 or not (self._dice.faces or number is not None):
            self._after_pause = pause > 0
        match key:
            case actions.Digit(face) | actions.Face(face) if selected and face in FACES:
                self._change(selected, face)
            case actions.Digit(digit) if (
                number is not None or scene.phase is Phase.ADD or scene.enters_scores
            ):
                if number is None and self._continues_throw(digit, pause):
                    self._face(digit, pause)
                else:
                    self._digit_of_number(number or "", digit)
            case actions.Digit(0):
                self._zero(pause)
            case actions.Digit(face) | actions.Face(face):
                if no_face and pause > 0 and not (scene.turn.rolls or self._dice.faces):
                    self._dice.follow_number(no_face)
                self._die(scene, face, pause)
            case actions.Plus():
                self.end_run()
                if scene.phase is Phase.REST and not self._scores.may_be_next_players(pause > 0):
                    raise turn_is_over()
                if not reply.asking:
                    self._number, self._after_pause, reply.note = "", pause > 0, _("Type the score: 2 to 12.")
            case actions.Enter() if number is not None:
                self._score(1)  # No score, and no sum: it is refused or helped with.
            case actions.Enter() if not ignores_enter and not selected:
                self._enter(no_face, pause)
            case actions.Space():
                self._space(scene)
            case actions.Backspace() if number is None and no_face is None and not selected:
                self._backspace(scene)
            case actions.Select(die) if die != selected:
                self._select(scene, die)

    def _act(self, action: actions.TurnAction) -> None:
        self._reply.clear()
        self._send(action)
        self.restart()

    # Dice

    def _continues_throw(self, face: int, pause: float) -> bool:
        """A child's question has come up in the middle of a run that may be five dice."""
        return (
            pause < 0
            and self._run.after_pause
            and not self._run.answers
            and len(self._run.digits) <= DICE
            and face in FACES
            and self._dice.may_be_five(face)
            and bool(self._dice.faces)
        )

    def _die(self, scene: Scene, face: int, pause: float) -> None:
        if scene.virtual or (scene.phase is Phase.FIND and not self._continues_throw(face, pause)):
            self._act(actions.PickFace(face))
        elif face in FACES:
            self._face(face, pause)
        else:
            self._no_face = face
            if scene.phase is Phase.REST:
                raise turn_is_over()
            if not (scene.turn.rolls or self._dice.faces):
                raise RuleError(
                    _("A die shows 1 to 6. For a score of {score}, press Enter.").format(score=face)
                )
            raise RuleError(_("A die shows 1 to 6. For just the score, press + first."))

    def _face(self, face: int, pause: float) -> None:
        if not self._reply.offers and self._play.moment.turn.hand.cargo:
            self._reply.clear()
        self._dice.add(face, pause)
        self._pending.after(_RUN_ENDS * self._typist.pause_seconds, self.end_run)
        if self._dice.shown.left_out:
            if self._play.moment.resting:
                raise turn_is_over()
            self._play.moment.turn.check_can_roll()

    def _space(self, scene: Scene) -> None:
        if scene.virtual or not (self._dice.faces or scene.turn.rolls or self._play.history.can_undo):
            self._act(actions.Roll())
        elif not self.typed:
            self._typist.separate()

    def _backspace(self, scene: Scene) -> None:
        self._pending.cancel()
        self._reply.clear()
        if self._dice.faces:
            self._dice.erase()
            return
        self._act(actions.TakeBackRoll())
        if not self._play.scene.virtual:
            self.restart(scene.turn.rolls[-1].faces[:-1])

    def _select(self, scene: Scene, die: EnteredDie) -> None:
        if die.place >= len(self.typed if die.roll == "typed" else scene.changeable):
            return
        self._pending.cancel()
        self._reply.clear()
        self.selected = die

    def _change(self, die: EnteredDie, face: int) -> None:
        if die.roll == "typed":
            self._dice.change(die.place, face)
            self._dice.expect_rest_of_throw()
        else:
            self._act(actions.ChangeDie(die.place, face))

    # Scores

    def _zero(self, pause: float) -> None:
        if not self._scores.take_ten(pause):
            self.end_run()
            if self._reply.asking:
                return
            self._scores.take(0, pause > 0)
        self._scored()

    def _digit_of_number(self, number: str, digit: int) -> None:
        if not number and digit == 1:  # 10, 11 or 12 is on its way.
            self._number, self._reply.note = "1", _("1… and the next digit?")
        else:
            self._score(int(f"{number}{digit}"))

    def _score(self, score: int) -> None:
        self._scores.take(score, self._after_pause)
        self._scored()

    def _scored(self) -> None:
        self.restart()
        right = self._reply.cue is Cue.RIGHT
        self._ignores_enter, self._answered = not right, right and self._run.after_pause

    def _enter(self, no_face: int | None, pause: float) -> None:
        if self._scores.take_whole_turn(no_face):
            self.restart()
            return
        self._pending.cancel()
        just_said = self._reply.news if self._dice.shown.ends_with("whole_hand") else ""
        self._reply.clear()
        self._reply.tell(just_said)
        if self._dice.faces and self._play.scene.phase is Phase.ADD and not self.typed and pause < 0:
            self._dice.end_run()  # This Enter ends the throw, and must not give a child's sum away.
            if not self._reply.asking:
                self.restart()
            return
        if self._dice.faces and self._play.scene.phase is Phase.FIND and not self.typed:
            self._dice.end_run()  # This Enter says "none of them", and not that the turn is over.
        elif self._dice.faces:
            self._dice.end_at_enter()
        if self._reply.asking:
            return
        self._scores.offer_last_digits(no_face)
        if self.typed and not self._play.moment.resting:
            raise RuleError(_("Enter the rest of this roll first, or take it back with Backspace."))
        if (self.typed or self._dice.shown.left_out) and not (self._reply.offers or self._reply.news):
            self._reply.tell(_("The dice after the last roll were left out."))
        self._send(actions.Go())
        self.restart()
