"""Learn to play: the table screen, with a hand that points at what to do next."""

from functools import partial

from PySide6.QtWidgets import QWidget

from scc_companion.game import USUAL_CREW, Rules
from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.host import Host
from scc_companion.table.view import View
from scc_companion.table.visible import VisibleState
from scc_companion.ui.screens.table.game_over import GameOver
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.voyage.quick_game import quick_start
from scc_companion.voyage.tutorial import teach
from scc_companion.voyage.ui.pointed_table import PointedTable
from scc_companion.voyage.ui.speech import speak_again
from scc_companion.voyage.view import IslandView, TutorialView


class TutorialTable(PointedTable):
    """The table of a host that is teaching."""

    def title(self) -> str:
        return _("Learn to play")

    @property
    def tutorial(self) -> TutorialView:
        assert isinstance(self.view, IslandView) and self.view.tutorial
        return self.view.tutorial

    def ways_on(self) -> list[list[Button]]:
        """The rows of buttons at the end. The hand is on the first."""
        raise NotImplementedError

    def make_game_over(self, view: View) -> GameOver:
        rows = self.ways_on()
        self.next = rows[0][0]
        return GameOver(self, view.visible.game, _("Now you know how!"), self.tutorial.closing_line, rows)

    def show_view(self, view: View) -> None:
        super().show_view(view)
        # Only a button that a hand is on looks ready, for the sake of a child who cannot read.
        pointers = self.tutorial.pointers
        self.turn_panel.controls.go.setEnabled(actions.Go() in pointers)
        self.turn_panel.controls.roll.setEnabled(actions.Roll() in pointers or not pointers)
        self.setFocus()

    def targets(self, visible: VisibleState) -> list[QWidget]:
        return [*map(self.turn_panel.target_of, self.tutorial.pointers)]


class TutorialScreen(TutorialTable):
    def __init__(self, shell: Shell, rules: Rules) -> None:
        # A host of its own, so that the family's game stays on theirs.
        host = Host(shell.store, shell.host.runtime)
        teach(host, rules)
        self._rules = rules
        again = Button(_("Hear it again"), lambda: speak_again(shell, self.view.spoken), sign="speaker")
        super().__init__(shell, host)
        self.set_side_panel(again, 60)

    def close_down(self) -> None:
        super().close_down()
        self.host.close()

    def ways_on(self) -> list[list[Button]]:
        shell = self.shell
        again = Button(_("Once more"), partial(teach, self.host, self._rules), height=54, picture="cup")
        # The quick game would contradict a tutorial with another crew, or with low cargo.
        if self._rules.crew == USUAL_CREW and not self._rules.low_wins:
            play = Button(
                _("Play the computer"), self._play_computer, GOLD, size=26, height=80, picture="bosun"
            )
            return [[play], [again, Button(_("Finish"), shell.back, height=54, sign="tick")]]
        return [[Button(_("Finish"), shell.back, GOLD, size=26, height=80, sign="tick")], [again]]

    def _play_computer(self) -> None:
        self.shell.start(quick_start(self.shell.store, self.shell.chosen_table()))
