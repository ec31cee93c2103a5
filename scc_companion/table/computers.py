"""The computer's turns, one step at a time and at a pace that can be followed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from scc_companion.game import Game
from scc_companion.storage.settings import Pace
from scc_companion.table import actions
from scc_companion.table.position import Position
from scc_companion.table.remark import Remark
from scc_companion.table.runtime import Pending
from scc_companion.table.state import TableState
from scc_companion.table.turns import Turns
from scc_companion.table.visible import Phase

if TYPE_CHECKING:
    from scc_companion.coach.opponents import Decision

# The longest that a whole turn takes, if the solver is quick. Only the slow pace waits for the voice.
TURN_SECONDS: dict[Pace, float] = {"slow": 12, "steady": 3.7, "quick": 1.8}
# The parts of a turn, in beats. A choice to keep leaves a roll unused, and is read in that time.
_PICK_UP, FLIGHT, _LOOK, _CHOICE, _RESULT = 0.25, 0.55, 0.45, 0.2, 0.55
# The next step clears the message line, and so whatever that offers.
_SECONDS_TO_TAKE_AN_OFFER = 5
_VOICE_CHECK_SECONDS = 0.2


class Computers:
    def __init__(
        self, state: TableState, turns: Turns, say: Callable[[Remark], None], pending: Pending
    ) -> None:
        self._state, self._turns, self._say, self._pending = state, turns, say, pending
        # The value of the game in which the choice has been made and shown.
        self._decided: Game | None = None
        self._reason = ""
        self._hurried: tuple[int, int] | None = None
        self._awaited: tuple[Position, bool, bool, bool] | None = None

    @property
    def playing(self) -> bool:
        position = self._state.position
        return bool(position.player.computer) and not position.over

    @property
    def hurried(self) -> bool:
        return self._hurried == self._state.position.spot

    def seconds(self, beats: float) -> float:
        rolls = self._state.visible.rolls_allowed
        longest = _PICK_UP + rolls * (FLIGHT + _LOOK) + (rolls - 1) * _CHOICE + _RESULT
        return TURN_SECONDS[self._state.settings().pace] * beats / longest

    def _beats_to_wait(self) -> float:
        turn = self._state.position.turn
        if not turn.rolls:
            return _PICK_UP
        if self._decided == self._state.game:
            return _CHOICE if turn.dice_to_throw else _CHOICE + FLIGHT + _LOOK + _RESULT
        return _LOOK + _RESULT if turn.done else _LOOK

    def hurry(self) -> None:
        """Play the rest of this turn without waiting."""
        self._hurried = self._state.position.spot

    def follow(self, offering: bool) -> None:
        """Wait for the next step, if the turn on the table is a computer's."""
        state = self._state
        if not self.playing:
            self._hurried = None
            self.pause()
        elif (awaited := (state.position, state.tumbling, self.hurried, offering)) != self._awaited:
            self.pause()
            self._awaited = awaited
            if self.hurried:
                self._step_after(0)
            elif not state.tumbling:
                beats = self._beats_to_wait()
                self._step_after(_SECONDS_TO_TAKE_AN_OFFER if offering else self.seconds(beats))

    def _step_after(self, seconds: float) -> None:
        """A choice is worked out meanwhile, so that the solver adds as little as can be to the turn."""
        visible, timer, now = self._state.visible, self._pending, self._pending.runtime.clock.now
        level, due = visible.player.computer, now() + seconds
        if level and visible.hand.cargo and not visible.turn.done and self._state.game != self._decided:
            from scc_companion.coach.opponents import decide

            work = partial(decide, level, visible.game)
            timer.solve(work, lambda choice: timer.after(max(0, due - now()), partial(self._step, choice)))
        else:
            timer.after(seconds, self._step)

    def pause(self) -> None:
        self._pending.cancel()
        self._awaited = None

    def _step(self, decision: "Decision | None" = None) -> None:
        visible, game = self._state.visible, self._state.game
        if self._state.settings().pace == "slow" and self._pending.runtime.speaking() and not self.hurried:
            self._pending.after(_VOICE_CHECK_SECONDS, partial(self._step, decision))
        elif decision:
            from scc_companion.narration.coaching import decision_line

            self._decided, self._awaited = game.hold(*decision.hold), None
            self._state.history.apply(Position(self._decided), automatic=True)
            self._reason = decision_line(game, decision)
            self._say(Remark(note=self._reason))
        else:
            done = visible.phase is Phase.REST or not visible.turn.dice_to_throw
            reason = self._reason if game == self._decided and not done else ""  # It stays while they tumble.
            self._say(self._turns.perform(actions.Go() if done else actions.Roll())._replace(note=reason))
