"""One player's row, on the set-up screen and in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from scc_companion.game import ROLLS, Player
from scc_companion.game.names import tidy
from scc_companion.i18n import _, ngettext
from scc_companion.people.people import AVATARS, PEOPLE
from scc_companion.people.stored import people_in, tasks_of
from scc_companion.storage.settings import ChildTasks
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.avatar_button import AvatarButton
from scc_companion.ui.widgets.buttons import Button, Style
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.grip import Grip
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Card, Drawing, Group, Part, Slot, column, row
from scc_companion.ui.widgets.paint import draw_player

_HELPED, _UNHELPED = Style("pale_green", "green", "green"), Style("card", "edge", "soft", "plain")


class PlayerRow(Group):
    """An avatar, the name, and the switches for a child's tasks folded away beneath."""

    def __init__(
        self,
        shell: Shell,
        player: Player,
        name: str,
        rows: Callable[[], Sequence["PlayerRow"]],
        move: Callable[["PlayerRow", int], object],
    ) -> None:
        """``rows`` gives the whole table, whose avatars cannot be picked. ``move`` is for the grip."""
        self._shell, self.player, self._rows = shell, player, rows
        self.field = Field(_("Name"), name)
        # For a name that has no avatar yet.
        self._spare_avatar = people_in(shell.store).avatar(name) if name else AVATARS[0]
        # Picked for a blank or a new name, so it stays while that is typed.
        self._picked_avatar: str | None = None
        self.badge = (
            Drawing(46, 46, lambda painter, box: draw_player(painter, box, self.player))
            if player.computer
            else AvatarButton(self.avatar, player.token, self._pick_avatar, self._other_avatars)
        )
        self.child_tasks = tasks_of(shell.store, name)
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
        self.slot = Slot(self.unfold, letters=7)
        self._line = row(gap=6)
        super().__init__(column(self._line, self.fold, gap=6))
        self.grip = Grip(self, partial(move, self))
        self._line.add(self.grip, self.badge, (self.field, 1), self.slot)
        self.unfold.setHidden(player.computer is not None)
        self.field.textChanged.connect(self._renamed)
        self.update_player(player)

    def add_to_line(self, *parts: Part) -> None:
        self._line.add(*parts)

    def add_to_fold(self, *parts: Part) -> None:
        self._folded.add(*parts)

    @property
    def name(self) -> str:
        return tidy(self.field.text())

    @property
    def has_own_avatar(self) -> bool:
        return bool(self._picked_avatar) or people_in(self._shell.store).has_avatar(self.name)

    @property
    def avatar(self) -> str:
        return self._picked_avatar or (
            people_in(self._shell.store).avatar(self.name) if self.has_own_avatar else self._spare_avatar
        )

    def take_free_avatar(self, beside: Sequence[str]) -> None:
        """Show an avatar that is not in ``beside`` for as long as the name has none of its own."""
        self._spare_avatar = people_in(self._shell.store).free_avatar(beside, self._spare_avatar)

    def remember_avatar(self, name: str, avatar: str) -> None:
        store = self._shell.store
        if not self.player.computer and not (
            people_in(store).has_avatar(name) and people_in(store).avatar(name) == avatar
        ):
            store.change(PEOPLE, people_in(store).with_avatar(name, avatar))

    def update_player(self, player: Player) -> None:
        self.player = player
        if isinstance(self.badge, AvatarButton):
            self.badge.show_avatar(self.avatar, self.name)
        self.badge.update()
        self.grip.setAccessibleName(_("Move {name}").format(name=self.name or self.field.accessibleName()))
        self._show_tasks()

    def remember_tasks(self, name: str) -> None:
        shell = self._shell
        shell.remember(shell.settings.with_child_tasks(name, self.child_tasks, people_in(shell.store).key))

    def keep_tasks(self) -> None:
        """The switches stay as they are when the name changes."""
        self._switched = True

    def _other_avatars(self) -> list[str]:
        return [one.avatar for one in self._rows() if one is not self and not one.player.computer]

    def _pick_avatar(self, avatar: str) -> None:
        known = people_in(self._shell.store).has_avatar(self.name)
        self._spare_avatar, self._picked_avatar = avatar, None if known else avatar
        if known:
            self.remember_avatar(self.name, avatar)
        self.update_player(self.player)

    def _renamed(self) -> None:
        if not self._switched:
            self.child_tasks = tasks_of(self._shell.store, self.name)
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
        rolls = self.player.rolls
        more = ngettext("{count} roll", "{count} rolls", rolls).format(count=rolls)
        label = more if rolls != ROLLS else _("Child") if helped else _("Child?")
        name = _("For a child") + f": {self.name}"
        self.unfold.set_content(label, _HELPED if helped else _UNHELPED, sign, name=name)
        self.unfold.setAccessibleDescription(label)
