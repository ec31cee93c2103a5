"""The rules as data. Family and Match are two sets of values, and house rules are others."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import force_setattr

from scc_companion.game.errors import one_of, whole_number
from scc_companion.i18n import _

MAX_ROUNDS = 20

Scoring = Literal["total", "points"]
Reroll = Literal["both", "either", "none"]
Word = Literal["treasure", "cargo"]


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How a game is scored and how long it lasts.

    >>> Rules(rounds=3, reroll="either").scoring
    'total'
    """

    # "total" adds up the scores; "points" gives a point for the best score of each round.
    scoring: Scoring = "total"
    rounds: int = 6
    # With points, the game also ends after the round in which someone has this many.
    points_needed: int | None = None
    # Which of the two cargo dice may be thrown again.
    reroll: Reroll = "both"
    word: Word = "treasure"

    def __post_init__(self) -> None:
        for field, kind in (("scoring", Scoring), ("reroll", Reroll), ("word", Word)):
            force_setattr(self, field, one_of(getattr(self, field), get_args(kind)))
        counts = range(1, MAX_ROUNDS + 1)
        refusal = _("A game has 1 to {most} rounds.").format(most=MAX_ROUNDS)
        force_setattr(self, "rounds", whole_number(self.rounds, counts, refusal))
        if self.scoring == "total":
            force_setattr(self, "points_needed", None)
        elif self.points_needed is not None:
            refusal = _("A game takes 1 to {most} points to win.").format(most=MAX_ROUNDS)
            force_setattr(self, "points_needed", whole_number(self.points_needed, counts, refusal))


FAMILY = Rules()
MATCH = Rules(scoring="points", rounds=5, points_needed=3, reroll="either", word="cargo")
PRESETS = {"family": FAMILY, "match": MATCH}
