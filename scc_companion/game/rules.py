"""The rules as data. Family and Match are two sets of values, and house rules are others."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import fields, force_setattr

from scc_companion.game.errors import RuleError
from scc_companion.game.house_rules import FACES, HOUSE_RULES, USUAL_CREW, Crew, Scoring
from scc_companion.i18n import translated

Reroll = Literal["both", "either", "none"]


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is rolled for, how scores rank, and when the game ends. ``HOUSE_RULES`` has the limits.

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
    word: Literal["treasure", "cargo"] = "treasure"
    crew: Crew = USUAL_CREW
    # With points: which cargo takes the round. Any cargo beats being sunk.
    best_cargo: Literal["high", "low"] = "high"
    # With totals: the game ends after the round in which a total reaches this, however many rounds it takes.
    target: int | None = None
    # Nobody may roll more often than the round's first player did. A child's extra rolls come on top.
    leader_caps: bool = False
    # With points: when the best score is shared, each gets a point, or the round is played again.
    tied_round: Literal["share", "replay"] = "share"

    def __post_init__(self) -> None:
        for field, rule in HOUSE_RULES.items():
            if (value := getattr(self, field)) is _USUAL[field]:
                continue
            fits = rule.fits(self.scoring)
            value = rule.checked(value) if fits or rule.misfit else _USUAL[field]
            if not fits and value != _USUAL[field]:
                raise RuleError(translated(rule.misfit))
            force_setattr(self, field, value)

    @property
    def extras(self) -> dict[str, object]:
        """By field: the rules beyond the basic ones that have an unusual value.

        >>> Rules(rounds=3, target=50).extras
        {'target': 50}
        """
        return {
            field: value
            for field, usual in _USUAL.items()
            if (value := getattr(self, field)) != usual and not HOUSE_RULES[field].basic
        }

    @property
    def gives_points(self) -> bool:
        return self.scoring == "points"

    @property
    def low_wins(self) -> bool:
        """For choosing words. To compare scores, use ``rank``."""
        return self.best_cargo == "low"

    @property
    def best_score(self) -> int:
        """The cargo that nothing beats."""
        return 2 * (min(FACES) if self.low_wins else max(FACES))

    @property
    def replays_ties(self) -> bool:
        return self.tied_round == "replay"

    @property
    def goal(self) -> int | None:
        """The total or the number of points that ends the game, if one does."""
        return self.target or self.points_needed

    @property
    def open_ended(self) -> bool:
        """Whether a game can have more than ``rounds`` rounds."""
        return self.target is not None or self.replays_ties

    def rank(self, score: int) -> int:
        """A number that is higher for a better score, and 0 for being sunk.

        >>> sorted([0, 2, 12], key=Rules(scoring="points", best_cargo="low").rank)
        [0, 12, 2]
        """
        return 2 * (len(FACES) + 1) - score if score and self.low_wins else score

    def round_winners(self, scores: Sequence[int | None]) -> tuple[int, ...]:
        """The seats that share the best of these scores. A seat without one cannot."""
        return best_seats([None if score is None else self.rank(score) for score in scores])

    def is_replayed(self, scores: Sequence[int | None]) -> bool:
        """Whether a complete round with these scores gives nothing, and does not count towards ``rounds``."""
        return self.replays_ties and len(self.round_winners(scores)) > 1

    def gains(self, scores: Sequence[int | None]) -> tuple[int, ...]:
        """What a complete round with these scores adds for each seat."""
        if not self.gives_points:
            return tuple(score or 0 for score in scores)
        best = () if self.is_replayed(scores) else self.round_winners(scores)
        return tuple(int(seat in best) for seat in range(len(scores)))

    def is_over(self, rounds_counted: int, totals: Sequence[int]) -> bool:
        """Whether the game ends after that many complete rounds, not counting replayed ones."""
        reached = self.goal is not None and max(totals) >= self.goal
        return reached or (self.target is None and rounds_counted >= self.rounds)


def best_seats(values: Sequence[int | None]) -> tuple[int, ...]:
    """The seats that share the highest value. A seat without one cannot.

    >>> best_seats([0, None, 0])
    (0, 2)
    """
    best = max((value for value in values if value is not None), default=None)
    return tuple(seat for seat, value in enumerate(values) if value is not None and value == best)


_USUAL = {field.name: field.default for field in fields(Rules)}

FAMILY = Rules()
MATCH = Rules(scoring="points", rounds=5, points_needed=3, reroll="either", word="cargo")
PRESETS = {"family": FAMILY, "match": MATCH}
