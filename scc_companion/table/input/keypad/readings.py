"""A reading is one way to cut a row of keys into phrases."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scc_companion.table import throws
from scc_companion.table.actions import Throw
from scc_companion.table.input import doubts
from scc_companion.table.input.keypad.phrase import Phrase, Sense
from scc_companion.table.input.notes import Doubt, Stroke
from scc_companion.table.position import Position

# The cost of stopping where more keys are due.
UNFINISHED = 4.0


@dataclass(frozen=True, eq=False)
class Step:
    """A whole phrase, and the table after it."""

    before: "Step | None"
    kind: str
    sense: Sense
    # How many keys have been read, up to its end.
    end: int
    start: Position
    depth: int = 0

    @cached_property
    def position(self) -> Position:
        return throws.after(self.start, self.sense.move) if self.sense.move else self.start

    @cached_property
    def scores(self) -> tuple[int, ...]:
        if self.before and not self.sense.move:
            return self.before.scores
        return doubts.scores_of(self.position.game)

    @cached_property
    def outlook(self) -> object:
        """After two steps that have this in common, the next keys mean the same."""
        position, sense, turn = self.position, self.sense, self.position.turn
        table = turn.hand, turn.held, len(turn.rolls), bool(position.resting), position.takes_real_dice
        return table, sense.needs_pause, sense.before_dice, sense.before_others

    def since(self, earlier: "Step") -> list["Step"]:
        """The steps that lead from ``earlier`` to this one."""
        found, step = [], self
        while step is not earlier and step.before:
            found.append(step)
            step = step.before
        return found[::-1]

    def fork(self, other: "Step") -> "Step":
        """The last step that the two share."""
        one = self
        while one is not other:
            one, other = (one, other) if one.depth >= other.depth else (other, one)
            assert one.before
            one = one.before
        return one


class Reading(NamedTuple):
    step: Step
    # How often each habit has been used, and those of the turn on the table, which cost nothing more in it.
    uses: dict[str, int]
    turn_habits: frozenset[str] = frozenset()
    # Without the phrase that is not whole yet.
    paid: float = 0
    phrase: Phrase | None = None
    strokes: tuple[Stroke, ...] = ()
    owed: float = 0
    # An Enter came too soon for that phrase, and has been paid for.
    stalled: bool = False
    # The numbers of the keys that are left out.
    left_out: tuple[int, ...] = ()
    # The readings that this one has outlived.
    doubts: tuple[Doubt, ...] = ()
    # The lack of a pause before the latest throw. In the turn on the table: the most of that, and the best
    # evidence of a pause inside a throw.
    haste: float = 0
    most_haste: float = 0
    longest_gap: float = 0
    # The start of each turn whose throws end elsewhere than its runs of keys, as after a missed die.
    out_of_step: tuple[Position, ...] = ()
    # What had been paid before the turn on the table, and the turns that have cost too much to be trusted.
    paid_before: float = 0
    strained: tuple[Doubt, ...] = ()

    @property
    def cost(self) -> float:
        return self.paid + self.owed

    @property
    def whole(self) -> bool:
        return self.phrase is None

    @property
    def enter_is_due(self) -> bool:
        """The throw before this one was followed by Enter."""
        return "enter_after_each_throw" in self.turn_habits and isinstance(self.step.sense.move, Throw)

    @property
    def cost_at_pause(self) -> float:
        """Stopping is unlikely where more keys are due."""
        sense = self.step.sense
        due = (
            not self.stalled if self.phrase else self.enter_is_due or (sense.left_out and sense.before_others)
        )
        return self.cost + UNFINISHED * bool(due)

    @property
    def text(self) -> str:
        return "".join(one.key for one in self.strokes)


def first_reading(position: Position, uses: dict[str, int]) -> Reading:
    return Reading(Step(None, "", Sense(whole=True), 0, position), uses)
