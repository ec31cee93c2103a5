"""Learn to play: lets one step at a time through to the real table. Nothing of it is saved."""

from collections.abc import Sequence

from msgspec.structs import replace

from scc_companion.game import Game, Player, RuleError, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import winning_line
from scc_companion.narration.voyage import Mood
from scc_companion.session.actions import Action, Change, Go, Hold, Pick, PickFace, Roll, Score, TurnAction
from scc_companion.session.describe import describe
from scc_companion.session.guide import Guide, dice_only
from scc_companion.session.lesson_steps import Step, steps
from scc_companion.session.play import Play
from scc_companion.session.remark import Cue, Remark
from scc_companion.session.scene import Phase, Scene
from scc_companion.session.surroundings import Pending
from scc_companion.session.turns import Turns
from scc_companion.session.view import LessonView, Reaction, View

HINT_SECONDS = 3.5


class Lesson(Guide):
    def __init__(self, rules: Rules, adds: bool, pending: Pending) -> None:
        self._rules, self._pending = rules, pending
        self._steps = [step for step in steps(rules) if adds or step.action is not None]
        self._done = 0
        self._hint = ""

    def new_game(self, sailor: Player | None) -> Game:
        # Alone, a child would win every point, so the lesson adds up scores whatever the table does.
        turns = 3 if self._rules.reroll == "none" else 4
        rules = Rules(rounds=turns, reroll=self._rules.reroll, word=self._rules.word, crew=self._rules.crew)
        game = Game.new(rules, [_("You")])
        return replace(game, dice="virtual", players=(sailor,) if sailor else game.players)

    @property
    def _step(self) -> Step | None:
        return self._steps[self._done] if self._done < len(self._steps) else None

    def dice(self, game: Game) -> Sequence[int]:
        return self._steps[self._done - 1].dice

    def check(self, action: Action) -> None:
        if isinstance(action, Change):
            raise RuleError(_("Nearly! Follow the hand."))

    def perform(self, action: TurnAction, play: Play, turns: Turns) -> Remark:
        """Do ``action`` if it is the next step. Raises ``RuleError`` with a hint if it is not."""
        step, loose = self._step, play.scene.loose
        self._show_hint("")
        if step is None:
            return Remark()
        if isinstance(action, PickFace) and action.face in loose:
            action = Pick(loose.index(action.face))
        face = loose[action.place] if isinstance(action, Pick) and action.place < len(loose) else None
        if step.action is None and isinstance(action, Score | Hold):
            remark = turns.perform(action)
            self._done += play.questions.added
            return remark
        if step.action == (PickFace(face) if face else action):
            self._done += 1
            return turns.perform(action)
        if step.or_keep and action == Go():
            self._done = len(self._steps)
            return turns.perform(action)
        try:
            if face and play.questions.wanted not in (None, *_places_of(face, loose)):
                turns.perform(action)  # A wrong die, which says why.
            if step.action == Roll() and action == Go() and not play.moment.can_pass:
                raise RuleError(_("Nearly! The space bar rolls the dice."))
            raise RuleError(_("Nearly! Follow the hand."))
        except RuleError as hint:
            self._show_hint(str(hint))
            raise

    def _show_hint(self, hint: str) -> None:
        self._hint = hint
        self._pending.cancel()
        if hint:
            self._pending.after(HINT_SECONDS, lambda: self._show_hint(""))

    def _message(self, play: Play, usual: str) -> str:
        if self._step is None:
            return _("Now you know the game!") + f" {winning_line(self._rules)}"
        return "" if play.tumbling else self._hint or self._step.sentence or usual

    def view(self, view: View, play: Play) -> View:
        usual = describe(view.scene, play.questions.helped) if view.cue is Cue.NONE else view.message
        message, progress = self._message(play, usual), self._done / len(self._steps)
        return replace(
            dice_only(view),
            title=_("Your turn"),
            message=message,
            spoken=message,
            lesson=LessonView(progress, self._pointers(play), winning_line(self._rules)),
            reaction=Reaction("lesson", _mood(view.scene)),
        )

    def _pointers(self, play: Play) -> tuple[TurnAction, ...]:
        step, scene = self._step, play.scene
        if step is None or scene.phase is Phase.TUMBLE:
            return ()
        if isinstance(step.action, PickFace):
            return (Pick(scene.loose.index(step.action.face)),)
        if step.action is None:  # First at the dice, which count themselves; only then at the answer.
            return (Score(sum(scene.hand.cargo)) if play.questions.helped else Hold(1),)
        return (step.action, Go()) if step.or_keep else (step.action,)


def _mood(scene: Scene) -> Mood:
    if scene.sunk:
        return "sorry"
    return "happy" if scene.hand.cargo or scene.phase is Phase.OVER else "calm"


def _places_of(face: int, loose: Sequence[int | None]) -> list[int]:
    return [place for place, other in enumerate(loose) if other == face]
