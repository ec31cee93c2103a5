"""Who is playing: the list of names on the set-up screen."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scc_companion.game import MAX_PLAYERS, MAX_ROLLS, Level, Player, RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name, table_rolls
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.crew_order import CrewOrder
from scc_companion.ui.screens.setup.known_people import give_faces, share_faces
from scc_companion.ui.screens.setup.past_players import PastPlayers
from scc_companion.ui.screens.setup.row_controls import add_level_picker, add_rolls_stepper
from scc_companion.ui.screens.setup.row_names import playing_names, put_right
from scc_companion.ui.shell.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.inputs import Stepper
from scc_companion.ui.widgets.layout import Card, Scroll, column, discard, order_tabs, row
from scc_companion.ui.widgets.text import Text, heading

# A row: its player, and the text in its field, which need not be a valid name.
Typed = tuple[Player, str]


class Roster(Card):
    def __init__(self, shell: Shell, typed: Sequence[Typed], on_change: Callable[[], None]) -> None:
        self._shell, self._on_change = shell, on_change
        self.rows: list[PlayerRow] = []
        # Opened by Enter after the last name. Left blank, it is nobody.
        self._spare: PlayerRow | None = None
        self._steppers: dict[PlayerRow, Stepper] = {}
        self._list = column(gap=8)
        self.order = CrewOrder()
        # What everybody has, and so whoever joins.
        self.rolls = table_rolls([player for player, _text in typed])
        self._scroll = Scroll(column(self._list, None, self.order, None))
        self.hint = Text("", 18, "red", wrap=True)
        self.hint.hide()
        self.add_person = Button(_("Add a player"), self.add_blank, sign="plus").repeating()
        self.add_computer = Button(_("Add a computer"), self._add_computer, sign="plus")
        adders = row((self.add_person, 1), (self.add_computer, 1))
        self.past = PastPlayers(shell.store, self._add_past, self._meet)
        below = self.hint, self.past, adders
        super().__init__(column(heading(_("Who is playing?")), (self._scroll, 1), *below, margin=18))
        for player, text in typed[:MAX_PLAYERS]:
            self._add(player, text)
        while not typed and len(self.rows) < 2:
            self._add(Player("-"), "")

    def tell(self, text: str, colour: str = "red") -> None:
        self.hint.set_coloured_text(text, colour)
        self.hint.setVisible(bool(text))
        if text:
            self._shell.announce(text)

    def _add(self, player: Player, name: str) -> PlayerRow:
        taken = {other.player.token for other in self.rows}
        token = next(token for token in (player.token, *range(MAX_PLAYERS)) if token not in taken)
        added = PlayerRow(
            self._shell, replace(player, token=token, away=False, turns=()), name, "", lambda: self.rows
        )
        if player.computer:
            add_level_picker(added, lambda: self.rows, self._level_chosen)
        else:
            self._steppers[added] = add_rolls_stepper(added, partial(self._set_rolls, added))
        added.add_to_line(
            Button("", partial(self._remove, added), sign="cross", name=_("Remove this player"))
        )
        added.field.textEdited.connect(lambda: self._typed(added))
        added.field.editingFinished.connect(lambda: self._put_right(added))
        self.rows.append(added)
        self._list.add(added)
        self._number_rows()
        return added

    def _number_rows(self) -> None:
        for seat, one in enumerate(self.rows):
            label = _("Player {number}").format(number=seat + 1)
            one.field.setAccessibleName(label)
            one.field.setPlaceholderText(
                _("Another name, or Enter to start") if one is self._spare else label
            )

    def _has_room(self) -> bool:
        if full := len(self.rows) >= MAX_PLAYERS:
            self.tell(_("The table is full: up to {most} can play.").format(most=MAX_PLAYERS))
        return not full

    def _reveal(self, added: PlayerRow) -> None:
        added.show()
        self._on_change()
        # Only once the list has grown.
        QTimer.singleShot(30, added, lambda: self._scroll.ensureWidgetVisible(added))

    def add_blank(self, spare: bool = False) -> None:
        if not spare and self._spare and not self._spare.name:
            self._spare.field.setFocus()
            self._spare = None
        elif self._has_room():
            added = self._add(Player("-", self.rolls), "")
            self._spare = added if spare else None
            self._reveal(added)
            added.field.setFocus()
        self._number_rows()

    def _add_past(self, player: Player) -> None:
        """Seat somebody who has played before, in the first blank row if there is one."""
        player = replace(player, rolls=max(player.rolls, self.rolls))
        blank = next((one for one in self.rows if not one.name and not one.player.computer), None)
        if blank is None:
            self._reveal(self._add(player, player.name))
        else:
            self._spare = None if blank is self._spare else self._spare
            blank.field.setText(player.name)
            self._steppers[blank].show_value(player.rolls)
            self._set_rolls(blank, player.rolls)
            self._number_rows()
            if blank.field.hasFocus():  # Typing would go on in this name.
                self.focus_blank()
        self._shell.announce(_("{name} is playing.").format(name=player.name))

    def focus_blank(self) -> bool:
        """Put the cursor in the first row that has no name. False if there is none."""
        if blank := next((one for one in self.rows if not one.name), None):
            blank.field.setFocus()
        return blank is not None

    def _meet(self, past: list[Player]) -> None:
        give_faces(self._shell.store, past, self.rows)
        self.show_people()
        order_tabs(self.parentWidget() or self)

    def show_people(self) -> None:
        """Give each new name a free face, and offer those who are not at the table."""
        share_faces(self.rows)
        self.past.offer([one.name for one in self.rows if one.name or one.player.computer])
        self.order.setHidden(len(self.rows) > (4 if self.past.isHidden() else 2))

    def _add_computer(self) -> None:
        if self._spare and not self._spare.name:
            self._remove(self._spare)
        if self._has_room():
            name = names.unique(level_name("bosun"), [one.name for one in self.rows])
            self._reveal(self._add(Player(name, self.rolls, computer="bosun"), name))
            self._describe("bosun")

    def _set_rolls(self, changed: PlayerRow, rolls: int) -> None:
        changed.update_player(replace(changed.player, rolls=rolls))
        self.rolls = min(self.rolls, rolls)
        self._on_change()

    def set_table_rolls(self, rolls: int) -> None:
        """Give everybody so many. Whoever had extra rolls keeps them on top, as far as there is room."""
        for one in self.rows:
            own = min(MAX_ROLLS, one.player.rolls + rolls - self.rolls)
            one.update_player(replace(one.player, rolls=own))
            if stepper := self._steppers.get(one):
                stepper.show_value(own)
        self.rolls = rolls
        self._on_change()

    def _level_chosen(self, level: Level) -> None:
        self._describe(level)
        self._on_change()

    def _describe(self, level: Level) -> None:
        from scc_companion.narration.coaching import level_blurb

        self.tell(level_blurb(level), "soft")

    def _remove(self, gone: PlayerRow) -> None:
        if len(self.rows) == 1:
            self.tell(_("A game needs at least one player."))
            return
        self.rows.remove(gone)
        self._steppers.pop(gone, None)
        self._spare = None if gone is self._spare else self._spare
        self._list.remove(gone)
        discard(gone)
        self.tell("")
        self._number_rows()
        self._on_change()

    def _typed(self, edited: PlayerRow) -> None:
        try:
            names.checked(edited.name or "-")
            self.tell("")
        except RuleError as refusal:
            self.tell(str(refusal))
        self._on_change()

    def _put_right(self, edited: PlayerRow) -> None:
        if edited in self.rows and edited.name:
            typed = edited.field.text()
            if remark := put_right(edited, self.rows):
                self.tell(remark, "blue")
            if edited.field.text() != typed:
                self._on_change()

    def after_enter(self) -> bool:
        """Enter in a name goes on to the next. True when there is no next, and the game can start."""
        focused = next((one for one in self.rows if one.field.hasFocus()), None)
        if focused is None:
            return True
        people = [one for one in self.rows if not one.player.computer or one is focused]
        if not focused.name:
            if focused is people[-1] and any(one.name for one in self.rows):
                self._spare = focused
            return True
        if focused is not people[-1]:
            people[people.index(focused) + 1].field.setFocus()
        elif len(self.rows) < MAX_PLAYERS:
            self.add_blank(spare=True)
        else:
            return True
        return False

    def seated(self) -> list[tuple[PlayerRow, str]]:
        """Each row that is somebody, with the name that it would play under."""
        rows = [one for one in self.rows if one.name or one is not self._spare]
        return list(zip(rows, playing_names([one.name for one in rows]), strict=True))
