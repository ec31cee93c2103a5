"""The three tables at which a child sits alone: an island's, the lesson's and the quick game's."""

from collections.abc import Callable
from functools import partial
from statistics import mean

from PySide6.QtWidgets import QWidget

from scc_companion.game import FACES, USUAL_CREW, Rules
from scc_companion.i18n import _
from scc_companion.table.actions import Rematch
from scc_companion.table.host import Host
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Group, row
from scc_companion.voyage.island_game import EveryRollStands, IslandView
from scc_companion.voyage.quick_game import quick_start
from scc_companion.voyage.reactions import small_talk
from scc_companion.voyage.sentences import greeting, islander_picture
from scc_companion.voyage.tutorial import teach
from scc_companion.voyage.ui.pointed_table import PointedTable
from scc_companion.voyage.ui.pointer import LEFT
from scc_companion.voyage.ui.speech import Bubble, Portrait, next_button, speak_again
from scc_companion.voyage.visit import Visit

_main_button = partial(Button, style=GOLD, size=26, height=80)


def _hear_again(table: PointedTable) -> Button:
    return Button(_("Hear it again"), lambda: speak_again(table.shell, table.view.spoken), sign="speaker")


class IslandTable(PointedTable):
    """An island's example or game, with the islander beside it."""

    def __init__(self, shell: Shell, visit: Visit) -> None:
        super().__init__(shell, visit.host)
        self._visit, self.portrait, self.bubble = visit, Portrait(visit.key), Bubble(shell, 22, upright=True)
        self.set_side_panel(Group(row((self.portrait, 4), (self.bubble, 5), gap=8)), 200)

    def ways_on(self) -> list[list[Button]]:
        self.next = next_button(self._visit.go_on)
        return [[self.next]]

    def show_view(self, view: View) -> None:
        super().show_view(view)
        assert isinstance(view, IslandView)
        key, (mood, line) = self._visit.key, view.reaction
        self.portrait.show_picture(islander_picture(key, mood))
        begun = not view.tutorial or view.tutorial.progress > 0
        talk = small_talk(mood, own_turn=bool(view.visible.player.computer))
        self.bubble.text.setText(line or (talk if begun else greeting(key)))
        self.bubble.sentence = view.spoken if line in view.spoken else f"{line} {view.spoken}"
        if self.game_over:
            self.next.setFocus()

    def targets(self, visible: VisibleState) -> list[QWidget]:
        targets, cargo = super().targets(visible), visible.hand.cargo
        choosing = visible.phase is Phase.THROW and len(targets) > 1 and visible.turn.dice_to_throw > 1
        if self._visit.key == "holding" and choosing and min(cargo) < mean(FACES) < max(cargo):
            # The island's idea is to hold the big die before rolling.
            targets[0] = self.turn_panel.places.cargo.dice[cargo.index(max(cargo))]
        return targets


class TutorialScreen(PointedTable):
    """Learn to play: the lesson by itself."""

    def __init__(self, shell: Shell, rules: Rules) -> None:
        # A host of its own, so that the family's game stays on theirs.
        teach(host := Host(shell.store, shell.host.runtime), rules)
        super().__init__(shell, host)
        self._rules = rules
        self.set_side_panel(_hear_again(self), 60)

    def title(self) -> str:
        return _("Learn to play")

    def close_down(self) -> None:
        super().close_down()
        self.host.close()

    def ways_on(self) -> list[list[Button]]:
        again = Button(_("Once more"), partial(teach, self.host, self._rules), height=54, picture="cup")
        # The quick game would contradict a tutorial with another crew, or with low cargo.
        if self._rules.crew == USUAL_CREW and not self._rules.low_wins:
            self.next = _main_button(_("Play the computer"), self._play_computer, picture="bosun")
            return [[self.next], [again, Button(_("Finish"), self.shell.back, height=54, sign="tick")]]
        self.next = _main_button(_("Finish"), self.shell.back, sign="tick")
        return [[self.next], [again]]

    def _play_computer(self) -> None:
        self.shell.start(quick_start(self.shell.store, self.shell.chosen_table()))


class QuickGame(PointedTable):
    """An ordinary game against the computer, with the voyage's hands and voice."""

    keeps_child = True

    def __init__(self, shell: Shell, open_door: Callable[[], None]) -> None:
        super().__init__(shell, shell.host)
        self.host.supervise(EveryRollStands())
        self.next = Button(_("The voyage"), open_door, picture="voyage")
        self.set_side_panel(Group(row((self.next, 1), (_hear_again(self), 1))), 60)
        self.sides[self.next] = LEFT

    def bookmark(self) -> tuple[str, ...]:
        return "quick game", self.host.name or ""

    def close_down(self) -> None:
        super().close_down()
        self.host.supervise(Supervisor())

    def ways_on(self) -> list[list[Button]]:
        return [[_main_button(_("Once more"), partial(self.shell.start, Rematch()), picture="cup")]]
