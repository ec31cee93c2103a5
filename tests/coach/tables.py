"""Games for the tests of the coach."""

import random
from itertools import product

from msgspec.structs import replace

from scc_companion import Game, Player, RuleError, Rules
from scc_companion.game import FACES, SCORES, seating
from scripts.samples import entered
from tests.strategies import reseated

ENDINGS = [
    {},
    {"target": 14},
    *(
        {"scoring": "points", "best_cargo": best, "tied_round": tied}
        for best, tied in product(["high", "low"], ["share", "replay"])
    ),
]
# Every legal combination of the five published house rules.
HOUSE_RULES = [
    {**ending, "crew": crew, "leader_caps": caps}
    for ending, crew, caps in product(ENDINGS, [(6, 5, 4), (1, 2, 3)], [False, True])
]


def table(rules, players=2, scores=(), rolls=(3,)):
    """A game in which ``scores`` have been entered, with None for a skipped turn."""
    game = Game.new(rules, [Player(f"P{seat}", rolls[seat % len(rolls)]) for seat in range(players)])
    return entered(game, *scores)


def with_cargo(game, left, right):
    return game.roll(*game.rules.crew, left, right)


def odd_evening(seed, most_players=4, most_rounds=4, house=None):
    """Every state of a game with house rules, in which people skip, come, go, move and correct."""
    source = random.Random(seed)
    rules = Rules(
        scoring=source.choice(["total", "points"]),
        rounds=source.randint(1, most_rounds),
        points_needed=source.choice([None, 1, 2, 3]),
        reroll=source.choice(["both", "either", "either", "none"]),
    )
    if house:
        rules = replace(rules, **{"scoring": "total", **house})
    game = table(rules, source.randint(1, most_players), rolls=source.choices([3, 3, 4, 5], k=3))
    states = [game]
    while not game.over:
        try:
            game = _mishap(game, source, most_players) if source.random() < 0.2 else _move(game, source)
        except RuleError:
            continue
        if house and not game.over and source.random() < 0.02:
            game = game.last_round()
        states.append(game)
    return states


def _move(game, source):
    if cargo := game.turn.hand.cargo:
        hold = source.sample(cargo, source.randint(0, 2))
        if len(hold) == 2:
            return game.keep()
        game = game.hold(*hold)
    weights = [1 + (face in game.rules.crew) for face in FACES]
    return game.roll(*source.choices(FACES, weights, k=game.turn.dice_to_throw))


def _mishap(game, source, most_players):
    count = len(game.players)
    seat, score = source.randrange(count), source.choice(SCORES)
    mishaps = [
        game.skip,
        lambda: game.enter(score),
        lambda: game.correct(source.randint(0, game.round), seat, score),
        lambda: seating.leave(game, seat),
        lambda: seating.come_back(game, seat),
        lambda: reseated(game, source.sample(range(count), count)),
        lambda: seating.join(game, Player(f"P{count}")) if count < most_players else game.skip(),
    ]
    return source.choice(mishaps)()
