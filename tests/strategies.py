"""Games in any state that a table can reach."""

import contextlib

from hypothesis import strategies as st
from msgspec.structs import replace

from scc_companion import Game, Player, RuleError, Rules
from scc_companion.game import SCORES, seating

rules = st.builds(
    Rules,
    scoring=st.sampled_from(["total", "points"]),
    rounds=st.integers(1, 5),
    points_needed=st.none() | st.integers(1, 3),
    reroll=st.sampled_from(["both", "either", "none"]),
)


def new_game(rules, source):
    players = [Player(f"P{seat}", rolls=source.choice([3, 3, 4, 5])) for seat in range(source.randint(1, 4))]
    return replace(Game.new(rules, players), seed=source.randrange(1000))


def reseated(game, order):
    return replace(game, players=tuple(game.players[seat] for seat in order))


def any_move(game, source):
    """The game after a random move, or unchanged if the rules refuse it."""
    seats = range(len(game.players))
    seat, score = source.choice(seats), source.choice(SCORES)
    moves = [
        *[lambda: game.roll(*source.choices([1, 2, 3, 4, 4, 5, 5, 6, 6], k=game.turn.dice_to_throw))] * 12,
        *[lambda: game.toggle_hold(source.randrange(2)), game.keep, lambda: game.enter(score)] * 3,
        *[lambda: game.correct(source.randrange(game.rules.rounds), seat, score)] * 3,
        game.skip,
        lambda: seating.join(game, Player(f"Late {source.randrange(3)}")),
        lambda: seating.leave(game, seat),
        lambda: seating.come_back(game, seat),
        lambda: reseated(game, source.sample(seats, len(seats))),
    ]
    with contextlib.suppress(RuleError):
        return source.choice(moves)()
    return game
