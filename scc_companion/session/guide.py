"""Whoever leads a game that is not in the logbook: the lesson, or an island's host."""

from collections.abc import Sequence

from msgspec.structs import replace

from scc_companion.game import Game
from scc_companion.game.dice import throw
from scc_companion.session.actions import Action, TurnAction
from scc_companion.session.play import Play
from scc_companion.session.remark import Remark
from scc_companion.session.turns import Turns
from scc_companion.session.view import View


class Guide:
    """This one changes nothing, and stands at every other table."""

    def dice(self, game: Game) -> Sequence[int]:
        """The faces of the next virtual roll."""
        return throw(game)

    def check(self, action: Action) -> None:
        """Raises ``RuleError`` for what cannot be done at this table."""

    def perform(self, action: TurnAction, play: Play, turns: Turns) -> Remark:
        """Do what a person asks in their turn. Raises ``RuleError``."""
        return turns.perform(action)

    def view(self, view: View, play: Play) -> View:
        """What is published in place of ``view``."""
        return view


def dice_only(view: View) -> View:
    """``view`` with nothing on offer but the turn in play."""
    return replace(
        view,
        offers=(),
        can_undo=False,
        can_redo=False,
        can_skip=False,
        can_make_last=False,
        can_finish=False,
        can_tie_break=False,
    )
