"""The rows of an export, whatever the kind of file."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from scc_companion.game import PRESETS, Game, Rules
from scc_companion.i18n import local_time


class Row(NamedTuple):
    game: str
    # Local time, to the second.
    started: datetime | None
    rules: str
    round: int
    player: str
    score: int


COLUMNS = Row._fields


def rows_of(name: str, game: Game) -> Iterator[Row]:
    """One row for each turn that counts."""
    started = local_time(game.started).replace(tzinfo=None, microsecond=0) if game.started else None
    rules = _label(game.rules)
    for round in range(game.round + 1):
        for player in game.players:
            if (score := player.score(round)) is not None:
                yield Row(name, started, rules, round + 1, player.name, score)


def _label(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    needed = f" needed={rules.points_needed}" if rules.points_needed else ""
    return f"house scoring={rules.scoring} rounds={rules.rounds}{needed} reroll={rules.reroll}"
