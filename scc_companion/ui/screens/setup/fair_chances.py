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
        self._asked: tuple[Rules, Sequence[int]] | None = None
        self.stop: Callable[[], None] = lambda: None

    def follow(self, rules: Rules, names: Sequence[str], rolls: Sequence[int]) -> None:
        """``names`` and ``rolls`` are in the order of play. A change of name alone solves nothing."""
        self._sentence = partial(chances_line, names, rolls)
        self.setVisible(unequal := len(set(rolls)) > 1)
        if (rules, rolls) != self._asked:
            self.stop()
            self._asked = rules, rolls
            self._chances: Sequence[float] = ()
            if unequal:
                from scc_companion.coach.advice import win_chances  # Most launches never need the solver.

                game = Game.new(rules, [Player(str(seat), own) for seat, own in enumerate(rolls)])
                self.stop = solve(partial(win_chances, game), self._solved)
        self.line.setText(self._sentence(self._chances) if self._chances else "…")

    def _solved(self, chances: Sequence[float]) -> None:
        self._chances = chances
        self.line.setText(self._sentence(chances))
        self._announce(self.line.text())
