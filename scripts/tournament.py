"""Seeded games that measure the computer's players and the solver's estimates.

levels      every pair of levels plays whole games, changing seats after each
solved      the estimates for three or more players, beside a full solution of small games
simulated   the same estimates, beside many games played on from each position
"""

import argparse
import math
import random
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations, product

from msgspec.structs import replace

from scc_companion.coach.opponents import decide
from scc_companion.coach.solver.forecast import exact, forecast
from scc_companion.coach.solver.position import TOP_RANK, Chances, Position
from scc_companion.coach.solver.tactics import best_spread, cargo_spread, mean, mixed, to_beat
from scc_companion.coach.solver.turn_rules import TurnRules
from scc_companion.game import FAMILY, LEVELS, MATCH, PRESETS, SCORES, Game, Level, Player, Rules
from scc_companion.game.dice import throw

ROLL_COUNTS = {"3": (3,), "5": (5,), "3 to 5": (3, 5, 4)}
SMALL_TABLES = (
    (3, Rules(rounds=3)),
    (3, Rules(rounds=3, reroll="either")),
    (4, Rules(rounds=2, reroll="either")),
    (3, MATCH),
    (3, Rules(scoring="points", rounds=20, reroll="either")),
    (4, replace(MATCH, rounds=3, points_needed=2)),
    (6, replace(MATCH, rounds=2)),
)
LARGE_TABLES = (
    *((players, rules, "3") for rules in (FAMILY, MATCH) for players in (3, 5, 8, 12)),
    *product(
        (4, 12), (Rules(rounds=20, reroll="either"), replace(MATCH, rounds=20, points_needed=7)), ["3 to 5"]
    ),
    *product((6, 12), (Rules(rounds=4, reroll="either"), MATCH), ["5"]),
)


def play(rules: Rules, levels: Sequence[Level], seed: int) -> Game:
    """A whole game, through the same moves and dice as at the table."""
    game = replace(Game.new(rules, [Player(level, computer=level) for level in levels]), seed=seed)
    while not game.over:
        if game.turn.hand.cargo:
            decision = decide(levels[game.seat_in_play], game)
            if decision.keeps:
                game = game.keep()
                continue
            game = game.hold(*decision.hold)
        game = game.roll(*throw(game), virtual=True)
    return game


def levels(games: int, source: random.Random) -> None:
    for (name, rules), (weaker, stronger) in product(PRESETS.items(), combinations(LEVELS, 2)):
        won = 0.0
        for number in range(games):
            seat = number % 2
            game = play(rules, (weaker, stronger) if seat else (stronger, weaker), source.getrandbits(64))
            won += (seat in game.winners) / len(game.winners)
        print(f"{name}: the {stronger} beats the {weaker} in {won / games:.1%} of {games} games", flush=True)


def positions(players: int, rules: Rules, rolls: str, source: random.Random) -> Iterator[Position]:
    """The position before each turn of one game."""
    counts = (ROLL_COUNTS[rolls] * players)[:players]
    position = Position.of(Game.new(rules, [Player(str(seat), count) for seat, count in enumerate(counts)]))
    while position.waiting:
        yield position
        spread = cargo_spread(position.turn, counts[position.waiting[0]])
        position = position.after(source.choices(SCORES, spread)[0])


def error(position: Position, truth: Sequence[float]) -> float:
    """In points, for the seat whose estimate is furthest out."""
    return 100 * max(abs(chance - true) for chance, true in zip(forecast(position), truth, strict=True))


def show(players: int, rules: Rules, rolls: str, errors: Sequence[float]) -> None:
    table = f"{players} players, {rules.scoring}, {rules.rounds} rounds, reroll {rules.reroll}, {rolls} rolls"
    print(
        f"{table}: worst {max(errors):.2f}, mean {sum(errors) / len(errors):.2f} of {len(errors)}", flush=True
    )


@cache
def solution(position: Position) -> Chances:
    """Every way that the game can go, down to the last round, where the solver is exact itself."""
    if not position.rules.points_needed and (least := min(position.totals)):
        return solution(position._replace(totals=tuple(total - least for total in position.totals)))
    if exact(position):
        return forecast(position)
    *_, second, top = sorted(position.totals)
    if position.rules.scoring == "points" and top - second > position.rounds_after + 1:
        return position.shares()
    seat, rows = position.waiting[0], [solution(position.after(score)) for score in SCORES]
    return mixed(best_spread(position.turn, [row[seat] for row in rows], position.rolls[seat]), rows)


def solved(games: int, source: random.Random) -> None:
    for (players, rules), rolls in product(SMALL_TABLES, ROLL_COUNTS):
        met = {
            one for _ in range(games) for one in positions(players, rules, rolls, source) if not exact(one)
        }
        show(players, rules, rolls, [error(position, solution(position)) for position in met])
        solution.cache_clear()


