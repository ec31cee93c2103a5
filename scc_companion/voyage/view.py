"""The view of a table that an islander leads."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from scc_companion.table.actions import TurnAction
from scc_companion.table.view import View
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import Mood, islander_picture


class TutorialView(NamedTuple):
    # From 0 to 1.
    progress: float
    # What the pointing hands show.
    pointers: tuple[TurnAction, ...]
    closing_line: str


class Reaction(NamedTuple):
    """How an islander looks, and what it says."""

    island: IslandKey
    mood: Mood = "calm"
    line: str = ""

    @property
    def picture(self) -> str:
        return islander_picture(self.island, self.mood)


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
