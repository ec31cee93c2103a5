"""The quick game against the computer: an ordinary game, with the voyage's hands and voice."""

from functools import partial

from scc_companion.i18n import _
from scc_companion.narration.game import result_line, winners_line
from scc_companion.table.actions import Rematch
from scc_companion.table.host import Host
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.view import View
from scc_companion.ui.screens.table.game_over import GameOver
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Group, row
from scc_companion.voyage.island_game import EveryRollStands
from scc_companion.voyage.ui.pointed_table import PointedTable
from scc_companion.voyage.ui.pointer import LEFT
from scc_companion.voyage.ui.speech import speak_again

_ROW_HEIGHT = 60


class QuickGame(PointedTable):
    keeps_child = True

    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell, host)
        host.supervise(EveryRollStands())
        again = Button(_("Hear it again"), lambda: speak_again(shell, self.view.spoken), sign="speaker")
        self.next = Button(_("The voyage"), self._open_door, picture="voyage")
        self.set_side_panel(Group(row((self.next, 1), (again, 1))), _ROW_HEIGHT)
        self.sides[self.next] = LEFT

    def _open_door(self) -> None:
        from scc_companion.voyage.ui.door import DoorScreen

        self.shell.open(DoorScreen)

    def bookmark(self) -> tuple[str, ...]:
        return "quick game", self.host.name or ""

    def close_down(self) -> None:
        super().close_down()
        self.host.supervise(Supervisor())

    def make_game_over(self, view: View) -> GameOver:
        game, rematch = view.visible.game, partial(self.shell.start, Rematch())
        again = Button(_("Once more"), rematch, GOLD, size=26, height=80, picture="cup")
        return GameOver(self, game, winners_line(game), result_line(game), [[again]])
