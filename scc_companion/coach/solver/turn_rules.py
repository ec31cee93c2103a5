"""The part of the rules that decides how one turn can go."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from operator import itemgetter

from scc_companion.game import CREW_SIZE, DICE, FACES, SCORES, Crew, Hand, Rules
from scc_companion.game.rules import Reroll

SIDES = len(FACES)
# Every cargo, with its lower die first.
PAIRS = tuple(combinations_with_replacement(FACES, 2))
# By face: the pairs that holding it can lead to.
ROWS = tuple(tuple(PAIRS.index((min(a, b), max(a, b))) for b in FACES) for a in FACES)
# What ``Rules.rank`` can give, from being sunk to the best cargo.
RANKS = SCORES


class TurnRules:
    """Rules that agree on a turn share one of these, and with it everything that is cached."""

    def __init__(self, reroll: Reroll, crew: Crew, scores: tuple[int, ...]) -> None:
        self.reroll, self.crew = reroll, crew
        # In the order of ``RANKS``.
        self.scores = scores
        # 1 where more cargo is better, and -1 where less is.
        self.direction = 1 if scores[-1] > scores[1] else -1
        # By pair: the place of its score in ``scores``.
        self.places = tuple(scores.index(sum(pair)) for pair in PAIRS)
        self.by_pair = itemgetter(*self.places)


_shared = cache(TurnRules)


@cache
def turn_rules(rules: Rules) -> TurnRules:
    return _shared(rules.reroll, rules.crew, tuple(sorted(SCORES, key=rules.rank)))


@cache
def _throws(aboard: int, crew: Crew) -> tuple[tuple[Hand, int], ...]:
    """Each hand that one roll can give a player with 0 to 2 dice aboard, and in how many ways."""
    dice = DICE - aboard
    ways: Counter[Hand] = Counter()
    for faces in combinations_with_replacement(FACES, dice):
        permutations = factorial(dice) // prod(factorial(faces.count(face)) for face in FACES)
        ways[Hand(aboard).after(faces, crew=crew)] += permutations
    return tuple(ways.items())


@cache
def crew_search(crew: Crew, aboard: int, rolls: int) -> tuple[int, int, list[list[int]]]:
    """How the search for the crew ends, in whole numbers, which keep it exact for those who use fractions.

    They are the equally likely ways, those that sink, and by rolls then left and pair, those to each cargo.
    """
    searching = {aboard: SIDES ** (DICE * rolls)}
    cargo = [[0] * len(PAIRS) for _ in range(rolls)]
    for left in reversed(range(rolls)):
        before, searching = searching, dict.fromkeys(range(CREW_SIZE), 0)
        for found, count in before.items():
            for hand, ways in _throws(found, crew):
                share = count * ways // SIDES ** (DICE - found)
                if hand.cargo:
                    cargo[left][PAIRS.index(hand.cargo)] += share
                else:
                    searching[hand.aboard] += share
    return SIDES ** (DICE * rolls), sum(searching.values()), cargo


@cache
def crew_search_chances(crew: Crew, aboard: int, rolls: int) -> tuple[float, tuple[tuple[float, ...], ...]]:
    """The chances of sinking and of each first cargo, as ``crew_search`` counts them."""
    ways, sunk, cargo = crew_search(crew, aboard, rolls)
    return sunk / ways, tuple(tuple(count / ways for count in counts) for counts in cargo)
