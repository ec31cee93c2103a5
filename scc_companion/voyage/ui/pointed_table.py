"""The table for a child who is alone at it: hands point at all that she may press."""

from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from scc_companion.table.host import Host
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.screen import TableScreen
from scc_companion.ui.services.screen import Shell
from scc_companion.voyage.ui.pointer import ABOVE, LEFT, RIGHT, Pointer, Side

_TRIES_AT_A_SUM = 2


class PointedTable(TableScreen):
    for_child = True

    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell, host)
        self.pointers = [Pointer(self), Pointer(self)]
        panel = self.turn_panel
        # At a row of dice or numbers the hand comes from the corner, so that it hints at none of them.
        self.sides: dict[QWidget | None, Side] = {panel.tray: (-0.8, 1), panel.scores: (-0.8, -1)}
        self.sides |= dict(zip(panel.places.cargo.dice, (LEFT, RIGHT), strict=True))
        # The latest state in which she pressed something wrong.
        self._missed: VisibleState | None = None

    def show_view(self, view: View) -> None:
        super().show_view(view)
        if view.cue in (Cue.NUDGE, Cue.REFUSE):
            self._missed = view.visible
        for pointer, target in zip_longest(self.pointers, self.targets(view.visible)):
            if pointer.target is not target:
                pointer.point_at(target, self.sides.get(target, ABOVE))

    def targets(self, visible: VisibleState) -> list[QWidget]:
        """All that she may choose from. Only after a miss is it just the right answer."""
        panel = self.turn_panel
        if visible.player.computer or visible.phase in (Phase.TUMBLE, Phase.OVER) or self.corrector:
            return []
        if visible.phase is Phase.ADD:
            stuck = len(visible.wrong_answers) >= _TRIES_AT_A_SUM
            return [panel.scores.buttons[sum(visible.hand.cargo)] if stuck else panel.scores]
        if visible.phase is Phase.FIND:
            if visible != self._missed:
                return [panel.tray, panel.controls.go]
            wanted = visible.crew[visible.hand.aboard]
            return [
                panel.tray.dice[visible.loose.index(wanted)] if wanted in visible.loose else panel.controls.go
            ]
        return [button for button in (panel.controls.roll, panel.controls.go) if button.isEnabled()]
