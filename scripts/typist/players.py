"""What really happens at the table: the dice, and what people choose to do with them."""

from random import Random
from typing import NamedTuple

from scc_companion.game import FACES, ROLLS, Game, Turn


class Temper(NamedTuple):
    """The least cargo that somebody keeps, and the least die that they hold."""

    keeps: int
    holds: int

    @classmethod
    def drawn(cls, random: Random) -> "Temper":
        return cls(random.choice((6, 7, 7, 8, 8, 9, 10)), random.choice((4, 4, 5, 5, 6)))


def play_turn(game: Game, temper: Temper, random: Random, *, sort: bool) -> Turn:
    """The next turn, to its end. Each throw's faces are in the order in which they are read out."""
    turn, rules = Turn(), game.rules
    while not turn.done:
        if cargo := turn.hand.cargo:
            wanted = temper.keeps + random.choice((-2, -1, 0, 0, 0, 0, 0, 0, 1))
            if rules.gives_points and random.random() < 0.8:
                wanted = max(wanted, game.score_to_beat or 0)
            if sum(cargo) >= wanted:
                return turn.keep()
            if rules.reroll == "either":
                worth_it = max(cargo) >= temper.holds
                turn = turn.hold(turn.places_of([max(cargo)] if worth_it else []), rules)
        faces = random.choices(FACES, k=turn.dice_to_throw)
        turn = turn.roll(sorted(faces, reverse=True) if sort else faces, rules, ROLLS)
    return turn
