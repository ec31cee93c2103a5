"""An island's game at the table: only the dice decide it, and its host reacts."""

from msgspec.structs import replace

from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.narration.voyage_reactions import Event, reaction
from scc_companion.session import actions
from scc_companion.session.guide import Guide
from scc_companion.session.play import Play
from scc_companion.session.reply import Cue
from scc_companion.session.scene import Phase
from scc_companion.session.turns import Turns
from scc_companion.session.view import Reaction, View
from scc_companion.session.voyage.events import event_in
from scc_companion.storage.progress import IslandKey

_MOVES = actions.Roll | actions.Go | actions.Hold | actions.Pick | actions.PickFace


def _only_the_dice() -> RuleError:
    return RuleError(_("On the voyage, every roll stands."))


class IslandGuide(Guide):
    def __init__(self, key: IslandKey, variety: int) -> None:
        """``variety`` picks the first of the host's lines for each event. The others follow in turn."""
        self._key, self._variety = key, variety
        self._times: dict[Event, int] = {}
        self._latest: object = None
        self._reaction = Reaction(key)

    def check(self, action: actions.Action) -> None:
        if isinstance(action, actions.Change | actions.Undo | actions.Redo):
            raise _only_the_dice()

    def perform(self, action: actions.TurnAction, play: Play, turns: Turns) -> None:
        answers = isinstance(action, actions.Score) and not action.next_player
        answers &= play.scene.phase is Phase.ADD
        if not (answers or isinstance(action, _MOVES)):
            raise _only_the_dice()
        turns.perform(action)

    def view(self, view: View, play: Play) -> View:
        scene, spoken = view.scene, view.spoken
        event = event_in(scene)
        if event and (latest := (event, scene.round, scene.seat, len(scene.turn.rolls))) != self._latest:
            self._latest, self._times[event] = latest, self._times.get(event, -1) + 1
            mood, line = reaction(self._key, event, self._variety + self._times[event])
            self._reaction, spoken = Reaction(self._key, mood, line), f"{spoken} {line}".strip()
        elif not event and view.cue in (Cue.TUMBLE, Cue.LAND):  # A line stays until the next roll.
            self._reaction = Reaction(self._key)
        return replace(
            view,
            spoken=spoken,
            reaction=self._reaction,
            offers=(),
            can_undo=False,
            can_redo=False,
            can_skip=False,
            can_make_last=False,
            can_finish=False,
            can_tie_break=False,
        )
