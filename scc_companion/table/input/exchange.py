"""What passes between the host and a way of playing."""

from collections.abc import Iterable
from typing import NamedTuple

from scc_companion.i18n import _
from scc_companion.narration.readings import left_out_line
from scc_companion.table.actions import Action, EnteredDie
from scc_companion.table.input.notes import Notes, Stroke
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, Remark
from scc_companion.table.view import CameraView
from scc_companion.table.visible import VisibleState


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


def written(strokes: Iterable[Stroke]) -> str:
    """The digits, with a space for each pause or Enter.

    >>> written([Stroke("8"), Stroke("+"), Stroke("6"), Stroke("5"), Stroke("0", pause=6)])
    '8 65 0'
    """
    keys = (" " * (one.pause > 0) + one.key if one.key.isdigit() else " " for one in strokes)
    return " ".join("".join(keys).split())


def left_out(notes: Notes) -> Remark:
    """For keys that cannot come to the table any more."""
    keys = written(notes.keys)
    return Remark(Cue.NUDGE, left_out_line(keys)) if keys else Remark()


def number_prompt(keys: str) -> str:
    """For a score that is half typed."""
    if keys in ("", "+", "1", "+1"):
        return keys and (_("Type the score: 2 to 12.") if keys == "+" else _("1… and the next digit?"))
    return f"{keys}… " + (_("Type the other die.") if keys.endswith("+") else _("Enter makes it a score."))
