"""What the ways with real dice share: a keypad."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from scc_companion.table import actions, throws
from scc_companion.table.input.keypad.keypad import Keypad
from scc_companion.table.input.keypad.phrase import Phrase
from scc_companion.table.input.keypad.score_phrases import FACE_KEYS
from scc_companion.table.input.notes import CERTAIN, ENTER, HOLDS, SILENCE, Notes, Stroke
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.input.way import Entry, Response, Snapshot, Way, left_out
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Remark


class TypedWay(Way):
    phrases: ClassVar[Sequence[Phrase]]
    _keypad: Keypad

    def __init__(self, rhythm: Rhythm) -> None:
        super().__init__(rhythm)
        # The digits since the last pause or other key, and the table before them.
        self._run: list[Stroke] = []
        self._run_began: Snapshot | None = None

    @property
    def notes(self) -> Notes:
        return self._keypad.notes

    @property
    def position(self) -> Position:
        return self._keypad.position

    def resume(self, notes: Notes, position: Position) -> Response:
        self._keypad = Keypad(self.phrases, notes, position)
        response = self._keypad.type(notes.keys)
        self._keypad.expect_rest_of_throw()
        return response

    def entry(self, snapshot: Snapshot) -> Entry:
        patience = self.rhythm.silence_seconds if self._keypad.awaits_silence else None
        return self._keypad.entry()._replace(patience=patience)

    def take(self, event: actions.Input, snapshot: Snapshot) -> Response:
        match event:
            case actions.Silence():
                return self._keypad.type([Stroke(SILENCE)])
            case actions.Answer(number):
                return self._keypad.answer(number)
            case actions.Space():
                self.rhythm = (
                    self.rhythm if self._keypad.typed and len(self._run) > 2 else self.rhythm.separated()
                )
                return self._keypad.type([Stroke(SILENCE)])
        strokes = self._strokes(event, snapshot)
        return self._take(event, strokes, snapshot)

    def _take(self, event: actions.Input, strokes: list[Stroke], snapshot: Snapshot) -> Response:
        keypad = self._keypad
        if strokes:
            return keypad.type(strokes) if strokes[1:] else keypad.press(strokes[0])
        if isinstance(event, actions.Backspace):
            return keypad.erase() or self._take_back_roll(snapshot)
        if keypad.asking:
            return Response(remark=Remark(Cue.NUDGE))
        if isinstance(event, actions.Cancel) and keypad.half_typed and not keypad.typed:
            notes = self.notes
            return Response(remark=left_out(notes)).then(
                self.resume(replace(notes, keys=()), keypad.position)
            )
        return Response((event,) if isinstance(event, actions.TurnAction) else ())

    def _take_back_roll(self, snapshot: Snapshot) -> Response:
        return Response()

    def _strokes(self, event: actions.Input, snapshot: Snapshot) -> list[Stroke]:
        """A button for a score is read as its keys would be after a pause."""
        if isinstance(event, actions.Score) and not event.next_player:
            self.rhythm, self._run = self.rhythm.separated(), []
            first, *rest = list(f"+{event.score}" if event.score else "0")
            return [Stroke(SILENCE), Stroke(first, CERTAIN), *map(Stroke, rest), Stroke(SILENCE)]
        if (key := _key_of(event)) is None:
            self._run = []
            return []
        stroke = replace(self.rhythm.stroke(key, snapshot.now), is_die=isinstance(event, actions.Face))
        self.rhythm = self.rhythm.after(key, snapshot.now, key in FACE_KEYS and bool(self._keypad.typed))
        if stroke.pause > 0 or not self._run:
            self._run, self._run_began = [], snapshot
        self._run = [*self._run, stroke] if key.isdigit() else []
        return [stroke]

    def _run_as_throw(self) -> tuple[int, ...] | None:
        """The faces of the latest run of digits, if they can be one whole throw."""
        if not self._run_began or any(one.key not in FACE_KEYS for one in self._run):
            return None
        position = self._run_began.position
        # Two digits after a cargo are far more likely to be its sum than a new roll.
        count = throws.counts(position).get("next_player" if position.can_pass else "roll")
        return tuple(int(one.key) for one in self._run) if count and len(self._run) == count else None


def _key_of(event: actions.Input) -> str | None:
    match event:
        case actions.Digit(digit) | actions.Face(digit):
            return str(digit)
        case actions.Plus():
            return "+"
        case actions.Enter():
            return ENTER
        case actions.Hold(place):
            return HOLDS[place]
    return None
