"""Whoever leads a game that is not in the logbook. It may arrange the dice and refuse actions."""

from collections.abc import Sequence

from scc_companion.game import Game
from scc_companion.game.dice import throw
from scc_companion.table.actions import Action, TurnAction
from scc_companion.table.remark import Remark
from scc_companion.table.state import TableState
from scc_companion.table.turns import Turns
from scc_companion.table.view import View


class Supervisor:
    """This one changes nothing, and stands at every other table."""

    def dice(self, game: Game) -> Sequence[int]:
        """The faces of the next virtual roll."""
        return throw(game)

    def check(self, action: Action) -> None:
        """Raises ``RuleError`` for what cannot be done at this table."""

    def perform(self, action: TurnAction, state: TableState, turns: Turns) -> Remark:
        """Do what a person asks in their turn. Raises ``RuleError``."""
        return turns.perform(action)

    def view(self, view: View, state: TableState) -> View:
        """What is published in place of ``view``."""
        return view
