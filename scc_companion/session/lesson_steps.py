"""The lesson's script: its sentences and its arranged dice."""

from collections.abc import Iterator
from typing import NamedTuple

from scc_companion.game import CREW, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import worded
from scc_companion.session.actions import Go, Hold, PickFace, Roll, TurnAction


class Step(NamedTuple):
    # What the child is to do. None stands for adding up the cargo.
    action: TurnAction | None
    # Without one, the table's own question is asked.
    sentence: str = ""
    dice: tuple[int, ...] = ()
    # The child may keep the cargo instead, which ends the lesson.
    or_keep: bool = False


def _roll(sentence: str, *dice: int) -> Step:
    return Step(Roll(), sentence, dice)


def steps(rules: Rules) -> Iterator[Step]:
    """The whole lesson, for these rules."""
    add, none = Step(None), Step(Go())
    all_aboard = [Step(PickFace(face)) for face in CREW]

    yield _roll(_("Ahoy! Tap the cup to roll your dice."), 2, 5, 3, 1, 3)
    yield Step(PickFace(5), _("A 5 is the captain. Try to bring him aboard!"))
    yield Step(Go(), _("The captain needs a ship first, and there is no 6."))
    yield _roll(_("Roll again, and look for a ship."), 3, 6, 4, 1, 2)
    yield Step(PickFace(6), _("A 6 is the ship. Tap it!"))
    yield Step(PickFace(4), _("A 4 is the crew. Try to bring them aboard!"))
    yield _roll(_("The crew needs a captain first, so roll again."), 3, 5, 4, 2)
    yield Step(PickFace(5), _("Now the captain has a ship. Tap the 5!"))
    yield Step(PickFace(4), _("Now the crew has a captain. Tap the 4!"))
    yield add
    yield Step(Go(), _("That is your score! Pass the dice."))

    if rules.reroll != "none":
        either = rules.reroll == "either"
        yield _roll(_("A new turn. You get three rolls."), 4, 1, 6, 6 if either else 2, 5)
        yield from all_aboard
        yield add
        if either:
            yield Step(Hold(1), _("The 6 is good. Tap it to hold it."))
            yield _roll(_("Now risk the small die: roll again!"), 3)
        else:
            yield _roll(_("That is not much. Risk it, and roll again!"), 4, 2)
        yield add
        yield _roll(_("Better! Let’s risk the last roll too."), *((2,) if either else (1, 3)))
        yield add
        yield Step(Go(), _("Smaller this time, but the last roll stands."))

    yield _roll(_("Off we go again!"), 1, 3, 6, 2, 3)
    yield Step(PickFace(6))
    yield _roll(_("Roll for the captain."), 2, 1, 3, 3)
    yield none
    yield _roll(_("No 5 yet. One more roll!"), 3, 1, 2, 2)
    yield none
    yield Step(Go(), _("Splash! Everybody sinks sometimes, and that is fine."))

    yield _roll(_("One last turn. Good luck!"), 5, 6, 4, 3, 4)
    yield from all_aboard
    yield add
    if rules.reroll == "none":
        yield Step(Go(), _("That is your score! Pass the dice."))
        return
    yield Step(Roll(), _("Now you choose: keep it, or risk it?"), dice=(6, 5), or_keep=True)
    yield add
    praise = worded(rules, _("What a treasure! Keep it."), _("What a cargo! Keep it."))
    yield Step(Go(), praise)
