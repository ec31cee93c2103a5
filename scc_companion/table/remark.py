"""What the table has to say about the latest change."""

from enum import Enum, auto
from typing import NamedTuple

from scc_companion.game import Game, RuleError
from scc_companion.table.actions import Action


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
    """A button in the message line, or on a marked turn."""

    label: str
    action: Action
    # For a reading of the keys: the game as it would stand.
    game: Game | None = None


class Remark(NamedTuple):
    cue: Cue = Cue.NONE
    # Said in front of how the turn stands.
    news: str = ""
    # Said instead of both.
    note: str = ""
    offers: tuple[Offer, ...] = ()
    # The place of the die that the message is about.
    tapped: int | None = None

    def then(self, later: "Remark") -> "Remark":
        """The news of both, and whatever else ``later`` has."""
        return Remark(
            self.cue if later.cue is Cue.NONE else later.cue,
            f"{self.news} {later.news}".strip(),
            later.note or self.note,
            later.offers or self.offers,
            later.tapped,
        )


class RefusalError(RuleError):
    """A refusal that points at a die, or offers a way round."""

    def __init__(self, sentence: str, *offers: Offer, tapped: int | None = None) -> None:
        super().__init__(sentence)
        self.offers, self.tapped = offers, tapped
