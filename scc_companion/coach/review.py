"""The review of a game: the chances after each turn, and each player's scores as par, luck and choices."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise
from operator import call
from typing import Any, NamedTuple, cast

from scc_companion.coach.solver.forecast import exact, forecast
from scc_companion.coach.solver.position import Chances, Contest
from scc_companion.coach.solver.tactics import Hold, Tactics, holds, mean
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules, crew_search, turn_rules
from scc_companion.game import MAX_ROLLS, Game, Player, Rules, Turn

# A smaller rise would read as "from 50% to 50%".
_LEAST_RISE = 0.01


class TurnChances(NamedTuple):
    """Everybody's chances after the turn of ``seat`` in ``round``. Before the first turn there is no seat."""

    round: int
    seat: int | None
    chances: Chances


class Breakdown(NamedTuple):
    """``par + luck + choices == scored``, all counted in ranks, so that more is better under any rules."""

    scored: int
    # The mean of as many turns, played for the best cargo.
    par: Fraction
    luck: Fraction
    # What the choices gave up on average, compared with those for the best cargo. Never above 0.
    choices: Fraction

    def rounded(self) -> tuple[float, float, float]:
        """Par, luck and choices to one decimal. Luck takes up the rounding, so that they still add up."""
        par, choices = round(self.par, 1), round(self.choices, 1)
        return float(par), float(self.scored - par - choices), float(choices)


class Review(NamedTuple):
    moments: tuple[TurnChances, ...]
    # The index in ``moments`` of the greatest rise for a winner (for anybody, in an unfinished game).
    turning_point: int | None
    # The seat whose chance rose there.
    favoured: int | None
    breakdowns: tuple[Breakdown, ...]
    exact: bool


def review(
    game: Game,
    progress: Callable[[int, int], object] | None = None,
    run: Callable[[Callable[[], Any]], Any] = call,
) -> Review:
    """Review the turns that are over and count. ``progress(done, total)`` may raise to cancel.

    ``run`` does each piece of solving, and may do it in another process.
    """
    turns = list(_before_each_turn(game))
    positions = [*(position for _round, position in turns), Contest.of(game)]
    labels = [(0, None), *((round, position.waiting[0]) for round, position in turns)]
    moments: list[TurnChances] = []
    for (round, seat), position in zip(labels, positions, strict=True):
        moments.append(TurnChances(round, seat, run(partial(forecast, position))))
        if progress:
            progress(len(moments), len(positions))
    counted = game.round + 1
    breakdowns = tuple(
        run(partial(_breakdown, game.rules, one.rolls, one.turns[:counted])) for one in game.players
    )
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


def _breakdown(rules: Rules, rolls: int, turns: Sequence[Turn]) -> Breakdown:
    """The breakdown of those turns that have a score, for a player with that many rolls unless capped."""
    played = [turn for turn in turns if turn.score is not None]
    scored = sum(rules.rank(turn.score or 0) for turn in played)
    par = sum((_par(turn_rules(rules), turn.limit or rolls) for turn in played), Fraction())
    tactics, choices = _for_cargo(turn_rules(rules)), Fraction()
    for turn in played:
        if turn.entered is None and rules.reroll != "none":
            for cargo, hold, left in _choices_made(turn, turn.limit or rolls):
                best = max(tactics.worth_of(other, left) for other in holds(rules.reroll, cargo))
                choices += Fraction(tactics.worth_of(hold, left) - best)
    return Breakdown(scored, par, scored - par - choices, choices)


def _choices_made(turn: Turn, rolls: int) -> Iterator[tuple[tuple[int, ...], Hold, int]]:
    """Each cargo with a choice, what was held of it, and the rolls then left."""
    for thrown, hand in enumerate(turn.hands):
        if hand.cargo and thrown < rolls:
            hold = turn.before_roll(thrown).held_faces if thrown < len(turn.rolls) else hand.cargo
            yield hand.cargo, hold, rolls - thrown


@cache
def _for_cargo(turn: TurnRules) -> Tactics:
    return Tactics(turn, [cast(list[float], [Fraction(rank) for rank in RANKS])], MAX_ROLLS - 1)


@cache
def _par(turn: TurnRules, rolls: int) -> Fraction:
    ways, _, cargo = crew_search(turn.crew, 0, rolls)
    return Fraction(sum(map(mean, cargo, _for_cargo(turn).pairs))) / ways
