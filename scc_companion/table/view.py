"""All that a listener needs to draw the table. The widgets hold no state of the game."""

from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from scc_companion.table.remark import Cue
from scc_companion.table.visible import VisibleState

if TYPE_CHECKING:
    from scc_companion.narration.coaching import Tip


class CoachView(NamedTuple):
    advice: str
    lead: str = ""
    tip: "Tip | None" = None


class CameraView(NamedTuple):
    # How many dice the next throw can have, or none where that is not known yet; and the faces aboard.
    counts: frozenset[int]
    aboard: tuple[int, ...]
    # The camera's own picture of a die that has to be settled.
    enlarged: object = None


class Flight(NamedTuple):
    """Virtual dice in the air. Their faces are only for drawing them as they come to rest."""

    faces: tuple[int, ...]
    seconds: float


class View(Struct, frozen=True, kw_only=True):
    visible: VisibleState
    cue: Cue
    # Whose turn it is.
    title: str
    # What the turn has to bring, when the game can end with this round.
    need: str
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
    # A score is half typed, a die is selected, or dice are in the air.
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
    flight: Flight | None = None
    # The round and the seat of a missed turn whose score the players have just chosen to enter.
    score_wanted: tuple[int, int] | None = None
    # A supervisor shows the player what to do, and needs room on the table for that.
    supervised: bool = False
