"""Learn to play: the real table with arranged dice, one step at a time. Nothing of it is saved."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import CREW, Game, RuleError, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import winning_line, worded
from scc_companion.session.play import Play
from scc_companion.session.scene import Action, Cue, Phase, Verb
from scc_companion.storage.settings import ChildTasks


class Step(NamedTuple):
    verb: Verb
    # Without one, the table's own question is asked.
    sentence: str = ""
    # The face to pick, or the place to hold.
    value: int = 0
    dice: tuple[int, ...] = ()
    # The child may keep the cargo instead, which ends the lesson.
    or_keep: bool = False


def _roll(sentence: str, *dice: int) -> Step:
    return Step(Verb.ROLL, sentence, dice=dice)


def steps(rules: Rules) -> Iterator[Step]:
    """The whole lesson, for these rules."""
    add, none = Step(Verb.SCORE), Step(Verb.GO)
    all_aboard = [Step(Verb.PICK, value=face) for face in CREW]

    yield _roll(_("Ahoy! Tap the cup to roll your dice."), 2, 5, 3, 1, 3)
    yield Step(Verb.PICK, _("A 5 is the captain. Try to bring him aboard!"), 5)
    yield Step(Verb.GO, _("The captain needs a ship first, and there is no 6."))
    yield _roll(_("Roll again, and look for a ship."), 3, 6, 4, 1, 2)
    yield Step(Verb.PICK, _("A 6 is the ship. Tap it!"), 6)
    yield Step(Verb.PICK, _("A 4 is the crew. Try to bring them aboard!"), 4)
    yield _roll(_("The crew needs a captain first, so roll again."), 3, 5, 4, 2)
    yield Step(Verb.PICK, _("Now the captain has a ship. Tap the 5!"), 5)
    yield Step(Verb.PICK, _("Now the crew has a captain. Tap the 4!"), 4)
    yield add
    yield Step(Verb.GO, _("That is your score! Pass the dice."))

    if rules.reroll != "none":
        either = rules.reroll == "either"
        yield _roll(_("A new turn. You get three rolls."), 4, 1, 6, 6 if either else 2, 5)
        yield from all_aboard
        yield add
        if either:
            yield Step(Verb.HOLD, _("The 6 is good. Tap it to hold it."), 1)
            yield _roll(_("Now risk the small die: roll again!"), 3)
        else:
            yield _roll(_("That is not much. Risk it, and roll again!"), 4, 2)
        yield add
        yield _roll(_("Better! Let’s risk the last roll too."), *((2,) if either else (1, 3)))
        yield add
        yield Step(Verb.GO, _("Smaller this time, but the last roll stands."))

    yield _roll(_("Off we go again!"), 1, 3, 6, 2, 3)
    yield Step(Verb.PICK, value=6)
    yield _roll(_("Roll for the captain."), 2, 1, 3, 3)
    yield none
    yield _roll(_("No 5 yet. One more roll!"), 3, 1, 2, 2)
    yield none
    yield Step(Verb.GO, _("Splash! Everybody sinks sometimes, and that is fine."))

    yield _roll(_("One last turn. Good luck!"), 5, 6, 4, 3, 4)
    yield from all_aboard
    yield add
    if rules.reroll == "none":
        yield Step(Verb.GO, _("That is your score! Pass the dice."))
        return
    yield Step(Verb.ROLL, _("Now you choose: keep it, or risk it?"), dice=(6, 5), or_keep=True)
    yield add
    praise = worded(rules, _("What a treasure! Keep it."), _("What a cargo! Keep it."))
    yield Step(Verb.GO, praise)


class Lesson(Play):
    def __init__(self, rules: Rules) -> None:
        self._steps = list(steps(rules))
        self._done = 0
        self._hint = ""
        self.closing_line = winning_line(rules)
        # Alone, a child would win every point, so the lesson adds up scores whatever the table does.
        turns = 3 if rules.reroll == "none" else 4
        game = Game.new(replace(rules, scoring="total", rounds=turns), [_("You")])
        super().__init__(
            replace(game, dice="virtual"), child_tasks=lambda name: ChildTasks(finds=True, adds=True)
        )

    @property
    def step(self) -> Step | None:
        return self._steps[self._done] if self._done < len(self._steps) else None

    @property
    def progress(self) -> float:
        return self._done / len(self._steps)

    @property
    def message(self) -> str:
        if self.step is None:
            return _("Now you know the game!") + f" {self.closing_line}"
        if self.scene.phase is Phase.TUMBLE:
            return ""
        return self._hint or self.step.sentence or super().message

    @property
    def pointers(self) -> list[Action]:
        """What the pointing hands show."""
        step, scene = self.step, self.scene
        if step is None or scene.phase is Phase.TUMBLE:
            return []
        if step.verb is Verb.PICK:
            return [Action(Verb.PICK, scene.loose.index(step.value))]
        if step.verb is Verb.SCORE:  # First at the dice, which count themselves; only then at the answer.
            return [
                Action(Verb.SCORE, sum(scene.hand.cargo)) if self.questions.helped else Action(Verb.HOLD, 1)
            ]
        return [Action(step.verb, step.value), *[Action(Verb.GO)] * step.or_keep]

    @property
    def can_undo(self) -> bool:
        return False

    def _throw(self) -> Sequence[int]:
        return self._steps[self._done - 1].dice

    def _perform(self, action: Action) -> Cue:
        step, scene, (verb, value) = self.step, self.scene, action
        self._hint = ""
        if step is None or verb is Verb.CANCEL:
            return Cue.NONE
        if step.verb is Verb.SCORE and verb in (Verb.SCORE, Verb.DIGIT, Verb.HOLD, Verb.BACK):
            cue = super()._perform(Action(Verb.CANCEL) if verb is Verb.BACK else action)
            self._done += cue is Cue.RIGHT
            return cue
        if verb is Verb.DIGIT and value in scene.loose:
            verb, value = Verb.PICK, scene.loose.index(value)
        face = scene.loose[value] if verb is Verb.PICK and value < len(scene.loose) else None
        if (verb, face or value) == (step.verb, step.value):
            self._done += 1
            return super()._perform(Action(verb, value))
        if step.or_keep and verb is Verb.GO:
            self._done = len(self._steps)
            return super()._perform(action)
        try:
            if face is not None and self.questions.wanted is not None:
                return self._pick(scene, value)  # A wrong die, which says why.
            raise RuleError(_("Nearly! Follow the hand."))
        except RuleError as hint:
            self._hint = str(hint)
            raise
