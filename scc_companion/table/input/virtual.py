"""The app rolls the dice, so keys act at once. They do the same while a child finds or adds."""

from scc_companion.i18n import N_
from scc_companion.table import actions
from scc_companion.table.input.exchange import Entry, Response, Snapshot, number_prompt
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.input.way import Way
from scc_companion.table.visible import Phase, Traits


class DirectKeys:
    # The keys so far of a number that was asked for, or announced with +.
    number = ""
    # The key before ended a number, so an Enter that follows may belong to it.
    after_number = False

    def take(self, event: actions.Input, phase: Phase, paused: bool) -> Response:
        number, after_number = self.number, self.after_number
        self.number, self.after_number = "", False
        match event:
            case actions.Digit(1) if number == "+" or (not number and phase is Phase.ADD):
                self.number = f"{number}1"  # 10, 11 or 12 is on its way.
            case actions.Digit(digit) if number or phase is Phase.ADD or not digit:
                self.after_number = True
                return Response((actions.Score(int(f"{number}{digit}")),))
            case actions.Digit(face) | actions.Face(face):
                return Response((actions.PickFace(face),))
            case actions.Plus():
                self.number = "+"
            case actions.Enter() if number:
                return Response((actions.Score(1),))  # No score, and no sum: it is refused or helped with.
            case actions.Enter() if paused or not after_number:
                return Response((actions.Go(),))
            case actions.Space():
                return Response((actions.Roll(),))
            case actions.Backspace() if not number:
                return Response((actions.TakeBackRoll(),))
        return Response((event,) if isinstance(event, actions.TurnAction) else ())


class Virtual(Way):
    traits = Traits("virtual", "virtual", "screen")
    words = N_("Virtual dice"), N_("No dice needed. Roll them on the screen.")

    def __init__(self, rhythm: Rhythm) -> None:
        super().__init__(rhythm)
        self._keys = DirectKeys()

    def take(self, event: actions.Input, snapshot: Snapshot) -> Response:
        paused = self.rhythm.stroke("", snapshot.now).pause > 0
        if isinstance(event, actions.Key):
            self.rhythm = self.rhythm.after("", snapshot.now, within_roll=False)
        return self._keys.take(event, snapshot.visible.phase, paused)

    def entry(self, snapshot: Snapshot) -> Entry:
        return Entry(prompt=number_prompt(self._keys.number), can_cancel=bool(self._keys.number))
