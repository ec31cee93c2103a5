"""The ways in which people turn one turn into keys."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from scc_companion.game import ROLLS, Turn
from scripts.typist.fingers import Fingers

Style = Callable[[Fingers, Turn], None]
Slip = Callable[[Fingers, str], None]


def _digits(faces: Iterable[int]) -> str:
    return "".join(map(str, faces))


def _watch(fingers: Fingers, turn: Turn) -> None:
    for _ in turn.rolls:
        fingers.wait_for_throw()


def _was_kept(turn: Turn) -> bool:
    return len(turn.rolls) < ROLLS


# Throw by throw


@dataclass(frozen=True)
class Dice:
    """As in the manual, unless a field says otherwise."""

    faces: Literal["thrown", "all five", "all five as they lie", "those that count"] = "thrown"
    enter: Literal["to keep", "every turn", "every throw", "never"] = "to keep"
    arrows: bool = True
    space_bar: bool = False
    # The score is typed after the dice that show it.
    score_too: bool = False
    # A cargo that is thrown again is given as + and its sum.
    plus_for_last: bool = False
    slips: tuple[Slip, ...] = ()

    def __call__(self, fingers: Fingers, turn: Turn) -> None:
        for number in range(len(turn.rolls)):
            if self.plus_for_last and turn.hands[number].cargo:
                for _ in turn.rolls[number:]:
                    fingers.wait_for_throw()
                fingers.type(f"+{turn.score}")
                return
            self._throw(fingers, turn, number)
        if self.score_too or (self.faces == "those that count" and not turn.score):
            fingers.think()
            fingers.type(f"{turn.score}\n" if turn.score else "0")
        elif self._ends_with_enter(turn):
            fingers.think()
            fingers.type("\n")

    def _ends_with_enter(self, turn: Turn) -> bool:
        return self.enter == "every turn" or (self.enter == "to keep" and _was_kept(turn))

    def _throw(self, fingers: Fingers, turn: Turn, number: int) -> None:
        if self.arrows and number:
            for key, was, now in zip("<>", turn.rolls[number - 1].held, turn.rolls[number].held, strict=True):
                if was != now:
                    fingers.think()
                    fingers.type(key)
        fingers.wait_for_throw()
        keys = self._keys(fingers, turn, number)
        if self.slips and fingers.chance(0.06):
            fingers.random.choice(self.slips)(fingers, keys)
        else:
            fingers.read(keys)
        if self.enter == "every throw":
            fingers.type("\n")
        elif self.space_bar and number + 1 < len(turn.rolls):
            fingers.type("_")

    def _keys(self, fingers: Fingers, turn: Turn, number: int) -> str:
        before, after, thrown = turn.hands[number], turn.hands[number + 1], turn.rolls[number].faces
        if self.faces == "thrown":
            return _digits(thrown)
        if self.faces == "those that count":
            return _digits((*turn.crew[before.aboard : after.aboard], *after.cargo))
        five = [*turn.crew[: before.aboard], *(after.cargo if before.cargo else thrown)]
        if self.faces == "all five as they lie":
            fingers.random.shuffle(five)
        return _digits(five)


# Slips within a throw. A wrong face that nobody notices is not among them, for no keypad could know.


def stray_key(fingers: Fingers, keys: str) -> None:
    place = fingers.random.randint(1, len(keys))
    fingers.read(keys[:place] + fingers.random.choice("789") + keys[place:])


def false_start(fingers: Fingers, keys: str) -> None:
    if not fingers.strokes:
        fingers.type(fingers.random.choice("23456789"))
        fingers.wait_for_throw()
    fingers.read(keys)


def die_missing(fingers: Fingers, keys: str) -> None:
    # One or two dice are taken in at a glance.
    place = fingers.random.randrange(len(keys))
    fingers.read(keys[:place] + keys[place + 1 :] if len(keys) > 2 else keys)


def die_too_many(fingers: Fingers, keys: str) -> None:
    place = fingers.random.randrange(len(keys))
    fingers.read(keys[: place + 1] + keys[place:] if len(keys) > 2 else keys)


def taken_back(fingers: Fingers, keys: str) -> None:
    place = fingers.random.randrange(len(keys))
    fingers.read(keys[:place] + fingers.random.choice("123456".replace(keys[place], "")))
    fingers.think()
    fingers.read("\b" + keys[place:])


# Once a turn


@dataclass(frozen=True)
class Score:
    """The score and Enter, or a bare 0, unless a field says otherwise."""

    # How often Enter follows a score, and how often it follows a 0.
    enter: float = 1
    enter_after_0: float = 0
    # A score up to this one is typed after a +, with no Enter.
    plus_up_to: int = 0
    bounces: float = 0

    def __call__(self, fingers: Fingers, turn: Turn) -> None:
        _watch(fingers, turn)
        plus = 0 < (turn.score or 0) <= self.plus_up_to
        for key in f"{'+' * plus}{turn.score}":
            fingers.type(key)
            if fingers.chance(self.bounces):
                fingers.bounce()
        if not plus and fingers.chance(self.enter if turn.score else self.enter_after_0):
            fingers.type("\n")


@dataclass(frozen=True)
class Outcome:
    """A pattern that is filled in when the turn is over, or 0. A space in it is a pause."""

    pattern: str

    def __call__(self, fingers: Fingers, turn: Turn) -> None:
        _watch(fingers, turn)
        if not turn.score:
            fingers.type("0")
            return
        first, *rest = self.pattern.format(*turn.hand.cargo, sum=turn.score).split(" ")
        fingers.type(first)
        for keys in rest:
            # Sometimes the cargo is thrown again meanwhile, and sometimes it is only added up.
            fingers.think()
            if sum(bool(hand.cargo) for hand in turn.hands) > 1:
                fingers.wait_for_throw()
            fingers.think()
            fingers.type(keys)
