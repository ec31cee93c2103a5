"""The table for a child who is alone at it: rings mark her choices, and a hand the right move."""

from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from scc_companion.i18n import _
from scc_companion.narration.game import result_line, winners_line
from scc_companion.table.actions import Go, Roll
from scc_companion.table.host import Host
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.game_over import GameOver
from scc_companion.ui.screens.table.screen import TableScreen
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.voyage.island_game import IslandView, TutorialView
from scc_companion.voyage.ui.pointer import ABOVE, BELOW, LEFT, RIGHT, WITHIN, Pointer, Side
from scc_companion.voyage.visit import MISSES_BEFORE_HELP


class PointedTable(TableScreen):
    for_child = True
    # Where the hand is once the game is over.
    next: QWidget

    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell, host)
        self.pointers = [Pointer(self), Pointer(self)]
        panel = self.turn_panel
        # Where the hand covers no words. The row of numbers is a choice in itself, so it gets none.
        self.sides: dict[QWidget, Side | None] = {panel.scores: None}
        self.sides |= {panel.controls.roll: WITHIN, panel.controls.go: LEFT}
        self.sides |= dict(zip(panel.places.cargo.dice, (LEFT, RIGHT), strict=True))
        # The latest state in which she pressed something wrong.
        self._missed: VisibleState | None = None
        self._motions = panel.counting, panel.moving.motion
        for motion in self._motions:
            motion.finished.connect(self._point)

    @property
    def tutorial(self) -> TutorialView | None:
        return self.view.tutorial if isinstance(self.view, IslandView) else None

    def ways_on(self) -> list[list[Button]]:
        """The rows of buttons at the end. This also sets ``next``."""
        raise NotImplementedError

    def make_game_over(self, view: View) -> GameOver:
        game = view.visible.game
        if self.tutorial:
            return GameOver(self, game, _("Now you know how!"), self.tutorial.closing_line, self.ways_on())
        return GameOver(self, game, winners_line(game), result_line(game), self.ways_on())

    def show_view(self, view: View) -> None:
        super().show_view(view)
        if self.tutorial:
            # Only a button that a hand is on looks ready, for the sake of a child who cannot read.
            moves, controls = self.tutorial.pointers, self.turn_panel.controls
            controls.go.setEnabled(Go() in moves)
            controls.roll.setEnabled(Roll() in moves or not moves)
            self.setFocus()
        if view.cue in (Cue.NUDGE, Cue.REFUSE):
            self._missed = view.visible
        self._point()

    def _point(self) -> None:
        """Only once the dice are in their places, and their pips are counted."""
        busy = any(motion.running for motion in self._motions)
        targets = [self.next] if self.game_over else [] if busy else self.targets(self.view.visible)
        for pointer, target in zip_longest(self.pointers, targets):
            side = self._side(target) if target and len(targets) == 1 else None
            if (pointer.target, pointer.side) != (target, side):
                pointer.point_at(target, side)

    def _side(self, target: QWidget) -> Side | None:
        """At a die in the tray, the hand stays in the tray."""
        tray = self.turn_panel.tray
        high_in_tray = target in tray.dice and target.geometry().center().y() < tray.height() / 2
        return self.sides.get(target, WITHIN if self.game_over else BELOW if high_in_tray else ABOVE)

    def targets(self, visible: VisibleState) -> list[QWidget]:
        """All that she may choose from. Only after a miss is it just the right answer."""
        panel = self.turn_panel
        if self.tutorial:
            return [*map(panel.target_of, self.tutorial.pointers)]
        if visible.player.computer or visible.phase in (Phase.TUMBLE, Phase.OVER):
            return []
        if visible.phase is Phase.ADD:
            stuck = len(visible.wrong_answers) >= MISSES_BEFORE_HELP
            return [panel.scores.buttons[sum(visible.hand.cargo)] if stuck else panel.scores]
        if visible.phase is Phase.FIND:
            if visible != self._missed:
                return [panel.tray, panel.controls.go]
            loose, wanted = visible.loose, visible.crew[visible.hand.aboard]
            return [panel.tray.dice[loose.index(wanted)] if wanted in loose else panel.controls.go]
        return [button for button in (panel.controls.roll, panel.controls.go) if button.isEnabled()]
