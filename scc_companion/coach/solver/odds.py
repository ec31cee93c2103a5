"""Chances and targets that need no search, and are quick enough for the window's thread."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

from scc_companion.game import CREW, DICE, FACES, SCORES, Game, Hand


@cache
def throws(aboard: int) -> tuple[tuple[Hand, int], ...]:
    """Each hand that one roll can give a player with 0 to 2 dice aboard, and in how many ways."""
    dice = DICE - aboard
    ways: Counter[Hand] = Counter()
    for faces in combinations_with_replacement(FACES, dice):
        permutations = factorial(dice) // prod(factorial(faces.count(face)) for face in FACES)
        ways[Hand(aboard).after(faces)] += permutations
    return tuple(ways.items())


@cache
def crew_chance(aboard: int, rolls_left: int) -> float:
    """The chance that ship, captain and crew are all aboard by the end of the turn.

    >>> round(crew_chance(0, 3), 6)
    0.539975
    """
    if aboard == len(CREW) or rolls_left <= 0:
        return float(aboard == len(CREW))
    outcomes = throws(aboard)
    found = sum(ways * crew_chance(hand.aboard, rolls_left - 1) for hand, ways in outcomes)
    return found / sum(ways for _, ways in outcomes)


def needed_to_lead(game: Game) -> int | None:
    """The least score that puts the player in turn alone in front: of the totals, or of a round for points.

    It may be more than a turn can score. It is 0 for a player who is there already, and ``None`` when
    there is nobody to pass.
    """
    seat = game.current
    if seat is None or len(game.players) == 1:
        return None
    if game.rules.scoring == "total":
        gap = max(total for other, total in enumerate(game.totals) if other != seat) - game.totals[seat]
    elif game.score_to_beat is None:
        return None
    else:
        gap = game.score_to_beat
    return next((score for score in SCORES if score > gap), gap + 1)


def next_roll_chances(cargo: tuple[int, ...], hold: tuple[int, ...]) -> tuple[float, float]:
    """The chances that one roll with ``hold`` held scores less than ``cargo``, and that it scores more.

    >>> next_roll_chances((6, 3), hold=(6,))
    (0.3333333333333333, 0.5)
    """
    gains = [sum(hold + faces) - sum(cargo) for faces in product(FACES, repeat=len(cargo) - len(hold))]
    return sum(gain < 0 for gain in gains) / len(gains), sum(gain > 0 for gain in gains) / len(gains)
