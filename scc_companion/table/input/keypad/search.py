"""From the readings of the keys so far to those with one key more. Each has every key exactly once."""

from collections.abc import Iterator, Sequence
from math import inf

from scc_companion.table import throws
from scc_companion.table.actions import Hold, Throw
from scc_companion.table.input.keypad.phrase import Phrase, Sense, habit_cost, haste
from scc_companion.table.input.keypad.readings import UNFINISHED, Reading, Step
from scc_companion.table.input.keypad.score_phrases import FACE_KEYS
from scc_companion.table.input.notes import ENTER, HOLDS, STEADY, Doubt, Stroke

# Readings that cost this much more than the best are given up.
_HOPELESS = 12.0
_MOST_READINGS = 24
_LEFT_OUT = 5.5
_ENTER_MISSING = 7.0
# A turn that costs more than this is not trusted.
_STRAINED = 7.5
_MOST_ABSENCES = 2
# Evidence of a pause inside a throw and against one between two: the least of each, and of both together.
_OUT_OF_STEP = (0.7, 3.5)


def extended(
    readings: Sequence[Reading], phrases: Sequence[Phrase], stroke: Stroke, number: int
) -> list[Reading]:
    """The likeliest readings after one more key, the best first. ``number`` counts the keys from 0."""
    found: list[Reading] = []
    limit = inf
    # What is on offer stays so through the Enter that ends a turn.
    for reading in readings if stroke.key == ENTER else _joined(readings):
        longer = list(_with(reading, phrases, stroke, number, limit))
        # A digit that no roll of the turn on the table can take may be a stray.
        no_roll = reading.whole and not throws.dice_to_throw(reading.step.position)
        if not longer or stroke.key in "789" or (no_roll and stroke.key in FACE_KEYS):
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
            best = best._replace(doubts=kept + best.doubts + closed[0].doubts_among(closed))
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
        cost += _ENTER_MISSING * (reading.enter_is_due and stroke.key != ENTER)
        if reading.paid + cost < limit:
            yield from _read(reading, phrase, stroke, number, cost, rush)


def _read(
    reading: Reading, phrase: Phrase, stroke: Stroke, number: int, cost: float = 0, rush: float | None = None
) -> Iterator[Reading]:
    strokes, position = (*reading.strokes, stroke), reading.step.position
    for sense in phrase.read(position, reading.text + stroke.key, strokes):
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
    in_one_run = isinstance(move, Throw) and "dice_that_count" not in new
    gaps = [one.pause for one in reading.strokes[1:] if in_one_run]
    closed = reading._replace(
        step=Step(before, phrase.kind, sense, end, before.position, before.depth + 1),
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
    return _checked(_weighed(closed, reading, goes_on), closed.longest_gap)


def _weighed(closed: Reading, before: Reading, goes_on: bool) -> Reading:
    """The best reading of keys that no reading fits well is marked, though it has no rival."""
    step = closed.step
    if step.sense.move and closed.paid - before.paid_before > _STRAINED:
        passes = step.kind.startswith("next_") and step.start.can_pass
        position = step.start.passed if passes else step.start
        doubt = Doubt(position.spot[0], position.player.token, (None,))
        closed = closed._replace(strained=(*closed.strained, doubt), paid_before=closed.paid)
    return closed if goes_on else closed._replace(paid_before=closed.paid)


def _checked(reading: Reading, gap: float) -> Reading:
    """With the turn on the table noted if its dice do not fit the pauses."""
    least, together = _OUT_OF_STEP
    if min(gap, reading.most_haste) <= least or gap + reading.most_haste <= together:
        return reading
    position, step = reading.step.position, reading.step
    while step.before and step.start.spot == position.spot and step.start.turn.rolls:
        step = step.before
    start = step.start.passed if step.kind == "next_roll" else step.start
    known = start in reading.out_of_step or start.spot != position.spot or not position.turn.rolls
    return reading if known else reading._replace(out_of_step=(*reading.out_of_step, start))


def _skipping(reading: Reading, stroke: Stroke, number: int) -> Reading:
    """Any reading can leave any key out, at a cost that says how little sense it makes there."""
    position, key, kind = reading.step.position, stroke.key, reading.phrase.kind if reading.phrase else ""
    skipping = reading._replace(left_out=(*reading.left_out, number), stalled=key == ENTER)
    if key == ENTER:
        # After a number, Enter would have made it a score.
        idle = _LEFT_OUT * (number - 1 in reading.left_out and position.takes_real_dice)
        cost = {"": idle, "roll": UNFINISHED}.get(kind, _HOPELESS)
    elif key in HOLDS:
        cost = _LEFT_OUT
    elif not position.takes_real_dice:
        cost = 3
    elif key in FACE_KEYS and not kind and not throws.dice_to_throw(position):
        cost = 1 if number - 1 in reading.left_out else _LEFT_OUT
        skipping = _checked(skipping._replace(most_haste=max(reading.most_haste, haste(stroke))), _LEFT_OUT)
    elif key in "789":
        cost = _LEFT_OUT if kind else 7.5
    else:
        cost = _HOPELESS - 1
    return skipping._replace(paid=reading.paid + cost)
