"""What the coach says about the turn on the table."""

from functools import partial

from scc_companion.game import Game
from scc_companion.i18n import _, language
from scc_companion.table.runtime import Pending
from scc_companion.table.view import CoachView
from scc_companion.table.visible import Phase, VisibleState


class Coach:
    def __init__(self, pending: Pending) -> None:
        self._pending, self._view = pending, CoachView("")
        self._asked: tuple[Game, str] | None = None

    def view(self, visible: VisibleState) -> CoachView:
        """Advice on cargo takes the solver, so it follows in a later view."""
        from scc_companion.narration import coaching  # It loads the solver, which a launch does without.

        def show(tip: coaching.Tip) -> None:
            self._view = self._view._replace(advice=tip.text, tip=tip)

        # Silent while a child finds or adds: its advice would give the answer away.
        silent = visible.phase not in (Phase.THROW, Phase.TUMBLE) or visible.player.computer
        before, self._asked = self._asked, None if silent else (visible.game, language())
        if silent:
            self._pending.cancel()
            sunk = visible.sunk and coaching.sinking_line(visible.rolls_allowed)
            return CoachView(sunk or _("Watching the dice…"))
        if self._asked != before:
            self._pending.cancel()
            self._view = CoachView("…", coaching.lead_line(visible.game))
            if visible.game.turn.hand.cargo:
                self._pending.solve(partial(coaching.choice_tip, visible.game), show)
            else:
                show(coaching.crew_tip(visible.game))
        return self._view
