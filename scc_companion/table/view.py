"""All that a listener needs to draw the table. The widgets hold no state of the game."""

from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from scc_companion.table.actions import TurnAction
from scc_companion.table.remark import Cue
from scc_companion.table.visible import VisibleState
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import Mood, islander_picture

if TYPE_CHECKING:
    from scc_companion.narration.coaching import Tip


class CoachView(NamedTuple):
    advice: str
    lead: str = ""
    tip: "Tip | None" = None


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


class CameraView(NamedTuple):
    # How many dice the next throw can have, or none where that is not known yet; and the faces aboard.
    counts: frozenset[int]
    aboard: tuple[int, ...]
    # The camera's own picture of a die that has to be settled.
    enlarged: object = None


class View(Struct, frozen=True, kw_only=True):
    visible: VisibleState
    cue: Cue
    # Whose turn it is.
    title: str
    message: str
    # The message for the voice, which also names the player when a new turn begins.
    spoken: str
    # The part of the message that tells what has just happened.
    news: str
    # The labels of what ``Choose`` can take.
    offers: tuple[str, ...]
    # Play waits until one of the offers is taken.
    asking: bool
    # The round and the seat of each turn that was taken on a doubtful reading of the keys.
    marked: frozenset[tuple[int, int]]
    # The place of the die that the message is about.
    tapped: int | None
    # A score is half typed, or a die is selected.
    can_cancel: bool
    can_undo: bool
    can_redo: bool
    can_skip: bool
    can_make_last: bool
    can_finish: bool
    can_tie_break: bool
    # None unless the camera should be watching.
    camera: CameraView | None
    coach: CoachView | None
    tutorial: TutorialView | None = None
    # The round and the seat of a missed turn whose score the players have just chosen to enter.
    score_wanted: tuple[int, int] | None = None
    # None unless this is an island's game or the lesson.
    reaction: Reaction | None = None
