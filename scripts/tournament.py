"""Seeded games that measure the computer's players and the solver's simulation.

levels      every pair of levels plays whole games, changing seats after each
solved      the solver's simulation, beside full solutions
"""

import argparse
import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, product

from msgspec.structs import asdict, replace

from scc_companion.coach.opponents import decide
from scc_companion.coach.solver import simulation
from scc_companion.coach.solver.forecast import exact, forecast
from scc_companion.coach.solver.position import Chances, Contest
from scc_companion.coach.solver.tactics import best_spreads, cargo_spread, mixed
from scc_companion.game import FAMILY, LEVELS, MATCH, PRESETS, Game, Level, Player, Rules
from scc_companion.game.dice import throw

Solver = Callable[[Contest], Chances]

ROLL_COUNTS = {"3": (3,), "3 to 5": (3, 5, 4)}
_SHORT_MATCH = replace(MATCH, rounds=3, points_needed=2)
# Small enough to solve in full, or for two players and so exact at any length.
TABLES = (
    (3, Rules(rounds=3)),
    (3, MATCH),
    (3, Rules(scoring="points", rounds=20, reroll="either")),
    (4, _SHORT_MATCH),
    (6, replace(MATCH, rounds=2)),
    (3, Rules(rounds=2, leader_caps=True, reroll="either")),
    (3, replace(MATCH, leader_caps=True)),
    (3, replace(MATCH, tied_round="replay")),
    (4, replace(_SHORT_MATCH, tied_round="replay", leader_caps=True, best_cargo="low")),
    (3, Rules(target=12)),
    (3, Rules(target=10, leader_caps=True, reroll="either")),
    (2, Rules(target=100, leader_caps=True, reroll="either")),
    (2, Rules(rounds=20, leader_caps=True)),
    (2, replace(MATCH, rounds=20, points_needed=7, leader_caps=True, tied_round="replay")),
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


def positions(players: int, rules: Rules, rolls: str, source: random.Random) -> Iterator[Contest]:
    """The position before each turn of one game."""
    counts = (ROLL_COUNTS[rolls] * players)[:players]
    position = Contest.of(Game.new(rules, [Player(str(seat), count) for seat, count in enumerate(counts)]))
    while position.waiting:
        yield position
        rolls_allowed = position.allowed[position.waiting[0]]
        score = source.choices(position.turn.scores, cargo_spread(position.turn, rolls_allowed))[0]
        position = position.after(
            score, source.randrange(rolls_allowed) if score and rules.leader_caps else 0
        )


def error(position: Contest, truth: Sequence[float], estimate: Solver = forecast) -> float:
    """In points, for the seat whose estimate is furthest out."""
    return 100 * max(abs(chance - true) for chance, true in zip(estimate(position), truth, strict=True))


def show(players: int, rules: Rules, rolls: str, errors: Sequence[float]) -> None:
    unusual = (
        f"{field} {value}" for field, value in asdict(rules).items() if value != getattr(FAMILY, field)
    )
    table = ", ".join([f"{players} players", *unusual, f"{rolls} rolls"])
    print(
        f"{table}: worst {max(errors):.2f}, mean {sum(errors) / len(errors):.2f} of {len(errors)}", flush=True
    )


@cache
def solution(position: Contest) -> Chances:
    """Every way that the game can go, down to the last round, where the solver is exact itself."""
    if position.rules.target and position.round:
        return solution(position._replace(round=0))
    if not position.rules.goal and (least := min(position.totals)):
        return solution(position._replace(totals=tuple(total - least for total in position.totals)))
    if exact(position):
        return forecast(position)
    *_, second, top = sorted(position.totals)
    if position.rules.gives_points and top - second > position.rounds_after + 1:
        return position.shares()
    if position.round_begun or not position.rules.open_ended:
        return best_turn(position, solution)
    # The round can lead back to its own start, so it is solved again with each answer until that settles.
    guess = position.shares()
    while math.dist(guess, better := repeated_round(position, guess)) > 1e-4:
        guess = better
    return better


def best_turn(position: Contest, then: Solver) -> Chances:
    seat, turn = position.waiting[0], position.turn
    rolls, opens = position.allowed[seat], seat == position.opener
    rows = [
        [then(position.after(score, spare if score else 0)) for score in turn.scores]
        for spare in range(rolls if opens else 1)
    ]
    spreads = best_spreads(turn, [[row[seat] for row in by_score] for by_score in rows], rolls)
    return mixed(list(chain(*spreads)), list(chain(*(rows if opens else rows * rolls))))


def repeated_round(start: Contest, guess: Chances) -> Chances:
    """The chances at ``start``, if coming back to it gave ``guess``."""

    @cache
    def chances(position: Contest) -> Chances:
        if position.totals != start.totals:
            return solution(position)
        return best_turn(position, chances) if position.round_begun else guess

    return best_turn(start, chances)


def solved(games: int, source: random.Random) -> None:
    for (players, rules), rolls in product(TABLES, ROLL_COUNTS):
        met = {one for _ in range(games) for one in positions(players, rules, rolls, source)}
        if players > 2:
            errors = [error(one, solution(one)) for one in met if not exact(one)]
        else:
            errors = [error(one, solution(one), simulation.chances) for one in met]
        show(players, rules, rolls, errors)
        solution.cache_clear()


def main() -> None:
    jobs = {"levels": (levels, 10_000), "solved": (solved, 5)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs, nargs="?", default="levels")
    parser.add_argument("--games", type=int, help="for each pair or table")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    job, games = jobs[options.job]
    if options.games is not None and options.games < 1:
        parser.error("--games must be at least 1")
    job(options.games or games, random.Random(options.seed))


if __name__ == "__main__":
    main()
