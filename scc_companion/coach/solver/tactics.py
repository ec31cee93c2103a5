"""The best way to play one turn, given what each score is worth to the player.

A *worth* is the value of a score to the player, and a *spread* is the probability of each score. Both are
sequences in the order of ``SCORES``.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter, mul
from typing import NamedTuple

from scc_companion.coach.solver.odds import throws
from scc_companion.game import CREW, DICE, FACES, SCORES, Hand
from scc_companion.game.rules import Reroll

Spread = tuple[float, ...]
Hold = tuple[int, ...]

# Chances that differ by less than this differ only by rounding.
EPSILON = 1e-12

_PAIRS = tuple(combinations_with_replacement(FACES, 2))
_SUMS = tuple(SCORES.index(low + high) for low, high in _PAIRS)
# By face: the pairs that holding it can lead to.
_ROWS = tuple(tuple(_PAIRS.index((min(a, b), max(a, b))) for b in FACES) for a in FACES)
_BY_PAIR = itemgetter(*_SUMS)
_BY_ROW = tuple(itemgetter(*row) for row in _ROWS)
_BY_LOW = itemgetter(*(low - 1 for low, _ in _PAIRS))
_BY_HIGH = itemgetter(*(high - 1 for _, high in _PAIRS))
_SIDES = len(FACES)


class CrewSearch(NamedTuple):
    """In how many of ``ways`` equally likely ways a turn sinks, or finds each first cargo."""

    ways: int
    sunk: int
    # By the rolls then left, and by pair of dice.
    cargo: tuple[tuple[int, ...], ...]


@cache
def crew_search(aboard: int, rolls: int) -> CrewSearch:
    """How the search for the crew ends. Whole numbers keep it exact for those who use fractions."""
    searching = {aboard: _SIDES ** (DICE * rolls)}
    cargo = [[0] * len(_PAIRS) for _ in range(rolls)]
    for left in reversed(range(rolls)):
        before, searching = searching, dict.fromkeys(range(len(CREW)), 0)
        for found, count in before.items():
            for hand, ways in throws(found):
                share = count * ways // _SIDES ** (DICE - found)
                if hand.cargo:
                    cargo[left][_PAIRS.index(hand.cargo)] += share
                else:
                    searching[hand.aboard] += share
    return CrewSearch(_SIDES ** (DICE * rolls), sum(searching.values()), tuple(map(tuple, cargo)))


@cache
def _crew_search_chances(aboard: int, rolls: int) -> tuple[float, tuple[tuple[float, ...], ...]]:
    ways, sunk, cargo = crew_search(aboard, rolls)
    return sunk / ways, tuple(tuple(count / ways for count in counts) for counts in cargo)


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

    >>> Tactics("both", SCORES, 1).worth_of((), 1)
    7.0
    """

    def __init__(self, reroll: Reroll, worths: Sequence[float], rolls_left: int) -> None:
        self.reroll, self.worths = reroll, worths
        kept = _BY_PAIR(worths)
        # By rolls left: the worth of each pair, of holding each face, and of rolling both dice.
        self.pairs: list[Sequence[float]] = [kept]
        self.holding_one: list[Sequence[float]] = [()]
        self.rolling_both: list[float] = [0]
        for _ in range(rolls_left):
            holding_one = [sum(row(self.pairs[-1])) / _SIDES for row in _BY_ROW]
            rolling_both = sum(holding_one) / _SIDES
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
            return self.worths[SCORES.index(sum(hold))]
        return self.holding_one[rolls_left][hold[0] - 1] if hold else self.rolling_both[rolls_left]

    def spread(self, hand: Hand, rolls_left: int) -> Spread:
        """The spread of the turn from here. Of equally good choices, the one that holds most is taken."""
        scores = [0.0] * len(SCORES)
        showing = [0.0] * len(_PAIRS)
        found: Sequence[Sequence[float]] = ()
        if hand.cargo:
            showing[_PAIRS.index((min(hand.cargo), max(hand.cargo)))] = 1.0
        else:
            scores[0], found = _crew_search_chances(hand.aboard, rolls_left)
        for left in range(rolls_left, -1, -1):
            holding_one, rolling_both = [0.0] * _SIDES, 0.0
            fresh = found[left] if left < len(found) else [0.0] * len(_PAIRS)
            for pair, (low, high) in enumerate(_PAIRS):
                chance, enough = showing[pair] + fresh[pair], self.pairs[left][pair] - EPSILON / 10
                if self.pairs[0][pair] >= enough:
                    scores[_SUMS[pair]] += chance
                elif self.reroll == "either" and self.holding_one[left][high - 1] >= enough:
                    holding_one[high - 1] += chance
                elif self.reroll == "either" and self.holding_one[left][low - 1] >= enough:
                    holding_one[low - 1] += chance
                else:
                    rolling_both += chance
            each = [(chance + rolling_both / _SIDES) / _SIDES for chance in holding_one]
            showing = [each[low - 1] + (each[high - 1] if low != high else 0) for low, high in _PAIRS]
        return tuple(scores)


def turn_worth(reroll: Reroll, worths: Sequence[float], rolls: int) -> float:
    """The mean worth of a whole turn with the best play."""
    sunk, found = _crew_search_chances(0, rolls)
    return sunk * worths[0] + sum(map(mean, found, Tactics(reroll, worths, rolls - 1).pairs))


def best_spread(reroll: Reroll, worths: Sequence[float], rolls_left: int, hand: Hand | None = None) -> Spread:
    """The spread of a turn that is played for ``worths``, and for the most cargo among equals."""
    least = min(worths)
    span = max(worths) - least
    scale = 1 / span if span > EPSILON else 0
    # The bonus for cargo is far above rounding and far below any difference that matters.
    with_bonus = [(worth - least) * scale + 1e-9 * score for worth, score in zip(worths, SCORES, strict=True)]
    return Tactics(reroll, with_bonus, rolls_left).spread(hand or Hand(), rolls_left)


@cache
def cargo_spread(reroll: Reroll, rolls: int) -> Spread:
    """The spread of a turn that is played for the most cargo."""
    return best_spread(reroll, SCORES, rolls)


def to_beat(gap: int, worths: Sequence[float], tie: float) -> list[float]:
    """``worths`` for a player who gets nothing below ``gap``, and the part ``tie`` for matching it."""
    return [
        worth if score > gap else worth * tie if score == gap else 0.0
        for score, worth in zip(SCORES, worths, strict=True)
    ]


def mixed(spread: Spread, outcomes: Sequence[Sequence[float]]) -> tuple[float, ...]:
    """The rows of ``outcomes``, one for each score, averaged with the weights in ``spread``."""
    return tuple(mean(spread, column) for column in zip(*outcomes, strict=True))
