"""An island's game at the table: only the dice decide it, and its islander reacts."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.remark import Cue, Remark
from scc_companion.table.state import TableState
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.turns import Turns
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.reactions import Event, Reaction, event_in, reaction

_MOVES = actions.Roll | actions.Go | actions.Hold | actions.Pick | actions.PickFace


class TutorialView(NamedTuple):
    # From 0 to 1.
    progress: float
    # What the pointing hands show.
    pointers: tuple[actions.TurnAction, ...]
    closing_line: str


class IslandView(View, frozen=True, kw_only=True):
    reaction: Reaction
    tutorial: TutorialView | None


def island_view(view: View, reaction: Reaction, tutorial: TutorialView | None = None) -> IslandView:
    """``view`` with the islander, and with nothing on offer but the turn in play."""
    return replace(
        IslandView(**asdict(view), reaction=reaction, tutorial=tutorial),
        supervised=True,
        offers=(),
        can_undo=False,
        can_redo=False,
        can_skip=False,
        can_make_last=False,
        can_finish=False,
        can_tie_break=False,
    )


class EveryRollStands(Supervisor):
    """Refuses the grown-ups' corrections."""

    def check(self, action: actions.Action) -> None:
        if isinstance(action, actions.Change | actions.Undo | actions.Redo):
            raise RuleError(_("On the voyage, every roll stands."))

    def perform(self, action: actions.TurnAction, state: TableState, turns: Turns) -> Remark:
        answers = isinstance(action, actions.Score) and not action.next_player
        answers &= state.visible.phase is Phase.ADD
        if not (answers or isinstance(action, _MOVES)):
            raise RuleError(_("On the voyage, every roll stands."))
        return turns.perform(action)


class IslandSupervisor(EveryRollStands):
    def __init__(self, key: IslandKey, variety: int) -> None:
        """``variety`` picks the first of the islander's lines for each event. The others follow in turn."""
        self._key, self._variety = key, variety
        self._times: dict[Event, int] = {}
        self._latest: object = None
        self._reaction = Reaction()
        # What the table said when the islander spoke. The voice says the two together.
        self._spoken_with: str | None = None

    def check(self, action: actions.Action) -> None:
        if isinstance(action, actions.GameChoice):  # It would put a game in the logbook.
            raise RuleError(_("On the voyage, every roll stands."))
        super().check(action)

    def view(self, view: View, state: TableState) -> View:
        visible = view.visible
        event, rolls = event_in(visible), len(visible.turn.rolls)
        if event and (latest := (event, visible.round, visible.seat, rolls)) != self._latest:
            self._latest, self._times[event] = latest, self._times.get(event, -1) + 1
            self._reaction = reaction(self._key, event, self._variety + self._times[event])
            self._spoken_with = view.spoken
        elif not event and view.cue in (Cue.TUMBLE, Cue.LAND) and (rolls > 1 or not visible.player.computer):
            # The islander's first roll comes too soon to end a line.
            self._reaction = Reaction()
        if view.spoken != self._spoken_with:
            self._spoken_with = None
        spoken = view.spoken if self._spoken_with is None else f"{view.spoken} {self._reaction.line}".strip()
        return island_view(replace(view, spoken=spoken), self._reaction)
