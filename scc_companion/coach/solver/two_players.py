"""Exact chances for two players at the start of a round.

What one wins the other loses, so one number describes a position. The recursion is at most 40 turns deep.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from scc_companion.coach.solver.position import TOP_RANK, Chances, Contest
from scc_companion.coach.solver.tactics import to_beat, turn_worth
from scc_companion.coach.solver.turn_rules import RANKS, TurnRules

# A replayed round's worth is found by repetition, which ends when it moves by less than this.
_SETTLED = 1e-14


def chances(position: Contest) -> Chances:
    first = position.present[0]
    second = 1 - first
    rules, turn, rolls = position.rules, position.turn, position.rolls[first]
    own, other, rounds = position.totals[first], position.totals[second], position.rounds_after + 1
    # The second player's rolls, by those that the first leaves unused. Somebody who has left has none.
    spares = range(rolls if rules.leader_caps else 1)
    replies = tuple(position.capped(spare)[second] * (second in position.present) for spare in spares)
    if rules.target:
        from scc_companion.coach.solver import race

        chance = float(race.chances(turn, rolls, replies, rules.target)[own, other]) if replies[0] else 1.0
    elif rules.gives_points:
        needed = rules.goal or rules.rounds + 1
        chance = _for_points(turn, rolls, replies, position.rules.replays_ties)(
            rounds, needed - own, needed - other
        )
    else:
        chance = _for_totals(turn, rolls, replies)(rounds, own - other)
    return (chance, 1 - chance) if first == 0 else (1 - chance, chance)


def _result(lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)


@lru_cache(maxsize=4)
def _for_totals(turn: TurnRules, rolls: int, replies: tuple[int, ...]) -> Callable[[int, int], float]:
    @cache
    def chance(rounds: int, lead: int) -> float:
        """For the first player, with that many rounds left."""
        if not rounds or abs(lead) > TOP_RANK * rounds:
            return _result(lead)
        worths = [[after_first(rounds, lead + score, reply) for score in RANKS] for reply in replies]
        return turn_worth(turn, worths, rolls)

    @cache
    def after_first(rounds: int, lead: int, reply: int) -> float:
        """The same once the first player has scored and left the second ``reply`` rolls."""
        if not reply:
            return chance(rounds - 1, lead)
        if not -TOP_RANK * (rounds - 1) <= lead <= TOP_RANK * rounds:
            return _result(lead)
        return 1 - turn_worth(turn, [[1 - chance(rounds - 1, lead - score) for score in RANKS]], reply)

    return chance


@lru_cache(maxsize=4)
def _for_points(
    turn: TurnRules, rolls: int, replies: tuple[int, ...], replays_ties: bool
) -> Callable[[int, int, int], float]:
    ones = [1.0] * len(RANKS)

    @cache
    def first_takes(tie: float) -> float:
        """The worth of a round to its first player: 1 for winning it, ``tie`` for a tie and 0 for losing."""
        worths = [
            [1 - turn_worth(turn, [to_beat(rank, ones, 1 - tie)], reply) for rank in RANKS]
            for reply in replies
        ]
        return turn_worth(turn, worths, rolls)

    @cache
    def replayed() -> float:
        """The worth of a round in which a tie is worth as much as the round itself."""
        tie = 0.5
        while abs(first_takes(tie) - tie) > _SETTLED:
            tie = first_takes(tie)
        return tie

    @cache
    def chance(rounds: int, first: int, second: int) -> float:
        """For the first player, given the points that each still lacks."""
        lacking = min(first, second)
        if not rounds or lacking <= 0 or abs(second - first) > rounds:
            return _result(second - first)
        if lacking > rounds:  # The target is out of reach, so positions with the same lead are the same.
            return chance(rounds, first - lacking + rounds, second - lacking + rounds)
        won = chance(rounds - 1, first - 1, second)
        if not replies[0] or won == (lost := chance(rounds - 1, first, second - 1)):
            return won
        if replays_ties:
            return lost + (won - lost) * replayed()
        tied = chance(rounds - 1, first - 1, second - 1)
        return lost + (won - lost) * first_takes((tied - lost) / (won - lost))

    return chance
