"""When the display stays on: during a game, until half an hour has passed without a move."""

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.table.host import Host
from scc_companion.table.runtime import Cancel
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.ui.platform.awake import Display

IDLE_SECONDS = 30 * 60


class Wakefulness:
    def __init__(self, host: Host, display: Display) -> None:
        self._clock, self._display = host.runtime.clock, display
        self._game: Game | None = None
        # Set for as long as the display is kept on.
        self._cancel_timer: Cancel | None = None
        host.listen(self._follow)
        self._follow(host.view)

    def _follow(self, view: View | None) -> None:
        game = view.visible.game if view and view.visible.phase is not Phase.OVER else None
        if game == self._game:
            return
        self._game = game
        if self._cancel_timer:
            self._cancel_timer()
        if game is None:
            self._let_sleep()
            return
        if not self._cancel_timer:
            self._display.keep_awake(_("A game is being played"))
        self._cancel_timer = self._clock.call_later(IDLE_SECONDS, self._let_sleep)

    def _let_sleep(self) -> None:
        if self._cancel_timer:
            self._cancel_timer = None
            self._display.let_sleep()
