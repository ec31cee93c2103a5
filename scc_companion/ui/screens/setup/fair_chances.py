"""What extra rolls do to everybody's chance of winning."""

from collections.abc import Callable, Sequence
from functools import partial

from scc_companion.game import Game, Player, Rules
from scc_companion.people.sentences import chances_line
from scc_companion.ui.services.solver_process import solve
from scc_companion.ui.widgets.layout import Card, column
from scc_companion.ui.widgets.text import Text


class FairChances(Card):
    """Hidden while everybody has as many rolls as everybody else."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        self.line = Text("", 18, wrap=True)
        super().__init__(column(self.line, margin=8), "pale_gold", None)
        self._announce = announce
        self._names: Sequence[str] = ()
        self._rolls: Sequence[int] = ()
        self._rules: Rules | None = None
        self._chances: Sequence[float] = ()
        self._cancel: Callable[[], None] = lambda: None
        self.hide()

    def follow(self, rules: Rules, names: Sequence[str], rolls: Sequence[int]) -> None:
        """``names`` and ``rolls`` are in the order of play. A change of name alone solves nothing."""
        self._names = names
        if (rules, rolls) != (self._rules, self._rolls):
            self.stop()
            self._rules, self._rolls, self._chances = rules, rolls, ()
            if len(set(rolls)) > 1:
                from scc_companion.coach.advice import win_chances  # Most launches never need the solver.

                game = Game.new(rules, [Player(str(seat), own) for seat, own in enumerate(rolls)])
                self._cancel = solve(partial(win_chances, game), self._solved)
        self._show()

    def stop(self) -> None:
        self._cancel()

    def _solved(self, chances: Sequence[float]) -> None:
        self._chances = chances
        self._show()
        self._announce(self.line.text())

    def _show(self) -> None:
        self.line.setText(chances_line(self._names, self._rolls, self._chances) if self._chances else "…")
        self.setVisible(len(set(self._rolls)) > 1)
