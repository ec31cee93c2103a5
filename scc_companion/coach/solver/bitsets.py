"""Many games at once. A set of games is one long integer, with a bit for each."""

from functools import cache, lru_cache, reduce
from operator import xor
from random import Random

from scc_companion.game import MAX_PLAYERS

Games = int

GAMES = 1 << 16
_DIGITS = 12


def all_games() -> Games:
    return (1 << GAMES) - 1


def rotated(games: Games, distance: int) -> Games:
    """The set with each bit moved down by ``distance``, wrapping round."""
    return (games >> distance) | ((games & ((1 << distance) - 1)) << (GAMES - distance))


@cache
def _random_digits() -> list[list[Games]]:
    """By seat: the binary digits of a random number for every game, lowest first.

    One round's results are used for many, which would multiply any error in them. Mixing the digits of the
    games' shuffled numbers (a digital net) covers the range far more evenly than independent draws would.
    """
    source, width = Random(0), GAMES.bit_length() - 1
    numbers = "".join(f"{number:0{width}b}" for number in source.sample(range(GAMES), GAMES))
    parts = [all_games(), *(int(numbers[place::width], 2) for place in range(width))]
    return [
        [reduce(xor, (part for part in parts if source.getrandbits(1))) for _ in range(_DIGITS)]
        for _ in range(MAX_PLAYERS)
    ]


def best_throws(seat: int, part: float) -> Games:
    """The fraction ``part`` of the games: those in which ``seat`` has its highest random numbers."""
    return _highest(seat, round(part * (1 << _DIGITS)))


@lru_cache(maxsize=512)
def _highest(seat: int, count: int) -> Games:
    """The games in which that seat's random number is one of the highest ``count``."""
    if count >> _DIGITS:
        return all_games()
    games = 0
    for place, digit in enumerate(_random_digits()[seat]):
        games = games | digit if count >> place & 1 else games & digit
    return games
