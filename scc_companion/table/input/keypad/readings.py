"""A reading is one way to cut a row of keys into phrases. Its rivals are the others that come close."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scc_companion.table import throws
from scc_companion.table.actions import Throw
from scc_companion.table.input import doubts
from scc_companion.table.input.keypad.phrase import USUAL, Phrase, Sense
from scc_companion.table.input.notes import Doubt, KindPair, Stroke
from scc_companion.table.position import Position

# The cost of stopping where more keys are due.
UNFINISHED = 4.0
# A reading that costs less than this more than the one taken is offered, and its turn marked.
_CLOSE = 7.0
# Each time that a habit has failed to show counts this much against it.
_ABSENT = 2.0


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
        awaits_dice = self.step.sense.left_out and self.step.sense.before_others
        due = not self.stalled if self.phrase else self.enter_is_due or awaits_dice
        return self.cost + UNFINISHED * bool(due)

    @property
    def text(self) -> str:
        return "".join(one.key for one in self.strokes)

    def steps_since(self, other: "Reading") -> list[Step]:
        """Its steps since the two parted."""
        return self.step.since(self.step.fork(other.step))

    def habits_since(self, other: "Reading") -> tuple[str, ...]:
        return tuple(sorted({habit for step in self.steps_since(other) for habit in step.sense.habits}))

    def choice(self, other: "Reading") -> KindPair:
        ours = [*(step.kind for step in self.steps_since(other)), "none"]
        theirs = [*(step.kind for step in other.steps_since(self)), "none"]
        pairs = list(zip(ours, theirs, strict=False))
        return next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])

    def rivals(self, readings: Iterable["Reading"]) -> list["Reading"]:
        """The close readings that give other scores: the likeliest for each outcome."""
        found = {self.step.scores: self}
        for one in sorted(readings, key=lambda one: one.cost_at_pause):
            close = one.whole and one.cost_at_pause < self.cost_at_pause + _CLOSE
            if close and not _is_far_fetched(one, self):
                found.setdefault(one.step.scores, one)
        return list(found.values())[1:]

    def doubts_among(self, readings: Iterable["Reading"]) -> tuple[Doubt, ...]:
        """One for each turn at which some of its rivals part from it."""
        taken, groups = self.step.position.game, defaultdict(list)
        for one in self.rivals(readings):
            other = (one.step.position.game, self.choice(one), one.habits_since(self))
            if alone := doubts.doubt_between(taken, [other]):
                groups[alone.round, alone.token].append(other)
        found = (doubts.doubt_between(taken, group[: doubts.MOST_READINGS - 1]) for group in groups.values())
        return tuple(filter(None, found))


def _is_far_fetched(rival: Reading, best: Reading) -> bool:
    """Against keys that follow the manual, it leaves keys out, or needs habits where none has shown.

    That never decides which reading is taken, so the same keys have the same result at any table.
    """
    strays = any(best.step.fork(rival.step).end <= key for key in set(best.left_out) - set(rival.left_out))
    if strays or set(best.habits_since(rival)) - USUAL:
        return False
    if len(rival.left_out) > len(best.left_out):
        return True
    if any(uses > 0 for habit, uses in best.uses.items() if habit not in USUAL):
        return False
    absent = -sum(min(0, best.uses.get(habit, 0)) for habit in rival.habits_since(best))
    return rival.cost + _ABSENT * absent >= best.cost + _CLOSE
