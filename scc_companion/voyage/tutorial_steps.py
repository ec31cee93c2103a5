"""The tutorial's script: its sentences and its arranged dice."""

from collections.abc import Iterator
from typing import NamedTuple

from scc_companion.game import FACES, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import worded
from scc_companion.table.actions import Go, Hold, PickFace, Roll, TurnAction


class Step(NamedTuple):
    # What the child is to do. None stands for adding up the cargo.
    action: TurnAction | None
    # Without one, the table's own question is asked.
    sentence: str = ""
    dice: tuple[int, ...] = ()
    # The child may keep the cargo instead, which ends the tutorial.
    or_keep: bool = False


def steps(rules: Rules) -> Iterator[Step]:
    """The whole tutorial, for these rules."""
    ship, captain, crew = rules.crew
    # Faces that never go aboard, and cargo from the worst to the best.
    a, b, c = (face for face in FACES if face not in rules.crew)
    high = not rules.low_wins
    worst, poor, fair, good, better, best = FACES if high else FACES[::-1]
    add, none = Step(None), Step(Go())
    all_aboard = [Step(PickFace(face)) for face in rules.crew]

    def say(action: TurnAction, sentence: str, *dice: int) -> Step:
        return Step(action, sentence.format(ship=ship, captain=captain, crew=crew, best=best), dice)

    def roll(sentence: str, *dice: int) -> Step:
        return say(Roll(), sentence, *dice)

    def with_aim(sentence: str) -> str:
        """Wherever a cargo is judged, as a child would take more for better."""
        return sentence if high else " ".join([_("Low is best!"), sentence])

    yield roll(_("Ahoy! Tap the cup to roll your dice."), b, captain, c, a, c)
    yield say(PickFace(captain), _("A {captain} is the captain. Try to bring him aboard!"))
    yield say(Go(), _("The captain needs a ship first, and there is no {ship}."))
    yield roll(_("Roll again, and look for a ship."), c, ship, crew, a, b)
    yield say(PickFace(ship), _("A {ship} is the ship. Tap it!"))
    yield say(PickFace(crew), _("A {crew} is the crew. Try to bring them aboard!"))
    yield roll(_("The crew needs a captain first, so roll again."), c, captain, crew, b)
    yield say(PickFace(captain), _("Now the captain has a ship. Tap the {captain}!"))
    yield say(PickFace(crew), _("Now the crew has a captain. Tap the {crew}!"))
    yield add
    yield say(Go(), with_aim(_("That is your score! Pass the dice.")))

    if rules.reroll != "none":
        either = rules.reroll == "either"
        # The cargo comes last, so that its first die is the left one whatever goes aboard.
        yield roll(
            _("A new turn. You get three rolls."), crew, ship, captain, worst, best if either else poor
        )
        yield from all_aboard
        yield add
        if either:
            yield say(Hold(1), with_aim(_("The {best} is good. Tap it to hold it.")))
            yield roll(_("Now risk the other die: roll again!"), fair)
        else:
            weak = (
                _("That is not much. Risk it, and roll again!")
                if high
                else _("That is too much! Risk it, and roll again!")
            )
            yield roll(with_aim(weak), good, poor)
        yield add
        yield roll(_("Better! Let’s risk the last roll too."), *((poor,) if either else (worst, fair)))
        yield add
        yield say(Go(), _("Not as good this time, but the last roll stands."))

    yield roll(_("Off we go again!"), a, c, ship, b, c)
    yield Step(PickFace(ship))
    yield roll(_("Roll for the captain."), b, a, c, c)
    yield none
    yield roll(_("No {captain} yet. One more roll!"), c, a, b, b)
    yield none
    yield say(Go(), _("Splash! Everybody sinks sometimes, and that is fine."))

    yield roll(_("One last turn. Good luck!"), captain, ship, crew, fair, good)
    yield from all_aboard
    yield add
    if rules.reroll == "none":
        yield say(Go(), with_aim(_("That is your score! Pass the dice.")))
        return
    yield Step(Roll(), with_aim(_("Now you choose: keep it, or risk it?")), (best, better), or_keep=True)
    yield add
    yield say(Go(), worded(rules, _("What a treasure! Keep it."), _("What a cargo! Keep it.")))
