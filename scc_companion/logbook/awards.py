"""One award for everybody: true of their play, and different from the others' where it can be."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from scc_companion.game import Game
from scc_companion.logbook.feats import HIGHEST, KINDS, Kind, feats

_MERIT = {kind: len(KINDS) - rank for rank, kind in enumerate(KINDS)}


class Award(NamedTuple):
    kind: Kind
    figure: int


def awards(game: Game) -> tuple[Award, ...]:
    """By seat. A game that is not over has none."""
    return share_out(feats(game), game.winners) if game.over else ()


def combined(games: Iterable[Mapping[Kind, int]]) -> dict[Kind, int]:
    """One player's feats over several games."""
    figures: dict[Kind, int] = {}
    for game in games:
        for kind, figure in game.items():
            so_far = figures.get(kind, 0)
            figures[kind] = max(so_far, figure) if kind in HIGHEST else so_far + figure
    return figures


def share_out(players: Sequence[Mapping[Kind, int]], winners: Collection[int]) -> tuple[Award, ...]:
    """One of each player's feats, with as many different kinds as there can be.

    A remarkable feat goes to whoever has the highest figure, and among equals to one who did not win.
    """
    highest = {kind: max(one.get(kind, 0) for one in players) for kind in set().union(*players)}
    claims = sorted(
        (-_MERIT[kind] * (1 + figure / highest[kind]), player in winners, player, kind)
        for player, figures in enumerate(players)
        for kind, figure in figures.items()
    )
    wishes: list[list[Kind]] = [[] for _player in players]
    holders: dict[Kind, int] = {}
    for _merit, _won, player, kind in claims:
        wishes[player].append(kind)
        if kind not in holders and player not in holders.values():
            holders[kind] = player
    for player in range(len(players)):
        if player not in holders.values():
            _make_room(player, wishes, holders, set())
    given = {player: kind for kind, player in holders.items()}
    for player, kinds in enumerate(wishes):
        given.setdefault(player, min(kinds, key=list(given.values()).count))
    return tuple(Award(given[player], figures[given[player]]) for player, figures in enumerate(players))


def _make_room(player: int, wishes: list[list[Kind]], holders: dict[Kind, int], tried: set[Kind]) -> bool:
    """Find ``player`` a kind by moving others on to their next: an augmenting path of the matching."""
    for kind in sorted(wishes[player], key=holders.__contains__):
        if kind not in tried:
            tried.add(kind)
            if kind not in holders or _make_room(holders[kind], wishes, holders, tried):
                holders[kind] = player
                return True
    return False
