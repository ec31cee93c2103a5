"""The faces typed since the dice were last passed. The table always shows their likeliest reading."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from scc_companion.game import DICE
from scc_companion.i18n import _
from scc_companion.narration import readings as words
from scc_companion.session import throws
from scc_companion.session.actions import Go, Revise, Rewind, Score, Throw, TurnAction
from scc_companion.session.history import History, Mark
from scc_companion.session.keypad.readings import CLOSE, Reading, extended
from scc_companion.session.keypad.typist import CERTAIN
from scc_companion.session.moment import Moment
from scc_companion.session.reply import Offer, Reply

Send = Callable[[TurnAction], None]


class _Face(NamedTuple):
    face: int
    # The evidence of a pause before it.
    pause: float
    # The readings of all faces up to this one, the likeliest first.
    readings: list[Reading]


class DiceEntry:
    def __init__(self, history: History, reply: Reply, send: Send) -> None:
        self._history, self._reply, self._send = history, reply, send
        self.restart()

    def restart(self, typed: Sequence[int] = ()) -> None:
        """Take the table as it is for settled, with ``typed`` as the beginning of the next throw."""
        self._faces: list[_Face] = []
        # The pauses before the faces that were taken back, which their replacements inherit.
        self._erased: list[float] = []
        # The place in the history before each throw of the reading on show, and after the last.
        self._marks = [self._history.mark]
        self.shown = self._start = Reading(self._history.moment)
        for face in typed:
            self._append(face, -CERTAIN)
        self.shown = next((one for one in self._readings if not one.throws), self.shown)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(one.face for one in self._faces)

    @property
    def out_of_date(self) -> bool:
        """Whether the table has changed since, by other means than these faces."""
        return self._marks[-1].moment != self._history.moment

    @property
    def _readings(self) -> list[Reading]:
        return self._faces[-1].readings if self._faces else [self._start]

    def _append(self, face: int, pause: float) -> None:
        pause = pause if self._faces else CERTAIN
        if readings := extended(self._readings, face, pause):
            self._faces.append(_Face(face, pause, readings))

    def add(self, face: int, pause: float) -> None:
        self._append(face, self._erased.pop() if self._erased else pause)
        self.show(min(self._readings, key=lambda one: one.cost))

    def follow_number(self, number: int) -> None:
        """The turn's first faces come after a number that is no face."""
        self._start = self._start._replace(lone_number=number)

    def may_be_five(self, face: int) -> bool:
        """Whether the latest throw and ``face`` can still turn out to be five dice."""
        return any(
            one.five or one.ends_with("next_player", "whole_hand", None)
            for one in extended(self._readings, face, -CERTAIN)
        )

    def erase(self) -> None:
        self._erased.append(self._faces.pop().pause)
        self.show(min(self._readings, key=lambda one: one.cost), forget=False)

    def expect_rest_of_throw(self) -> None:
        """However long the next face takes, it belongs to the throw that is being typed."""
        self._erased = [-CERTAIN] if self.shown.typed else []

    def change(self, place: int, face: int) -> None:
        """Replace one of the faces of the throw that is not whole yet."""
        start = len(self._faces) - len(self.shown.typed) + place
        later, self._faces = self._faces[start:], self._faces[:start]
        for number, old in enumerate(later):
            self._append(old.face if number else face, old.pause)
        self.show(min(self._readings, key=lambda one: one.cost))

    def end_run(self) -> None:
        """The typist has paused, so a throw that is not whole has become less likely."""
        self._settle(lambda reading: reading.cost_at_pause, ())
        if warning := self._check_step():
            self._reply.note = warning
        in_one_run = self.shown.typed and self.shown.throws and self.shown.haste
        if in_one_run and not self._reply.offers and not self.shown.moment.resting:
            self._reply.note = _(
                "More dice than that roll takes: the rest begin the next. Backspace takes them back."
            )

    def end_at_enter(self) -> None:
        self._settle(lambda reading: reading.cost_at_enter, (Go(),))
        self._reply.tell(self._check_step())

    def before_last(self, count: int) -> tuple[Reading, float] | None:
        """The likeliest reading without the last ``count`` faces, and the pause before those."""
        if count > len(self._faces):
            return None
        rest = self._faces[: len(self._faces) - count]
        readings = rest[-1].readings if rest else [self._start]
        pause = self._faces[-count].pause if count else CERTAIN
        return min(readings, key=lambda one: one.cost_at_pause), pause

    def revision(self, reading: Reading, *more: TurnAction) -> Revise:
        """The action that puts ``reading``, and then ``more``, in the place of what is on show."""
        shared = self._shared(reading)
        return Revise(self._marks[shared], (*reading.throws[shared:], *more))

    def _shared(self, reading: Reading) -> int:
        pairs = zip(self.shown.throws, reading.throws, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def _settle(self, cost: Callable[[Reading], float], then: tuple[TurnAction, ...]) -> None:
        best = min(self._readings, key=cost)
        self.show(best)
        if best.asks:
            return
        rival = self._rival(cost)
        if rival and not rival.typed and not rival.left_out and cost(rival) < cost(best) + CLOSE:
            if not any(map(_is_slip, best.throws[self._shared(rival) :])) and not self._reply.offers:
                self._reply.tell(_("Taken as separate rolls."))
            self._offer(rival, then if rival.moment.can_pass and not rival.asks else ())
        if best.lone_number and len(best.throws) == 1 and not best.typed:
            self._offer_as_score(best.lone_number, then if best.moment.can_pass else ())

    def _offer_as_score(self, score: int, then: tuple[TurnAction, ...]) -> None:
        moment = self._start.moment
        more = (*self.shown.throws, *then) if Moment(moment.game.enter(score)).takes_real_dice else ()
        self._reply.news = words.not_a_score_line(score)
        self._offer_first(words.scored_label(moment.player, score), self._marks[0], Score(score), *more)

    def _check_step(self) -> str:
        """A warning, with the offer to go back to the turn's start, if the dice do not fit the pauses."""
        if self.shown.asks or not self.shown.out_of_step:
            return ""
        starts = [
            mark
            for mark, throw in zip(self._marks, self.shown.throws, strict=False)
            if throw.meaning == "next_player" or not mark.moment.turn.rolls
        ]
        self._offer_first(_("Enter these dice again"), starts[-1] if starts else self._marks[0])
        return _("A die may be missing, or be one too many.")

    def _offer_first(self, label: str, mark: Mark, *instead: TurnAction) -> None:
        others = [offer for offer in self._reply.offers if offer.label != label]
        self._reply.offers = [Offer(label, partial(self._take, Revise(mark, instead), ())), *others[:1]]

    def _rival(self, cost: Callable[[Reading], float], shared: int = 0) -> Reading | None:
        """The likeliest reading that has the first ``shared`` throws of the one on show, and not all."""
        others = (one for one in self._readings if one.throws != self.shown.throws)
        return min((one for one in others if self._shared(one) >= shared), key=cost, default=None)

    def show(self, reading: Reading, forget: bool = True) -> None:
        shared, before = self._shared(reading), self.shown
        fresh = reading.throws[shared:]
        if fresh or shared < len(before.throws):
            self._reply.clear()
        if shared < len(before.throws):
            self._send(Rewind(self._marks[shared], forget))
        del self._marks[shared + 1 :]
        for throw in fresh:
            self._send(throw)
            self._marks.append(self._history.mark)
        self.shown = reading
        if any(map(_is_slip, fresh)) and not reading.asks:
            rival = self._rival(lambda one: one.cost_at_pause, shared)
            if rival and len(rival.throws) > self._shared(rival):
                self._offer(rival, ())

    def _offer(self, rival: Reading, then: tuple[TurnAction, ...]) -> None:
        shared = self._shared(rival)
        if len(rival.throws) > shared:
            label = _label(self._marks[shared], rival.throws[shared])
            self._reply.offers = [Offer(label, partial(self._take, self.revision(rival, *then), rival.typed))]

    def _take(self, revision: Revise, typed: tuple[int, ...]) -> None:
        self._send(revision)
        self.restart(typed if throws.dice_to_throw(self._history.moment) else ())


def _is_slip(throw: Throw) -> bool:
    return throw.meaning != "roll"


def _label(mark: Mark, throw: Throw) -> str:
    moment = mark.moment
    if throw.meaning == "next_player" and moment.passed().takes_real_dice:
        return words.first_roll_label(moment.passed().player)
    if len(throw.faces) == DICE and _is_slip(throw):
        return _("One throw of five")
    return words.rolled_again_label(moment.player) if moment.turn.hand.cargo else _("Separate rolls")
