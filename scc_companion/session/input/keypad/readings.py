"""The ways in which a row of keys can be cut into phrases. Every key is in each of them exactly once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from scc_companion.session import throws
from scc_companion.session.actions import Hold, Throw
from scc_companion.session.input import doubts
from scc_companion.session.input.keypad.phrase import Phrase, Sense, habit_cost, haste
from scc_companion.session.input.keypad.score_phrases import FACE_KEYS
from scc_companion.session.input.notes import ENTER, HOLDS, STEADY, Choice, Doubt, Stroke
from scc_companion.session.moment import Moment

# A reading that costs less than this more than the one taken is offered, and its turn marked.
CLOSE = 7.0
# Readings that cost this much more than the best are given up.
_HOPELESS = 12.0
_MOST_READINGS = 24
_UNFINISHED = 4.0
_LEFT_OUT = 5.5
# Each time that a habit fails to show counts this much against it, and so many times count.
_ABSENT, _MOST_ABSENCES = 2.0, 2
# Evidence of a pause inside a throw and against one between two: the least of each, and of both together.
_OUT_OF_STEP = (0.7, 3.5)


@dataclass(frozen=True, eq=False)
class Step:
    """A whole phrase, and the table after it."""

    before: "Step | None"
    kind: str
    sense: Sense
    # How many keys have been read, up to its end.
    end: int
    start: Moment
    depth: int = 0

    @cached_property
    def moment(self) -> Moment:
        return throws.after(self.start, self.sense.move) if self.sense.move else self.start

    @cached_property
    def scores(self) -> tuple[int, ...]:
        if self.before and not self.sense.move:
            return self.before.scores
        return tuple(one.score for one in doubts.played(self.moment.game) if one.score is not None)

    @cached_property
    def outlook(self) -> object:
        """After two steps that have this in common, the next keys mean the same."""
        moment, sense, turn = self.moment, self.sense, self.moment.turn
        table = turn.hand, turn.held, len(turn.rolls), bool(moment.resting), moment.takes_real_dice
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
    out_of_step: tuple[Moment, ...] = ()

    @property
    def cost(self) -> float:
        return self.paid + self.owed

    @property
    def whole(self) -> bool:
        return self.phrase is None

    @property
    def cost_at_pause(self) -> float:
        """Stopping is unlikely where more keys are due."""
        sense = self.step.sense
        enter_is_due = "enter_after_each_throw" in self.turn_habits and isinstance(sense.move, Throw)
        due = not self.stalled if self.phrase else enter_is_due or (sense.left_out and sense.before_others)
        return self.cost + _UNFINISHED * bool(due)

    @property
    def text(self) -> str:
        return "".join(one.key for one in self.strokes)


def first_reading(moment: Moment, uses: dict[str, int]) -> Reading:
    return Reading(Step(None, "", Sense(whole=True), 0, moment), uses)


def differences(one: Reading, other: Reading) -> tuple[list[Step], list[Step]]:
    """The steps of each since they parted."""
    fork = one.step.fork(other.step)
    return one.step.since(fork), other.step.since(fork)


def choice(one: Reading, other: Reading) -> Choice:
    ours, theirs = ([*(step.kind for step in steps), "none"] for steps in differences(one, other))
    return next(
        (pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]), (ours[0], theirs[0])
    )


def habits_since(one: Reading, other: Reading) -> tuple[str, ...]:
    return tuple(sorted({habit for step in differences(one, other)[0] for habit in step.sense.habits}))


def rivals(best: Reading, readings: Iterable[Reading]) -> list[Reading]:
    """The close readings that give other scores and use as many keys: the likeliest for each outcome."""
    found: dict[tuple[int, ...], Reading] = {best.step.scores: best}
    for one in sorted(readings, key=lambda one: one.cost_at_pause):
        close = one.whole and one.cost_at_pause < best.cost_at_pause + CLOSE
        if close and len(one.left_out) <= len(best.left_out) and not _is_far_fetched(one, best):
            found.setdefault(one.step.scores, one)
    return list(found.values())[1 : doubts.MOST_READINGS]


def _is_far_fetched(rival: Reading, best: Reading) -> bool:
    """Against keys that follow the manual, it needs habits that have failed to show at this table.

    That never decides which reading is taken, so the same keys have the same result at any table.
    """
    strays = any(best.step.fork(rival.step).end <= key for key in set(best.left_out) - set(rival.left_out))
    if strays or set(habits_since(best, rival)) - {"bare_score"}:
        return False
    absent = -sum(min(0, best.uses.get(habit, 0)) for habit in habits_since(rival, best))
    return rival.cost + _ABSENT * absent >= best.cost + CLOSE


def doubt_about(best: Reading, others: Sequence[Reading]) -> tuple[Doubt, ...]:
    found = [(one.step.moment.game, choice(best, one), habits_since(one, best)) for one in others]
    doubt = doubts.doubt_between(best.step.moment.game, found) if found else None
    return (doubt,) if doubt else ()


def extended(
    readings: Sequence[Reading], phrases: Sequence[Phrase], stroke: Stroke, number: int
) -> list[Reading]:
    """The likeliest readings after one more key, the best first. ``number`` counts the keys from 0."""
    found: list[Reading] = []
    limit = inf
    # What is on offer stays so through the Enter that ends a turn.
    for reading in readings if stroke.key == ENTER else _joined(readings):
        longer = list(_with(reading, phrases, stroke, number, limit))
        if not longer or _may_be_stray(reading, stroke.key):
            longer.append(_skipping(reading, stroke, number))
        found += longer
        limit = min(limit, *(one.cost + _HOPELESS for one in longer))
    found.sort(key=lambda one: one.cost)
    return [one for one in found[:_MOST_READINGS] if one.cost < limit]


def _joined(readings: Sequence[Reading]) -> Iterator[Reading]:
    """No later key can tell readings with the same outlook apart, so the best goes on, with its doubt."""
    groups: dict[object, list[Reading]] = {}
    for one in readings:
        groups.setdefault((one.step.outlook, one.phrase, one.strokes), []).append(one)
    for group in groups.values():
        best, *others = sorted(group, key=lambda one: one.cost)
        if others:
            closed = [one._replace(phrase=None) for one in (best, *others)]
            kept = tuple(doubt for one in others if one.cost < best.cost + 1 for doubt in one.doubts)
            best = best._replace(doubts=kept + best.doubts + doubt_about(best, rivals(closed[0], closed)))
        yield best


def _with(
    reading: Reading, phrases: Sequence[Phrase], stroke: Stroke, number: int, limit: float
) -> Iterator[Reading]:
    if reading.phrase:
        yield from _read(reading, reading.phrase, stroke, number)
        if stroke.key not in ("0", "+"):
            return
        # A score takes the place of dice that are half typed.
        dropped = (key for key in range(reading.step.end, number) if key not in reading.left_out)
        cost = _LEFT_OUT + 1.5 * len(reading.strokes) + 2 * haste(stroke)
        reading = reading._replace(
            paid=reading.paid + cost, phrase=None, strokes=(), left_out=(*reading.left_out, *dropped)
        )
    last = reading.step.sense
    for phrase in phrases:
        weight = max(last.needs_pause, phrase.needs_pause) * bool(last.needs_pause and phrase.needs_pause)
        rush = haste(stroke) if weight else 0
        # Whoever did not pause before the last throw is not expected to pause now.
        cost = max(0, rush - reading.haste) if weight == 1 else weight * rush
        cost += last.before_dice if phrase.is_dice else last.before_others
        if reading.paid + cost < limit:
            yield from _read(reading, phrase, stroke, number, cost, rush)


def _read(
    reading: Reading, phrase: Phrase, stroke: Stroke, number: int, cost: float = 0, rush: float | None = None
) -> Iterator[Reading]:
    strokes, moment = (*reading.strokes, stroke), reading.step.moment
    for sense in phrase.read(moment, reading.text + stroke.key, strokes):
        new = [habit for habit in sense.habits if habit not in reading.turn_habits]
        owed = sense.cost + sum(habit_cost(habit, reading.uses.get(habit, 0)) for habit in new)
        longer = reading._replace(
            paid=reading.paid + cost,
            phrase=phrase,
            strokes=strokes,
            owed=owed,
            stalled=False,
            haste=reading.haste if rush is None else rush,
        )
        yield _closed(longer, phrase, sense, number + 1) if sense.whole else longer


def _closed(reading: Reading, phrase: Phrase, sense: Sense, end: int) -> Reading:
    before, move = reading.step, sense.move
    new = set(sense.habits) - reading.turn_habits
    uses = dict(reading.uses)
    for habit in sense.unlike:
        if uses.get(habit, 0) <= 0:
            uses[habit] = max(-_MOST_ABSENCES, uses.get(habit, 0) - 1)
    uses |= {habit: min(STEADY, max(0, uses.get(habit, 0)) + 1) for habit in new}
    own = isinstance(move, Throw) and move.meaning != "next_player"
    goes_on = own or not move or isinstance(move, Hold)
    keys = [key for key in range(before.end, end) if sense.left_out and key not in reading.left_out]
    gaps = [
        one.pause for one in reading.strokes[1:] if isinstance(move, Throw) and "dice_that_count" not in new
    ]
    closed = reading._replace(
        step=Step(before, phrase.kind, sense, end, before.moment, before.depth + 1),
        uses=uses,
        turn_habits=reading.turn_habits | new if goes_on else frozenset(),
        paid=reading.cost,
        phrase=None,
        strokes=(),
        owed=0,
        left_out=(*reading.left_out, *keys),
        most_haste=max(reading.most_haste * goes_on, reading.haste * isinstance(move, Throw)),
        longest_gap=max([reading.longest_gap * goes_on, *gaps]),
    )
    return _checked(closed, closed.longest_gap)


def _checked(reading: Reading, gap: float) -> Reading:
    """With the turn on the table noted if its dice do not fit the pauses."""
    least, together = _OUT_OF_STEP
    if min(gap, reading.most_haste) <= least or gap + reading.most_haste <= together:
        return reading
    moment, step = reading.step.moment, reading.step
    while step.before and step.start.spot == moment.spot and step.start.turn.rolls:
        step = step.before
    start = step.start if step.start.spot == moment.spot else step.start.passed()
    known = start in reading.out_of_step or not moment.turn.rolls
    return reading if known else reading._replace(out_of_step=(*reading.out_of_step, start))


def _may_be_stray(reading: Reading, key: str) -> bool:
    """It is a digit that no roll of the turn on the table can take."""
    return key in "789" or (
        key in FACE_KEYS and reading.whole and not throws.dice_to_throw(reading.step.moment)
    )


def _skipping(reading: Reading, stroke: Stroke, number: int) -> Reading:
    """Any reading can leave any key out, at a cost that says how little sense it makes there."""
    moment, key, kind = reading.step.moment, stroke.key, reading.phrase.kind if reading.phrase else ""
    skipping = reading._replace(left_out=(*reading.left_out, number), stalled=key == ENTER)
    if key == ENTER:
        cost = {"": 0.0, "roll": _UNFINISHED}.get(kind, _HOPELESS)
    elif key in HOLDS:
        cost = _LEFT_OUT
    elif not moment.takes_real_dice:
        cost = 3
    elif key in FACE_KEYS and not kind and not throws.dice_to_throw(moment):
        cost = 1 if number - 1 in reading.left_out else _LEFT_OUT
        skipping = _checked(skipping._replace(most_haste=max(reading.most_haste, haste(stroke))), _LEFT_OUT)
    elif key in "789":
        cost = _LEFT_OUT if kind else 7.5
    else:
        cost = _HOPELESS - 1
    return skipping._replace(paid=reading.paid + cost)
