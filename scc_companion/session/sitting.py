"""One game from when it comes to the table until it leaves: hands each action to the part that does it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from scc_companion.game import DICE, FACES, RuleError
from scc_companion.i18n import _, language
from scc_companion.narration.game import undone_line
from scc_companion.narration.rules import in_sentence
from scc_companion.session import actions, changes, throws
from scc_companion.session.compose import compose_view
from scc_companion.session.computers import Computers
from scc_companion.session.guide import Guide
from scc_companion.session.keypad.keypad import Keypad
from scc_companion.session.keypad.typist import Typist
from scc_companion.session.moment import Moment
from scc_companion.session.play import Play
from scc_companion.session.reply import Cue, Reply
from scc_companion.session.scene import Phase
from scc_companion.session.sightings import Sightings
from scc_companion.session.surroundings import Pending, Run, Surroundings
from scc_companion.session.turns import Turns
from scc_companion.session.view import View
from scc_companion.storage.settings import Pace

if TYPE_CHECKING:
    from scc_companion.session.coaching import Coach

TUMBLE_SECONDS = 0.52
_LAST_LOOK_SECONDS = 3
_NEEDS_TO_SEE_THE_DICE = (
    actions.Roll | actions.Go | actions.Pick | actions.Hold | actions.Enter | actions.Space
)
_HURRIES = actions.Roll | actions.Go | actions.Enter | actions.Space


class Sitting:
    def __init__(
        self,
        play: Play,
        surroundings: Surroundings,
        run: Run,
        act: Callable[[actions.Action], object],
        pace: Callable[[], Pace],
        typist: Typist,
        guide: Guide,
    ) -> None:
        self.play, self.reply = play, Reply(Cue.START)
        self._surroundings, self._run, self.guide = surroundings, run, guide
        self._pendings: list[Pending] = []
        self._turns = Turns(play, self.reply, guide.dice, act)
        self._keypad = Keypad(play, self.reply, self._take_turn, act, self._pending(), typist)
        self._computers = Computers(
            play, self._turns, self.reply, self._pending(), pace, surroundings.speaking
        )
        self._sightings = Sightings(play, self.reply, self._take_seen)
        self._landing, self._passing = self._pending(), self._pending()
        self._coach: Coach | None = None
        self._paused = False
        self._language = language()
        # The game as it was when a die was last typed, to tell whether that or another change came last.
        self._typed_into = play.game
        self._enter_again(play.history.typed_before)

    def _enter_again(self, typed: tuple[int, ...]) -> None:
        if not self.play.moment.takes_real_dice or not set(typed) <= set(FACES):
            return
        if typed:
            self.play.questions.close()
        if len(typed) < DICE:
            self._keypad.restart(typed)
        elif len(throws.meanings(self.play.moment, typed)) > 1:  # The question was still open.
            self._turns.perform(actions.Throw(typed))
            self.reply.cue = Cue.START

    def _pending(self) -> Pending:
        self._pendings.append(Pending(self._surroundings, self._run))
        return self._pendings[-1]

    def close(self) -> None:
        for pending in self._pendings:
            pending.cancel()

    def perform(self, action: actions.Action) -> None:
        """Raises ``RuleError``."""
        in_the_air = self.play.tumbling
        self._land()
        match action:
            case actions.Pause(paused):
                self._paused = paused
                self._keypad.end_run()
            case actions.Undo() if self._sightings.doubt:
                self._sightings.drop()
            case actions.Undo():
                self._undo()
            case actions.Redo():
                self._carrying_on(self.play.history.redo)
            case actions.Change():
                self._change(action)
            case actions.SetEntry(reason=reason):
                self._carrying_on(lambda: None)
                self.reply.tell(reason)
            case actions.Seen():
                self._sightings.add(action)
            case actions.Key() if self._sightings.doubt and self._sightings.press(action):
                pass
            case actions.Choose(offer) if offer < len(self.reply.offers):
                take = self.reply.offers[offer].take
                self.reply.clear()
                take()
            case actions.Revise():
                self._input(action)
            case actions.TurnAction() | actions.Key() if self._computers.playing:
                if isinstance(action, _HURRIES):
                    self._computers.hurry()
                elif not isinstance(action, actions.Cancel):
                    line = _("{name} is playing. Press Enter to hurry.")
                    raise RuleError(line.format(name=in_sentence(self.play.moment.player.name)))
            case actions.TurnAction() | actions.Key() if not (
                in_the_air and isinstance(action, _NEEDS_TO_SEE_THE_DICE)
            ):
                self._input(action)

    def _input(self, action: actions.TurnAction | actions.Key) -> None:
        if self.play.moment.over and not isinstance(action, actions.Backspace | actions.Revise):
            return
        if self.reply.asking and not isinstance(action, actions.Backspace):
            self.reply.cue = Cue.NUDGE
        elif isinstance(action, actions.Key):
            self._keypad.press(action)
            self._typed_into = self.play.game
        else:
            if not isinstance(action, actions.Throw | actions.Revise):  # These replace what is half typed.
                self._keypad.end_run()
            if self.reply.asking:
                return
            self.reply.clear()
            if self._keypad.typed and isinstance(action, actions.Hold):
                raise RuleError(_("Enter the rest of this roll first, or take it back with Backspace."))
            if isinstance(action, actions.Score) and not action.next_player:
                self._keypad.tap_score(action.score)
            else:
                self._take_turn(action)
            self._keypad.restart()

    def _take_turn(self, action: actions.TurnAction) -> None:
        self.guide.perform(action, self.play, self._turns)

    def _take_seen(self, action: actions.TurnAction) -> None:
        self._turns.perform(action)
        self._keypad.restart()

    def _pass_by_itself(self) -> None:
        """A turn that has run out of rolls waits for Enter only where the dice are typed."""
        moment, busy = self.play.moment, self._sightings.doubt or self._keypad.selected
        scene = self.play.scene if moment.resting and moment.takes_real_dice and not busy else None
        if scene is None or scene.phase is not Phase.REST:
            self._passing.cancel()
        elif scene.enters_scores:  # The big pad has no dice to look at.
            self._take_seen(actions.Go())
        elif scene.uses_camera and not moment.passed().takes_real_dice:  # No throw will come to pass them.
            self._passing.after(_LAST_LOOK_SECONDS, self._pass_on)

    def _pass_on(self) -> None:
        self.reply.clear()
        self._take_seen(actions.Go())

    def _land(self) -> None:
        self._landing.cancel()
        if self.play.tumbling:
            self.play.tumbling, self.reply.cue = False, Cue.LAND

    def _change(self, change: actions.Change) -> None:
        before = self.play.moment
        game = changes.changed(before.game, change)
        if isinstance(change, actions.LastRound) and self.play.round_lingers:
            game = game.finish()
        elif isinstance(change, actions.LastRound) and before.spot[0] < game.round:
            before = before.passed()
        self._carrying_on(lambda: self.play.history.apply(before.with_game(game)))
        self.reply.tell(changes.news_of(change, before.game, game))
        if isinstance(change, actions.Finish):
            self.play.history.apply(Moment(game))
            self.reply.cue = Cue.PASS

    def _undo(self) -> None:
        history, game = self.play.history, self.play.game
        if self.reply.asking or (self._keypad.typed and (self._typed_into is game or not history.can_undo)):
            self.reply.clear()
            self._keypad.restart()
        elif history.can_undo:
            self._sightings.forget()
            self._carrying_on(history.undo)
            self.reply.tell(undone_line(self.play.game, game))

    def _carrying_on(self, change: Callable[[], None]) -> None:
        """Make a change, and leave half-typed dice on the table if their turn is still as it was."""
        before, typed, asked = self.play.moment, self._keypad.typed, self.reply.dice
        change()
        after = self.play.moment
        same = len({(one.spot[0], one.player.token, one.turn) for one in (before, after)}) == 1
        self.reply.clear()
        self._keypad.restart(typed if same and after.takes_real_dice else ())
        if same and asked:
            self._enter_again(asked)
        self.reply.cue = Cue.NONE

    def _follow_language(self) -> None:
        """What was said in another language goes, and an open question is asked again."""
        if language() != self._language:
            self._language = language()
            self._carrying_on(lambda: None)

    def settle(self) -> None:
        """After every change: save it, and set the timers for whatever comes next."""
        play = self.play
        self._follow_language()
        self._sightings.advance()
        if doubt := self._sightings.doubt:
            self.reply.note = f"{self.reply.news} {doubt.question}".strip()
            self.reply.offers = list(doubt.answers)
        self._pass_by_itself()
        self._keypad.follow_table()
        play.history.save(self.reply.dice or self._keypad.typed)
        if self.reply.cue is Cue.TUMBLE:
            if self._surroundings.reduced_motion():
                self._land()
            else:
                self._landing.after(TUMBLE_SECONDS, self._land)
        if self._paused:
            self._computers.pause()
        else:
            self._computers.follow()

    def view(self) -> View:
        scene = self.play.scene
        coached = scene.game.coach and scene.phase is not Phase.OVER
        if coached and not self._coach:
            from scc_companion.session.coaching import Coach

            self._coach = Coach(self._pending())
        coach = self._coach.view(scene) if coached and self._coach else None
        view = compose_view(self.play, self.reply, self._keypad, self._sightings.doubt, coach)
        return self.guide.view(view, self.play)
