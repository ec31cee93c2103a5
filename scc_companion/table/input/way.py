"""The one interface of every way of playing."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from scc_companion.i18n import _
from scc_companion.narration.readings import left_out_line
from scc_companion.table.actions import Action, EnteredDie, Input
from scc_companion.table.input.notes import Notes, written
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, Remark
from scc_companion.table.view import CameraView
from scc_companion.table.visible import Traits, VisibleState


class Snapshot(NamedTuple):
    """The table as a way of playing finds it."""

    position: Position
    visible: VisibleState
    # The clock's seconds.
    now: float


class Response(NamedTuple):
    """What the host is to do, and what to say after the remarks that those actions bring."""

    actions: tuple[Action, ...] = ()
    remark: Remark = Remark()

    def then(self, later: "Response") -> "Response":
        return Response(self.actions + later.actions, self.remark.then(later.remark))


class Entry(NamedTuple):
    """What is half finished, for the view."""

    typed: tuple[int, ...] = ()
    selected: EnteredDie | None = None
    # ``typed`` is a whole throw that is not sure.
    in_doubt: bool = False
    # Said in place of how the turn stands.
    prompt: str = ""
    offers: tuple[Offer, ...] = ()
    # Play waits until one of the offers is taken.
    asking: bool = False
    can_cancel: bool = False
    camera: CameraView | None = None
    # ``Silence`` is wanted if nothing happens for this many seconds.
    patience: float | None = None


class Way(ABC):
    """It turns input into actions, keeps what is half finished, and changes nothing outside itself."""

    traits: ClassVar[Traits]
    _position: Position

    def __init__(self, rhythm: Rhythm) -> None:
        self.rhythm, self._notes = rhythm, Notes()

    @staticmethod
    @abstractmethod
    def label() -> str: ...

    @staticmethod
    @abstractmethod
    def line() -> str:
        """One sentence for whoever is choosing."""

    @abstractmethod
    def take(self, event: Input, snapshot: Snapshot) -> Response: ...

    @abstractmethod
    def entry(self, snapshot: Snapshot) -> Entry: ...

    @property
    def notes(self) -> Notes:
        return self._notes

    @property
    def position(self) -> Position:
        """The table as this way has left it. Any other has been changed by other means."""
        return self._position

    def resume(self, notes: Notes, position: Position) -> Response:
        """Go on from ``notes``: in another game, after another way, or after a change by other means."""
        self._notes, self._position = replace(notes, keys=()), position
        return Response(remark=left_out(notes))

    def leave(self, snapshot: Snapshot) -> tuple[Notes, Response]:
        """Another way takes over: the notes for it, and whatever they cannot hold."""
        return self.notes, Response()

    def follow(self, snapshot: Snapshot) -> Response:
        """Asked after every change, until it has nothing more to do."""
        return Response()

    def take_back(self, snapshot: Snapshot) -> bool:
        """Undo comes here first. True if that has dropped something other than keys."""
        return False


def left_out(notes: Notes) -> Remark:
    """For keys that cannot come to the table any more."""
    keys = written(notes.keys)
    return Remark(Cue.NUDGE, left_out_line(keys)) if keys else Remark()


def number_prompt(keys: str) -> str:
    """For a score that is half typed."""
    if keys.endswith("+"):
        return _("Type the score: 2 to 12.")
    return _("1… and the next digit?")
