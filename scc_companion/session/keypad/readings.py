"""The ways in which a row of typed faces can be cut into throws, each with its cost.

A cost is minus the logarithm of a likelihood, so the cheapest reading is the likeliest. Slips cost, and so
do a pause inside a throw and the lack of one between two.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scc_companion.game import DICE, SCORES
from scc_companion.session import throws
from scc_companion.session.actions import Throw
from scc_companion.session.moment import Moment
from scc_companion.session.throws import Meaning

# Enter was forgotten, or the dice that stayed put were typed again.
_SLIP = 2.5
# After a turn's last roll, five dice have no other use.
_SLIP_AFTER_LAST_ROLL = 1.0
_LEFT_OUT = 5.5
# A hand that is typed again tends to start with what is aboard, which thrown dice seldom do.
_STARTS_WITH_HAND = 1.2
_UNFINISHED = 4.0
# A score was typed without its Enter. Dearer than any one pause, so a hesitation is never taken for it.
_LONE_NUMBER = 6.5
# Evidence of a pause inside a throw and against one between two: the least of each, and of both together.
_OUT_OF_STEP = (0.7, 3.5)
# A rival within this of the best reading is worth mentioning.
CLOSE = 5.5
_MOST_READINGS = 12


class Reading(NamedTuple):
    # The table after ``throws``.
    moment: Moment
    cost: float = 0
    throws: tuple[Throw, ...] = ()
    # The throw that is not whole yet, and whether it is taken for five dice that the turn has no use for.
    typed: tuple[int, ...] = ()
    five: bool = False
    # What the latest throw cost for following the one before without a pause.
    haste: float = 0
    # Faces since the latest throw that belong to none.
    left_out: int = 0
    # A number before the turn's first throw, which is left out and may have been a score.
    lone_number: int | None = None
    # In the turn on the table: the best evidence of a pause inside a throw, and against one between two.
    longest_gap: float = 0
    most_haste: float = 0

    @property
    def out_of_step(self) -> bool:
        """The throws end elsewhere than the runs of keys, as after a missed die or a doubled key."""
        gap = _LEFT_OUT if self.left_out else self.longest_gap
        return min(gap, self.most_haste) > _OUT_OF_STEP[0] and gap + self.most_haste > _OUT_OF_STEP[1]

    @property
    def asks(self) -> bool:
        """Its last throw has two meanings, and neither is likelier."""
        return self.ends_with(None)

    def ends_with(self, *meanings: Meaning | None) -> bool:
        """Whether the last face completed a throw with one of these meanings."""
        return bool(self.throws) and not (self.typed or self.left_out) and self.throws[-1].meaning in meanings

    @property
    def cost_at_pause(self) -> float:
        return self.cost + _UNFINISHED * bool(self.typed)

    @property
    def cost_at_enter(self) -> float:
        """Enter makes sense only where the dice can be passed."""
        return self.cost + 2 * _UNFINISHED * (bool(self.typed) or not self.moment.can_pass)


def extended(readings: Iterable[Reading], face: int, pause: float) -> list[Reading]:
    """The likeliest readings after one more face. ``pause`` is the evidence of a pause before it."""
    found = [longer for reading in readings if not reading.asks for longer in _with(reading, face, pause)]
    return sorted(found, key=lambda reading: reading.cost)[:_MOST_READINGS]


def _with(reading: Reading, face: int, pause: float) -> Iterator[Reading]:
    if reading.typed:
        longer = reading._replace(typed=(*reading.typed, face), longest_gap=max(reading.longest_gap, pause))
        yield from _finished(longer._replace(cost=reading.cost + max(0, pause)))
        number = int("".join(map(str, reading.typed)))
        if pause > 0 and number in SCORES and not (reading.moment.turn.rolls or reading.lone_number):
            yield Reading(reading.moment, reading.cost + _LONE_NUMBER, typed=(face,), lone_number=number)
        return
    moment, haste = reading.moment, max(0, -pause)
    reading = reading._replace(most_haste=max(reading.most_haste, haste))
    begun = reading._replace(typed=(face,), haste=haste, left_out=0)
    if throws.dice_to_throw(moment):
        # Whoever did not pause before the last throw is not expected to pause now.
        yield from _finished(begun._replace(cost=reading.cost + max(0, haste - reading.haste), five=False))
    else:
        yield reading._replace(cost=reading.cost + _LEFT_OUT, left_out=reading.left_out + 1)
    slip = _SLIP_AFTER_LAST_ROLL if moment.resting else _SLIP
    if moment.can_pass:  # The next turn starts afresh.
        begun = begun._replace(longest_gap=0, most_haste=haste)
    yield from _finished(begun._replace(cost=reading.cost + slip + 2 * haste, five=True))


def _finished(reading: Reading) -> Iterator[Reading]:
    """``reading`` with its typed faces as a throw once they are enough, or nothing if they cannot be one."""
    moment, faces, cost = reading.moment, reading.typed, reading.cost
    if reading.five and not throws.meanings_of_five(moment, faces):
        return
    if len(faces) < (DICE if reading.five else throws.dice_to_throw(moment)):
        yield reading
        return
    meaning, *others = throws.meanings(moment, faces)
    stayed = throws.set_aside(moment)
    if meaning == "whole_hand" and faces[: len(stayed)] == stayed:
        cost -= _STARTS_WITH_HAND * len(stayed)
    yield reading._replace(
        moment=moment if others else throws.after_throw(moment, faces, meaning),
        cost=cost,
        throws=(*reading.throws, Throw(faces, None if others else meaning)),
        typed=(),
        five=False,
    )
