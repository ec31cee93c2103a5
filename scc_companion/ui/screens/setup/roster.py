"""Who is playing: the list of names on the set-up screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scc_companion.game import MAX_PLAYERS, Level, Player, RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name, table_rolls
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.ui.screens.list_pasting import on_list_pasted, typed_list
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.past_players import PastPlayers
from scc_companion.ui.screens.setup.pasted_list import PastedList, table_is_full
from scc_companion.ui.screens.setup.row_names import put_right
from scc_companion.ui.screens.setup.seats import Seats
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import FAINT, Button
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, row
from scc_companion.ui.widgets.text import Text, heading
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.people.name_lists import Reading

_GAP, _MARGIN = 6, 14
# A row: its player, and the text in its field, which need not be a valid name.
Typed = tuple[Player, str]


class Roster(Card):
    def __init__(
        self, shell: Shell, typed: Sequence[Typed], waiting: Sequence[str], on_change: Callable[[], None]
    ) -> None:
        self._shell, self._on_change = shell, on_change
        rolls = table_rolls([player for player, _text in typed])
        self.seats = Seats(shell, rolls, self._connect, self._level_chosen, on_change)
        self.rows, self.seated = self.seats.rows, self.seats.seated
        self.list = Group(self.seats.layout)
        self._scroll = Scroll(column(self.list, None, gap=0))
        drawn = shell.settings.table.starter is None
        self.draw = Switch(_("Draw who starts"), drawn, lambda on: on_change())
        self.hint = Text("", 18, "red", wrap=True)
        self.hint.hide()
        self.pasted = PastedList(self.seats, waiting, self._list_seated)
        person = Button(
            _("New name"), self.add_blank, size=18, height=42, sign="plus", name=_("Add a player")
        )
        computer = Button(
            _("Computer"), self._add_computer, size=18, height=42, picture="bosun", name=_("Add a computer")
        )
        self.past = PastPlayers(shell.store, self._add_past)
        adders = row((person.repeating(), 1), (computer, 1), gap=6)
        top = row(heading(_("Who is playing?")), None, self.draw, gap=4)
        below = self.hint, self.pasted.layout, self.past.layout, adders
        super().__init__(column(top, (self._scroll, 1), *below, gap=_GAP, margin=_MARGIN))
        self._lasting = top, self.list, self.pasted.layout, self.past.layout, adders
        self.pasted.settle()
        for player, text in typed[:MAX_PLAYERS]:
            self.seats.add(player, text)
        while not typed and len(self.rows) < 2:
            self.seats.add_blank()

    def wanted_height(self) -> int:
        """With which no row is scrolled out of sight. A passing remark borrows from the rows."""
        heights = [part.sizeHint().height() for part in self._lasting]
        return sum(height + look.px(_GAP) for height in heights if height) + look.px(2 * _MARGIN)

    def tell(self, text: str, colour: str = "red") -> None:
        self.hint.set_coloured_text(text, colour)
        self.hint.setVisible(bool(text))
        if text:
            self._shell.announce(text)

    def _connect(self, added: PlayerRow) -> None:
        remove = partial(self._remove, added)
        added.add_to_line(Button("", remove, FAINT, height=36, sign="cross", name=_("Remove this player")))
        added.field.textEdited.connect(lambda: self._typed(added))
        added.field.editingFinished.connect(lambda: self._put_right(added))
        if not added.player.computer:
            on_list_pasted(self._shell, added.field, partial(self._seat_list, added))

    def _has_room(self) -> bool:
        if self.seats.full:
            self.tell(table_is_full())
        return not self.seats.full

    def _reveal(self, added: PlayerRow) -> None:
        added.show()
        self._on_change()
        # Only once the list has grown.
        QTimer.singleShot(30, added, lambda: self._scroll.ensureWidgetVisible(added))

    def add_blank(self, spare: bool = False) -> None:
        if not spare and (blank := self.seats.blank_spare):
            blank.field.setFocus()
            self.seats.set_spare(None)
        elif self._has_room():
            added = self.seats.add_blank()
            self.seats.set_spare(added if spare else None)
            self._reveal(added)
            added.field.setFocus()

    def _add_past(self, player: Player) -> None:
        """Seat somebody who has played before, in the first blank row if there is one."""
        rolls = max(player.rolls, self.seats.rolls)
        if blank := self.seats.first_blank():
            self.seats.fill(blank, player.name)
            self.seats.set_rolls(blank, rolls)
            if blank.field.hasFocus():  # Typing would go on in this name.
                self.focus_blank()
        else:
            self._reveal(self.seats.add(replace(player, rolls=rolls), player.name))
        self._shell.announce(_("{name} is playing.").format(name=player.name))

    def _seat_list(self, edited: PlayerRow, rest: str, readings: Sequence["Reading"]) -> None:
        edited.field.setText(rest)
        self.pasted.seat(readings)

    def _list_seated(self, last: PlayerRow | None, said: str) -> None:
        if last:
            last.field.setFocus()
            self._reveal(last)
        else:
            self._on_change()
        self.tell(said, "blue")
        playing = ", ".join(name for _one, name in self.seated())
        self._shell.announce(f"{playing}. {self.pasted.others.remark.text()} {said}".strip())

    def focus_blank(self) -> bool:
        """Put the cursor in the first row that has no name. False if there is none."""
        if blank := next((one for one in self.rows if not one.name), None):
            blank.field.setFocus()
        return blank is not None

    def meet(self, past: list[Player]) -> None:
        """Offer these people. Those of games saved without avatars get one, or keep the one that is shown."""
        store, self.past.players = self._shell.store, past
        keys = {people_in(store).key(player.name) for player in past}
        for one in self.rows:
            if people_in(store).key(one.name) in keys and not one.has_own_avatar:
                one.remember_avatar(one.name, one.avatar)
        if (people := people_in(store).with_avatars_for(player.name for player in past)) != people_in(store):
            store.change(PEOPLE, people)
        self.show_people()

    def follow_renaming(self) -> None:
        """Call everybody what the logbook now calls them, unless another row has that name."""
        for one in self.rows:
            name = people_in(self._shell.store).name_of(one.name)
            others = [other.name for other in self.rows if other is not one]
            if name != one.name and not one.player.computer and names.unique(name, others) == name:
                one.field.setText(name)

    def show_people(self) -> None:
        """Give each new name a free avatar, mark who starts, and offer those who are not at the table."""
        people = [one for one in self.rows if not one.player.computer]
        beside = [one.avatar for one in people if one.has_own_avatar]
        for one in people:
            if not one.has_own_avatar:
                one.take_free_avatar(beside)
                beside.append(one.avatar)
            one.update_player(one.player)
        first = [] if self.draw.isChecked() else [one for one, _name in self.seated()[:1]]
        for one in self.rows:
            one.field.set_tag(_("starts") if one in first else "")
        self.past.offer([one.name for one in self.rows if one.name or one.player.computer])

    def _add_computer(self) -> None:
        if spare := self.seats.blank_spare:
            self._remove(spare)
        if self._has_room():
            name = names.unique(level_name("bosun"), [one.name for one in self.rows])
            self._reveal(self.seats.add(Player(name, self.seats.rolls, computer="bosun"), name))
            self._describe("bosun")

    def _level_chosen(self, level: Level) -> None:
        self._describe(level)
        self._on_change()

    def _describe(self, level: Level) -> None:
        from scc_companion.narration.coaching import level_blurb

        self.tell(level_blurb(level, self._shell.settings.table.rules), "soft")

    def _remove(self, gone: PlayerRow) -> None:
        if len(self.rows) == 1:
            self.tell(_("A game needs at least one player."))
            return
        self.seats.remove(gone)
        self.pasted.settle()
        self.tell("")
        self._on_change()

    def _typed(self, edited: PlayerRow) -> None:
        self.pasted.settle()
        try:
            names.checked(edited.name or "-")
            self.tell("")
        except RuleError as refusal:
            self.tell(str(refusal))
        self._on_change()

    def _put_right(self, edited: PlayerRow) -> None:
        if edited in self.rows and edited.name:
            typed, modified = edited.field.text(), edited.field.isModified()
            if remark := put_right(edited, self.rows):
                self.tell(remark, "blue")
            if edited.field.text() != typed:
                edited.field.setModified(modified)
                self._on_change()

    def after_enter(self) -> bool:
        """Enter in a name goes on to the next. True when there is no next, and the game can start."""
        focused = next((one for one in self.rows if one.field.hasFocus()), None)
        if focused is None:
            return True
        if not focused.player.computer and (readings := typed_list(focused.field)):
            self._seat_list(focused, "", readings)
            return False
        people = [one for one in self.rows if not one.player.computer or one is focused]
        if not focused.name:
            if focused is people[-1] and any(one.name for one in self.rows):
                self.seats.set_spare(focused)
            return True
        if focused is not people[-1]:
            people[people.index(focused) + 1].field.setFocus()
        elif not self.seats.full:
            self.add_blank(spare=True)
        else:
            return True
        return False
