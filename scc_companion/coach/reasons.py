"""Why the best choice is the best."""

from typing import Literal

from scc_companion.coach.advice import Choice
from scc_companion.coach.solver.position import TOP_SCORE, Position
from scc_companion.coach.solver.tactics import EPSILON
from scc_companion.game import Game

Reason = Literal[
    "won",  # Keeping wins the game, whatever happens next.
    "top",  # There is no higher score.
    "cargo",  # No other choice scores more on average.
    "safe",  # Rolling would score more on average, but keeping wins more often.
    "only_hope",  # Keeping cannot win, and rolling can.
    "bold",  # Another choice would score more on average, but this roll wins more often.
]


def reason_for(game: Game, choices: list[Choice]) -> Reason:
    """The reason for the first of ``choices``, as ``advise`` ranks them."""
    best, seat, score = choices[0], game.seat_in_play, sum(game.turn.hand.cargo)
    kept = Position.of(game).after(score)
    most_cargo = all(choice.expected_cargo <= best.expected_cargo + EPSILON for choice in choices)
    if best.keeps:
        if len(game.players) > 1 and kept.has_won(seat):
            return "won"
        return "top" if score == TOP_SCORE else "cargo" if most_cargo else "safe"
    keeping = next(choice for choice in choices if choice.keeps)
    if keeping.win_chance < EPSILON < best.win_chance and not kept.can_win(seat):
        return "only_hope"
    return "cargo" if most_cargo else "bold"
