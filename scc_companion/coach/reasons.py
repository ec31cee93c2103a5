"""Why the best choice is the best."""

from typing import Literal

from scc_companion.coach.advice import Choice
from scc_companion.coach.solver.position import Contest
from scc_companion.coach.solver.tactics import EPSILON
from scc_companion.game import Game

Reason = Literal[
    "won",  # Keeping wins the game, whatever happens next.
    "top",  # There is no better score.
    "cargo",  # No other choice scores better on average.
    "safe",  # Rolling would score better on average, but keeping wins more often.
    "cap",  # The same, where keeping leaves the others fewer rolls.
    "only_hope",  # Keeping cannot win, and rolling can.
    "bold",  # Another choice would score better on average, but this roll wins more often.
]


def reason_for(game: Game, choices: list[Choice]) -> Reason:
    """The reason for the first of ``choices``, as ``advise`` ranks them."""
    best, seat, score = choices[0], game.seat_in_play, sum(game.turn.hand.cargo)
    position = Contest.of(game)
    kept, direction = position.after(score, game.rolls_left), position.turn.direction
    scores_best = all(
        direction * (choice.expected_cargo - best.expected_cargo) <= EPSILON for choice in choices
    )
    if best.keeps:
        if len(game.players) > 1 and kept.has_won(seat):
            return "won"
        if scores_best:
            return "top" if score == position.turn.scores[-1] else "cargo"
        return "safe" if kept == position.after(score) else "cap"
    keeping = next(choice for choice in choices if choice.keeps)
    if keeping.win_chance < EPSILON < best.win_chance and not kept.can_win(seat):
        return "only_hope"
    return "cargo" if scores_best else "bold"
