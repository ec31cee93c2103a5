"""What the table has to say about the latest change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Cue(Enum):
    """What a change calls for besides a new picture."""

    NONE = auto()
    START = auto()  # another game is on the table
    NUDGE = auto()
    REFUSE = auto()  # a tapped die cannot go aboard
    TUMBLE = auto()
    LAND = auto()  # the dice have fallen or been picked, and those that count move to their places
    COUNT = auto()  # light the pips one by one
    RIGHT = auto()  # a sum was answered
    PASS = auto()


class Offer(NamedTuple):
    """A button in the message line."""

    label: str
    take: Callable[[], object]


@dataclass
class Reply:
    """The parts of the host write to this, and the view is made from it."""

    cue: Cue = Cue.NONE
    # Said in front of how the turn stands.
    news: str = ""
    # Said instead of both.
    note: str = ""
    offers: list[Offer] = field(default_factory=list)
    # The offers are the answers to a question, and play waits for one of them.
    asking: bool = False
    # The dice that the question is about.
    dice: tuple[int, ...] = ()
    # The place of the die that the message is about.
    tapped: int | None = None

    def tell(self, sentence: str) -> None:
        self.news = f"{self.news} {sentence}".strip()

    def clear(self) -> None:
        self.news, self.note, self.offers, self.tapped = "", "", [], None
        self.asking, self.dice = False, ()
