"""What a row has only on the set-up screen: a computer's level, or a person's rolls."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scc_companion.game import LEVELS, MAX_ROLLS, ROLLS, Level, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.widgets.inputs import Stepper, labelled
from scc_companion.ui.widgets.layout import row
from scc_companion.ui.widgets.picker import Picker

ROLL_COUNTS = range(ROLLS, MAX_ROLLS + 1)


def add_level_picker(
    computer: PlayerRow, rows: Callable[[], Sequence[PlayerRow]], on_choose: Callable[[Level], None]
) -> None:
    """A computer that is called after its level changes its name with it."""
    levels = {level: level_name(level) for level in LEVELS}

    def choose(level: Level) -> None:
        if computer.name.rstrip("0123456789 ") in levels.values():
            others = [one.name for one in rows() if one is not computer]
            computer.field.setText(names.unique(levels[level], others))
        computer.update_player(replace(computer.player, computer=level))
        on_choose(level)

    computer.slot.inside.add(Picker(_("Level"), levels, computer.player.computer or LEVELS[0], choose))


def add_rolls_stepper(person: PlayerRow, on_step: Callable[[int], None]) -> Stepper:
    stepper = Stepper(_("Rolls per turn"), ROLL_COUNTS, person.player.rolls, on_step)
    person.add_to_fold(row((labelled(_("Rolls per turn"), stepper), 1), margin=6))
    return stepper
