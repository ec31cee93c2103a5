"""What every way of playing is: it has a keypad, and may listen to more."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from scc_companion.i18n import translated
from scc_companion.table import actions, throws
from scc_companion.table.input.exchange import Entry, Response, Snapshot, left_out
from scc_companion.table.input.keypad.keypad import Keypad
from scc_companion.table.input.keypad.phrase import Phrase
from scc_companion.table.input.keypad.score_phrases import FACE_KEYS
from scc_companion.table.input.notes import CERTAIN, ENTER, HOLDS, SILENCE, Notes, Stroke
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Remark
from scc_companion.table.visible import Traits


class Way:
    """It turns input into actions, keeps what is half finished, and changes nothing outside itself."""

    traits: ClassVar[Traits]
    # Its name, and one sentence for whoever is choosing.
    words: ClassVar[tuple[str, str]]
    phrases: ClassVar[Sequence[Phrase]] = ()
    _keypad: Keypad

    def __init__(self, rhythm: Rhythm) -> None:
        self.rhythm = rhythm
        # The digits since the last pause or other key, and the table before them.
        self._run: list[Stroke] = []
        self._run_began: Snapshot | None = None

    @classmethod
    def label(cls) -> str:
        return translated(cls.words[0])

    @classmethod
    def line(cls) -> str:
        return translated(cls.words[1])

    @property
    def notes(self) -> Notes:
        return self._keypad.notes

    @property
    def position(self) -> Position:
        """The table as this way has left it. Any other has been changed by other means."""
        return self._keypad.position

    def resume(self, notes: Notes, position: Position) -> Response:
        """Go on from ``notes``: in another game, after another way, or after a change by other means."""
        self._keypad, self._run = Keypad(self.phrases, notes, position), []
        return Response(remark=left_out(notes))  # Dice that were half typed must not become scores.

    def leave(self, snapshot: Snapshot) -> tuple[Notes, Response]:
        """Another way takes over: the notes for it, and whatever they cannot hold."""
        return self.notes, Response()

    def follow(self, snapshot: Snapshot) -> Response:
        """Asked after every change, until it has nothing more to do."""
        return Response()

    def take_back(self, snapshot: Snapshot) -> bool:
        """Undo comes here first. True if that has dropped something other than keys."""
        return False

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
                if not (self._keypad.typed and len(self._run) > 2):
                    self.rhythm = self.rhythm.separated()
                return self._keypad.type([Stroke(SILENCE)])
        return self._take(event, self._strokes(event, snapshot), snapshot)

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
            self.resume(replace(notes, keys=()), keypad.position)
            return Response(remark=left_out(notes))
        return Response((event,) if isinstance(event, actions.TurnAction) else ())

    def _take_back_roll(self, snapshot: Snapshot) -> Response:
        return Response()

    def _strokes(self, event: actions.Input, snapshot: Snapshot) -> list[Stroke]:
        """A button for a score is read as its keys would be after a pause."""
        if isinstance(event, actions.Score):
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
