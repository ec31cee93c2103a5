"""What the ways with real dice share: a keypad."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from scc_companion.game import DICE
from scc_companion.session import actions, throws
from scc_companion.session.input.keypad.keypad import Keypad
from scc_companion.session.input.keypad.phrase import Phrase
from scc_companion.session.input.keypad.score_phrases import FACE_KEYS
from scc_companion.session.input.notes import CERTAIN, ENTER, HOLDS, SILENCE, Notes, Stroke
from scc_companion.session.input.pace import Pace
from scc_companion.session.input.way import Entry, Response, State, Way, left_out
from scc_companion.session.moment import Moment
from scc_companion.session.remark import Cue, Remark


class TypedWay(Way):
    phrases: ClassVar[Sequence[Phrase]]
    _keypad: Keypad

    def __init__(self, pace: Pace) -> None:
        super().__init__(pace)
        # The digits since the last pause or other key, and the table before them.
        self._run: list[Stroke] = []
        self._run_began: State | None = None

    @property
    def notes(self) -> Notes:
        return self._keypad.notes

    @property
    def moment(self) -> Moment:
        return self._keypad.moment

    def resume(self, notes: Notes, moment: Moment) -> Response:
        self._keypad = Keypad(self.phrases, notes, moment)
        response = self._keypad.type(notes.keys)
        self._keypad.expect_rest_of_throw()
        return response

    def entry(self, state: State) -> Entry:
        patience = self.pace.silence_seconds if self._keypad.awaits_silence else None
        return self._keypad.entry()._replace(patience=patience)

    def take(self, event: actions.Input, state: State) -> Response:
        match event:
            case actions.Silence():
                return self._keypad.type([Stroke(SILENCE)])
            case actions.Answer(number):
                return self._keypad.answer(number)
            case actions.Space():
                self.pace = self.pace if self._keypad.typed and len(self._run) > 2 else self.pace.separated()
                return self._keypad.type([Stroke(SILENCE)])
        strokes = self._strokes(event, state)
        return self._take(event, strokes, state)

    def _take(self, event: actions.Input, strokes: list[Stroke], state: State) -> Response:
        keypad = self._keypad
        if strokes:
            return keypad.type(strokes) if strokes[1:] else keypad.press(strokes[0])
        if isinstance(event, actions.Backspace):
            return keypad.erase() or self._take_back_roll(state)
        if keypad.asking:
            return Response(remark=Remark(Cue.NUDGE))
        if isinstance(event, actions.Cancel) and keypad.half_typed and not keypad.typed:
            notes = self.notes
            return Response(remark=left_out(notes)).then(self.resume(replace(notes, keys=()), keypad.moment))
        return Response((event,) if isinstance(event, actions.TurnAction) else ())

    def _take_back_roll(self, state: State) -> Response:
        return Response()

    def _strokes(self, event: actions.Input, state: State) -> list[Stroke]:
        """A button for a score is read as its keys would be after a pause."""
        if isinstance(event, actions.Score) and not event.next_player:
            self.pace, self._run = self.pace.separated(), []
            first, *rest = list(f"+{event.score}" if event.score else "0")
            return [Stroke(SILENCE), Stroke(first, CERTAIN), *map(Stroke, rest), Stroke(SILENCE)]
        if (key := _key_of(event)) is None:
            self._run = []
            return []
        stroke = replace(self.pace.stroke(key, state.now), is_die=isinstance(event, actions.Face))
        self.pace = self.pace.after(key, state.now, key in FACE_KEYS and bool(self._keypad.typed))
        if stroke.pause > 0 or not self._run:
            self._run, self._run_began = [], state
        self._run = [*self._run, stroke] if key.isdigit() else []
        return [stroke]

    def _run_as_throw(self) -> tuple[int, ...] | None:
        """The faces of the latest run of digits, if they can be one whole throw."""
        if not self._run_began or any(one.key not in FACE_KEYS for one in self._run):
            return None
        moment = self._run_began.moment
        # Two digits after a cargo are far more likely to be its sum than a new roll.
        count = DICE if moment.can_pass else throws.dice_to_throw(moment)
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
