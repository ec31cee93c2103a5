"""Real dice, typed or tapped."""

from msgspec.structs import replace

from scc_companion.game import DICE, FACES
from scc_companion.i18n import N_, _
from scc_companion.table import actions
from scc_companion.table.input.exchange import Entry, Response, Snapshot, number_prompt
from scc_companion.table.input.keypad import dice_phrases
from scc_companion.table.input.keypad.keypad import Keypad
from scc_companion.table.input.notes import CERTAIN, ENTER, SILENCE, Notes, Stroke
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.input.virtual import DirectKeys
from scc_companion.table.input.way import Way
from scc_companion.table.position import Position
from scc_companion.table.remark import Remark
from scc_companion.table.visible import Phase, Traits, VisibleState

_QUESTIONS = (Phase.FIND, Phase.ADD)


def _right_answers(visible: VisibleState) -> str:
    """All that a child can rightly type about the roll on the table."""
    crew = visible.crew[visible.hand.aboard : visible.turn.hand.aboard]
    return "".join(map(str, crew)) + str(sum(visible.turn.hand.cargo) or "")


class Dice(Way):
    traits = Traits("dice", "real", "cup")
    words = N_("Enter the dice"), N_("Real dice. Every roll is checked for you.")
    phrases = dice_phrases.PHRASES

    def __init__(self, rhythm: Rhythm) -> None:
        super().__init__(rhythm)
        self._answers = DirectKeys()
        self._selected: actions.EnteredDie | None = None

    def resume(self, notes: Notes, position: Position) -> Response:
        self._keypad, self._selected = Keypad(self.phrases, notes, position), None
        response = self._keypad.type(notes.keys)
        self._keypad.expect_rest_of_throw()
        return response

    def entry(self, snapshot: Snapshot) -> Entry:
        entry = super().entry(snapshot)
        cancels = entry.can_cancel or bool(self._selected or self._answers.number)
        prompt = entry.prompt or number_prompt(self._answers.number)
        return entry._replace(selected=self._selected, prompt=prompt, can_cancel=cancels)

    def take(self, event: actions.Input, snapshot: Snapshot) -> Response:
        if isinstance(event, actions.Silence | actions.Answer) or self._keypad.asking:
            response = super().take(event, snapshot)
            if response.actions or self._keypad.asking:  # Other dice lie there now.
                self._selected = None
            return response
        visible, selected, self._selected = snapshot.visible, self._selected, None
        match event:
            case actions.Digit(face) | actions.Face(face) if selected and face in FACES:
                return self._change(selected, face)
            case actions.Select(die):
                dice = self._keypad.typed if die.roll == "typed" else visible.changeable
                self._keypad.expect_rest_of_throw()
                self._selected = die if die != selected and die.place < len(dice) else None
                return Response()
            case actions.Enter() | actions.Backspace() if selected:
                return Response()
            case actions.Space() if visible.player.computer or not (self.rhythm.key or visible.turn.rolls):
                return Response((actions.Roll(),))
        return super().take(event, snapshot)

    def _change(self, die: actions.EnteredDie, face: int) -> Response:
        if die.roll == "latest":
            return Response((actions.ChangeDie(die.place, face),))
        keys = list(self.notes.keys)
        keys[die.place] = replace(keys[die.place], key=str(face))
        return self.resume(replace(self.notes, keys=tuple(keys)), self._keypad.position)

    def _take_back_roll(self, snapshot: Snapshot) -> Response:
        """Its other dice stay, as typed."""
        if not snapshot.visible.changeable:
            return Response((actions.TakeBackRoll(),))
        keys = tuple(Stroke(str(face), is_die=True) for face in snapshot.visible.changeable[:-1])
        typed = self.resume(replace(self.notes, keys=keys), snapshot.position.before_last_roll())
        return Response((actions.TakeBackRoll(),)).then(typed)

    # A child who finds or adds

    def _take(self, event: actions.Input, strokes: list[Stroke], snapshot: Snapshot) -> Response:
        paused = not strokes or strokes[0].pause > 0
        if self._keypad.asking:
            return super()._take(event, strokes, snapshot)
        if throw := self._throw_over_question():
            return throw
        if isinstance(event, actions.Enter) and self._answers.after_number and not paused:
            self._answers = DirectKeys()
            return Response()
        if snapshot.visible.phase in _QUESTIONS and self._is_for_child(event, strokes, snapshot):
            return self._for_child(event, paused, snapshot)
        self._answers = DirectKeys()
        return super()._take(event, strokes, snapshot)

    def _is_for_child(self, event: actions.Input, strokes: list[Stroke], snapshot: Snapshot) -> bool:
        """The keypad gets a die to take back, the rest of a throw, and a 0 that can be the next player's."""
        if self._answers.number:
            return True
        if event in (actions.Digit(0), actions.Score(0)):
            return snapshot.visible.phase is Phase.ADD or not snapshot.position.can_pass
        if self._keypad.half_typed or isinstance(event, actions.Backspace):
            return False
        began = self._run_began
        in_throw = began and began.visible.phase not in _QUESTIONS and 1 < len(self._run) <= DICE
        return not (in_throw and self._run[0].pause > 0 and self._keypad.takes_as_one_throw(strokes[0]))

    def _for_child(self, event: actions.Input, paused: bool, snapshot: Snapshot) -> Response:
        after_dice = self._keypad.awaits_silence and not paused
        settled = self._keypad.type([Stroke(SILENCE)])
        if self._keypad.asking:
            return settled.then(self._keypad.type([Stroke(ENTER)] * isinstance(event, actions.Enter)))
        if isinstance(event, actions.Enter) and after_dice and snapshot.visible.phase is Phase.ADD:
            return settled  # This Enter ends the throw, and must not give her sum away.
        return settled.then(self._answers.take(event, snapshot.visible.phase, paused))

    def _throw_over_question(self) -> Response | None:
        """A run of digits that began as a child's answers has turned out to be a throw."""
        began, faces = self._run_began, self._run_as_throw()
        if not (began and faces and began.visible.phase in _QUESTIONS and self._run[0].pause > 0):
            return None
        if _right_answers(began.visible).startswith("".join(map(str, faces))):
            return None
        self._answers = DirectKeys()
        keys = (replace(self._run[0], pause=CERTAIN), *self._run[1:])
        remark = Remark(news=_("Those were dice, not an answer."))
        back = Response((actions.Rewind(began.position, True),), remark)
        return back.then(self.resume(replace(self.notes, keys=keys), began.position))
