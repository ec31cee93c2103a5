"""The lesson and the islands' examples: arranged dice at the real table, step by step. Nothing is saved."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import FACES, Game, Player, RuleError, Rules
from scc_companion.i18n import _
from scc_companion.narration.rules import winning_line
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.actions import Action, Change, Go, Hold, Pick, PickFace, Roll, Score, TurnAction
from scc_companion.table.describe import describe
from scc_companion.table.host import Host
from scc_companion.table.remark import Cue, Remark
from scc_companion.table.state import TableState
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.turns import Turns
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.voyage.island_game import TutorialView, island_view
from scc_companion.voyage.islands import Island
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.reactions import Reaction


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


def teach(host: Host, rules: Rules) -> None:
    """Begin the lesson by itself at this host's table."""
    _lead(host, rules, [Player(_("You"))], lesson(rules))


def show_example(host: Host, island: Island, voyager: Player) -> None:
    script = example(island.key, island.rules)
    players = [island.islander(voyager), voyager] if script.before else [voyager]
    _lead(host, island.rules, players, script)


def _lead(host: Host, rules: Rules, players: list[Player], script: Script) -> None:
    if len(players) > 1:
        short = replace(rules, rounds=script.turns, points_needed=None)
    else:  # Alone, a child would win every point, so her scores are added up whatever the table does.
        short = Rules(rounds=script.turns, reroll=rules.reroll, word=rules.word, crew=rules.crew)
    game = reduce(Game.enter, script.before, Game.new(short, players))
    seated = tuple(replace(now, token=own.token) for now, own in zip(game.players, players, strict=True))
    tasks = ChildTasks(
        any(isinstance(step.action, PickFace) for step in script.steps),
        any(step.action is None for step in script.steps),
    )
    game = replace(game, dice="virtual", players=seated)
    host.lead(game, Tutorial(rules, script.steps), tasks, lambda game: None)


class Tutorial(Supervisor):
    def __init__(self, rules: Rules, steps: Sequence[Step]) -> None:
        self._rules, self._steps, self._done = rules, steps, 0

    @property
    def _step(self) -> Step | None:
        return self._steps[self._done] if self._done < len(self._steps) else None

    def dice(self, game: Game) -> Sequence[int]:
        return self._steps[self._done - 1].dice

    def check(self, action: Action) -> None:
        if isinstance(action, Change):
            raise RuleError(_("Nearly! Follow the hand."))

    def perform(self, action: TurnAction, state: TableState, turns: Turns) -> Remark:
        """Do ``action`` if it is the next step. Raises ``RuleError`` with a hint if it is not."""
        step, loose = self._step, state.visible.loose
        if step is None:
            return Remark()
        if isinstance(action, PickFace) and action.face in loose:
            action = Pick(loose.index(action.face))
        face = loose[action.place] if isinstance(action, Pick) and action.place < len(loose) else None
        if step.action is None and isinstance(action, Score | Hold):
            remark = turns.perform(action)
            self._done += state.questions.added
            return remark
        if step.action == (PickFace(face) if face else action):
            self._done += 1
            return turns.perform(action)
        if step.or_keep and action == Go():
            self._done = len(self._steps)
            return turns.perform(action)
        if face and (wanted := state.questions.wanted) is not None and loose[wanted] != face:
            turns.perform(action)  # A wrong die, which says why.
        if step.action == Roll() and action == Go() and not state.position.can_pass:
            raise RuleError(_("Nearly! The space bar rolls the dice."))
        raise RuleError(_("Nearly! Follow the hand."))

    def _message(self, view: View, state: TableState) -> str:
        if self._step is None:
            return _("Now you know how!") + f" {winning_line(self._rules)}"
        (ship, captain, crew), (left, right) = self._rules.crew, state.visible.hand.cargo or (0, 0)
        faces = {"ship": ship, "captain": captain, "crew": crew, "left": left, "right": right}
        sentence = self._step.sentence.format(sum=left + right, **faces)
        if view.cue is Cue.NUDGE:  # After the hint, she is told again what to do.
            return f"{view.message} {sentence or describe(view.visible, state.questions.helped)}"
        if not self._done:
            return _("This is an example: I chose the dice, so they do not count.") + f" {sentence}"
        usual = describe(view.visible, state.questions.helped) if view.cue is Cue.NONE else view.message
        return usual if view.cue is Cue.REFUSE else sentence or usual

    def view(self, view: View, state: TableState) -> View:
        visible, message = view.visible, "" if state.tumbling else self._message(view, state)
        glad = visible.hand.cargo or visible.phase is Phase.OVER
        return island_view(
            replace(view, title=_("An example"), message=message, spoken=message),
            Reaction("sorry" if visible.sunk else "happy" if glad else "calm"),
            TutorialView(self._done / len(self._steps), self._pointers(state), winning_line(self._rules)),
        )

    def _pointers(self, state: TableState) -> tuple[TurnAction, ...]:
        step, visible = self._step, state.visible
        if step is None or visible.phase is Phase.TUMBLE:
            return ()
        if isinstance(step.action, PickFace):
            return (Pick(visible.loose.index(step.action.face)),)
        if step.action is None:  # First at the dice, which count themselves; only then at the answer.
            return (Score(sum(visible.hand.cargo)) if state.questions.helped else Hold(1),)
        return (step.action, Go()) if step.or_keep else (step.action,)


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
    add = Step(None)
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
        cargo = worst, best if either else poor
        yield _roll(_("A new turn. You get three rolls."), crew, ship, captain, *cargo)
        yield from all_aboard
        yield add
        if either:
            yield Step(Hold(1), with_aim(_("The {right} is good. Tap it to hold it.")))
            yield _roll(_("The {right} is safe. Roll the {left} again!"), fair)
        else:
            too_little = _("{left} and {right} make only {sum}. Roll again!")
            yield _roll(with_aim(too_little if high else _("{sum} is too much. Roll again!")), good, poor)
        yield add
        worse = (poor,) if either else (worst, fair)
        yield _roll(_("{sum} is better! Let’s risk the last roll too."), *worse)
        yield add
        yield Step(Go(), _("Now it is {sum}, and the last roll stands."))

    yield _roll(_("Off we go again!"), b, captain, c, a, c)
    yield Step(Go(), _("There is no {ship}, so the {captain} has to wait for a ship."))
    yield _roll(_("Roll again, and look for a ship."), a, c, ship, b, c)
    yield Step(PickFace(ship))
    yield _roll(_("No {captain} yet. One more roll!"), c, a, b, b)
    yield Step(Go())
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
