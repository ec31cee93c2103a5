"""The real table, with the islander beside it."""

from collections.abc import Callable, Sequence
from statistics import mean

from PySide6.QtWidgets import QWidget

from scc_companion.game import FACES
from scc_companion.narration.game import result_line, winners_line
from scc_companion.table.host import Host
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.game_over import GameOver
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Group, row
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.reactions import small_talk
from scc_companion.voyage.sentences import greeting
from scc_companion.voyage.ui.pointed_table import PointedTable
from scc_companion.voyage.ui.speech import Bubble, Portrait, next_button
from scc_companion.voyage.ui.tutorial_screen import TutorialTable
from scc_companion.voyage.view import IslandView


def _one_is_big(cargo: Sequence[int]) -> bool:
    return min(cargo) < mean(FACES) < max(cargo)


class IslanderPanel(Group):
    """The islander's portrait and line. What it says again includes the table's message."""

    def __init__(self, shell: Shell, island: IslandKey) -> None:
        self._sentence = ""
        self.portrait = Portrait(island)
        self.bubble = Bubble(shell, lambda: self._sentence, 22, upright=True)
        super().__init__(row((self.portrait, 4), (self.bubble, 5), gap=8))

    def show_view(self, view: View) -> None:
        if isinstance(view, IslandView):
            reaction = view.reaction
            self.portrait.show_picture(reaction.picture)
            begun = not view.tutorial or view.tutorial.progress > 0
            talk = small_talk(reaction.mood, own_turn=bool(view.visible.player.computer))
            self.bubble.text.setText(reaction.line or (talk if begun else greeting(reaction.island)))
            self._sentence = view.spoken if reaction.line in view.spoken else f"{reaction.line} {view.spoken}"


class IslandTutorial(TutorialTable):
    def __init__(self, shell: Shell, host: Host, island: IslandKey, go_on: Callable[[], None]) -> None:
        super().__init__(shell, host)
        self.islander_panel, self._go_on = IslanderPanel(shell, island), go_on
        self.set_side_panel(self.islander_panel, 200)

    def ways_on(self) -> list[list[Button]]:
        return [[next_button(self._go_on)]]

    def show_view(self, view: View) -> None:
        super().show_view(view)
        self.islander_panel.show_view(view)
        if self.game_over:
            self.next.setFocus()


class IslandGame(PointedTable):
    def __init__(self, shell: Shell, host: Host, island: IslandKey, go_on: Callable[[], None]) -> None:
        super().__init__(shell, host)
        self.islander_panel, self._island = IslanderPanel(shell, island), island
        self.set_side_panel(self.islander_panel, 200)
        self._go_on = go_on

    def make_game_over(self, view: View) -> GameOver:
        game, self.next = view.visible.game, next_button(self._go_on)
        return GameOver(self, game, winners_line(game), result_line(game), [[self.next]])

    def show_view(self, view: View) -> None:
        super().show_view(view)
        self.islander_panel.show_view(view)
        if self.game_over:
            self.next.setFocus()

    def targets(self, visible: VisibleState) -> list[QWidget]:
        targets, cargo = super().targets(visible), visible.hand.cargo
        choosing = visible.phase is Phase.THROW and len(targets) > 1 and visible.turn.dice_to_throw > 1
        if self._island == "holding" and choosing and _one_is_big(cargo):
            # The island's idea is to hold the big die before rolling.
            targets[0] = self.turn_panel.places.cargo.dice[cargo.index(max(cargo))]
        return targets
