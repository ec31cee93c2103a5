"""The lesson and the islands' examples: arranged dice at the real table, step by step. Nothing is saved."""

from collections.abc import Sequence
from functools import reduce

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
from scc_companion.voyage.island_game import TutorialView, island_view
from scc_companion.voyage.islands import Island
from scc_companion.voyage.reactions import Reaction
from scc_companion.voyage.sentences import Mood
from scc_companion.voyage.tutorial_steps import Script, Step, example, lesson

HINT_SECONDS = 3.5


def teach(host: Host, rules: Rules) -> None:
    """Begin the lesson by itself at this host's table."""
    _lead(host, rules, [Player(_("You"))], lesson(rules))


def show_example(host: Host, island: Island, voyager: Player) -> None:
    script = example(island.key, island.rules)
    players = [island.islander(voyager), voyager] if script.before else [voyager]
    _lead(host, island.rules, players, script)


def _lead(host: Host, rules: Rules, players: list[Player], script: Script) -> None:
    if len(players) > 1:
        short = replace(rules, rounds=script.turns, points_needed=None)
    else:  # Alone, a child would win every point, so her scores are added up whatever the table does.
        short = Rules(rounds=script.turns, reroll=rules.reroll, word=rules.word, crew=rules.crew)
    game = reduce(Game.enter, script.before, Game.new(short, players))
    seated = tuple(replace(now, token=own.token) for now, own in zip(game.players, players, strict=True))
    tasks = ChildTasks(
        any(isinstance(step.action, PickFace) for step in script.steps),
        any(step.action is None for step in script.steps),
    )
    tutorial = Tutorial(rules, script.steps, host.timer)
    host.lead(replace(game, dice="virtual", players=seated), tutorial, tasks, lambda game: None)


class Tutorial(Supervisor):
    def __init__(self, rules: Rules, steps: Sequence[Step], pending: Pending) -> None:
        self._rules, self._steps, self._pending = rules, steps, pending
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
            if face and (wanted := state.questions.wanted) is not None and loose[wanted] != face:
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
            return _("Now you know how!") + f" {winning_line(self._rules)}"
        (ship, captain, crew), (left, right) = self._rules.crew, state.visible.hand.cargo or (0, 0)
        faces = {"ship": ship, "captain": captain, "crew": crew, "left": left, "right": right}
        sentence = self._step.sentence.format(sum=left + right, **faces)
        if not self._done:
            sentence = _("This is an example: I chose the dice, so they do not count.") + f" {sentence}"
        return "" if state.tumbling else self._hint or sentence or usual

    def view(self, view: View, state: TableState) -> View:
        usual = describe(view.visible, state.questions.helped) if view.cue is Cue.NONE else view.message
        message, progress = self._message(state, usual), self._done / len(self._steps)
        return island_view(
            replace(view, title=_("An example"), message=message, spoken=message),
            Reaction(_mood(view.visible)),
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
