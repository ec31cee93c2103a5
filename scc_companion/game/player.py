"""A player, who owns their turns: renaming or reseating can never give a score to somebody else."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from scc_companion.game import names
from scc_companion.game.errors import RuleError, one_of, plain_number, whole_number
from scc_companion.game.turn import ROLLS, SKIPPED, Turn
from scc_companion.i18n import _

MAX_ROLLS = 5

Level = Literal["deckhand", "bosun", "admiral"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Somebody at the table.

    >>> Player(" Mia ", rolls=4).name
    'Mia'
    """

    name: str
    # Rolls per turn: a small child may get a fourth or fifth.
    rolls: int = ROLLS
    computer: Level | None = None
    # Tells the players of one game apart wherever they sit. It picks their colour and their virtual dice.
    token: int = 0
    # Has left the table. The scores stay.
    away: bool = False
    # One for each round from the first.
    turns: tuple[Turn, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "name", names.checked(self.name))
        refusal = _("A player gets {least} to {most} rolls a turn.").format(least=ROLLS, most=MAX_ROLLS)
        force_setattr(self, "rolls", whole_number(self.rolls, range(ROLLS, MAX_ROLLS + 1), refusal))
        if self.computer is not None:
            force_setattr(self, "computer", one_of(self.computer, LEVELS))
        force_setattr(self, "token", plain_number(0 if self.token is None else self.token))
        force_setattr(self, "away", bool(self.away))
        turns = tuple(self.turns) if isinstance(self.turns, Iterable) else (None,)
        if not all(isinstance(turn, Turn) for turn in turns):
            raise RuleError(_("This turn cannot have been played like that."))
        force_setattr(self, "turns", turns)

    def turn(self, round: int) -> Turn | None:
        """The turn of that round, if it has begun."""
        return self.turns[round] if 0 <= round < len(self.turns) else None

    def score(self, round: int) -> int | None:
        """The score of that round, if there is one."""
        return self.turns[round].score if 0 <= round < len(self.turns) else None

    @property
    def rounds_done(self) -> int:
        return len(self.turns) - (bool(self.turns) and not self.turns[-1].done)

    def caught_up(self, round: int) -> "Player":
        """This player with every round that they missed before ``round`` marked as skipped."""
        return replace(self, turns=self.turns + (SKIPPED,) * (round - len(self.turns)))

    def with_turn(self, round: int, turn: Turn) -> "Player":
        """This player with ``turn`` in that round. A latest turn in which nothing has happened is dropped."""
        turns = self.caught_up(round).turns
        return replace(self, turns=(*turns[:round], *([] if turn == Turn() else [turn]), *turns[round + 1 :]))
