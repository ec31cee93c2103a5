"""Which of several versions of one game counts."""

import hashlib
import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from datetime import datetime

from msgspec import Struct

from scc_companion.game import Game
from scc_companion.game.saved import encode

# The names that the logbook gives, which begin with the game's starting time.
OWN_NAME = re.compile(r"\d{8}-\d{6}-\d{6}")

# For the names of one game's files: from each of their histories, when each digest was last on the table.
Histories = Callable[[Collection[str]], Iterable[Mapping[str, int]]]


def identity(game: Game) -> Hashable:
    """What all copies and versions of one game share, and no other game has."""
    return (game.started, game.seed) if game.started and game.seed is not None else game.to_json()


def digest(game: Game | str) -> str:
    """Equal for equal facts, whatever the stamps, the format and the coach. A text is a step of a history."""
    text = game if isinstance(game, str) else encode(game.without_stamps(), game.rules).decode()
    facts = text.partition(",")[2].replace('"coach":true', '"coach":false', 1)
    return hashlib.sha256(facts.encode()).hexdigest()[:12]


def scores(game: Game) -> set[tuple[int, int, int]]:
    """The token, the round and the score of every turn that has one."""
    turns = ((one.token, round, turn.score) for one in game.players for round, turn in enumerate(one.turns))
    return {(token, round, score) for token, round, score in turns if score is not None}


def earlier_versions(present: Game, others: Iterable[Game]) -> list[Game]:
    """Those that have a score which ``present`` lacks, unless another of them has all their scores."""
    kept = [present]
    for game in sorted(others, key=lambda game: -len(scores(game))):
        if not any(scores(game) <= scores(other) for other in kept):
            kept.append(game)
    return kept[1:]


class Version(Struct, frozen=True, array_like=True, gc=False):
    """All that ``counting`` needs to know of one file."""

    changed: datetime | None
    progress: tuple[int, ...]
    digest: str

    @classmethod
    def of(cls, game: Game) -> "Version":
        turns = [turn for player in game.players for turn in player.turns]
        progress = (
            sum(turn.done for turn in turns),
            # An older release's file comes before a stamped one, and what a program made of that comes after.
            1 if game.changed else 2 if game.played else 0,
            sum(turn.entered is not None and turn.ended for turn in turns),
            sum(len(turn.rolls) for turn in turns),
            int(game.over),
        )
        return cls(game.changed, progress, digest(game))


def counting(versions: Mapping[str, Version], histories: Histories) -> str:
    """The name of the version that counts, in whatever order they are given.

    Among stamped versions it is the latest. Between that and those without a stamp, one that a history has
    before another is out, and then the most turns win.
    """

    def rank(name: str, unknown: bool = False) -> tuple[object, ...]:
        # Among equals the logbook's own file counts, and not a copy of it.
        version, own = versions[name], bool(OWN_NAME.match(name))
        return version.progress, unknown, version.digest, own, -len(name), name

    stamped = [name for name in versions if versions[name].changed]
    names = [name for name in versions if not versions[name].changed]
    if stamped:
        names.append(max(stamped, key=lambda name: (versions[name].changed, rank(name))))
    digests = {versions[name].digest for name in names}
    known: set[str] = set()
    passed: set[str] = set()
    for visits in histories(versions) if len(digests) > 1 else ():
        here = [one for one in digests if one in visits]
        known.update(here)
        passed.update(one for one in here if any(visits[one] < visits[other] for other in here))
    left = [name for name in names if versions[name].digest not in passed] or names
    return max(left, key=lambda name: rank(name, versions[name].digest not in known))


def counting_game(games: Mapping[str, Game], histories: Histories) -> tuple[str, Game]:
    """``counting``, for the versions themselves."""
    name = next(iter(games))
    if len(games) > 1:
        name = counting({name: Version.of(game) for name, game in games.items()}, histories)
    return name, games[name]
