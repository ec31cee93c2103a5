"""Compares the table's game with what really happened. Turns are numbered from 0, in the order of play."""

from itertools import zip_longest

from scc_companion.game import Game, Turn
from scripts.typist.script import SEATS

_NOT_BEGUN = Turn()
# How many more turns may be typed before a turn with no score is an error.
PATIENCE = 3


def turns_of(game: Game) -> list[Turn]:
    """Up to the last that has begun."""
    rounds = zip_longest(*(player.turns for player in game.players), fillvalue=_NOT_BEGUN)
    turns = [turn for round in rounds for turn in round]
    while turns and turns[-1] is _NOT_BEGUN:
        turns.pop()
    return turns


def first_wrong(game: Game, truth: list[Turn], *, final: bool) -> int | None:
    """Unless ``final``, the latest turns may still be settled by keys to come."""
    for number, (shown, true) in enumerate(zip_longest(turns_of(game), truth, fillvalue=_NOT_BEGUN)):
        later = len(truth) - 1 - number
        if shown.score != true.score and (final or later >= (PATIENCE if shown.score is None else 1)):
            return number
    return None


def only_score_is_wrong(game: Game, truth: list[Turn], wrong: int) -> bool:
    """Whether correcting that turn brings the table back in step."""
    shown = turns_of(game)
    if len(shown) != len(truth) or not shown[wrong].done:
        return False
    return all(
        one.score == true.score or (number == len(truth) - 1 and not one.done and _hands(one) == _hands(true))
        for number, (one, true) in enumerate(zip(shown, truth, strict=True))
        if number != wrong
    )


def first_difference(games: list[Game]) -> int | None:
    """The turn that a choice between these games is about."""
    columns = zip_longest(*map(turns_of, games), fillvalue=_NOT_BEGUN)
    return next((number for number, turns in enumerate(columns) if len(set(turns)) > 1), None)


def distance(game: Game, truth: list[Turn], *, midway: bool) -> float:
    """How far a reading is from the truth, of whose last turn only a part is typed if ``midway``."""
    shown = turns_of(game)
    total = 10.0 * max(len(shown) - len(truth), 0)
    for number, true in enumerate(truth):
        one = shown[number] if number < len(shown) else _NOT_BEGUN
        total += _turn_distance(one, true, over=not midway or number < len(truth) - 1)
    return total


def _turn_distance(shown: Turn, true: Turn, *, over: bool) -> float:
    if shown is true:
        return 0
    if shown.done and shown.score != true.score:
        return 10
    hands, true_hands = _hands(shown), _hands(true)
    if shown.done:
        return (0 if over else 3) + (0.5 if shown.rolls and hands != true_hands else 0)
    if hands == true_hands[: len(hands)]:
        return 1 + 0.1 * (len(true_hands) - len(hands))
    # Somebody who leaves throws out still passes through the true hands.
    return 2 if hands[-1] in true_hands else 6


def _hands(turn: Turn) -> list[tuple[int, list[int]]]:
    return [(hand.aboard, sorted(hand.cargo)) for hand in turn.hands]


def described(turn: Turn | None) -> str:
    """
    >>> from scc_companion.game import MATCH
    >>> described(Game.new(MATCH, ["Ann"]).roll(6, 5, 4, 6, 2).hold(6).roll(1).turn)
    '65462 <1 = open'
    """
    if turn is None:
        return "nothing"
    rolls = ["<" * roll.held[0] + ">" * roll.held[1] + "".join(map(str, roll.faces)) for roll in turn.rolls]
    return " ".join([*rolls, "=", "open" if turn.score is None else str(turn.score)])


def cell(number: int) -> tuple[int, int]:
    """The round and the seat."""
    return divmod(number, SEATS)
