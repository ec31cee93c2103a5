"""Each field of ``Rules`` with its values, limits and words. The checks, the form and the sentences read it.

The words are English here, and are translated where they are shown.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scc_companion.game.errors import RuleError, one_of, whole_number
from scc_companion.i18n import N_, translated

MAX_ROUNDS = 20
FACES = (1, 2, 3, 4, 5, 6)

# The faces of ship, captain and crew.
Crew = tuple[int, int, int]
USUAL_CREW: Crew = (6, 5, 4)

Scoring = Literal["total", "points"]


class Words(NamedTuple):
    """What players read about one value of a rule."""

    button: str = ""
    # Its part in the name of a set of rules.
    short: str = ""
    sentence: str = ""


@dataclass(frozen=True)
class HouseRule:
    field: str
    label: str
    # The numbers allowed, or the choices. A switch has the choices False and True.
    values: range | Mapping[object, Words]
    # For a value that is not allowed. Without one, the choices are listed.
    refusal: str = ""
    # The only scoring with which the rule makes sense.
    scoring: Scoring | None = None
    # The refusal with the other scoring. Without one, the value is ignored there.
    misfit: str = ""
    # A file or an export names a rule that is not basic only where it has an unusual value.
    basic: bool = False

    @property
    def is_switch(self) -> bool:
        return list(self.values) == [False, True]

    def fits(self, scoring: Scoring) -> bool:
        return self.scoring in (None, scoring)

    def words(self, value: object) -> Words:
        """In the language in use."""
        english = Words() if isinstance(self.values, range) else self.values[value]
        return Words(*map(translated, english))

    def checked(self, value: object) -> object:
        """``value`` in the form in which it is saved. Raises ``RuleError`` unless it is allowed."""
        if isinstance(self.values, range):
            refusal = translated(self.refusal).format(least=self.values[0], most=self.values[-1])
            return whole_number(value, self.values, refusal)
        if not self.is_switch:
            return one_of(value, list(map(str, self.values)))
        if value not in (False, True):
            raise RuleError(translated(self.refusal))
        return bool(value)


class _CrewRule(HouseRule):
    """Any three faces are allowed. The values are those that the form offers."""

    def words(self, value: object) -> Words:
        faces = "-".join(map(str, self.checked(value)))
        return Words(faces, "" if value == USUAL_CREW else faces)

    def checked(self, value: object) -> tuple[int, ...]:
        given = value if isinstance(value, Iterable) else ()
        faces = tuple(whole_number(face, FACES, translated(self.refusal)) for face in given)
        if not len(faces) == len(set(faces)) == len(USUAL_CREW):
            raise RuleError(translated(self.refusal))
        # A saved turn leaves out the usual crew only if it is this very tuple.
        return USUAL_CREW if faces == USUAL_CREW else faces


_NEEDS_POINTS = N_("Low cargo and replayed ties need a game that is played for points.")

# In the order of the form. The scoring is first, because the others are checked against it.
_DECLARED = (
    HouseRule(
        "scoring",
        N_("Scoring"),
        {"total": Words(N_("Add up")), "points": Words(N_("Point a round"))},
        basic=True,
    ),
    HouseRule(
        "rounds", N_("Rounds"), range(1, MAX_ROUNDS + 1), N_("A game has 1 to {most} rounds."), basic=True
    ),
    HouseRule(
        "target",
        N_("Total to reach"),
        range(10, 101),
        N_("A race goes to between {least} and {most}."),
        scoring="total",
        misfit=N_("A race to a target adds up totals, and cannot be played for points."),
    ),
    HouseRule(
        "points_needed",
        N_("Points needed"),
        range(1, MAX_ROUNDS + 1),
        N_("A game takes 1 to {most} points to win."),
        scoring="points",
        basic=True,
    ),
    HouseRule(
        "best_cargo",
        N_("Best score"),
        {
            "high": Words(N_("Highest")),
            "low": Words(N_("Lowest"), N_("low wins"), N_("Low is best, and any score beats sinking.")),
        },
        scoring="points",
        misfit=_NEEDS_POINTS,
    ),
    HouseRule(
        "tied_round",
        N_("A tied round"),
        {
            "share": Words(
                N_("A point each"),
                sentence=N_("A tie gives a point to each of the best, even when all have sunk."),
            ),
            "replay": Words(
                N_("Play it again"),
                N_("ties replayed"),
                N_("A tied round gives no point and is played again, even when all have sunk."),
            ),
        },
        scoring="points",
        misfit=_NEEDS_POINTS,
    ),
    _CrewRule(
        "crew",
        N_("Ship, Captain, Crew"),
        dict.fromkeys([USUAL_CREW, (1, 2, 3)], Words()),
        N_("Ship, captain and crew are three different faces, such as 6, 5, 4 or 1, 2, 3."),
    ),
    HouseRule(
        "reroll",
        N_("Dice to roll again"),
        {
            "both": Words(
                N_("Both"),
                N_("re-roll both"),
                N_("Rolls left? Keep them, or roll both again. The last roll stands."),
            ),
            "either": Words(
                N_("Either"),
                N_("re-roll either"),
                N_("Rolls left? Keep them, or roll one or both again. The last roll stands."),
            ),
            "none": Words(N_("Neither"), N_("no re-roll"), N_("Those two dice stay as they fall.")),
        },
        basic=True,
    ),
    HouseRule(
        "word",
        N_("The two dice are"),
        {"treasure": Words(N_("Treasure")), "cargo": Words(N_("Cargo"))},
        basic=True,
    ),
    HouseRule(
        "leader_caps",
        N_("No more rolls than the round’s first player"),
        {
            False: Words(),
            True: Words(
                short=N_("rolls capped"),
                sentence=N_("Nobody may roll more often than the round’s first player did."),
            ),
        },
        N_("The first player caps the rolls or does not: say True or False."),
    ),
)
HOUSE_RULES = {rule.field: rule for rule in _DECLARED}