# The Admiral would take days over so many turns. These quick players also watch the whole table before
# every turn and play to win, but by rules of thumb.


@cache
def mean_turn(turn: TurnRules, rolls: int) -> float:
    return mean(cargo_spread(turn, rolls), SCORES)


@cache
def turn_in_a_race(turn: TurnRules, rolls: int, behind: int, doubt: float) -> list[float]:
    worths = [1 / (1 + math.exp((behind - score) / doubt)) for score in SCORES]
    return list(accumulate(best_spread(turn, worths, rolls)))


@cache
def falls_short(turn: TurnRules, rolls: int, gap: int) -> float:
    worths = to_beat(gap, [1.0] * len(SCORES), 0.5)
    return 1 - mean(best_spread(turn, worths, rolls), worths)


@cache
def turn_for_a_mark(
    turn: TurnRules, rolls: int, gap: int, tie: float, later: tuple[tuple[int, int], ...]
) -> list[float]:
    stands = [math.prod(falls_short(turn, their, score + lead) for their, lead in later) for score in SCORES]
    return list(accumulate(best_spread(turn, to_beat(gap, stands, tie), rolls)))


@cache
def shared_point(rules: Rules, round: int, own: int, holder: int, totals: tuple[int, ...]) -> float | None:
    """What a tie is worth beside a point alone. ``None`` when even that is worth nothing."""

    def chance(own_gain: int, holder_gain: int) -> float:
        others = list(totals)
        others.remove(own)
        others[others.index(holder)] += holder_gain
        mine, top = own + own_gain, max(own + own_gain, *others)
        left = 0 if top >= (rules.points_needed or math.inf) else rules.rounds - round - 1
        odds = [2.5**total * (total + left >= top) for total in (mine, *others)]
        return float(odds[0] / sum(odds))

    gain = chance(1, 0) - chance(0, 1)
    return math.floor(10 * (chance(1, 1) - chance(0, 1)) / gain + 0.5) / 10 if gain else None


def quick_turn(position: Position) -> list[float]:
    """The running sum of the chances of each score."""
    rules, rolls, _, (seat, *later), round_, totals, *_, best, holders = position
    turn, own, rounds_after = position.turn, totals[seat], position.rounds_after
    if rules.scoring == "points":
        holder = max([totals[other] for other in holders] or [totals[seat - 1]])
        tie = shared_point(rules, round_, own, holder, tuple(sorted(totals)))
        rivals = tuple([(rolls[other], 0) for other in later])
        return turn_for_a_mark(turn, rolls[seat], TOP_RANK + 1 if tie is None else best, tie or 0, rivals)
    if not rounds_after:
        gap = min(max(totals[:seat] + totals[seat + 1 :]) - own, TOP_RANK + 1)
        # Keeping to the three nearest rivals lets the same turns be used again.
        near = sorted((min(own - totals[other], TOP_RANK + 1), rolls[other]) for other in later)[:3]
        return turn_for_a_mark(turn, rolls[seat], max(gap, -1), 0.5, tuple((r, lead) for lead, r in near))
    doubt = 3 * math.sqrt(rounds_after + 1)
    finals = [
        total + mean_turn(turn, count) * (rounds_after + (other > seat))
        for other, (total, count) in enumerate(zip(totals, rolls, strict=True))
    ]
    own_final = finals.pop(seat)
    behind = doubt * math.log(sum([math.exp((final - own_final) / doubt) for final in finals]))
    return turn_in_a_race(turn, rolls[seat], round(behind), doubt)


def simulation(start: Position, games: int, source: random.Random) -> list[float]:
    ends = []
    for _ in range(games):
        position = start
        while position.waiting:
            position = position.after(
                SCORES[bisect(quick_turn(position), source.random(), hi=len(SCORES) - 1)]
            )
        ends.append(position.shares())
    return [sum(shares) / games for shares in zip(*ends, strict=True)]


def simulated(games: int, source: random.Random) -> None:
    for players, rules, rolls in LARGE_TABLES:
        met = list(positions(players, rules, rolls, source))
        # Early, halfway, and in the middle of each of the two final rounds.
        stages = [met[place] for place in (1, len(met) // 2, -players * 3 // 2, -players // 2 - 1)]
        show(players, rules, rolls, [error(stage, simulation(stage, games, source)) for stage in stages])
        turn_for_a_mark.cache_clear()


def main() -> None:
    jobs = {"levels": (levels, 10_000), "solved": (solved, 20), "simulated": (simulated, 20_000)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs, nargs="?", default="levels")
    parser.add_argument("--games", type=int, help="for each pair, table or position")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    job, games = jobs[options.job]
    if options.games is not None and options.games < 1:
        parser.error("--games must be at least 1")
    job(options.games or games, random.Random(options.seed))


if __name__ == "__main__":
    main()
