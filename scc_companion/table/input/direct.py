"""Keys where no dice are typed: with virtual dice, and while a child finds or adds."""

from scc_companion.table import actions
from scc_companion.table.input.way import number_prompt
from scc_companion.table.visible import Phase


class DirectKeys:
    def __init__(self) -> None:
        # The keys so far of a number that was asked for, or announced with +.
        self.number = ""
        # The key before ended a number, so an Enter that follows may belong to it.
        self._after_number = False

    @property
    def prompt(self) -> str:
        return number_prompt(self.number) if self.number else ""

    def swallows_enter(self, paused: bool) -> bool:
        return self._after_number and not paused

    def forget(self) -> None:
        self.number, self._after_number = "", False

    def take(self, key: actions.Key, phase: Phase, paused: bool) -> tuple[actions.TurnAction, ...]:
        number, swallows = self.number, self.swallows_enter(paused)
        self.forget()
        match key:
            case actions.Digit(digit) if number or phase is Phase.ADD or not digit:
                return self._digit(number, digit)
            case actions.Digit(face) | actions.Face(face):
                return (actions.PickFace(face),)
            case actions.Plus():
                self.number = "+"
            case actions.Enter() if number:
                return (actions.Score(1),)  # No score, and no sum: it is refused or helped with.
            case actions.Enter() if not swallows:
                return (actions.Go(),)
            case actions.Space():
                return (actions.Roll(),)
            case actions.Backspace() if not number:
                return (actions.TakeBackRoll(),)
        return ()

    def _digit(self, number: str, digit: int) -> tuple[actions.TurnAction, ...]:
        if digit == 1 and not number.endswith("1"):  # 10, 11 or 12 is on its way.
            self.number = f"{number}1"
            return ()
        self._after_number = True
        return (actions.Score(int(f"{number}{digit}")),)
