"""Keeps the table at the likeliest reading of the keys, and asks or offers where another is close."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import chain

from msgspec.structs import replace

from scc_companion.i18n import _
from scc_companion.narration.readings import left_out_line, playing_line
from scc_companion.table import actions
from scc_companion.table.input import doubts
from scc_companion.table.input.exchange import Entry, Response, number_prompt, written
from scc_companion.table.input.keypad.dice_phrases import ALWAYS_ASKED
from scc_companion.table.input.keypad.phrase import Phrase, Sense
from scc_companion.table.input.keypad.readings import Reading, Step
from scc_companion.table.input.keypad.score_phrases import FACE_KEYS
from scc_companion.table.input.keypad.search import extended
from scc_companion.table.input.notes import CERTAIN, ENTER, HOLDS, SILENCE, STEADY, Doubt, Notes, Stroke
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, Remark

# Within this of each other, neither of two readings is likelier.
_UNDECIDED = 1.0
# The players' answer outweighs this much.
_ANSWERED = 4.0


class Keypad:
    def __init__(self, phrases: Sequence[Phrase], notes: Notes, position: Position) -> None:
        """It has not read ``notes.keys`` yet."""
        self._phrases, self._notes = phrases, notes
        self._shown = Reading(Step(None, "", Sense(whole=True), 0, position), notes.habits)
        self._strokes: list[Stroke] = []
        # The readings before each key, and after the last.
        self._stack = [[self._shown]]
        # The last step that is on the table.
        self._on_table = self._shown.step
        self._asked: list[Reading] = []
        self._waiting: list[Stroke] = []
        # The doubts about the reading on show that later keys may still settle.
        self._live: tuple[Doubt, ...] = ()
        self._settled = True
        # The pauses before the keys that were taken back, which their replacements inherit.
        self._erased: list[float] = []

    @property
    def position(self) -> Position:
        """The table as the keypad has left it."""
        return self._on_table.position

    @property
    def asking(self) -> bool:
        return bool(self._asked)

    @property
    def typed(self) -> tuple[int, ...]:
        """The dice of a throw that is not whole yet."""
        text = "" if self._asked else self._shown.text
        dice = self._shown.phrase and (self._shown.phrase.is_dice or text != "1")
        return tuple(map(int, text)) if dice and set(text) <= FACE_KEYS else ()

    @property
    def half_typed(self) -> bool:
        return not self._shown.whole

    @property
    def notes(self) -> Notes:
        shown, keys = self._shown, self._shown.strokes
        if self._asked:
            keys = (*self._strokes[self._on_table.end :], Stroke(SILENCE), *self._waiting)
        spots = ((start.spot[0], start.player.token) for start in shown.out_of_step)
        unfit = (*(Doubt(*spot, (None,)) for spot in spots), *shown.strained)
        found = (*unfit, *self._notes.doubts, *shown.doubts, *self._live)
        standing = tuple(chain(*doubts.standing(found, self.position.game).values()))
        return Notes(keys, shown.uses, self._notes.answers, standing)

    def entry(self) -> Entry:
        if self._asked:
            games = [one.step.position.game for one in self._asked]
            named = enumerate(zip(doubts.labels(games), games, strict=True))
            answers = tuple(Offer(label, actions.Answer(number), game) for number, (label, game) in named)
            waiting = (keys := written(self._waiting)) and " " + _("Waiting: {keys}.").format(keys=keys)
            return Entry(prompt=_("Which is right?") + waiting, offers=answers, asking=True)
        number = "" if self.typed else self._shown.text
        return Entry(self.typed, prompt=number_prompt(number), offers=self._offers(), can_cancel=bool(number))

    @property
    def awaits_silence(self) -> bool:
        return bool(self._waiting and self._waiting[-1].key != SILENCE) or not self._settled

    def _offers(self) -> tuple[Offer, ...]:
        game, offers = self.position.game, []
        if start := self._out_of_step():
            offers.append(Offer(_("Enter these dice again"), actions.Revise(start)))
        for spot in doubts.standing(self._live, game):
            offers += doubts.readings(self.notes, game, *spot)[1:]
        return tuple(offers[: doubts.MOST_READINGS - 1])

    def _out_of_step(self) -> Position | None:
        """The start of the latest turn, if its dice do not fit the pauses."""
        shown = self._shown
        start = shown.out_of_step[-1] if shown.out_of_step and self._settled else None
        latest = shown.step.start if shown.step.kind == "pass" and shown.whole else shown.step.position
        return start if start and start.spot == latest.spot else None

    # Keys

    def press(self, stroke: Stroke) -> Response:
        """A key that has just been pressed."""
        before, number = self._shown, len(self._strokes)
        response = self._take(stroke)
        if not self._asked and number in self._shown.left_out:
            return response.then(self._unread(stroke, before, number))
        return response

    def type(self, strokes: Iterable[Stroke]) -> Response:
        """Keys that have waited, or that stand for a button."""
        return reduce(Response.then, map(self._take, strokes), Response())

    def takes_as_one_throw(self, stroke: Stroke) -> bool:
        """Whether the latest keys and this one can still turn out to be five dice."""
        longer = extended(self._stack[-1], self._phrases, stroke, len(self._strokes))
        begun = (one for one in longer if one.strokes[1:] or one.whole)
        return any((one.phrase or one.step).kind in ("whole_hand", "next_roll") for one in begun)

    def expect_rest_of_throw(self) -> None:
        """However long the next face takes, it belongs to the throw that is being typed."""
        if self.typed:
            self._erased, self._settled = [-CERTAIN], True

    def _take(self, stroke: Stroke) -> Response:
        if self._asked:
            self._waiting.append(stroke)
            return Response(remark=Remark(Cue.NONE if stroke.key == SILENCE else Cue.NUDGE))
        if stroke.key == SILENCE:
            return Response() if self._settled else self._settle()
        if self._erased and stroke.key.isdigit():
            stroke = replace(stroke, pause=self._erased.pop())
        else:
            self._erased.clear()
        self._stack.append(extended(self._stack[-1], self._phrases, stroke, len(self._strokes)))
        self._strokes.append(stroke)
        self._settled = False
        return self._settle() if stroke.key == ENTER else self._show(self._stack[-1][0])

    def _unread(self, stroke: Stroke, before: Reading, number: int) -> Response:
        """Enter or a hold means nothing to the keypad here, so the table says why, or hurries a computer."""
        ends_a_score = before.step.end == number and before.step.sense.move and before.step.kind != "pass"
        if stroke.key not in (ENTER, *HOLDS) or (stroke.key == ENTER and ends_a_score and before.whole):
            return Response()
        if self.typed:
            line = _("Enter the rest of this roll first, or take it back with Backspace.")
            return Response(remark=Remark(Cue.NUDGE, note=line))
        if self.half_typed or self._shown.step.end > number:
            return Response()
        return Response((actions.Go() if stroke.key == ENTER else actions.Hold(HOLDS.index(stroke.key)),))

    def erase(self) -> Response | None:
        """None if the last key was no die, and nothing is half typed."""
        while self._waiting:
            if self._waiting.pop().key != SILENCE:
                return Response()
        shown = self._shown
        a_die = isinstance(shown.step.sense.move, actions.Throw) and shown.step.end == len(self._strokes)
        stray = len(self._strokes) - 1 in shown.left_out and self._strokes[-1].key.isdigit()
        if len(self._stack) < 2 or not (self._asked or a_die or stray or self.half_typed):
            return None
        self._asked, self._settled = [], True
        self._stack.pop()
        stroke = self._strokes.pop()
        if stroke.key in (ENTER, *HOLDS) and not shown.whole:
            return self.erase()
        self._erased.append(stroke.pause)
        return self._show(self._stack[-1][0], forget=False)

    def answer(self, number: int) -> Response:
        if number >= len(self._asked):
            return Response()
        chosen, waiting = self._asked[number], self._waiting
        for other in self._asked:
            if other is not chosen:
                notes = replace(self._notes, habits=chosen.uses)
                self._notes = notes.told(*chosen.choice(other), chosen.habits_since(other))
                chosen = chosen._replace(uses=self._notes.habits, out_of_step=(), strained=())
        self._asked, self._waiting, self._stack = [], [], [[chosen]]
        return self._show(chosen).then(self.type(waiting))

    # Which reading

    def _settle(self) -> Response:
        """A run of keys has ended."""
        self._settled, found = True, self._stack[-1]
        best = min(found, key=lambda one: one.cost_at_pause)
        others = best.rivals(found) if best.whole else []
        if preferred := next((one for one in others if self._is_preferred(one, best)), None):
            best = preferred._replace(paid=best.paid - 2 * _UNDECIDED)
            found[:] = [best, *(one for one in found if one is not preferred)]
        elif undecided := [one for one in others if self._is_undecided(best, one)]:
            return self._ask([best, *undecided][: doubts.MOST_READINGS])
        response = self._show(best)
        if self._out_of_step():
            return response.then(Response(remark=Remark(news=_("A die may be missing, or be one too many."))))
        if best.strokes and best.haste and self.typed and not self.position.resting:
            line = _("More dice than that roll takes: the rest begin the next. Backspace takes them back.")
            return response.then(Response(remark=Remark(note=line)))
        return response

    def _ask(self, readings: list[Reading]) -> Response:
        """The table goes back to what they share. Their order is by outcome, and so the same at any pace."""
        self._asked = sorted(readings, key=lambda one: (len(one.step.scores), one.step.scores), reverse=True)
        shared = reduce(Step.fork, (one.step for one in readings))
        then = next((one for found in self._stack for one in found if one.step is shared), readings[0])
        # No habit that is in question counts as shown.
        self._shown, self._live = readings[0]._replace(uses=then.uses), ()
        return self._move_table(shared, forget=True).then(Response(remark=Remark(Cue.NUDGE)))

    def _is_preferred(self, rival: Reading, best: Reading) -> bool:
        near = rival.cost < best.cost + _ANSWERED or _always_asked(best, rival)
        return near and rival.choice(best) in self._notes.answers

    def _is_undecided(self, best: Reading, rival: Reading) -> bool:
        near = rival.cost_at_pause < best.cost_at_pause + _UNDECIDED or _always_asked(best, rival)
        if not near or best.choice(rival) in self._notes.answers:
            return False
        # The keys to come may yet tell, or a steady habit does.
        goes_on = any(not one.whole and one.cost < best.cost + _UNDECIDED for one in self._stack[-1])
        ours = max((best.uses.get(habit, 0) for habit in best.habits_since(rival)), default=0)
        theirs = max((best.uses.get(habit, 0) for habit in rival.habits_since(best)), default=0)
        return not (goes_on and self._strokes[-1].key != ENTER) and not ours == STEADY > theirs

    def _show(self, reading: Reading, forget: bool = True) -> Response:
        known = self._shown.left_out if self._on_table is self._shown.step else ()
        self._shown = reading
        ended = reading.whole or (self._settled and self._strokes[-1:] and self._strokes[-1].key == ENTER)
        self._live = reading.doubts_among(self._stack[-1]) if ended else ()
        response = self._move_table(reading.step, forget)
        # A move clears the message line, so what was left out since the move before is said again.
        step = reading.step.before if response.actions else None
        while step and step.before and not step.sense.move:
            step = step.before
        since = step.end if step else len(self._strokes)
        told = [key for key in sorted(reading.left_out) if key not in known or key >= since]
        keys = "".join(one.key for key in told if (one := self._strokes[key]).key not in (ENTER, *HOLDS))
        return response.then(Response(remark=self._left_out(keys))) if keys and forget else response

    def _left_out(self, keys: str) -> Remark:
        step, position, line = self._shown.step, self.position, left_out_line(keys)
        if (step.sense.move or step.kind == "bounce") and step.end == len(self._strokes):
            return Remark(news=line)
        if position.player.computer and not position.over:
            return Remark(Cue.NUDGE, line, f"{line} {playing_line(position.player)}")
        if step.kind == "score" and step.sense.left_out and step.end == len(self._strokes):
            line += " " + _("A turn scores 0, or 2 to 12.")
        elif keys[-1] in "789" and self.typed:
            line += " " + _("A die shows 1 to 6.")
        return Remark(Cue.NUDGE, line)

    def _move_table(self, step: Step, forget: bool) -> Response:
        fork, before, self._on_table = step.fork(self._on_table), self._on_table, step
        back = [actions.Rewind(fork.position, forget)] if before.position is not fork.position else []
        moves = [actions.Record(one.sense.move) for one in step.since(fork) if one.sense.move]
        return Response((*back, *moves))


def _always_asked(one: Reading, other: Reading) -> bool:
    """They agree up to their last throw or score, and those two are a pair that is asked about."""
    last = [
        next((step for step in reversed(steps) if step.sense.move and step.kind != "pass"), None)
        for steps in (one.steps_since(other), other.steps_since(one))
    ]
    kinds = {step.kind for step in last if step}
    return kinds in ALWAYS_ASKED and len({step.before.scores for step in last if step and step.before}) == 1
