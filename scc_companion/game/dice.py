"""Virtual dice."""

import random

from scc_companion.game.game import Game
from scc_companion.game.house_rules import FACES


def throw(game: Game) -> tuple[int, ...]:
    """The faces of the next roll.

    They follow from the seed, the round, the player and the number of the roll, so neither undo nor a
    change of seats can fish for better ones.
    """
    source = random.Random(f"{game.seed}/{game.round}/{game.player.token}/{len(game.turn.rolls)}")
    return tuple(source.choices(FACES, k=game.turn.dice_to_throw))
