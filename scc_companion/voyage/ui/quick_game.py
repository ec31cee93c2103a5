"""The quick game against the computer: an ordinary game, with the voyage's hands and voice."""

from PySide6.QtWidgets import QWidget

from scc_companion.i18n import _
from scc_companion.table.host import Host
from scc_companion.table.visible import VisibleState
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Group, row
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.ui.pointed_table import PointedTable
from scc_companion.voyage.ui.pointer import LEFT
from scc_companion.voyage.ui.speech import speak_again

_ROW_HEIGHT = 60
_FROM_BELOW = (0, 0.72)


class QuickGame(PointedTable):
    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell, host)
        again = Button(_("Hear it again"), lambda: speak_again(shell, self.view.spoken), sign="speaker")
        self._door = Button(_("The voyage"), self._open_door, picture="voyage")
        self.set_side_panel(Group(row((self._door, 1), (again, 1))), _ROW_HEIGHT)
        # The buttons lie right beneath the dice, so the hand comes from below.
        controls = self.turn_panel.controls
        self.sides |= {controls.roll: _FROM_BELOW, controls.go: _FROM_BELOW, self._door: LEFT}

    def _open_door(self) -> None:
        from scc_companion.voyage.ui.door import DoorScreen

        self.shell.open(DoorScreen)

    def targets(self, visible: VisibleState) -> list[QWidget]:
        return [self._door] if self.game_over and not self.corrector else super().targets(visible)

    def _place(self) -> None:
        super()._place()
        if self.game_over and self.game_over.covers_board:
            self.game_over.resize(self.game_over.width(), self.game_over.height() - look.px(_ROW_HEIGHT + 12))
