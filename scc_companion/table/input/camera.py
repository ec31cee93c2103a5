"""Real dice, read by a camera. An unsure throw waits until it is settled, or a clear one follows it."""

from collections import Counter
from importlib.util import find_spec
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import DICE, FACES, Game
from scc_companion.i18n import N_, _
from scc_companion.narration.readings import left_out_line
from scc_companion.table import actions, throws
from scc_companion.table.actions import Meaning, Seen
from scc_companion.table.input.dice import Dice
from scc_companion.table.input.exchange import Entry, Response, Snapshot
from scc_companion.table.input.notes import Doubt, Notes, Stroke
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, Remark
from scc_companion.table.view import CameraView
from scc_companion.table.visible import Phase, Traits

MISSING = 0
_LAST_LOOK_SECONDS = 3


class _Question(NamedTuple):
    """What is asked about the first throw that waits."""

    line: str
    faces: tuple[int, ...]
    # Each with what the throw becomes, or None if it was none.
    answers: dict[str, Seen | None]
    # The die that the next face settles, and its picture.
    place: int | None = None
    picture: object = None


class _Taken(NamedTuple):
    """What became of the latest throw that has stopped waiting, in case more of its dice land."""

    before: Position
    after: Game
    # 0 if it was called no throw.
    dice: int

    def stands(self, position: Position) -> bool:
        """Whether nothing has happened since, unless it was an undo."""
        return position.takes_real_dice and position.game in (self.before.game, self.after)


def _meanings(position: Position) -> dict[int, Meaning]:
    """By the number of dice. The camera knows which dice were thrown, and needs no key for a hold."""
    found = throws.counts(position)
    found.pop("whole_hand", None)
    return {count: meaning for meaning, count in found.items()} or {DICE: "roll"}


def _held_face(position: Position, stayed: tuple[int, ...]) -> int | None:
    """Which cargo die was left lying while the other was thrown, if that can be told."""
    turn, in_view = position.turn, Counter(stayed)
    cargo = turn.hand.cargo
    if (crew := Counter(position.game.rules.crew)) <= in_view:
        in_view -= crew
    held_before = {face for face, stays in zip(cargo, turn.rolls[-1].held, strict=True) if stays}
    for candidates in (set(cargo) & set(in_view), set(turn.held_faces), held_before):
        if len(candidates) == 1:
            return candidates.pop()
    return None


def _question(position: Position, seen: Seen) -> _Question | None:
    count = min(_meanings(position), key=lambda count: (abs(count - len(seen.faces)), count))
    faces = seen.faces + (MISSING,) * (count - len(seen.faces))
    no_throw: dict[str, Seen | None] = {_("That was no throw"): None}
    if seen.maybe_moved:
        answers = {_("Yes, a throw"): replace(seen, maybe_moved=False), **no_throw}
        return _Question(_("Were these dice thrown, or only moved?"), seen.faces, answers)
    if len(faces) > count:
        line = _("This roll takes {count}, and I see {seen}. Tap or type one that was not thrown.")
        return _Question(line.format(count=count, seen=len(faces)), faces, no_throw)
    if seen.unsure:
        place = min(seen.unsure)
        line = _("Is this a {face}? Press Enter, or tap or type what it shows.").format(face=faces[place])
        return _Question(line, faces, no_throw, place, seen.pictures[place] if seen.pictures else None)
    if MISSING in faces:
        line = _("A die is hidden or out of view. Tap or type what it shows.")
        return _Question(line, faces, no_throw, faces.index(MISSING))
    if count == 1 and _held_face(position, seen.stayed) is None:
        holds: dict[str, Seen | None] = {
            _("The {face} stayed").format(face=face): replace(seen, stayed=(face,))
            for face in position.turn.hand.cargo
        }
        return _Question(_("Which die did you hold?"), faces, holds | no_throw)
    return None


def _as_move(position: Position, seen: Seen) -> actions.Throw:
    meaning = _meanings(position)[len(seen.faces)]
    held = _held_face(position, seen.stayed) if meaning == "one_die" else None
    return actions.Throw(seen.faces, meaning, (held,) if held else ())


