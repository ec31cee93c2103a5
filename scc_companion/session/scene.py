"""What lies on the table at one moment. The widgets draw from this and hold no state of their own."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from scc_companion.game import Game, Hand, Player, Turn


class Phase(Enum):
    THROW = auto()  # waiting for a roll, or for the cargo to be kept
    TUMBLE = auto()  # virtual dice are in the air
    FIND = auto()  # a child is picking the dice that go aboard
    ADD = auto()  # a child is adding the cargo
    REST = auto()  # the turn is scored, and its dice stay until they are passed
    OVER = auto()


class Verb(Enum):
    DIGIT = auto()  # a number key, which means whatever is being asked for
    PLUS = auto()  # the digits that follow are just the score
    DIE = auto()  # a real die shows this face
    PICK = auto()  # the die at this place of the roll was tapped
    HOLD = auto()  # the left (0) or right (1) cargo die was tapped
    SCORE = auto()  # just the score, or the answer to a sum
    ROLL = auto()
    GO = auto()  # keep, pass, or skip whatever is being waited for
    BACK = auto()
    CANCEL = auto()
    ALLOW_HOLDING = auto()


class Action(NamedTuple):
    verb: Verb
    value: int = 0


class Cue(Enum):
    """What a change calls for besides a new picture."""

    NONE = auto()
    NUDGE = auto()
    REFUSE = auto()  # a tapped die cannot go aboard
    TUMBLE = auto()
    LAND = auto()  # the dice have fallen or been picked, and those that count move to their places
    COUNT = auto()  # light the pips one by one
    RIGHT = auto()  # a sum was answered
    PASS = auto()


class Scene(Struct, frozen=True):
    phase: Phase
    # The game as far as it may be shown: without a roll whose result is still a secret.
    game: Game
    round: int
    seat: int
    # The turn on the table, with its latest roll.
    turn: Turn
    # The dice that are in their places so far.
    hand: Hand
    # The latest roll, with None for each die that has gone to its place.
    loose: tuple[int | None, ...]
    # Real dice entered so far for the next roll.
    typed: tuple[int, ...]
    # Someone tried to hold a single die, and the rules could be changed to allow it.
    offer_holding: bool
    # What a child has answered for this sum so far.
    wrong_answers: frozenset[int]
    # A child who finds or adds for themselves.
    little_sailor: bool

    @property
    def player(self) -> Player:
        return self.game.players[self.seat]

    @property
    def virtual(self) -> bool:
        return self.game.dice == "virtual" or self.player.computer is not None

    @property
    def can_throw(self) -> bool:
        """A person may roll, or enter just the score."""
        return self.phase is Phase.THROW and not self.player.computer

    @property
    def offers_scores(self) -> bool:
        """With virtual dice, a row of scores would let a child, or whoever plays the computer, pick a 12."""
        tempting = self.little_sailor or any(player.computer for player in self.game.players)
        return self.phase is Phase.ADD or not (self.game.dice == "virtual" and tempting)

    @property
    def cargo_sum(self) -> int | None:
        """``None`` while there is none, or it is a secret."""
        return sum(self.hand.cargo) if self.hand.cargo and self.phase in (Phase.THROW, Phase.REST) else None

    @property
    def sunk(self) -> bool:
        return self.phase is Phase.REST and not self.hand.cargo
