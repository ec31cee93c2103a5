"""What every riddle has, and how an island's riddles are made."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from scc_companion.game import Rules
from scc_companion.i18n import _, and_list
from scc_companion.voyage.pictures import Picture, Row


class Option(NamedTuple):
    row: Row
    # The same in words, for the voice and the screen reader.
    label: str
    # For a child who chose it wrongly: what to look at in the dice.
    hint: str


class Riddle(NamedTuple):
    question: str
    picture: Picture
    options: Sequence[Option]
    # Why the one right option is right, in words and in a picture.
    why: str
    solution: Picture
    # The place of that option.
    correct: int = 0

    def shuffled(self, source: Random) -> "Riddle":
        mixed = source.sample(self.options, len(self.options))
        return self._replace(options=mixed, correct=mixed.index(self.options[self.correct]))


# Makes a riddle from the rules at a level from 1 to 3. Most have as many wrong options as their level.
Maker = Callable[[Rules, int, Random], Riddle]


def dice_label(faces: Sequence[int]) -> str:
    return and_list(map(str, faces)) if faces else _("None of them")
