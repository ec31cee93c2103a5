"""Who is playing: the list of names on the set-up screen."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scc_companion.game import LEVELS, MAX_PLAYERS, MAX_ROLLS, Level, Player, RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name, table_rolls
from scc_companion.people.stored import people_in
from scc_companion.ui.screens.list_pasting import on_list_pasted, typed_list
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.past_players import PastPlayers
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import FAINT, Button
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, discard, row
from scc_companion.ui.widgets.other_readings import OtherReadings
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, heading
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.people.name_lists.text import Reading

_GAP, _MARGIN = 6, 14
# A row: its player, and the text in its field, which need not be a valid name.
Typed = tuple[Player, str]


def _table_is_full() -> str:
    return _("The table is full: up to {most} can play.").format(most=MAX_PLAYERS)


class Roster(Card):
    def __init__(self, shell: Shell, typed: Sequence[Typed], on_change: Callable[[], None]) -> None:
        self._shell, self._on_change = shell, on_change
        self.rows: list[PlayerRow] = []
        # What everybody has, and so whoever joins.
        self.rolls = table_rolls([player for player, _text in typed])
        # Opened by Enter after the last name. Left blank, it is nobody.
        self._spare: PlayerRow | None = None
        # Filled from a list of names, whose other readings would replace them.
        self._listed: list[PlayerRow] = []
        self._list = column(gap=6)
        self.list = Group(self._list)
        self._scroll = Scroll(column(self.list, None, gap=0))
        self.lots = Switch(_("Draw who starts"), shell.settings.table.starter is None, lambda on: on_change())
        self.hint = Text("", 18, "red", wrap=True)
        self.hint.hide()
        self.others = OtherReadings(self._take_reading)
        self.past = PastPlayers(shell.store, self._add_past)
        adder = partial(Button, size=18, height=42)
        person = adder(_("New name"), self._add_blank, sign="plus", name=_("Add a player"))
        computer = adder(_("Computer"), self._add_computer, picture="bosun", name=_("Add a computer"))
        top = row(heading(_("Who is playing?")), None, self.lots, gap=4)
        adders = row((person.repeating(), 1), (computer, 1), gap=6)
        below = column(self.others, self.past.layout, adders, gap=_GAP)
        super().__init__(column(top, (self._scroll, 1), self.hint, below, gap=_GAP, margin=_MARGIN))
        self._lasting = top, self.list, below
        for player, text in typed[:MAX_PLAYERS] or [(Player("-", self.rolls), "")] * 2:
            self._add(player, text)

    def wanted_height(self) -> int:
        """With which no row is scrolled out of sight. A passing remark borrows from the rows."""
        return sum(part.sizeHint().height() + look.px(_GAP) for part in self._lasting) + look.px(2 * _MARGIN)

    def tell(self, text: str, colour: str = "red") -> None:
        self.hint.set_coloured_text(text, colour)
        self.hint.setVisible(bool(text))
        if text:
            self._shell.announce(text)

    def seated(self) -> dict[PlayerRow, str]:
        """Each row that is somebody, with the name that it would play under."""
        rows = [one for one in self.rows if one.name or one is not self._spare]
        given: list[str] = []
        for seat, one in enumerate(rows):
            taken = [*(other.name for other in rows), *given]
            numbered = (_("Player {number}").format(number=number) for number in count(seat + 1))
            free = (name for name in numbered if names.unique(name, taken) == name)
            given.append(names.unique(one.name, given) if one.name else next(free))
        return dict(zip(rows, given, strict=True))

    def show_people(self) -> None:
        """Number the rows, mark who starts, give new names free avatars, and offer those who are absent."""
        starter = None if self.lots.isChecked() else next(iter(self.seated()), None)
        beside = [one.avatar for one in self._people if one.has_own_avatar]
        for seat, one in enumerate(self.rows):
            if not (one.player.computer or one.has_own_avatar):
                beside.append(one.take_free_avatar(beside))
            label = _("Player {number}").format(number=seat + 1)
            one.field.setAccessibleName(label)
            hint = _("Another name, or Enter to start") if one is self._spare else label
            one.field.setPlaceholderText(hint)
            one.field.set_tag(_("starts") if one is starter else "")
            one.refresh()
        self.past.offer([one.name for one in self.rows if one.name or one.player.computer])

    def follow_renaming(self) -> None:
        """Call everybody what the logbook now calls them, unless another row has that name."""
        for one in self._people:
            name = people_in(self._shell.store).name_of(one.name)
            if name != one.name and self._unique(name, one) == name:
                one.field.setText(name)

    def focus_blank(self) -> bool:
        """Put the cursor in the first row that has no name. False if there is none."""
        if blank := self._blank:
            blank.field.setFocus()
        return blank is not None

    def after_enter(self) -> bool:
        """Enter in a name goes on to the next. True when there is no next, and the game can start."""
        focused = next((one for one in self.rows if one.field.hasFocus()), None)
        if focused is None:
            return True
        later = [one for one in self.rows[self.rows.index(focused) + 1 :] if not one.player.computer]
        if not focused.name:
            if not later and any(one.name for one in self.rows):
                self._spare = focused
            return True
        if not focused.player.computer and (readings := typed_list(focused.field)):
            self._seat_list(focused, "", readings)
        elif later:
            later[0].field.setFocus()
        elif len(self.rows) < MAX_PLAYERS:
            self._spare = self._add(Player("-", self.rolls), "")
            self._reveal(self._spare).field.setFocus()
        else:
            return True
        return False

    def set_table_rolls(self, rolls: int) -> None:
        """Give everybody so many. Whoever had extra rolls keeps them on top, as far as there is room."""
        for one in self.rows:
            one.player = replace(one.player, rolls=min(MAX_ROLLS, one.player.rolls + rolls - self.rolls))
        self.rolls = rolls
        self._on_change()

    @property
    def _people(self) -> list[PlayerRow]:
        return [one for one in self.rows if not one.player.computer]

    @property
    def _blank(self) -> PlayerRow | None:
        return next((one for one in self._people if not one.name), None)

    def _unique(self, name: str, of: PlayerRow | None = None) -> str:
        return names.unique(name, [one.name for one in self.rows if one is not of])

    # Adding, moving and removing rows

    def _add(self, player: Player, name: str) -> PlayerRow:
        taken = {one.player.token for one in self.rows}
        token = next(token for token in (player.token, *range(MAX_PLAYERS)) if token not in taken)
        added = PlayerRow(self._shell, replace(player, token=token, away=False, turns=()), name, self._move)
        added.field.textEdited.connect(lambda: self._edited(_refusal(added.name)))  # Before a list is read.
        added.field.editingFinished.connect(lambda: self._finish_name(added))
        if player.computer:
            levels = {one: level_name(one) for one in LEVELS}
            level = Picker(_("Level"), levels, player.computer, partial(self._set_level, added))
            added.slot.inside.add(level)
        else:
            added.offer_rolls(partial(self._set_rolls, added))
            on_list_pasted(self._shell, added.field, partial(self._seat_list, added))
        remove = partial(self._remove, added)
        added.line.add(Button("", remove, FAINT, height=36, sign="cross", name=_("Remove this player")))
        self.rows.append(added)
        self._list.add(added)
        return added

    def _reveal(self, added: PlayerRow) -> PlayerRow:
        added.show()
        self._on_change()
        QTimer.singleShot(30, added, lambda: self._scroll.ensureWidgetVisible(added))  # Once it has grown.
        return added

    def _make_room(self) -> bool:
        """A new row takes the place of the spare one. False if the table is full all the same."""
        if self._spare in self.rows and not self._spare.name:
            self._discard(self._spare)
        if full := len(self.rows) >= MAX_PLAYERS:
            self.tell(_table_is_full())
        return not full

    def _add_blank(self) -> None:
        if self._make_room():
            self._reveal(self._add(Player("-", self.rolls), "")).field.setFocus()

    def _add_computer(self) -> None:
        if self._make_room():
            name = self._unique(level_name("bosun"))
            self._set_level(self._reveal(self._add(Player(name, self.rolls, "bosun"), name)), "bosun")

    def _add_past(self, player: Player) -> None:
        filled = self._blank or self._add(player, "")
        filled.field.setText(player.name)
        filled.player = replace(filled.player, rolls=max(player.rolls, self.rolls))
        if self._reveal(filled).field.hasFocus():  # Typing would go on in this name.
            self.focus_blank()
        self._shell.announce(_("{name} is playing.").format(name=player.name))

    def _move(self, moved: PlayerRow, by: int) -> None:
        if 0 <= (seat := self.rows.index(moved) + by) < len(self.rows):
            self.rows.remove(moved)
            self.rows.insert(seat, moved)
            self._list.remove(moved)
            self._list.insert(seat, moved)
            self._list.activate()
            self._on_change()
            self._shell.announce(", ".join(self.seated().values()))

    def _discard(self, gone: PlayerRow) -> None:
        self.rows.remove(gone)
        self._list.remove(gone)
        discard(gone)

    def _remove(self, gone: PlayerRow) -> None:
        if len(self.rows) == 1:
            self.tell(_("A game needs at least one player."))
        else:
            self._discard(gone)
            self._edited("")

    # Changing a row

    def _set_rolls(self, changed: PlayerRow, rolls: int) -> None:
        changed.player = replace(changed.player, rolls=rolls)
        self.rolls = min(self.rolls, rolls)
        self._on_change()

    def _set_level(self, computer: PlayerRow, level: Level) -> None:
        """A computer that is called after its level changes its name with it."""
        from scc_companion.narration.coaching import level_blurb

        if computer.name.rstrip("0123456789 ") in map(level_name, LEVELS):
            computer.field.setText(self._unique(level_name(level), computer))
        computer.player = replace(computer.player, computer=level)
        self.tell(level_blurb(level, self._shell.settings.table.rules), "soft")
        self._on_change()

    def _edited(self, refusal: str) -> None:
        self.others.offer(())  # Another reading would undo the edit.
        self.tell(refusal)
        self._on_change()

    def _finish_name(self, edited: PlayerRow) -> None:
        if edited in self.rows and edited.name and self._unique(edited.name, edited) != edited.field.text():
            modified = edited.field.isModified()
            self.tell(self._put_right(edited) or _refusal(edited.name), "blue")
            edited.field.setModified(modified)
            self._on_change()

    def _put_right(self, edited: PlayerRow) -> str:
        """Tidy a row's name, and number it if somebody else has it. Returns a remark if somebody has."""
        typed = edited.name
        edited.field.setText(name := self._unique(typed, edited))
        remark = _("There is a {name} already, so this one is {new}. Change it if you like.")
        return remark.format(name=typed, new=name) if name != typed else ""

    # Lists of names

    def _seat_list(self, edited: PlayerRow, rest: str, readings: Sequence["Reading"]) -> None:
        edited.field.setText(rest)
        self._listed = []
        self.others.offer(readings)
        self._take_reading(readings[0])

    def _take_reading(self, reading: "Reading") -> None:
        """Put its names in the blank rows, then in new ones."""
        replaced, self._listed, said = self._listed, [], ""
        for one in replaced:
            one.field.clear()
        for name in reading.names:
            if not self._blank and len(self.rows) >= MAX_PLAYERS:
                left_out = _("There is no seat for {name}, or anybody further down the list.")
                said = f"{_table_is_full()} {left_out.format(name=name[: names.MAX_NAME])}"
                break
            self._listed.append(filled := self._blank or self._add(Player("-", self.rolls), ""))
            filled.field.setText(name)
            said = _refusal(name) or self._put_right(filled) or said
        for one in set(replaced) - set(self._listed):
            self._discard(one)
        self._reveal((self._listed or self.rows)[-1]).field.setFocus()
        self.tell(said, "blue")
        playing = ", ".join(self.seated().values())
        self._shell.announce(f"{playing}. {self.others.remark.text()} {said}".strip())


def _refusal(name: str) -> str:
    try:
        names.checked(name or "-")
    except RuleError as refusal:
        return str(refusal)
    return ""
