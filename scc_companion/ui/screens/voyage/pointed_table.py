"""The table for a child who is alone at it: hands point at all that she may press."""

from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from scc_companion.session.host import Host
from scc_companion.session.remark import Cue
from scc_companion.session.scene import Phase, Scene
from scc_companion.session.view import View
from scc_companion.ui.screens.table.screen import TableScreen
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.pointer import ABOVE, LEFT, RIGHT, Pointer, Side

_TRIES_AT_A_SUM = 2


class PointedTable(TableScreen):
    reads_aloud = True

    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell, host)
        self.pointers = [Pointer(self), Pointer(self)]
        panel = self.turn_panel
        # At a row of dice or numbers the hand comes from the corner, so that it hints at none of them.
        self.sides: dict[QWidget | None, Side] = {panel.tray: (-0.8, 1), panel.scores: (-0.8, -1)}
        self.sides |= dict(zip(panel.places.cargo.dice, (LEFT, RIGHT), strict=True))
        # The latest scene in which she pressed something wrong.
        self._missed: Scene | None = None

    def show_view(self, view: View) -> None:
        super().show_view(view)
        if view.cue in (Cue.NUDGE, Cue.REFUSE):
            self._missed = view.scene
        for pointer, target in zip_longest(self.pointers, self.targets(view.scene)):
            if pointer.target is not target:
                pointer.point_at(target, self.sides.get(target, ABOVE))

    def targets(self, scene: Scene) -> list[QWidget]:
        """All that she may choose from. Only after a miss is it just the right answer."""
        panel = self.turn_panel
        if scene.player.computer or scene.phase in (Phase.TUMBLE, Phase.OVER) or self.corrector:
            return []
        if scene.phase is Phase.ADD:
            stuck = len(scene.wrong_answers) >= _TRIES_AT_A_SUM
            return [panel.scores.buttons[sum(scene.hand.cargo)] if stuck else panel.scores]
        if scene.phase is Phase.FIND:
            if scene != self._missed:
                return [panel.tray, panel.controls.go]
            wanted = scene.crew[scene.hand.aboard]
            return [
                panel.tray.dice[scene.loose.index(wanted)] if wanted in scene.loose else panel.controls.go
            ]
        return [button for button in (panel.controls.roll, panel.controls.go) if button.isEnabled()]
