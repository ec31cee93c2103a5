"""The review of a game: the chances after each turn, and each player's breakdown."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from scc_companion.coach.breakdown import Breakdown, breakdown
from scc_companion.coach.solver.forecast import exact, forecast
from scc_companion.coach.solver.position import Chances, Contest
from scc_companion.game import Game, Player

# A smaller rise would read as "from 50% to 50%".
_LEAST_RISE = 0.01


class TurnChances(NamedTuple):
    """Everybody's chances after the turn of ``seat`` in ``round``. Before the first turn there is no seat."""

    round: int
    seat: int | None
    chances: Chances


class Review(NamedTuple):
    moments: tuple[TurnChances, ...]
    # The index in ``moments`` of the greatest rise for a winner (for anybody, in an unfinished game).
    turning_point: int | None
    # The seat whose chance rose there.
    favoured: int | None
    breakdowns: tuple[Breakdown, ...]
    exact: bool


def review(game: Game, progress: Callable[[int, int], object] | None = None) -> Review:
    """Review the turns that are over and count. ``progress(done, total)`` may raise to cancel."""
    turns = list(_before_each_turn(game))
    positions = [*(position for _round, position in turns), Contest.of(game)]
    labels = [(0, None), *((round, position.waiting[0]) for round, position in turns)]
    moments: list[TurnChances] = []
    for (round, seat), position in zip(labels, positions, strict=True):
        moments.append(TurnChances(round, seat, forecast(position)))
        if progress:
            progress(len(moments), len(positions))
    counted = game.round + 1
    breakdowns = tuple(breakdown(game.rules, player.rolls, player.turns[:counted]) for player in game.players)
    place, favoured = _turning_point(game, moments)
    return Review(tuple(moments), place, favoured, breakdowns, all(map(exact, positions)))


def _before_each_turn(game: Game) -> Iterator[tuple[int, Contest]]:
    """The round and the position before each scored turn.

    The seating is the present one, and an early end is known from the start: neither has a time on record.
    """
    now, seated, counted = Contest.of(game), list(enumerate(game.players)), 0
    starts = ((0,) * len(game.players), *game.standings.by_round)
    for round in range(game.round + 1):
        turns = {seat: turn for seat, one in seated if (turn := one.turn(round)) and turn.score is not None}
        order = sorted(turns, key=lambda seat: not turns[seat].opens_round)
        waiting = (*order, *(game.waiting if round == game.round else ()))
        present = tuple(seat for seat, player in seated if seat in waiting or _at_table(player, round))
        stop = None if game.ends_after is None else game.ends_after - round - 1
        position = now._replace(present=present, round=counted, totals=starts[round], stop=stop).opening(
            waiting
        )
        for seat in order:
            yield round, position
            turn = turns[seat]
            spare = now.rolls[seat] - len(turn.rolls) if turn.opens_round and turn.ended else 0
            position = position.scoring(seat, turn.score or 0, spare)
        counted += not game.rules.is_replayed([player.score(round) for player in game.players])


def _at_table(player: Player, round: int) -> bool:
    """Whether ``round`` lies between the player's first score and their leaving."""
    has_come = any(turn.score is not None for turn in player.turns[: round + 1])
    return has_come and (round < player.rounds_done or not player.away)


def _turning_point(game: Game, moments: list[TurnChances]) -> tuple[int, int] | tuple[None, None]:
    """The index of the moment with the greatest rise, and the seat whose chance rose."""
    rises = [
        (after.chances[seat] - before.chances[seat], place, seat)
        for place, (before, after) in enumerate(pairwise(moments), start=1)
        for seat in game.winners or range(len(game.players))
    ]
    rise, place, seat = max(rises, default=(0.0, 0, 0))
    return (place, seat) if rise > _LEAST_RISE else (None, None)
