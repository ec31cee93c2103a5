"""When the display stays on: during a game, until half an hour has passed without a move."""

from scc_companion.game import Game
from scc_companion.i18n import _
from scc_companion.table.host import Host
from scc_companion.table.runtime import Pending
from scc_companion.table.view import View
from scc_companion.table.visible import Phase
from scc_companion.ui.platform.awake import Display

IDLE_SECONDS = 30 * 60


class Wakefulness:
    def __init__(self, host: Host, display: Display) -> None:
        self._display, self._idle = display, Pending(host.runtime, lambda call: call())
        self._game: Game | None = None
        self._awake = False
        host.listen(self._follow)
        self._follow(host.view)

    def _follow(self, view: View | None) -> None:
        game = view.visible.game if view and view.visible.phase is not Phase.OVER else None
        if game != self._game:
            self._game = game
            self._keep(awake=game is not None)
            self._idle.after(IDLE_SECONDS, lambda: self._keep(awake=False))

    def _keep(self, awake: bool) -> None:
        if awake and not self._awake:
            self._display.keep_awake(_("A game is being played"))
        elif self._awake and not awake:
            self._display.let_sleep()
        self._awake = awake
