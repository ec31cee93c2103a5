"""A phrase is a few keys that mean one move. This is what the tables of phrases are made of.

A cost is minus the logarithm of a likelihood, so the cheapest reading is the likeliest.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from scc_companion.table.actions import Move
from scc_companion.table.input.notes import Stroke
from scc_companion.table.position import Position

# What each habit costs at a table that has not shown it yet.
HABITS = {
    "bare_score": 2.0,
    "score_without_enter": 3.0,
    "dice_without_enter": 2.5,
    "last_roll_without_enter": 1.0,
    "enter_after_each_throw": 3.0,
    "whole_hand": 2.5,
    "hold_without_key": 1.5,
    "sum_again": 1.2,
    "sum_of_later_roll": 3.0,
    "crew_then_sum": 2.5,
    "cargo_alone": 2.5,
    "dice_that_count": 3.5,
    "bouncing_key": 1.0,
    "adds_with_plus": 0.5,
}
# The manual allows these.
USUAL = frozenset(["bare_score", "last_roll_without_enter"])
# No reading that has another way on takes this one.
NEVER = 20.0


def habit_cost(habit: str, uses: int) -> float:
    return HABITS[habit] * (0.15 + 0.85 / (1 + max(0, uses)))


class Sense(NamedTuple):
    """What a phrase's keys so far can mean."""

    cost: float = 0
    habits: tuple[str, ...] = ()
    # Otherwise more keys must follow.
    whole: bool = False
    move: Move | None = None
    # Its keys are no die and no score.
    left_out: bool = False
    # How much the lack of a pause after it counts against it.
    needs_pause: float = 0
    # What it costs besides if dice follow it, and if anything else does.
    before_dice: float = 0
    before_others: float = 0
    # The habits that would have made these keys otherwise.
    unlike: tuple[str, ...] = ()

    def plus(self, cost: float, *habits: str) -> "Sense":
        return self._replace(cost=self.cost + cost, habits=(*self.habits, *habits))


def ends(move: Move | None, cost: float = 0, *habits: str) -> Sense:
    return Sense(cost, habits, True, move)


class Phrase(NamedTuple):
    # Players' answers are remembered by these names.
    kind: str
    # Gets the keys as text and as strokes. Nothing is yielded for keys that are not this phrase.
    read: Callable[[Position, str, Sequence[Stroke]], Iterable[Sense]]
    # How much the lack of a pause before it counts against it.
    needs_pause: float = 2
    # It is a throw, or a hold for one.
    is_dice: bool = False


def hesitation(strokes: Iterable[Stroke]) -> float:
    """The cost of the pauses before keys that belong to one run."""
    # Anybody may stop to look at the dice again, so the longest pause says little more than a long one.
    costs = [min(one.pause, 2 + one.pause / 3) for one in strokes if one.pause > 0]
    # And several pauses may all be one slow typist who has taken over the keyboard.
    return max(costs) + (sum(costs) - max(costs)) / 3 if costs else 0


def haste(stroke: Stroke) -> float:
    """The cost of the lack of a pause before a key that begins a run."""
    return max(0, -stroke.pause)
