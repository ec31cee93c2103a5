"""Keys with human timing. Every gap is log-normal around a median, in seconds."""

from random import Random
from typing import NamedTuple


class Pace(NamedTuple):
    key: float
    # To gather the dice, throw them and read them.
    throw: float
    # To think before Enter or an arrow key.
    decide: float
    # How often the eyes go back to the dice in the middle of a throw.
    glances: float


BRISK = Pace(key=0.16, throw=2.6, decide=0.45, glances=0.03)
USUAL = Pace(key=0.3, throw=4.0, decide=0.9, glances=0.08)
SLOW = Pace(key=0.7, throw=6.0, decide=1.8, glances=0.15)
HUNTING = Pace(key=1.6, throw=7.0, decide=2.5, glances=0.15)

GLANCE = 0.9
HAND_OVER = 2.0
CHAT, CHATS = 12.0, 0.03
RECALL = 0.8
# Nobody is quicker than this: to throw, to press another key, and to press the same key again on purpose.
QUICKEST_THROW, QUICKEST_KEY, QUICKEST_REPEAT = 1.2, 0.06, 0.13


class Stroke(NamedTuple):
    gap: float
    key: str


class Fingers:
    """Collects one turn's strokes. In a hurry the dice have long been thrown, and are typed from memory."""

    def __init__(self, random: Random, pace: Pace, *, hurry: bool = False) -> None:
        self.random = random
        self.strokes: list[Stroke] = []
        self._pace, self._hurry = pace, hurry
        self._waited = self._about(RECALL if hurry else HAND_OVER)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def wait_for_throw(self) -> None:
        if not self._hurry:
            self._waited += max(QUICKEST_THROW, self._about(self._pace.throw))
            if self.chance(CHATS):
                self._waited += self._about(CHAT)

    def think(self) -> None:
        if not self._hurry:
            self._waited += self._about(self._pace.decide, spread=0.6)

    def type(self, keys: object) -> None:
        """Keys that are known by heart, such as a number."""
        for key in str(keys):
            again = bool(self.strokes) and self.strokes[-1].key == key
            # The same key again needs no hunting.
            reach = self._about(min(self._pace.key, 0.35) if again else self._pace.key)
            gap = self._waited + max(reach, QUICKEST_REPEAT if again else QUICKEST_KEY)
            self.strokes.append(Stroke(gap, key))
            self._waited = 0.0

    def read(self, faces: object) -> None:
        """Keys that are read off the dice, with a glance back now and then."""
        for place, face in enumerate(str(faces)):
            if place and not self._hurry and self.chance(self._pace.glances):
                self._waited += self._about(GLANCE)
            self.type(face)

    def bounce(self) -> None:
        self.strokes.append(Stroke(self.random.uniform(0.015, 0.1), self.strokes[-1].key))

    def _about(self, median: float, spread: float = 0.4) -> float:
        return median * self.random.lognormvariate(0, spread)


def written(strokes: list[Stroke]) -> str:
    """Each key after its gap.

    >>> written([Stroke(4.0, "8"), Stroke(0.25, "\\n")])
    '(4.00)8 (0.25)⏎'
    """
    names = {"\n": "⏎", "\b": "⌫", "_": "␣"}
    return " ".join(f"({gap:.2f}){names.get(key, key)}" for gap, key in strokes)
