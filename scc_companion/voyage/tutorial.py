"""Learn to play: lets one step at a time through to the real table. Nothing of it is saved."""

from collections.abc import Sequence

from msgspec.structs import replace

from scc_companion.game import Game, Player, RuleError, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import winning_line
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.actions import Action, Change, Go, Hold, Pick, PickFace, Roll, Score, TurnAction
from scc_companion.table.describe import describe
from scc_companion.table.host import Host
from scc_companion.table.remark import Cue, Remark
from scc_companion.table.runtime import Pending
from scc_companion.table.state import TableState
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.turns import Turns
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.voyage.sentences import Mood
from scc_companion.voyage.tutorial_steps import Step, steps
from scc_companion.voyage.view import Reaction, TutorialView, island_view

HINT_SECONDS = 3.5


def teach(host: Host, rules: Rules, voyager: Player | None = None, adds: bool = True) -> None:
    """Begin the tutorial at this host's table. Unless the child ``adds``, the table adds up the cargo."""
    # Alone, a child would win every point, so the tutorial adds up scores whatever the table does.
    turns = 3 if rules.reroll == "none" else 4
    alone = Rules(rounds=turns, reroll=rules.reroll, word=rules.word, crew=rules.crew)
    game = Game.new(alone, [_("You")])
    game = replace(game, dice="virtual", players=(voyager,) if voyager else game.players)
    host.lead(game, Tutorial(rules, adds, host.timer()), ChildTasks(True, adds), lambda game: None)


class Tutorial(Supervisor):
    def __init__(self, rules: Rules, adds: bool, pending: Pending) -> None:
        self._rules, self._pending = rules, pending
        self._steps = [step for step in steps(rules) if adds or step.action is not None]
        self._done = 0
        self._hint = ""

    @property
    def _step(self) -> Step | None:
        return self._steps[self._done] if self._done < len(self._steps) else None

    def dice(self, game: Game) -> Sequence[int]:
        return self._steps[self._done - 1].dice

    def check(self, action: Action) -> None:
        if isinstance(action, Change):
            raise RuleError(_("Nearly! Follow the hand."))

    def perform(self, action: TurnAction, state: TableState, turns: Turns) -> Remark:
        """Do ``action`` if it is the next step. Raises ``RuleError`` with a hint if it is not."""
        step, loose = self._step, state.visible.loose
        self._show_hint("")
        if step is None:
            return Remark()
        if isinstance(action, PickFace) and action.face in loose:
            action = Pick(loose.index(action.face))
        face = loose[action.place] if isinstance(action, Pick) and action.place < len(loose) else None
        if step.action is None and isinstance(action, Score | Hold):
            remark = turns.perform(action)
            self._done += state.questions.added
            return remark
        if step.action == (PickFace(face) if face else action):
            self._done += 1
            return turns.perform(action)
        if step.or_keep and action == Go():
            self._done = len(self._steps)
            return turns.perform(action)
        try:
            if face and state.questions.wanted not in (None, *_places_of(face, loose)):
                turns.perform(action)  # A wrong die, which says why.
            if step.action == Roll() and action == Go() and not state.position.can_pass:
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

    def _message(self, state: TableState, usual: str) -> str:
        if self._step is None:
            return _("Now you know the game!") + f" {winning_line(self._rules)}"
        return "" if state.tumbling else self._hint or self._step.sentence or usual

    def view(self, view: View, state: TableState) -> View:
        usual = describe(view.visible, state.questions.helped) if view.cue is Cue.NONE else view.message
        message, progress = self._message(state, usual), self._done / len(self._steps)
        return island_view(
            replace(view, title=_("Your turn"), message=message, spoken=message),
            Reaction("lesson", _mood(view.visible)),
            TutorialView(progress, self._pointers(state), winning_line(self._rules)),
        )

    def _pointers(self, state: TableState) -> tuple[TurnAction, ...]:
        step, visible = self._step, state.visible
        if step is None or visible.phase is Phase.TUMBLE:
            return ()
        if isinstance(step.action, PickFace):
            return (Pick(visible.loose.index(step.action.face)),)
        if step.action is None:  # First at the dice, which count themselves; only then at the answer.
            return (Score(sum(visible.hand.cargo)) if state.questions.helped else Hold(1),)
        return (step.action, Go()) if step.or_keep else (step.action,)


def _mood(visible: VisibleState) -> Mood:
    if visible.sunk:
        return "sorry"
    return "happy" if visible.hand.cargo or visible.phase is Phase.OVER else "calm"


def _places_of(face: int, loose: Sequence[int | None]) -> list[int]:
    return [place for place, other in enumerate(loose) if other == face]
