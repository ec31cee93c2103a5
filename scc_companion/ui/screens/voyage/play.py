"""The real table, with the island's host beside it."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from statistics import mean

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from scc_companion.game import FACES
from scc_companion.i18n import _
from scc_companion.narration.voyage import greeting
from scc_companion.session.host import Host
from scc_companion.session.scene import Phase
from scc_companion.session.view import View
from scc_companion.storage.progress import IslandKey
from scc_companion.ui.screens.lesson.screen import GuidedTable
from scc_companion.ui.screens.table.game_over import GameOver
from scc_companion.ui.screens.table.screen import TableScreen
from scc_companion.ui.screens.voyage.speech import Bubble, Portrait, next_button
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.layout import Group, row
from scc_companion.ui.widgets.pointer import ABOVE, LEFT, RIGHT, WITHIN, Pointer, Side


def _one_is_big(cargo: Sequence[int]) -> bool:
    return min(cargo) < mean(FACES) < max(cargo)


class HostPanel(Group):
    """The host's face and line. What it says again includes the table's message."""

    def __init__(self, shell: Shell, island: IslandKey) -> None:
        self._sentence = ""
        self.portrait = Portrait(island)
        self.bubble = Bubble(shell, lambda: self._sentence, 22, upright=True)
        super().__init__(row((self.portrait, 4), (self.bubble, 5), gap=8))

    def show_view(self, view: View) -> None:
        if reaction := view.reaction:
            self.portrait.show_host(reaction.island, reaction.mood)
            self.bubble.text.setText(reaction.line or greeting(reaction.island))
            self._sentence = view.spoken if reaction.line in view.spoken else f"{reaction.line} {view.spoken}"


class IslandLesson(GuidedTable):
    def __init__(self, shell: Shell, host: Host, island: IslandKey, go_on: Callable[[], None]) -> None:
        self.host_panel, self._go_on = HostPanel(shell, island), go_on
        super().__init__(shell, host, self.host_panel, 150)
        self._onward = Pointer(self)

    def make_game_over(self, view: View) -> GameOver:
        self.next = next_button(self._go_on)
        return GameOver(
            self, view.scene.game, _("Now you know the game!"), self.lesson.closing_line, [[self.next]]
        )

    def show_view(self, view: View) -> None:
        super().show_view(view)
        self.host_panel.show_view(view)
        if self.game_over:
            self._onward.point_at(self.next, WITHIN)
            self.next.setFocus()


class IslandGame(TableScreen):
    def __init__(self, shell: Shell, host: Host, island: IslandKey, go_on: Callable[[], None]) -> None:
        super().__init__(shell, host)
        self.host_panel, self._island = HostPanel(shell, island), island
        self.set_side_panel(self.host_panel, 200)
        self.pointers = [Pointer(self), Pointer(self)]
        # The result takes this screen's place, which cannot be done while its host is publishing.
        self._ending = QTimer(self, singleShot=True, interval=0)
        self._ending.timeout.connect(go_on)

    def open_cell(self, round: int, seat: int) -> None:
        """An island's scores are not for changing."""

    def show_view(self, view: View) -> None:
        if view.scene.phase is Phase.OVER:
            self._ending.start()
            return
        super().show_view(view)
        self.host_panel.show_view(view)
        panel = self.turn_panel
        # At a row of dice or numbers the hand comes from the corner, so that it hints at none of them.
        sides: dict[QWidget | None, Side] = {panel.tray: (-0.8, 1), panel.scores: (-0.8, -1)}
        sides |= dict(zip(panel.places.cargo.dice, (LEFT, RIGHT), strict=True))
        for pointer, target in zip_longest(self.pointers, self._targets(view)):
            if pointer.target is not target:
                pointer.point_at(target, sides.get(target, ABOVE))

    def _targets(self, view: View) -> list[QWidget]:
        """All that the child may choose from, and never just the right answer."""
        scene, panel = view.scene, self.turn_panel
        if scene.player.computer or scene.phase is Phase.TUMBLE:
            return []
        if scene.phase is Phase.ADD:
            return [panel.scores]
        if scene.phase is Phase.FIND:
            return [panel.tray, panel.controls.go]
        buttons: list[QWidget] = [
            button for button in (panel.controls.roll, panel.controls.go) if button.isEnabled()
        ]
        if (
            self._island == "holding"
            and len(buttons) > 1
            and scene.turn.dice_to_throw > 1
            and _one_is_big(scene.hand.cargo)
        ):
            # The island's idea is to hold the big die before rolling.
            buttons[0] = panel.places.cargo.dice[scene.hand.cargo.index(max(scene.hand.cargo))]
        return buttons
