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

PAUSE_SECONDS: dict[Pace, float] = {"slow": 2.6, "steady": 1.5, "quick": 0.5}
# A decision comes with its reason, which takes longer to read.
_TIME_TO_READ = 1.6
# The next step clears the message line, and so whatever that offers.
_SECONDS_TO_TAKE_AN_OFFER = 5
_VOICE_CHECK_SECONDS = 0.2


class Computers:
    def __init__(
        self,
        state: TableState,
        turns: Turns,
        say: Callable[[Remark], None],
        pending: Pending,
        pace: Callable[[], Pace],
        speaking: Callable[[], bool],
    ) -> None:
        self._state, self._turns, self._say, self._pending = state, turns, say, pending
        self._pace, self._speaking = pace, speaking
        # The value of the game in which the choice has been made and shown.
        self._decided: Game | None = None
        self._hurried: tuple[int, int] | None = None
        self._awaited: tuple[Position, bool, bool, bool] | None = None

    @property
    def playing(self) -> bool:
        position = self._state.position
        return bool(position.player.computer) and not position.over

    @property
    def hurried(self) -> bool:
        return self._hurried == self._state.position.spot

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
                self._pending.after(0, self._step)
            elif not state.tumbling:
                reading = _TIME_TO_READ if self._decided == state.game else 1
                pause = PAUSE_SECONDS[self._pace()] * reading
                self._pending.after(_SECONDS_TO_TAKE_AN_OFFER if offering else pause, self._step)

    def pause(self) -> None:
        self._pending.cancel()
        self._awaited = None

    def _step(self) -> None:
        visible, game = self._state.visible, self._state.game
        if self._speaking() and not self.hurried:
            self._pending.after(_VOICE_CHECK_SECONDS, self._step)
        elif visible.phase is Phase.TUMBLE:
            self._state.tumbling = False
        elif visible.phase is Phase.THROW and visible.hand.cargo and game != self._decided:
            from scc_companion.coach.opponents import decide

            assert visible.player.computer
            self._pending.solve(partial(decide, visible.player.computer, visible.game), self._show_decision)
        else:
            done = visible.phase is Phase.REST or not visible.turn.dice_to_throw
            self._say(self._turns.perform(actions.Go() if done else actions.Roll()))

    def _show_decision(self, decision: "Decision") -> None:
        from scc_companion.narration.coaching import decision_line

        game = self._state.game
        self._decided, self._awaited = game.hold(*decision.hold), None
        self._state.history.apply(Position(self._decided), automatic=True)
        self._say(Remark(note=decision_line(game, decision)))
