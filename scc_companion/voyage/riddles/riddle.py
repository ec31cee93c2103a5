"""What every riddle has, and how an island's riddles are made."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from scc_companion.game import Rules
from scc_companion.voyage.pictures import Option, Picture


class Explanation(NamedTuple):
    line: str
    picture: Picture


class Riddle(NamedTuple):
    question: str
    picture: Picture
    options: tuple[Option, ...]
    # The place of the one right option.
    correct: int
    # Why that one is right.
    why: Explanation


# Makes a riddle from the rules at a level from 1 to 3.
Maker = Callable[[Rules, int, Random], Riddle]


def shuffled_riddle(
    question: str, picture: Picture, options: Sequence[Option], why: Explanation, source: Random
) -> Riddle:
    """The first of ``options`` is the right one."""
    mixed = tuple(source.sample(options, len(options)))
    return Riddle(question, picture, mixed, mixed.index(options[0]), why)


def option_count(level: int) -> int:
    return level + 1
