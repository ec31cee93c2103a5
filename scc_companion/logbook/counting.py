"""What counts: when a game was played, which games are practice, and which turns earn nothing."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from scc_companion.game import Game, Turn

# Between two games of one evening.
LONGEST_PAUSE = timedelta(hours=3)


def played_at(game: Game) -> datetime | None:
    """The moment that puts a game on its evening. A file that does not record it has only its start."""
    return game.played or game.started


def is_practice(people: Iterable[str]) -> bool:
    """``people`` has the person in each seat that is no computer's.

    >>> is_practice(["mia", "mia"]), is_practice(["mia", "bo"])
    (True, False)
    """
    return len(set(people)) < 2


def is_altered(turn: Turn | None) -> bool:
    """Whether a turn of virtual dice had its score changed or typed in. It earns no award and no record."""
    if turn is None or turn.entered is None:
        return False
    return turn.virtual or any(roll.virtual for roll in turn.rolls)
