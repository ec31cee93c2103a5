"""Whose roll a throw of real dice is. The keypad and every other source of faces ask here."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from scc_companion.game import DICE
from scc_companion.session.moment import Moment

# The next roll of the turn; the next player's first roll; or the next roll with the dice that stayed put.
Meaning = Literal["roll", "next_player", "whole_hand"]


def set_aside(moment: Moment) -> tuple[int, ...]:
    """The faces that are aboard or held."""
    return (*moment.game.rules.crew[: moment.turn.hand.aboard], *moment.turn.held_faces)


def dice_to_throw(moment: Moment) -> int:
    """How many dice the next roll of the turn on the table takes: 0 if there can be none."""
    return moment.turn.dice_to_throw if moment.takes_real_dice and not moment.resting else 0


def meanings_of_five(moment: Moment, faces: Sequence[int]) -> list[Meaning]:
    """What five dice that begin with ``faces`` can be, where the turn has no use for five."""
    found: list[Meaning] = []
    if moment.takes_real_dice and moment.can_pass:
        found.append("next_player")
    missing = Counter(set_aside(moment)) - Counter(faces)
    if 0 < dice_to_throw(moment) < DICE and missing.total() <= DICE - len(faces):
        found.append("whole_hand")
    return found


def meanings(moment: Moment, faces: Sequence[int]) -> list[Meaning]:
    """Everything that a whole throw can be."""
    if faces and len(faces) == dice_to_throw(moment):
        return ["roll"]
    found = meanings_of_five(moment, faces) if len(faces) == DICE else []
    if len(found) > 1 and not moment.passed().takes_real_dice:  # Nobody else could have thrown them.
        return ["whole_hand"]
    return found


def newly_thrown(moment: Moment, faces: Sequence[int]) -> tuple[int, ...]:
    """A whole hand without the dice that stayed put."""
    rest = list(faces)
    for face in set_aside(moment):
        rest.remove(face)
    return tuple(rest)


def after_throw(moment: Moment, faces: Sequence[int], meaning: Meaning) -> Moment:
    if meaning == "next_player":
        passed = moment.passed()
        return passed.rolled(faces) if passed.takes_real_dice else passed
    return moment.rolled(newly_thrown(moment, faces) if meaning == "whole_hand" else faces)
