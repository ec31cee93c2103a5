"""The names under which the rows of the set-up play."""

from collections.abc import Sequence
from itertools import count

from scc_companion.game import names
from scc_companion.i18n import _
from scc_companion.ui.screens.player_row import PlayerRow


def playing_names(typed: list[str]) -> list[str]:
    """A different name for each of ``typed``, also for the blank ones."""
    given: list[str] = []
    for seat, name in enumerate(typed):
        blank = (_("Player {number}").format(number=number) for number in count(seat + 1))
        free = next(one for one in blank if names.unique(one, typed + given) == one)
        given.append(names.unique(name, given) if name else free)
    return given


def put_right(edited: PlayerRow, rows: Sequence[PlayerRow]) -> str:
    """Tidy a row's name, and number it if somebody else has it. Returns a remark if somebody has."""
    typed = edited.name
    name = names.unique(typed, [one.name for one in rows if one is not edited])
    if name != edited.field.text():
        edited.field.setText(name)
    remark = _("There is a {name} already, so this one is {new}. Change it if you like.")
    return remark.format(name=typed, new=name) if name != typed else ""
