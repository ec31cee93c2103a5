"""Noticing that a list was pasted or typed into a field for one name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from scc_companion.game.names import MAX_NAME, tidy
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.inputs import Field

if TYPE_CHECKING:
    from scc_companion.people.name_lists.tables import NameTable
    from scc_companion.people.name_lists.text import Reading


def ask_for_names(shell: Shell, table: "NameTable", take: Callable[[tuple["Reading", ...]], None]) -> None:
    """Open the grid for pasted columns. ``take`` gets the names, unless the user goes back."""
    from scc_companion.people.name_lists.choice import Name
    from scc_companion.people.name_lists.text import Reading
    from scc_companion.ui.screens.name_grid.screen import GridScreen

    def use(chosen: Sequence[Name]) -> None:
        take((Reading("lines", tuple(name.whole for name in chosen)),))

    shell.push(GridScreen(shell, table, use))


def on_list_pasted(shell: Shell, field: Field, take: Callable[[str, tuple["Reading", ...]], None]) -> None:
    """``take`` gets what else is in the field, and the readings of the list."""
    before = field.text()

    def remember() -> None:
        nonlocal before
        before = field.text()

    def edited(text: str) -> None:
        from scc_companion.people.name_lists.text import table_from_text

        pasted = QGuiApplication.clipboard().text()
        if pasted not in text or pasted in before or len(pasted) < 2:
            # Only a drop or another kind of paste can bring these.
            pasted = text if any(sign in text for sign in "\n\r\t") else ""
        rest = tidy(text.replace(pasted, "", 1)).strip(",; ")
        if table := table_from_text(pasted):
            field.setText(rest)  # First, so that nothing else from the columns is kept.
            ask_for_names(shell, table, partial(take, rest))
        elif (readings := _readings(pasted))[0].names not in ((), (tidy(pasted),)):
            take(rest, readings)

    field.textEdited.connect(edited)  # Qt sends this one first.
    field.textChanged.connect(remember)


def typed_list(field: Field) -> tuple["Reading", ...]:
    """The readings of what the user has typed, if that is several names."""
    readings = _readings(field.text())
    return readings if field.isModified() and len(readings[0].names) > 1 else ()


def _readings(text: str) -> tuple["Reading", ...]:
    """A short line such as "Sam, the Bold" may also be one name."""
    from scc_companion.people.name_lists.text import Reading, read_text

    readings, line = read_text(text), tidy(text)
    if len(readings[0].names) == 2 and len(text.strip().splitlines()) == 1 and len(line) <= MAX_NAME:
        return (*readings, Reading("one_name", (line,)))
    return readings
