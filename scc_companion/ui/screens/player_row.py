"""One player's row, on the set-up screen and in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from scc_companion.game import MAX_ROLLS, ROLLS, Player
from scc_companion.game.names import tidy
from scc_companion.i18n import _, ngettext
from scc_companion.people.people import AVATARS, PEOPLE, People
from scc_companion.people.stored import people_in, tasks_of
from scc_companion.storage.settings import ChildTasks
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.avatar_button import AvatarButton
from scc_companion.ui.widgets.buttons import Button, Style
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.grip import Grip
from scc_companion.ui.widgets.inputs import Field, Stepper, labelled
from scc_companion.ui.widgets.layout import Card, Drawing, Group, Slot, column, row
from scc_companion.ui.widgets.paint import draw_player

ROLL_COUNTS = range(ROLLS, MAX_ROLLS + 1)
_HELPED, _UNHELPED = Style("pale_green", "green", "green"), Style("card", "edge", "soft", "plain")


class PlayerRow(Group):
    """An avatar, the name, and the switches for a child's tasks folded away beneath."""

    def __init__(
        self, shell: Shell, player: Player, name: str, move: Callable[["PlayerRow", int], object]
    ) -> None:
        """``move`` is for the grip."""
        self._shell, self.player = shell, player
        self.field = Field(_("Name"), name)
        # For a name that has none yet. One that the user has picked stays while the name is typed.
        self._avatar, self._picked = self._people.avatar(name) if name else AVATARS[0], False
        self.badge = (
            Drawing(46, 46, lambda painter, box: draw_player(painter, box, self.player))
            if player.computer
            else AvatarButton(self.avatar, player.token, self._pick_avatar, self._taken_avatars)
        )
        # Whether the switches stay as they are when the name changes.
        self.keeps_tasks = False
        self.finds = Switch(_("I find them myself"), False, lambda on: self._switched())
        self.adds = Switch(_("I add it up"), False, lambda on: self._switched())
        self._folded = column(row(self.finds, self.adds, None), gap=4, margin=8)
        self.fold = Card(self._folded, "pale_blue", None)
        self.fold.hide()
        self.unfold = Button("", self._toggle_fold, size=17)
        # A computer's level goes here in place of the button.
        self.slot = Slot(self.unfold, letters=7)
        self.line = row(gap=6)
        super().__init__(column(self.line, self.fold, gap=6))
        self.grip = Grip(self, partial(move, self))
        self.line.add(self.grip, self.badge, (self.field, 1), self.slot)
        self.unfold.setHidden(player.computer is not None)
        self.field.textChanged.connect(self._renamed)
        self._renamed()

    def offer_rolls(self, on_step: Callable[[int], object]) -> None:
        label = _("Rolls per turn")
        stepper = Stepper(label, ROLL_COUNTS, self.player.rolls, on_step)
        self._folded.add(row((labelled(label, stepper), 1), margin=6))

    @property
    def name(self) -> str:
        return tidy(self.field.text())

    @property
    def _people(self) -> People:
        return people_in(self._shell.store)

    @property
    def has_own_avatar(self) -> bool:
        return self._picked or self._people.has_avatar(self.name)

    @property
    def avatar(self) -> str:
        return self._people.avatar(self.name) if self.has_own_avatar and not self._picked else self._avatar

    def take_free_avatar(self, beside: Sequence[str]) -> str:
        """Show an avatar that is not in ``beside`` for as long as the name has none of its own."""
        self._avatar = self._people.free_avatar(beside, self._avatar)
        return self._avatar

    def remember_avatar(self, name: str, avatar: str = "") -> None:
        people = self._people.with_avatar(name, avatar or self.avatar)
        if name and not self.player.computer and people != self._people:
            self._shell.store.change(PEOPLE, people)

    def remember_tasks(self, name: str) -> None:
        tasks = ChildTasks(self.finds.isChecked(), self.adds.isChecked())
        if name and not self.player.computer:
            self._shell.remember(self._shell.settings.with_child_tasks(name, tasks, self._people.key))

    def refresh(self) -> None:
        """Show ``player``, the name's avatar and the tasks."""
        if isinstance(self.badge, AvatarButton):
            self.badge.show_avatar(self.avatar, self.name)
        self.badge.update()
        self.grip.setAccessibleName(_("Move {name}").format(name=self.name or self.field.accessibleName()))
        rolls = self.player.rolls
        for stepper in self.fold.findChildren(Stepper):
            stepper.show_value(rolls)
        helped = self.finds.isChecked() or self.adds.isChecked() or rolls != ROLLS
        sign = "up" if not self.fold.isHidden() else "tick" if helped else "down"
        more = ngettext("{count} roll", "{count} rolls", rolls).format(count=rolls)
        label = more if rolls != ROLLS else _("Child") if helped else _("Child?")
        name = _("For a child") + f": {self.name}"
        self.unfold.set_content(label, _HELPED if helped else _UNHELPED, sign, name=name)
        self.unfold.setAccessibleDescription(label)

    def _taken_avatars(self) -> list[str]:
        return [one.avatar for one in (self.parentWidget() or self).findChildren(AvatarButton)]

    def _pick_avatar(self, avatar: str) -> None:
        self._avatar, self._picked = avatar, not self._people.has_avatar(self.name)
        if not self._picked:
            self.remember_avatar(self.name, avatar)
        self.refresh()

    def _renamed(self) -> None:
        if not self.keeps_tasks:
            tasks = tasks_of(self._shell.store, self.name)
            self.finds.setChecked(tasks.finds)
            self.adds.setChecked(tasks.adds)
        self.refresh()

    def _switched(self) -> None:
        self.keeps_tasks = True
        self.remember_tasks(self.name)
        self.refresh()

    def _toggle_fold(self) -> None:
        self.fold.setHidden(not self.fold.isHidden())
        self.refresh()
