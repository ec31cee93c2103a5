"""What lies on the table, as far as the players may see it."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from scc_companion.game import DICE, Crew, DiceKind, Game, Hand, Player, Turn
from scc_companion.table.actions import EnteredDie


class Phase(Enum):
    THROW = auto()  # waiting for a roll, or for the cargo to be kept
    TUMBLE = auto()  # virtual dice are in the air, and all else is as it was before the throw
    FIND = auto()  # a child is picking the dice that go aboard
    ADD = auto()  # a child is adding the cargo
    REST = auto()  # the turn is scored, and its dice stay until they are passed
    OVER = auto()


class Traits(NamedTuple):
    """All that the rest of the table knows of a way of playing."""

    name: str
    dice: DiceKind
    picture: str
    # Otherwise a turn is one number on the big pad.
    shows_dice: bool = True
    # A finished turn lies there until the next player throws.
    throw_passes: bool = False
    needs_camera: bool = False


class VisibleState(Struct, frozen=True):
    phase: Phase
    # Without its seed, and without a roll whose result is still a secret.
    game: Game
    round: int
    seat: int
    # The turn on the table, with its latest roll.
    turn: Turn
    # The dice that are in their places so far.
    hand: Hand
    # The latest roll, with None for each die that has gone to its place.
    loose: tuple[int | None, ...]
    # What a child has answered for this sum so far.
    wrong_answers: frozenset[int]
    way: Traits
    # Real dice entered so far for the next throw.
    typed: tuple[int, ...] = ()
    # The entered die that the next face replaces.
    selected: EnteredDie | None = None
    # ``typed`` is a throw that is not sure, with 0 for a die that is missing.
    in_doubt: bool = False

    @property
    def player(self) -> Player:
        return self.game.players[self.seat]

    @property
    def crew(self) -> Crew:
        return self.game.rules.crew

    @property
    def rolls_allowed(self) -> int:
        in_play = not self.turn.rolls and not self.game.over
        return self.game.rolls_allowed if in_play else self.turn.limit or self.player.rolls

    @property
    def virtual(self) -> bool:
        return self.game.dice == "virtual" or self.player.computer is not None

    @property
    def can_throw(self) -> bool:
        """A person may roll, or enter just the score."""
        return self.phase is Phase.THROW and not self.player.computer

    @property
    def can_roll(self) -> bool:
        """A person has virtual dice to throw."""
        return self.virtual and self.can_throw and self.turn.dice_to_throw > 0

    @property
    def shows_dice(self) -> bool:
        return self.way.shows_dice or self.virtual

    @property
    def takes_faces(self) -> bool:
        """A face of a real die can be entered: for this turn, or for the next player's first roll."""
        wanted = self.phase in (Phase.THROW, Phase.REST) or bool(self.selected) or self.in_doubt
        return wanted and not self.virtual

    @property
    def places_to_fill(self) -> int:
        """How many dice the throw that is being entered has."""
        if self.in_doubt:
            return min(len(self.typed), DICE)
        usual = 0 if self.phase is Phase.REST else self.turn.dice_to_throw
        return DICE if self.typed and len(self.typed) >= usual else usual

    @property
    def changeable(self) -> tuple[int, ...]:
        """The faces of the latest roll, if they were entered and so can be wrong."""
        rolls = self.turn.rolls
        entered = rolls and not rolls[-1].virtual and not self.virtual and self.phase is not Phase.OVER
        return rolls[-1].faces if entered else ()

    @property
    def can_take_dice(self) -> tuple[int, ...]:
        """The seats that can be handed the dice out of turn."""
        idle = self.phase in (Phase.THROW, Phase.REST) and not self.player.computer
        seats = self.game.waiting if idle and self.round == self.game.round else ()
        return tuple(seat for seat in seats if seat != self.seat)

    @property
    def offers_scores(self) -> bool:
        return self.phase is Phase.ADD or not self.virtual

    @property
    def cargo_sum(self) -> int | None:
        """``None`` while there is none, or it is a secret."""
        return sum(self.hand.cargo) if self.hand.cargo and self.phase in (Phase.THROW, Phase.REST) else None

    @property
    def sunk(self) -> bool:
        return self.phase is Phase.REST and not self.hand.cargo