def _left_out(*unused: Seen) -> Remark:
    faces = " ".join("".join(map(str, seen.faces)) for seen in unused)
    return Remark(news=faces and left_out_line(faces))


def _with_face(seen: Seen, place: int, face: int) -> Seen:
    faces = (*seen.faces[:place], face, *seen.faces[place + 1 :])
    pictures = seen.pictures and (*seen.pictures, None)
    return replace(seen, faces=faces, unsure=seen.unsure - {place}, pictures=pictures)


def _without(seen: Seen, place: int) -> Seen:
    return replace(
        seen,
        faces=seen.faces[:place] + seen.faces[place + 1 :],
        pictures=seen.pictures[:place] + seen.pictures[place + 1 :],
        unsure=frozenset(other - (other > place) for other in seen.unsure if other != place),
    )


class Camera(Dice):
    """The keypad works beside it."""

    traits = Traits("camera", "real", "camera", throw_passes=True, needs_camera=True)
    words = N_("Camera"), N_("Real dice. A webcam reads them.")
    # A finished turn lies there while the next is played, so a score is not that turn's again.
    phrases = tuple(phrase for phrase in Dice.phrases if phrase.kind != "sum_again")

    def __init__(self, rhythm: Rhythm) -> None:
        super().__init__(rhythm)
        self._waiting: list[Seen] = []
        self._taken: _Taken | None = None
        # For turns that the host has yet to put on the table.
        self._marks: list[Doubt] = []

    @classmethod
    def line(cls) -> str:
        if not find_spec("onnxruntime"):
            return _("No dice reader for this Python. Use Python 3.13.")
        return super().line()

    def resume(self, notes: Notes, position: Position) -> Response:
        marks, self._marks = self._marks, []
        return super().resume(replace(notes, doubts=(*notes.doubts, *marks)), position)

    def _asked(self, position: Position) -> _Question | None:
        ready = self._waiting and position.takes_real_dice and not self._keypad.asking
        return _question(position, self._waiting[0]) if ready else None

    def follow(self, snapshot: Snapshot) -> Response:
        """The next throw that is clear, unless a computer is still playing."""
        position = snapshot.position
        if position.over:
            self._waiting.clear()
        if not self._waiting or not position.takes_real_dice or self._keypad.asking:
            return Response()
        if (first := self._waiting[0]).amends and not first.maybe_moved:
            self._waiting[0] = replace(first, amends=False)
            if self._taken and self._taken.stands(position):
                return Response((actions.Rewind(self._taken.before, forget=True),))
        return self._up_to_clear_throw(position)

    def _up_to_clear_throw(self, position: Position) -> Response:
        """Doubts give way to it. A whole throw is marked and counts as it looked, to keep turns in step."""
        response = Response()
        unused, marks = [], []
        for number, seen in enumerate(self._waiting, 1):
            if not position.takes_real_dice:
                break
            if _question(position, replace(seen, unsure=frozenset())):
                unused.append(seen)
                continue
            move = _as_move(position, seen)
            before, position = position, throws.after(position, move)
            guesses = ", ".join(str(seen.faces[place]) for place in sorted(seen.unsure))
            news = guesses and _("Hard to read, and counted as: {faces}.").format(faces=guesses)
            response = response.then(Response((actions.Record(move),), Remark(news=news)))
            if seen.unsure:
                marks.append(Doubt(position.spot[0], position.player.token, (None,)))
            else:
                del self._waiting[:number]
                self._marks += marks
                self._taken = _Taken(before, position.game, len(seen.faces))
                return response.then(Response(remark=_left_out(*unused)))
        return Response()

    def entry(self, snapshot: Snapshot) -> Entry:
        position, entry = snapshot.position, super().entry(snapshot)
        rolling = position.takes_real_dice and not position.resting
        aboard = position.game.rules.crew[: position.turn.hand.aboard] if rolling else ()
        if asked := self._asked(position):
            return Entry(
                asked.faces,
                None if asked.place is None else actions.EnteredDie("typed", asked.place),
                in_doubt=True,
                prompt=asked.line,
                offers=tuple(
                    Offer(label, actions.Answer(number)) for number, label in enumerate(asked.answers)
                ),
                # What the next throw can be depends on the answer.
                camera=CameraView(frozenset(), aboard, asked.picture),
            )
        if entry.patience is None and self._waits_in_vain(snapshot):
            entry = entry._replace(patience=_LAST_LOOK_SECONDS)
        return entry._replace(
            camera=None if position.over else CameraView(frozenset(_meanings(position)), aboard)
        )

    def _waits_in_vain(self, snapshot: Snapshot) -> bool:
        """The turn has run out of rolls, and no throw will come to pass its dice."""
        position = snapshot.position
        resting = snapshot.visible.phase is Phase.REST and position.takes_real_dice
        return resting and not self._selected and not position.passed.takes_real_dice

    def leave(self, snapshot: Snapshot) -> tuple[Notes, Response]:
        """The sure dice of the first throw that waits stay in the tray, as if they had been tapped."""
        if not self._waiting or self.notes.keys:
            return self.notes, Response((actions.Go(),) if self._waits_in_vain(snapshot) else ())
        seen, *later = self._waiting
        sure = [face for place, face in enumerate(seen.faces) if place not in seen.unsure]
        if seen.maybe_moved or len(sure) >= throws.dice_to_throw(self.position):
            sure, later = [], self._waiting
        keys = tuple(Stroke(str(face), is_die=True) for face in sure)
        return replace(self.notes, keys=keys), Response(remark=_left_out(*later))

    def take_back(self, snapshot: Snapshot) -> bool:
        """Throws that wait for a computer to finish were meant for a turn that will no longer be next."""
        asked = self._asked(snapshot.position)
        if asked:
            self._dismiss(snapshot.position)
        else:
            self._waiting.clear()
        return asked is not None

    def take(self, event: actions.Input, snapshot: Snapshot) -> Response:
        if isinstance(event, Seen):
            return self._see(event, snapshot.position)
        asked = self._asked(snapshot.position)
        if asked and isinstance(event, actions.Key | actions.Answer) and event != actions.Digit(0):
            return self._settle(asked, event, snapshot.position)
        if (
            isinstance(event, actions.Silence)
            and not self._keypad.awaits_silence
            and self._waits_in_vain(snapshot)
        ):
            return Response((actions.Go(),))
        return super().take(event, snapshot)

    def _see(self, seen: Seen, position: Position) -> Response:
        if not seen.amends:
            self._waiting.append(seen)
        elif self._waiting:
            self._waiting[-1] = replace(seen, amends=self._waiting[-1].amends)
        elif self._taken and len(seen.faces) > self._taken.dice:  # Otherwise it was made whole by hand.
            if not self._taken.stands(position):
                return Response(remark=_left_out(seen))
            self._waiting.append(seen)
        return Response()

    def _dismiss(self, position: Position) -> None:
        del self._waiting[0]
        self._taken = _Taken(position, position.game, 0)

    def _settle(self, asked: _Question, event: actions.Input, position: Position) -> Response:
        seen: Seen | None = self._waiting[0]
        assert seen
        too_many = len(asked.faces) not in _meanings(position) and not seen.maybe_moved
        match event:
            case actions.Answer(number):
                seen = list(asked.answers.values())[number]
            case actions.Digit(face) | actions.Face(face) if face in FACES and asked.place is not None:
                seen = _with_face(seen, asked.place, face)
            case actions.Enter() if asked.place in seen.unsure:
                seen = replace(seen, unsure=seen.unsure - {asked.place})
            case actions.Digit(face) | actions.Face(face) if too_many and face in seen.faces:
                seen = _without(seen, seen.faces.index(face))
            case actions.Digit(face) | actions.Face(face):
                return Response(remark=Remark(Cue.NUDGE, left_out_line(str(face))))
            case actions.Select(("typed", place)) if too_many:
                seen = _without(seen, place)
            case actions.Select(("typed", place)) if place < len(seen.faces):
                seen = replace(seen, unsure=seen.unsure | {place})
            case actions.Backspace():
                seen = None
        if seen:
            self._waiting[0] = seen
        else:
            self._dismiss(position)
        return Response()
