"""Advice, its reason and the chances, for a game as it stands."""

from typing import Literal

from msgspec import Struct

from scc_companion.coach.solver.forecast import exact, forecast, forecast_in_turn, outcomes
from scc_companion.coach.solver.position import Contest
from scc_companion.coach.solver.tactics import EPSILON, Tactics, holds
from scc_companion.game import Game

# Two choices that are simulated on the same dice can differ by this much through chance alone.
_SIMULATION_NOISE = 0.002

Reason = Literal[
    "won",  # Keeping wins the game, whatever happens next.
    "top",  # There is no better score.
    "cargo",  # No other choice scores better on average.
    "safe",  # Rolling would score better on average, but keeping wins more often.
    "cap",  # The same, where keeping leaves the others fewer rolls.
    "only_hope",  # Keeping cannot win, and rolling can.
    "bold",  # Another choice would score better on average, but this roll wins more often.
]


class Choice(Struct, frozen=True):
    """One thing that a player can do with their cargo."""

    # The faces that stay where they are. Both means keep.
    hold: tuple[int, ...]
    # The mean score, if the rest of the turn is played for the best cargo.
    expected_cargo: float
    # The chance of winning the game, if everybody plays to win. A shared win is split evenly.
    win_chance: float

    @property
    def keeps(self) -> bool:
        return len(self.hold) == 2


def advise(game: Game) -> list[Choice]:
    """The choices of the player in turn: the best chance of winning first, and the best cargo among equals.

    >>> from scc_companion import MATCH
    >>> game = Game.new(MATCH, ["Red", "Blue"]).roll(6, 5, 4, 6, 2)
    >>> [(choice.hold, round(choice.expected_cargo, 2)) for choice in advise(game)]
    [((6,), 10.25), ((), 8.5), ((6, 2), 8.0), ((2,), 7.75)]
    """
    if game.over or not game.turn.hand.cargo:
        return []
    position, seat, left = Contest.of(game), game.seat_in_play, game.rolls_left
    turn = position.turn
    for_cargo = Tactics(turn, [[turn.direction * score for score in turn.scores]], left)
    for_win = Tactics(
        turn, [[row[seat] for row in outcomes(position, spare)] for spare in range(left + 1)], left
    )
    # A risk can be too small for a float or an estimate to show, and is still not worth taking.
    for_certain = Tactics(turn, [[position.after(score).has_won(seat) for score in turn.scores]], left)
    choices = [
        Choice(hold, float(abs(for_cargo.worth_of(hold, left))), _bounded(for_win.worth_of(hold, left)))
        for hold in holds(turn.reroll, game.turn.hand.cargo)
    ]
    ranked, noise = [], EPSILON if exact(position) else _SIMULATION_NOISE
    while choices:
        certain = [choice for choice in choices if for_certain.worth_of(choice.hold, left) == 1]
        top = max(choice.win_chance for choice in choices)
        equals = certain or [choice for choice in choices if choice.win_chance >= top - noise]
        ranked.append(max(equals, key=lambda choice: round(turn.direction * choice.expected_cargo, 9)))
        choices.remove(ranked[-1])
    return ranked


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


def win_chances(game: Game) -> tuple[float, ...]:
    """By seat, when everybody plays to win. They add up to 1: a shared win is split evenly.

    They are exact for two players and in the last round, and otherwise estimated: see ``is_exact``.

    >>> from scc_companion import MATCH
    >>> [round(chance, 6) for chance in win_chances(Game.new(MATCH, ["Red", "Blue"]))]
    [0.491821, 0.508179]
    """
    position = Contest.of(game)
    in_turn = not game.over and game.turn.rolls
    chances = forecast_in_turn(position, game.turn.hand, game.rolls_left) if in_turn else forecast(position)
    return tuple(map(_bounded, chances))


def is_exact(game: Game) -> bool:
    """Whether the chances of winning are exact rather than estimated. It solves nothing."""
    # The solver takes a turn that was interrupted by handing the dice over to start afresh.
    interrupted = any(game.players[seat].turn(game.round) for seat in game.waiting[1:])
    return exact(Contest.of(game)) and not interrupted


def _bounded(chance: float) -> float:
    """``chance`` within 0 to 1, which rounding can carry a sum just past."""
    return min(max(chance, 0.0), 1.0)
