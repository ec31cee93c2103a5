"""Whose roll a throw of real dice is, and where it leads. Every way of playing asks here."""

from collections import Counter
from collections.abc import Sequence

from scc_companion.game import DICE
from scc_companion.table.actions import Go, Hold, Meaning, Move, Score, Throw
from scc_companion.table.position import Position


def set_aside(position: Position) -> tuple[int, ...]:
    """The faces that are aboard or held."""
    return (*position.game.rules.crew[: position.turn.hand.aboard], *position.turn.held_faces)


def dice_to_throw(position: Position) -> int:
    """How many dice the next roll of the turn on the table takes: 0 if there can be none."""
    return position.turn.dice_to_throw if position.takes_real_dice and not position.resting else 0


def counts(position: Position) -> dict[Meaning, int]:
    """All that the next throw can be, each with its number of dice."""
    found: dict[Meaning, int] = {}
    if not position.takes_real_dice:
        return found
    if usual := dice_to_throw(position):
        found["roll"] = usual
        if usual < DICE:
            found["whole_hand"] = DICE
    if position.can_pass:
        # Whoever was passed over may have a turn under way.
        if theirs := dice_to_throw(position.passed) if position.passed.takes_real_dice else DICE:
            found["next_player"] = theirs
        if not position.resting:
            found["both_dice"] = 2
            if position.game.rules.reroll == "either":
                found["one_die"] = 1
    return found


def may_be_whole_hand(position: Position, keys: str) -> bool:
    """Whether five dice that begin with ``keys`` can include all that are set aside."""
    return (Counter(set_aside(position)) - Counter(map(int, keys))).total() <= DICE - len(keys)


def newly_thrown(position: Position, faces: Sequence[int]) -> tuple[int, ...]:
    """A whole hand without the dice that stayed put."""
    rest = list(faces)
    for face in set_aside(position):
        rest.remove(face)
    return tuple(rest)


def after(position: Position, move: Move) -> Position:
    """Raises ``RuleError``."""
    match move:
        case Throw(faces, "next_player"):
            return position.passed.rolled(faces) if position.passed.takes_real_dice else position.passed
        case Throw(faces, "whole_hand"):
            return position.rolled(newly_thrown(position, faces))
        case Throw(faces, "both_dice" | "one_die", held):
            rolled = Position(position.game.hold(*held)).rolled(faces)
            return Position(rolled.game.hold()) if any(rolled.turn.held) else rolled
        case Throw(faces):
            return position.rolled(faces)
        case Score(score, next_player):
            return Position((position.passed if next_player else position).game.enter(score))
        case Hold(place):
            return Position(position.game.toggle_hold(place))
        case Go():
            return position.passed
