"""Throws that a camera saw. An unsure one waits until it is settled, and later ones wait behind it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import DICE, FACES
from scc_companion.i18n import _
from scc_companion.session import actions
from scc_companion.session.actions import Seen
from scc_companion.session.moment import Moment
from scc_companion.session.play import Play
from scc_companion.session.reply import Offer, Reply

MISSING = 0


class Doubt(NamedTuple):
    """What is asked about the first throw that waits."""

    question: str
    faces: tuple[int, ...]
    answers: tuple[Offer, ...]
    # The die that the next face settles, and its picture.
    place: int | None = None
    picture: object = None


def possible_counts(moment: Moment) -> frozenset[int]:
    """How many dice the next throw can have."""
    if moment.resting or not moment.takes_real_dice:
        return frozenset([DICE])
    if not moment.turn.hand.cargo:
        return frozenset([moment.turn.dice_to_throw])
    return frozenset([1, 2, DICE] if moment.game.rules.reroll == "either" else [2, DICE])


def _held_face(moment: Moment, stayed: tuple[int, ...]) -> int | None:
    """Which cargo die was left lying while the other was thrown, if that can be told."""
    cargo, in_view = moment.turn.hand.cargo, Counter(stayed)
    if (crew := Counter(moment.game.rules.crew)) <= in_view:
        in_view -= crew
    for candidates in (set(cargo), set(cargo) & set(in_view), set(moment.turn.held_faces)):
        if len(candidates) == 1:
            return candidates.pop()
    return None


class Sightings:
    def __init__(self, play: Play, reply: Reply, send: Callable[[actions.TurnAction], None]) -> None:
        self._play, self._reply, self._send = play, reply, send
        self._waiting: list[Seen] = []
        self.doubt: Doubt | None = None

    def add(self, seen: Seen) -> None:
        if not self.doubt:
            self._reply.clear()
        if seen.amends and self._waiting:
            self._waiting.pop()
        elif seen.amends:  # It has been settled by hand meanwhile.
            return
        self._waiting.append(seen)

    def drop(self) -> None:
        del self._waiting[0]
        self._reply.clear()

    def forget(self) -> None:
        """The throws that wait for a computer to finish were meant for a turn that is no longer next."""
        self._waiting.clear()

    def advance(self) -> None:
        """Give the table every throw that is sure, up to the first that is not."""
        self.doubt = None
        while self._waiting and not self.doubt:
            moment = self._play.moment
            if moment.over or moment.game.dice != "real":
                self._waiting.clear()
            elif not moment.takes_real_dice:  # A computer is still playing.
                return
            else:
                self.doubt = self._question(moment, self._waiting[0])
                if not self.doubt:
                    self._take(moment, self._waiting.pop(0))

    def _take(self, moment: Moment, seen: Seen) -> None:
        self._reply.clear()
        if len(seen.faces) == DICE and moment.can_pass:
            self._send(actions.Throw(seen.faces, "next_player"))
            return
        held = _held_face(moment, seen.stayed) if len(seen.faces) == 1 else None
        wanted = moment.turn.places_of([held] if held else [])
        if wanted != moment.turn.held:
            self._play.history.apply(Moment(moment.game.hold(*filter(None, [held]))))
        self._send(actions.Throw(seen.faces, "roll"))

    def _question(self, moment: Moment, seen: Seen) -> Doubt | None:
        count = min(possible_counts(moment), key=lambda count: (abs(count - len(seen.faces)), count))
        faces = seen.faces + (MISSING,) * (count - len(seen.faces))
        no_throw = Offer(_("That was no throw"), self.drop)
        if seen.maybe_moved:
            yes = Offer(_("Yes, a throw"), partial(self._settle, maybe_moved=False))
            return Doubt(_("Were these dice thrown, or only moved?"), seen.faces, (yes, no_throw))
        if len(faces) > count:
            line = _("This roll takes {count}, and I see {seen}. Tap or type one that was not thrown.")
            return Doubt(line.format(count=count, seen=len(faces)), faces, (no_throw,))
        if seen.unsure:
            place = min(seen.unsure)
            line = _("Is this a {face}? Press Enter, or tap or type what it shows.").format(face=faces[place])
            return Doubt(line, faces, (no_throw,), place, seen.pictures[place] if seen.pictures else None)
        if MISSING in faces:
            line = _("A die is hidden or out of view. Tap or type what it shows.")
            return Doubt(line, faces, (no_throw,), faces.index(MISSING))
        if count == 1 and _held_face(moment, seen.stayed) is None:
            holds = (
                Offer(_("The {face} stayed").format(face=face), partial(self._settle, stayed=(face,)))
                for face in moment.turn.hand.cargo
            )
            return Doubt(_("Which die did you hold?"), faces, tuple(holds))
        return None

    def _settle(self, **fields: object) -> None:
        self._reply.clear()
        self._waiting[0] = replace(self._waiting[0], **fields)

    def press(self, key: actions.Key) -> bool:
        """False for a key that has nothing to do with the doubt."""
        doubt, seen = self.doubt, self._waiting[0]
        assert doubt
        too_many = len(doubt.faces) not in possible_counts(self._play.moment) and not seen.maybe_moved
        match key:
            case actions.Digit(face) | actions.Face(face) if face in FACES and doubt.place is not None:
                self._set_face(seen, doubt.place, face)
            case actions.Enter() if doubt.place in seen.unsure:
                self._settle(unsure=seen.unsure - {doubt.place})
            case actions.Digit(face) | actions.Face(face) if too_many and face in seen.faces:
                self._leave_out(seen, seen.faces.index(face))
            case actions.Select(("typed", place)) if too_many:
                self._leave_out(seen, place)
            case actions.Select(("typed", place)) if place < len(seen.faces):
                self._settle(unsure=seen.unsure | {place})
            case actions.Backspace():
                self.drop()
            case actions.Digit(0):
                return False
        return True

    def _set_face(self, seen: Seen, place: int, face: int) -> None:
        faces = (*seen.faces[:place], face, *seen.faces[place + 1 :])
        self._settle(
            faces=faces, unsure=seen.unsure - {place}, pictures=seen.pictures and (*seen.pictures, None)
        )

    def _leave_out(self, seen: Seen, place: int) -> None:
        self._settle(
            faces=seen.faces[:place] + seen.faces[place + 1 :],
            pictures=seen.pictures[:place] + seen.pictures[place + 1 :],
            unsure=frozenset(other - (other > place) for other in seen.unsure if other != place),
        )
