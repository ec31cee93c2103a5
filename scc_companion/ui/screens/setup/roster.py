"""Who is playing: the list of names on the set-up screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scc_companion.game import MAX_PLAYERS, Level, Player, RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name, table_rolls
from scc_companion.ui.screens.list_pasting import on_list_pasted, typed_list
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.crew_order import CrewOrder
from scc_companion.ui.screens.setup.known_people import give_avatars, share_avatars
from scc_companion.ui.screens.setup.past_players import PastPlayers
from scc_companion.ui.screens.setup.pasted_list import PastedList, table_is_full
from scc_companion.ui.screens.setup.row_names import put_right
from scc_companion.ui.screens.setup.seats import Seats
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, Scroll, column, order_tabs, row
from scc_companion.ui.widgets.text import Text, heading

if TYPE_CHECKING:
    from scc_companion.people.name_lists import Reading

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
        self.order = CrewOrder()
        self._scroll = Scroll(column(self.seats.layout, None, self.order, None))
        self.hint = Text("", 18, "red", wrap=True)
        self.hint.hide()
        self.pasted = PastedList(self.seats, waiting, self._list_seated)
        self.add_person = Button(_("Add a player"), self.add_blank, sign="plus").repeating()
        self.add_computer = Button(_("Add a computer"), self._add_computer, sign="plus")
        adders = row((self.add_person, 1), (self.add_computer, 1))
        self.past = PastPlayers(shell.store, self._add_past, self._meet)
        below = self.hint, self.pasted.layout, self.past, adders
        super().__init__(column(heading(_("Who is playing?")), (self._scroll, 1), *below, margin=18))
        self.pasted.settle()
        for player, text in typed[:MAX_PLAYERS]:
            self.seats.add(player, text)
        while not typed and len(self.rows) < 2:
            self.seats.add_blank()

    def tell(self, text: str, colour: str = "red") -> None:
        self.hint.set_coloured_text(text, colour)
        self.hint.setVisible(bool(text))
        if text:
            self._shell.announce(text)

    def _connect(self, added: PlayerRow) -> None:
        added.add_to_line(
            Button("", partial(self._remove, added), sign="cross", name=_("Remove this player"))
        )
        added.unfold.clicked.connect(lambda: self._show_order())
        added.field.textEdited.connect(lambda: self._typed(added))
        added.field.editingFinished.connect(lambda: self._put_right(added))
        if not added.player.computer:
            on_list_pasted(added.field, partial(self._seat_list, added))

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

    def _meet(self, past: list[Player]) -> None:
        give_avatars(self._shell.store, past, self.rows)
        self.show_people()
        order_tabs(self.parentWidget() or self)

    def show_people(self) -> None:
        """Give each new name a free avatar, and offer those who are not at the table."""
        share_avatars(self.rows)
        self.past.offer([one.name for one in self.rows if one.name or one.player.computer])
        self._show_order()

    def _show_order(self) -> None:
        """The picture of ship, captain and crew only fills room that is spare. A fold takes two lines."""
        lines = sum(1 if one.fold.isHidden() else 3 for one in self.rows)
        crowded = lines > (4 if self.past.isHidden() else 2)
        self.order.setHidden(crowded or not self.pasted.others.isHidden())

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
