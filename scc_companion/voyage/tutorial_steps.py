"""The scripts of the lesson and of the islands' examples: their sentences and their arranged dice."""

from collections.abc import Iterator
from typing import NamedTuple

from scc_companion.game import FACES, Rules
from scc_companion.i18n import _
from scc_companion.table.actions import Go, Hold, PickFace, Roll, TurnAction
from scc_companion.voyage.progress import IslandKey


class Step(NamedTuple):
    # What the child is to do. None stands for adding up the cargo.
    action: TurnAction | None
    # It may name the {ship}, {captain} and {crew}, and the cargo's {left} and {right} dice and their {sum}.
    # Without one, the table's own question is asked.
    sentence: str = ""
    dice: tuple[int, ...] = ()
    # The child may keep the cargo instead, which ends the script.
    or_keep: bool = False


class Script(NamedTuple):
    steps: tuple[Step, ...]
    # The scores that are on the board at the start: the islander's and hers in turn.
    before: tuple[int, ...] = ()
    turns: int = 1


def _roll(sentence: str, *dice: int) -> Step:
    return Step(Roll(), sentence, dice)


def example(key: IslandKey, rules: Rules) -> Script:
    """One turn that shows an island's idea. The first island has the whole lesson."""

    def turn(cargo: tuple[int, int], *steps: Step, before: tuple[int, ...] = ()) -> Script:
        opening = _("I have {score}. Now you roll!") if before else _("Tap the cup to roll your dice.")
        return Script((_roll(opening.format(score=sum(before[::2])), *rules.crew, *cargo), *steps), before)

    keep = Step(Go(), _("{left} and {right} make {sum}. Keep it!"))
    ahead = Step(Go(), _("Your {sum} beats mine. Keep it, and the point is yours!"))
    match key:
        case "lesson":
            return lesson(rules, adds=False)
        case "adding":
            return turn((3, 2), Step(None), Step(Go(), _("{left} and {right} make {sum}. Pass the dice.")))
        case "keep_or_roll":
            return turn((1, 2), _roll(_("{left} and {right} make only {sum}. Roll again!"), 6, 5), keep)
        case "holding":
            hold = Step(Hold(1), _("The {right} is good. Tap it to hold it."))
            return turn((1, 6), hold, _roll(_("The {right} is safe. Roll the {left} again!"), 5), keep)
        case "rounds":
            return turn((6, 5), ahead, before=(5,))
        case "low_cargo":
            again = _roll(_("Low is best!") + " " + _("{sum} is too much. Roll again!"), 1, 2)
            return turn((6, 5), again, ahead, before=(6,))
        case "race":
            arrives = Step(Go(), _("You had 10, and {sum} more take you to 20. Keep it!"))
            return turn((5, 5), arrives, before=(7, 10, 6))
        case "admiral":
            chase = _roll(_("Your {sum} does not beat my 10. Roll again!"), 6, 5)
            return turn((3, 4), chase, ahead, before=(10,))


def lesson(rules: Rules, adds: bool = True) -> Script:
    """The whole game from nothing. Unless the child ``adds``, the table adds up the cargo."""
    steps = tuple(step for step in _lesson_steps(rules) if adds or step.action is not None)
    return Script(steps, turns=3 if rules.reroll == "none" else 4)


def _lesson_steps(rules: Rules) -> Iterator[Step]:
    ship, captain, crew = rules.crew
    # Faces that never go aboard, and cargo from the worst to the best.
    a, b, c = (face for face in FACES if face not in rules.crew)
    high = not rules.low_wins
    worst, poor, fair, good, better, best = FACES if high else FACES[::-1]
    add, none = Step(None), Step(Go())
    all_aboard = [Step(PickFace(face)) for face in rules.crew]

    def with_aim(sentence: str) -> str:
        """Wherever a cargo is judged, as a child would take more for better."""
        return sentence if high else " ".join([_("Low is best!"), sentence])

    scored = Step(Go(), with_aim(_("{left} and {right} make {sum}. Pass the dice.")))

    yield _roll(_("Tap the cup to roll your dice."), b, ship, crew, a, b)
    yield Step(PickFace(ship), _("A {ship} is the ship. Tap it!"))
    yield _roll(_("The {crew} has to wait for a captain. Roll again!"), c, a, b, c)
    yield Step(Go(), _("The captain is a {captain}, and none of these is a {captain}."))
    yield _roll(_("No {captain} yet. One more roll!"), c, captain, crew, b)
    yield Step(PickFace(captain), _("Now the captain has a ship. Tap the {captain}!"))
    yield Step(PickFace(crew), _("Now the crew has a captain. Tap the {crew}!"))
    yield add
    yield scored

    if rules.reroll != "none":
        either = rules.reroll == "either"
        # The cargo comes last, so that its first die is the left one whatever goes aboard.
        yield _roll(
            _("A new turn. You get three rolls."), crew, ship, captain, worst, best if either else poor
        )
        yield from all_aboard
        yield add
        if either:
            yield Step(Hold(1), with_aim(_("The {right} is good. Tap it to hold it.")))
            yield _roll(_("The {right} is safe. Roll the {left} again!"), fair)
        else:
            weak = (
                _("{left} and {right} make only {sum}. Roll again!")
                if high
                else _("{sum} is too much. Roll again!")
            )
            yield _roll(with_aim(weak), good, poor)
        yield add
        yield _roll(
            _("{sum} is better! Let’s risk the last roll too."), *((poor,) if either else (worst, fair))
        )
        yield add
        yield Step(Go(), _("Now it is {sum}, and the last roll stands."))

    yield _roll(_("Off we go again!"), b, captain, c, a, c)
    yield Step(Go(), _("There is no {ship}, so the {captain} has to wait for a ship."))
    yield _roll(_("Roll again, and look for a ship."), a, c, ship, b, c)
    yield Step(PickFace(ship))
    yield _roll(_("No {captain} yet. One more roll!"), c, a, b, b)
    yield none
    yield Step(Go(), _("Splash! Everybody sinks sometimes, and that is fine."))

    yield _roll(_("One last turn. Good luck!"), captain, ship, crew, fair, good)
    yield from all_aboard
    yield add
    if rules.reroll == "none":
        yield scored
        return
    yield Step(Roll(), with_aim(_("You have {sum}. Keep it, or roll again?")), (best, better), or_keep=True)
    yield add
    yield Step(Go(), _("{left} and {right} make {sum}. Keep it!"))
