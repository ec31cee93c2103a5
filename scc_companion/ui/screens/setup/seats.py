"""The rows of the set-up screen, and the rolls that each has."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from scc_companion.game import LEVELS, MAX_PLAYERS, MAX_ROLLS, ROLLS, Level, Player, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.row_names import playing_names
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import column, discard, row
from scc_companion.ui.widgets.picker import Picker

ROLL_COUNTS = range(ROLLS, MAX_ROLLS + 1)


class Seats:
    def __init__(
        self,
        shell: Shell,
        rolls: int,
        on_add: Callable[[PlayerRow], None],
        on_level: Callable[[Level], None],
        on_change: Callable[[], None],
    ) -> None:
        self._shell, self._on_add, self._on_level, self._on_change = shell, on_add, on_level, on_change
        self.rows: list[PlayerRow] = []
        self.layout = column(gap=6)
        # What everybody has, and so whoever joins.
        self.rolls = rolls
        # Opened by Enter after the last name. Left blank, it is nobody.
        self._spare: PlayerRow | None = None
        self._steppers: dict[PlayerRow, Stepper] = {}

    @property
    def full(self) -> bool:
        return len(self.rows) >= MAX_PLAYERS

    @property
    def blank_spare(self) -> PlayerRow | None:
        return self._spare if self._spare and not self._spare.name else None

    def first_blank(self) -> PlayerRow | None:
        """The first person's row that has no name."""
        return next((one for one in self.rows if not one.name and not one.player.computer), None)

    def add(self, player: Player, name: str) -> PlayerRow:
        taken = {other.player.token for other in self.rows}
        token = next(token for token in (player.token, *range(MAX_PLAYERS)) if token not in taken)
        added = PlayerRow(
            self._shell,
            replace(player, token=token, away=False, turns=()),
            name,
            lambda: self.rows,
            self._move,
        )
        if player.computer:
            levels = {level: level_name(level) for level in LEVELS}
            added.slot.inside.add(
                Picker(_("Level"), levels, player.computer, partial(self._set_level, added))
            )
        else:
            label = _("Rolls per turn")
            self._steppers[added] = Stepper(label, ROLL_COUNTS, player.rolls, partial(self.set_rolls, added))
            added.add_to_fold(row((labelled(label, self._steppers[added]), 1), margin=6))
        self._on_add(added)
        self.rows.append(added)
        self.layout.add(added)
        self._number()
        return added

    def _set_level(self, computer: PlayerRow, level: Level) -> None:
        """A computer that is called after its level changes its name with it."""
        if computer.name.rstrip("0123456789 ") in map(level_name, LEVELS):
            others = [one.name for one in self.rows if one is not computer]
            computer.field.setText(names.unique(level_name(level), others))
        computer.update_player(replace(computer.player, computer=level))
        self._on_level(level)

    def _move(self, moved: PlayerRow, by: int) -> None:
        if 0 <= (seat := self.rows.index(moved) + by) < len(self.rows):
            self.rows.remove(moved)
            self.rows.insert(seat, moved)
            self.layout.remove(moved)
            self.layout.insert(seat, moved)
            self.layout.activate()
            self._number()
            self._on_change()
            self._shell.announce(", ".join(name for _one, name in self.seated()))

    def add_blank(self) -> PlayerRow:
        return self.add(Player("-", self.rolls), "")

    def remove(self, gone: PlayerRow) -> None:
        self.rows.remove(gone)
        self._steppers.pop(gone, None)
        self.layout.remove(gone)
        discard(gone)
        self.set_spare(None if gone is self._spare else self._spare)

    def fill(self, blank: PlayerRow, name: str) -> None:
        blank.field.setText(name)
        self.set_spare(None if blank is self._spare else self._spare)

    def set_spare(self, spare: PlayerRow | None) -> None:
        self._spare = spare
        self._number()

    def _number(self) -> None:
        for seat, one in enumerate(self.rows):
            label = _("Player {number}").format(number=seat + 1)
            one.field.setAccessibleName(label)
            one.field.setPlaceholderText(
                _("Another name, or Enter to start") if one is self._spare else label
            )

    def _show_rolls(self, one: PlayerRow, rolls: int) -> None:
        one.update_player(replace(one.player, rolls=rolls))
        if stepper := self._steppers.get(one):
            stepper.show_value(rolls)

    def set_rolls(self, changed: PlayerRow, rolls: int) -> None:
        self._show_rolls(changed, rolls)
        self.rolls = min(self.rolls, rolls)
        self._on_change()

    def set_table_rolls(self, rolls: int) -> None:
        """Give everybody so many. Whoever had extra rolls keeps them on top, as far as there is room."""
        for one in self.rows:
            self._show_rolls(one, min(MAX_ROLLS, one.player.rolls + rolls - self.rolls))
        self.rolls = rolls
        self._on_change()

    def seated(self) -> list[tuple[PlayerRow, str]]:
        """Each row that is somebody, with the name that it would play under."""
        rows = [one for one in self.rows if one is not self.blank_spare]
        return list(zip(rows, playing_names([one.name for one in rows]), strict=True))
