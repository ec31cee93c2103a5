"""The rules as data. Family and Match are two sets of values, and house rules are others."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import force_setattr

from scc_companion.game.errors import RuleError, one_of, whole_number
from scc_companion.i18n import _

MAX_ROUNDS = 20
TARGETS = range(10, 101)
FACES = (1, 2, 3, 4, 5, 6)

# The faces of ship, captain and crew.
Crew = tuple[int, int, int]
USUAL_CREW: Crew = (6, 5, 4)

Scoring = Literal["total", "points"]
Reroll = Literal["both", "either", "none"]
Word = Literal["treasure", "cargo"]
BestCargo = Literal["high", "low"]
TiedRound = Literal["share", "replay"]
_CHOICES = {
    "scoring": Scoring,
    "reroll": Reroll,
    "word": Word,
    "best_cargo": BestCargo,
    "tied_round": TiedRound,
}


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is rolled for, how scores rank, and when the game ends.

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
    crew: Crew = USUAL_CREW
    # With points: which cargo takes the round. Any cargo beats being sunk.
    best_cargo: BestCargo = "high"
    # With totals: the game ends after the round in which a total reaches this, however many rounds it takes.
    target: int | None = None
    # Nobody may roll more often than the round's first player did. A child's extra rolls come on top.
    leader_caps: bool = False
    # With points: when the best score is shared, each gets a point, or the round is played again.
    tied_round: TiedRound = "share"

    def __post_init__(self) -> None:
        for field, kind in _CHOICES.items():
            force_setattr(self, field, one_of(getattr(self, field), get_args(kind)))
        counts = range(1, MAX_ROUNDS + 1)
        refusal = _("A game has 1 to {most} rounds.").format(most=MAX_ROUNDS)
        force_setattr(self, "rounds", whole_number(self.rounds, counts, refusal))
        if self.scoring == "total":
            force_setattr(self, "points_needed", None)
        elif self.points_needed is not None:
            refusal = _("A game takes 1 to {most} points to win.").format(most=MAX_ROUNDS)
            force_setattr(self, "points_needed", whole_number(self.points_needed, counts, refusal))
        force_setattr(self, "crew", _checked_crew(self.crew))
        if self.leader_caps not in (False, True):
            raise RuleError(_("The first player caps the rolls or does not: say True or False."))
        force_setattr(self, "leader_caps", bool(self.leader_caps))
        if self.target is not None:
            refusal = _("A race goes to between {least} and {most}.").format(
                least=TARGETS[0], most=TARGETS[-1]
            )
            force_setattr(self, "target", whole_number(self.target, TARGETS, refusal))
            if self.gives_points:
                raise RuleError(_("A race to a target adds up totals, and cannot be played for points."))
        if not self.gives_points and (self.best_cargo, self.tied_round) != ("high", "share"):
            raise RuleError(_("Low cargo and replayed ties need a game that is played for points."))

    @property
    def gives_points(self) -> bool:
        return self.scoring == "points"

    @property
    def goal(self) -> int | None:
        """The total or the number of points that ends the game, if one does."""
        return self.target or self.points_needed

    @property
    def open_ended(self) -> bool:
        """Whether a game can have more than ``rounds`` rounds."""
        return self.target is not None or self.tied_round == "replay"

    def rank(self, score: int) -> int:
        """A number that is higher for a better score, and 0 for being sunk.

        >>> sorted([0, 2, 12], key=Rules(scoring="points", best_cargo="low").rank)
        [0, 12, 2]
        """
        return 2 * (len(FACES) + 1) - score if score and self.best_cargo == "low" else score

    def round_winners(self, scores: Sequence[int | None]) -> tuple[int, ...]:
        """The seats that share the best of these scores. A seat without one cannot."""
        return best_seats([None if score is None else self.rank(score) for score in scores])

    def is_replayed(self, scores: Sequence[int | None]) -> bool:
        """Whether a complete round with these scores gives nothing, and does not count towards ``rounds``."""
        return self.tied_round == "replay" and len(self.round_winners(scores)) > 1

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


def _checked_crew(value: object) -> tuple[int, ...]:
    refusal = _("Ship, captain and crew are three different faces, such as 6, 5, 4 or 1, 2, 3.")
    faces = tuple(whole_number(face, FACES, refusal) for face in value) if isinstance(value, Iterable) else ()
    if not len(faces) == len(set(faces)) == len(USUAL_CREW):
        raise RuleError(refusal)
    # A saved turn leaves out the usual crew only if it is this very tuple.
    return USUAL_CREW if faces == USUAL_CREW else faces


FAMILY = Rules()
MATCH = Rules(scoring="points", rounds=5, points_needed=3, reroll="either", word="cargo")
PRESETS = {"family": FAMILY, "match": MATCH}
