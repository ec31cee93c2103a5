"""Whose roll a throw of real dice is, and where it leads. Every way of playing asks here."""

from collections import Counter
from collections.abc import Sequence

from scc_companion.game import DICE
from scc_companion.session.actions import Go, Hold, Meaning, Move, Score, Throw
from scc_companion.session.moment import Moment


def set_aside(moment: Moment) -> tuple[int, ...]:
    """The faces that are aboard or held."""
    return (*moment.game.rules.crew[: moment.turn.hand.aboard], *moment.turn.held_faces)


def dice_to_throw(moment: Moment) -> int:
    """How many dice the next roll of the turn on the table takes: 0 if there can be none."""
    return moment.turn.dice_to_throw if moment.takes_real_dice and not moment.resting else 0


def counts(moment: Moment) -> dict[Meaning, int]:
    """All that the next throw can be, each with its number of dice."""
    found: dict[Meaning, int] = {}
    if not moment.takes_real_dice:
        return found
    if usual := dice_to_throw(moment):
        found["roll"] = usual
        if usual < DICE:
            found["whole_hand"] = DICE
    if moment.can_pass:
        found["next_player"] = DICE
        if not moment.resting:
            found["both_dice"] = 2
            if moment.game.rules.reroll == "either":
                found["one_die"] = 1
    return found


def may_be_whole_hand(moment: Moment, faces: Sequence[int]) -> bool:
    """Whether five dice that begin with ``faces`` can include all that are set aside."""
    return (Counter(set_aside(moment)) - Counter(faces)).total() <= DICE - len(faces)


def newly_thrown(moment: Moment, faces: Sequence[int]) -> tuple[int, ...]:
    """A whole hand without the dice that stayed put."""
    rest = list(faces)
    for face in set_aside(moment):
        rest.remove(face)
    return tuple(rest)


def after(moment: Moment, move: Move) -> Moment:
    """Raises ``RuleError``."""
    match move:
        case Throw(faces, "next_player"):
            passed = moment.passed()
            return passed.rolled(faces) if passed.takes_real_dice else passed
        case Throw(faces, "whole_hand"):
            return moment.rolled(newly_thrown(moment, faces))
        case Throw(faces, "both_dice" | "one_die", held):
            return Moment(moment.game.hold(*held)).rolled(faces).released()
        case Throw(faces):
            return moment.rolled(faces)
        case Score(score, next_player):
            return Moment((moment.passed() if next_player else moment).game.enter(score))
        case Hold(place):
            return Moment(moment.game.toggle_hold(place))
        case Go():
            return moment.passed()
