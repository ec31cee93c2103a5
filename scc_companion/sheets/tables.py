"""The tables at which a request's players sit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from scc_companion.game import MAX_PLAYERS, Player, names
from scc_companion.game.seating import USUAL_TABLE_SIZE, even_tables, split
from scc_companion.i18n import _
from scc_companion.sheets.request import Request


class Table(NamedTuple):
    # The whole request, for this table's players alone.
    request: Request
    # None for the only table.
    title: str | None


def table_title(number: int) -> str:
    return _("Table {number}").format(number=number)


def tables(request: Request) -> list[Table]:
    """One table, unless a size or a seating is given, or the players are too many for one."""
    size = request.table_size or (USUAL_TABLE_SIZE if len(request.players) > MAX_PLAYERS else MAX_PLAYERS)
    groups = split(request.players, request.seating) or even_tables(request.players, size) or [()]
    several = len(groups) > 1
    return [
        Table(
            replace(request, players=_seated(group, recolour=several), seating=()),
            table_title(number) if several else None,
        )
        for number, group in enumerate(groups, 1)
    ]


def _seated(players: Sequence[Player], recolour: bool) -> tuple[Player, ...]:
    """The second of two with one name gets a number."""
    seated: list[Player] = []
    for seat, player in enumerate(players):
        name = player.name
        if names.identity(name) in (names.identity(one.name) for one in seated):
            name = names.unique(name, [one.name for one in (*seated, *players)])
        seated.append(structs.replace(player, name=name, token=seat if recolour else player.token))
    return tuple(seated)
