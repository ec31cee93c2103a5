"""The habits that are measured, by name."""

from dataclasses import dataclass
from typing import Literal

from scc_companion.game import FAMILY, MATCH, Rules
from scripts.typist.fingers import BRISK, HUNTING, SLOW, USUAL, Pace
from scripts.typist.styles import (
    Dice,
    Outcome,
    Score,
    Style,
    die_missing,
    die_too_many,
    false_start,
    stray_key,
    taken_back,
)


@dataclass(frozen=True)
class Habit:
    name: str
    # "manual" follows the manual, "steady" always departs from it in the same way, and "mixed" does not.
    kind: Literal["manual", "steady", "mixed"]
    styles: tuple[Style, ...]
    paces: tuple[Pace, ...] = (BRISK, USUAL, USUAL, SLOW)
    # How long one style and one pace last.
    lasts: Literal["game", "seat", "some turns", "turn"] = "game"
    way: Literal["dice", "scores"] = "dice"
    rules: tuple[Rules, ...] = (FAMILY, MATCH)
    sorts: bool = False
    # How often the typist falls behind, and then types three turns at once.
    falls_behind: float = 0


DICE, SCORE, NUMBER = Dice(), Score(), Score(enter=0)
NO_ENTER = Dice(enter="never")
EVERY_THROW = Dice(enter="every throw")
NO_ARROWS = Dice(arrows=False)
ALL_FIVE = Dice(faces="all five", arrows=False)
THAT_COUNT = Dice(faces="those that count", enter="every turn", arrows=False)
CREW_AND_SUM = Outcome("654 {sum}\n")
CARGO = Outcome("{0}{1}\n")
SUM_SIGN = Outcome("{0}+{1}")
SLIPS = Dice(slips=(stray_key, false_start, die_missing, die_too_many, taken_back))
PEOPLE = (DICE, DICE, SCORE, NO_ENTER, EVERY_THROW, NO_ARROWS, ALL_FIVE, THAT_COUNT, CREW_AND_SUM, CARGO)
ANY_PACE = (BRISK, USUAL, SLOW, HUNTING)

_ALL = (
    Habit("dice-brisk", "manual", (DICE,), (BRISK,)),
    Habit("dice", "manual", (DICE,), (USUAL,)),
    Habit("dice-slow", "manual", (DICE,), (SLOW,)),
    Habit("dice-hunting", "manual", (DICE,), (HUNTING,)),
    Habit("dice-sorted", "manual", (DICE,), sorts=True),
    Habit("enter-every-turn", "manual", (Dice(enter="every turn"),)),
    Habit("backspace", "manual", (Dice(slips=(taken_back,)),)),
    Habit("score", "manual", (SCORE, Score(enter_after_0=1))),
    Habit("score-hunting", "manual", (SCORE,), (HUNTING,)),
    Habit("score-catching-up", "manual", (SCORE,), falls_behind=0.3),
    Habit("plus-score", "manual", (Score(plus_up_to=12),), ANY_PACE),
    Habit("dice-or-score", "manual", (DICE, SCORE), lasts="turn"),
    Habit("just-scores", "manual", (NUMBER, Score(enter_after_0=1)), ANY_PACE, way="scores"),
    Habit("just-scores-catching-up", "manual", (NUMBER,), way="scores", falls_behind=0.3),
    Habit("just-scores-bouncing", "steady", (Score(enter=0, bounces=0.1),), way="scores"),
    Habit("just-scores-6+5", "steady", (SUM_SIGN,), way="scores"),
    Habit("score-no-enter", "steady", (NUMBER,)),
    Habit("score-no-enter-plus", "steady", (Score(enter=0, plus_up_to=6),)),
    Habit("crew-then-sum", "steady", (CREW_AND_SUM,)),
    Habit("crew-then-cargo", "steady", (Outcome("654 {0}{1}\n"),)),
    Habit("cargo-alone", "steady", (CARGO,)),
    Habit("hold-without-key", "steady", (NO_ARROWS,), rules=(MATCH,)),
    Habit("dice-no-enter", "steady", (NO_ENTER,)),
    Habit("enter-every-throw", "steady", (EVERY_THROW,)),
    Habit("all-five", "steady", (ALL_FIVE,)),
    Habit("all-five-as-they-lie", "steady", (Dice(faces="all five as they lie", arrows=False),)),
    Habit("dice-that-count", "steady", (THAT_COUNT,)),
    Habit("dice-and-score", "steady", (Dice(score_too=True),)),
    Habit("dice-then-plus", "steady", (Dice(plus_for_last=True),)),
    Habit("space-bar", "steady", (Dice(space_bar=True),)),
    Habit("dice-catching-up", "steady", (DICE,), falls_behind=0.3),
    Habit("slips", "mixed", (SLIPS,)),
    Habit("forgets-enter", "mixed", (DICE, DICE, DICE, NO_ENTER, Score(enter=0.75)), lasts="turn"),
    Habit("changing-hands", "mixed", PEOPLE, ANY_PACE, lasts="some turns"),
    Habit("each-their-own", "mixed", PEOPLE, ANY_PACE, lasts="seat"),
    Habit("anything", "mixed", (*PEOPLE, SLIPS, NUMBER), ANY_PACE, lasts="turn", falls_behind=0.05),
    Habit(
        "just-scores-anything",
        "mixed",
        (NUMBER, SCORE, SUM_SIGN, Score(enter=0.3, bounces=0.1)),
        ANY_PACE,
        lasts="turn",
        way="scores",
        falls_behind=0.1,
    ),
)
HABITS = {habit.name: habit for habit in _ALL}
