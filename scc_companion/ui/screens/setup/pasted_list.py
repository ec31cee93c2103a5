"""A list of names that has become rows: its other readings, and the names for which there was no seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from scc_companion.game import MAX_PLAYERS, RuleError, names
from scc_companion.i18n import _, ngettext
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.row_names import put_right
from scc_companion.ui.screens.setup.seats import Seats
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.inputs import Menu
from scc_companion.ui.widgets.layout import column
from scc_companion.ui.widgets.other_readings import OtherReadings

if TYPE_CHECKING:
    from scc_companion.people.name_lists import Reading


def table_is_full() -> str:
    return _("The table is full: up to {most} can play.").format(most=MAX_PLAYERS)


class PastedList:
    def __init__(
        self, seats: Seats, waiting: Sequence[str], on_seat: Callable[[PlayerRow | None, str], None]
    ) -> None:
        """``on_seat`` gets the last row that was filled, and what there is to say."""
        self._seats, self._on_seat = seats, on_seat
        self.waiting = list(waiting)
        # What the reading on offer has done, which another reading undoes.
        self._filled: list[PlayerRow] = []
        self._added: list[PlayerRow] = []
        self._waited_before = 0
        self.others = OtherReadings(self._take)
        self._more = Button("", self._offer_waiting, size=17, height=36, sign="down")
        self.layout = column(self._more, self.others, gap=6)
        self._more.hide()

    def seat(self, readings: Sequence["Reading"]) -> None:
        """Put the likeliest reading in the blank rows, then in new ones."""
        self.settle()
        self.others.offer(readings)
        self._take(readings[0])

    def settle(self) -> None:
        """Withdraw the other readings, which would undo what has been edited since."""
        self._filled, self._added, self._waited_before = [], [], len(self.waiting)
        self.others.offer(())
        self._show_waiting()

    def _take(self, reading: "Reading") -> None:
        for one in self._filled:
            one.field.clear()
        del self.waiting[self._waited_before :]
        self._filled, said = [], ""
        for name in reading.names:
            if self._seats.full and not self._seats.first_blank():
                self.waiting.append(name)
                said = table_is_full()
            else:
                said = self._fill(name) or said
        for one in self._added:
            if one in self._seats.rows and not one.name:
                self._seats.remove(one)
        self._show_waiting()
        self._on_seat(self._filled[-1] if self._filled else None, said)

    def _fill(self, name: str) -> str:
        """Returns a remark if the name is taken or too long."""
        if (blank := self._seats.first_blank()) is None:
            self._added.append(blank := self._seats.add_blank())
            blank.show()
        self._seats.fill(blank, name)
        self._filled.append(blank)
        try:
            names.checked(name)
        except RuleError as refusal:
            return str(refusal)
        return put_right(blank, self._seats.rows)

    def _show_waiting(self) -> None:
        count = len(self.waiting)
        label = ngettext("{count} more name is waiting", "{count} more names are waiting", count)
        self._more.set_content(label.format(count=count), sign="down")
        self._more.setVisible(bool(count))

    def _offer_waiting(self) -> None:
        menu = Menu(self._more)
        for at, name in enumerate(self.waiting):
            menu.addAction(name[: names.MAX_NAME].replace("&", "&&"), partial(self._seat_waiting, at))
        menu.drop_from(self._more)

    def _seat_waiting(self, at: int) -> None:
        if self._seats.full and not self._seats.first_blank():
            self._on_seat(None, " ".join([table_is_full(), _("Remove a player to make room.")]))
        else:
            from scc_companion.people.name_lists import Reading

            self.seat([Reading("lines", (self.waiting.pop(at),))])
