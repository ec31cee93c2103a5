"""One player's row, on the set-up screen and in the middle of a game."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion.game import ROLLS, Player
from scc_companion.game.names import tidy
from scc_companion.i18n import _
from scc_companion.storage.settings import ChildTasks
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN, Button
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Card, Drawing, Group, Part, Slot, column, row
from scc_companion.ui.widgets.paint import draw_badge


class PlayerRow(Group):
    """A badge, the name, and a little sailor's switches folded away beneath."""

    def __init__(self, shell: Shell, player: Player, name: str, label: str) -> None:
        self._shell, self.player = shell, player
        self.field = Field(label, name)
        self._badge = Drawing(42, 42, self._draw_badge)
        self.child_tasks = shell.settings.child_tasks(name)
        self._switched = False
        self.finds = Switch(
            _("I find them myself"), False, lambda on: self._switch(replace(self.child_tasks, finds=on))
        )
        self.adds = Switch(
            _("I add it up"), False, lambda on: self._switch(replace(self.child_tasks, adds=on))
        )
        self._folded = column(row(self.finds, self.adds, None), gap=4, margin=8)
        self.fold = Card(self._folded, "pale_blue", None)
        self.fold.hide()
        self.unfold = Button("", self._toggle_fold, size=17)
        # A computer's level goes here in place of the button.
        self.slot = Slot(self.unfold)
        self._line = row(self._badge, (self.field, 1), self.slot, gap=8)
        super().__init__(column(self._line, self.fold, gap=6))
        self.unfold.setHidden(player.computer is not None)
        self.field.textChanged.connect(self._renamed)
        self._show_tasks()

    def add_to_line(self, *parts: Part) -> None:
        self._line.add(*parts)

    def add_to_fold(self, *parts: Part) -> None:
        self._folded.add(*parts)

    @property
    def name(self) -> str:
        return tidy(self.field.text())

    def update_player(self, player: Player) -> None:
        self.player = player
        self._badge.update()
        self._show_tasks()

    def remember_tasks(self, name: str) -> None:
        self._shell.remember(self._shell.settings.with_child_tasks(name, self.child_tasks))

    def keep_tasks(self) -> None:
        """The switches stay as they are when the name changes."""
        self._switched = True

    def _draw_badge(self, painter: QPainter, box: QRectF) -> None:
        draw_badge(painter, box, self.player.token, self.name, self.player.computer)

    def _renamed(self) -> None:
        if not self._switched:
            self.child_tasks = self._shell.settings.child_tasks(self.name)
        self.update_player(self.player)

    def _switch(self, child_tasks: ChildTasks) -> None:
        self.child_tasks = child_tasks
        self.keep_tasks()
        if self.name:
            self.remember_tasks(self.name)
        self._show_tasks()

    def _toggle_fold(self) -> None:
        self.fold.setHidden(not self.fold.isHidden())
        self._show_tasks()

    def _show_tasks(self) -> None:
        self.finds.setChecked(self.child_tasks.finds)
        self.adds.setChecked(self.child_tasks.adds)
        helped = self.child_tasks != ChildTasks() or self.player.rolls != ROLLS
        sign = "up" if not self.fold.isHidden() else "tick" if helped else "down"
        label = _("For a child")
        self.unfold.set_content(label, CHOSEN if helped else PLAIN, sign, name=f"{label}: {self.name}")
