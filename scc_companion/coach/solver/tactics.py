"""The best way to play one turn, given what each score is worth to the player.

A *worth* is the value of a score to the player, and a *spread* is the probability of each score. Both are
sequences in the order of ``RANKS``, from being sunk to the best cargo. Where the first player caps the rolls,
it also matters when a turn stops, so worths come *by spare*: a sequence for each number of rolls left unused,
of which the last stands for all greater numbers.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter, mul

from scc_companion.coach.solver.turn_rules import PAIRS, RANKS, ROWS, SIDES, TurnRules, crew_search_chances
from scc_companion.game import Hand
from scc_companion.game.rules import Reroll

Spread = tuple[float, ...]
Hold = tuple[int, ...]
BySpare = Sequence[Sequence[float]]

# Chances that differ by less than this differ only by rounding.
EPSILON = 1e-12

_BY_ROW = tuple(itemgetter(*row) for row in ROWS)
_BY_LOW = itemgetter(*(low - 1 for low, _ in PAIRS))
_BY_HIGH = itemgetter(*(high - 1 for _, high in PAIRS))


def holds(reroll: Reroll, cargo: Sequence[int]) -> list[Hold]:
    """What may be held of ``cargo``, keeping first. Equal choices are listed once.

    >>> holds("either", (3, 3))
    [(3, 3), (3,), ()]
    """
    singles = [(face,) for face in sorted(set(cargo), reverse=True)] if reroll == "either" else []
    return [tuple(cargo), *singles, ()]


def mean(spread: Iterable[float], worths: Iterable[float]) -> float:
    return sum(map(mul, spread, worths))  # type: ignore[no-any-return]


class Tactics:
    """Backward induction over the rolls of one turn. Fractions as worths give fractions as answers.

    >>> from scc_companion import FAMILY
    >>> from scc_companion.coach.solver.turn_rules import turn_rules
    >>> Tactics(turn_rules(FAMILY), [RANKS], 1).worth_of((), 1)
    7.0
    """

    def __init__(self, turn: TurnRules, worths: BySpare, rolls_left: int) -> None:
        self.turn, self.worths = turn, worths
        kept, reroll = turn.by_pair(worths[0]), turn.reroll
        # By rolls left: the worth of each pair, of holding each face, and of rolling both dice.
        self.pairs: list[Sequence[float]] = [kept]
        self.holding_one: list[Sequence[float]] = [()]
        self.rolling_both: list[float] = [0]
        for left in range(1, rolls_left + 1):
            if left < len(worths):
                kept = turn.by_pair(worths[left])
            holding_one = [sum(row(self.pairs[-1])) / SIDES for row in _BY_ROW]
            rolling_both = sum(holding_one) / SIDES
            self.holding_one.append(holding_one)
            self.rolling_both.append(rolling_both)
            # The solver's innermost loop, where a call of max() would double the time.
            if reroll == "either":
                rolled = [worth if worth > rolling_both else rolling_both for worth in holding_one]
                options = zip(kept, _BY_LOW(rolled), _BY_HIGH(rolled), strict=True)
                self.pairs.append(
                    [(a if a > c else c) if a > b else (b if b > c else c) for a, b, c in options]
                )
            elif reroll == "both":
                self.pairs.append([worth if worth > rolling_both else rolling_both for worth in kept])
            else:
                self.pairs.append(kept)

    def worth_of(self, hold: Hold, rolls_left: int) -> float:
        """The worth of holding these faces now and playing on as well as possible."""
        if len(hold) == 2:
            return self._keeping(rolls_left)[self.turn.scores.index(sum(hold))]
        return self.holding_one[rolls_left][hold[0] - 1] if hold else self.rolling_both[rolls_left]

    def _keeping(self, rolls_left: int) -> Sequence[float]:
        return self.worths[min(rolls_left, len(self.worths) - 1)]

    def spreads(self, hand: Hand, rolls_left: int) -> list[Spread]:
        """The turn's spread from here, split by spare. Of equal choices, the one that holds most is taken."""
        by_spare = [[0.0] * len(RANKS) for _ in range(rolls_left + bool(hand.cargo))]
        showing, places, either = [0.0] * len(PAIRS), self.turn.places, self.turn.reroll == "either"
        found: Sequence[Sequence[float]] = ()
        if hand.cargo:
            showing[PAIRS.index((min(hand.cargo), max(hand.cargo)))] = 1.0
        else:
            by_spare[0][0], found = crew_search_chances(self.turn.crew, hand.aboard, rolls_left)
        for left in reversed(range(len(by_spare))):
            holding_one, rolling_both, kept = [0.0] * SIDES, 0.0, self._keeping(left)
            fresh = found[left] if left < len(found) else [0.0] * len(PAIRS)
            for pair, (low, high) in enumerate(PAIRS):
                chance, enough = showing[pair] + fresh[pair], self.pairs[left][pair] - EPSILON / 10
                if kept[places[pair]] >= enough:
                    by_spare[left][places[pair]] += chance
                elif either and self.holding_one[left][high - 1] >= enough:
                    holding_one[high - 1] += chance
                elif either and self.holding_one[left][low - 1] >= enough:
                    holding_one[low - 1] += chance
                else:
                    rolling_both += chance
            each = [(chance + rolling_both / SIDES) / SIDES for chance in holding_one]
            showing = [each[low - 1] + (each[high - 1] if low != high else 0) for low, high in PAIRS]
        return list(map(tuple, by_spare))


def turn_worth(turn: TurnRules, worths: BySpare, rolls: int) -> float:
    """The mean worth of a whole turn with the best play."""
    sunk, found = crew_search_chances(turn.crew, 0, rolls)
    return sunk * worths[0][0] + sum(map(mean, found, Tactics(turn, worths, rolls - 1).pairs))


def best_spreads(turn: TurnRules, worths: BySpare, rolls_left: int, hand: Hand | None = None) -> list[Spread]:
    """By spare: the spread of a turn that is played for ``worths``, and for the best cargo among equals."""
    hand, least = hand or Hand(), min(map(min, worths))
    span = max(map(max, worths)) - least
    scale = 1 / span if span > EPSILON else 0
    # The bonus for cargo is far above rounding and far below any difference that matters.
    with_bonus = [
        [(worth - least) * scale + 1e-9 * rank for worth, rank in zip(row, RANKS, strict=True)]
        for row in worths
    ]
    return Tactics(turn, with_bonus, rolls_left - (not hand.cargo)).spreads(hand, rolls_left)


def best_spread(turn: TurnRules, worths: Sequence[float], rolls: int) -> Spread:
    """The spread of a whole turn in which it does not matter how many rolls are used."""
    return tuple(map(sum, zip(*best_spreads(turn, [worths], rolls), strict=True)))


@cache
def cargo_spread(turn: TurnRules, rolls: int) -> Spread:
    """The spread of a turn that is played for the best cargo."""
    return best_spread(turn, RANKS, rolls)


def to_beat(gap: int, worths: Sequence[float], tie: float) -> list[float]:
    """``worths`` for a player who gets nothing below ``gap``, and the part ``tie`` for matching it."""
    return [
        worth if rank > gap else worth * tie if rank == gap else 0.0
        for rank, worth in zip(RANKS, worths, strict=True)
    ]


def mixed(spread: Sequence[float], outcomes: Sequence[Sequence[float]]) -> tuple[float, ...]:
    """The rows of ``outcomes``, one for each score, averaged with the weights in ``spread``."""
    return tuple(mean(spread, column) for column in zip(*outcomes, strict=True))
