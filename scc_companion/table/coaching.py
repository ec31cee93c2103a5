"""What the coach says about the turn on the table. The host loads this when a game has the coach on."""

from functools import partial

from scc_companion.coach.advice import advise
from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import Game
from scc_companion.i18n import _, language
from scc_companion.narration.coaching import Tip, choice_tip, crew_tip
from scc_companion.narration.lead import lead_line
from scc_companion.table.runtime import Pending
from scc_companion.table.view import CoachView
from scc_companion.table.visible import Phase, VisibleState


def best_tip(game: Game) -> Tip:
    return choice_tip(game, advise(game))


class Coach:
    def __init__(self, pending: Pending) -> None:
        self._pending = pending
        self._asked: tuple[Game, str] | None = None
        self._view = CoachView("")

    def view(self, visible: VisibleState) -> CoachView:
        """Advice on cargo takes the solver, so it follows in a later view."""
        # Silent while a child finds or adds: its advice would give the answer away.
        if visible.phase not in (Phase.THROW, Phase.TUMBLE) or visible.player.computer:
            self.stop()
            if not visible.sunk:
                return CoachView(_("Watching the dice…"))
            line = _("Of 100 turns, about {count} sink. It is nobody’s fault.")
            return CoachView(line.format(count=round(100 * (1 - crew_chance(0, visible.rolls_allowed)))))
        if (question := (visible.game, language())) != self._asked:
            self.stop()
            self._asked, self._view = question, CoachView("…", lead_line(visible.game))
            if visible.game.turn.hand.cargo:
                self._pending.solve(partial(best_tip, visible.game), self._take)
            else:
                self._take(crew_tip(visible.game))
        return self._view

    def stop(self) -> None:
        self._pending.cancel()
        self._asked = None

    def _take(self, tip: Tip) -> None:
        self._view = self._view._replace(advice=tip.text, tip=tip)
