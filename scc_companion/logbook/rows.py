"""The rows of an export, whatever the kind of file."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from scc_companion.game import PRESETS, Game, Rules
from scc_companion.i18n import local_time
from scc_companion.people.people import People

NOBODY_RENAMED = People()


class ExportRow(NamedTuple):
    game: str
    # Local time, to the second.
    started: datetime | None
    rules: str
    round: int
    player: str
    score: int


COLUMNS = ExportRow._fields


def shown_names(game: Game, people: People) -> list[str]:
    """By seat, the names as renamed. Two spellings of one person that sat together stay as they were."""
    keys = [people.key(player.name) for player in game.players]
    return [
        player.name if keys.count(key) > 1 else people.name_of(player.name)
        for key, player in zip(keys, game.players, strict=True)
    ]


def rows_of(name: str, game: Game, people: People = NOBODY_RENAMED) -> Iterator[ExportRow]:
    """One row for each turn that counts."""
    shown = shown_names(game, people)
    started = local_time(game.started).replace(tzinfo=None, microsecond=0) if game.started else None
    rules = _label(game.rules)
    for round in range(game.round + 1):
        for player, called in zip(game.players, shown, strict=True):
            if (score := player.score(round)) is not None:
                yield ExportRow(name, started, rules, round + 1, called, score)


def _label(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    needed = f" needed={rules.points_needed}" if rules.points_needed else ""
    end = f"target={rules.target}" if rules.target else f"rounds={rules.rounds}{needed}"
    more = "".join(f" {field}={_spelled(one)}" for field, one in rules.extras.items() if field != "target")
    return f"house scoring={rules.scoring} {end} reroll={rules.reroll}{more}"


def _spelled(value: object) -> str:
    return "".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
