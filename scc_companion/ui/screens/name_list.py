"""A list of names to type, paste or read from a file, shown one to a line."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scc_companion.i18n import _, ngettext
from scc_companion.people.name_lists import (
    SUFFIXES,
    NameListError,
    Reading,
    read_edited,
    read_table,
    read_text,
)
from scc_companion.ui.screens.list_pasting import ask_for_names
from scc_companion.ui.services.file_commands import ask_which
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.lines_field import LinesField
from scc_companion.ui.widgets.other_readings import OtherReadings
from scc_companion.ui.widgets.text import Text


class NameList(Group):
    """``names`` holds what is shown. A name may be too long, and may occur twice."""

    def __init__(
        self, shell: Shell, label: str, on_change: Callable[[], object], names: Sequence[str] = ()
    ) -> None:
        self._shell, self._on_change = shell, on_change
        self.names: list[str] = []
        # The names before and after those that the readings on offer are about.
        self._around: tuple[Sequence[str], Sequence[str]] = (), ()
        self._writing = False
        self.editor = LinesField(label, self._paste, self.open_file)
        self.editor.setPlaceholderText(_("Type or paste names, or drop a file here"))
        self.editor.textChanged.connect(self._typed)
        self.editor.left.connect(self._write)
        self.others = OtherReadings(self._take)
        self._count = Text("", 18, "soft")
        self._refusal = Text("", 17, "red", wrap=True)
        from_file = Button(_("From a file…"), self._ask_for_file, size=17, height=38)
        below = row((self._count, 1), from_file)
        super().__init__(column((self.editor, 1), self._refusal, self.others, below, gap=6))
        self.show_names(names)

    def show_names(self, names: Sequence[str]) -> None:
        """Replace the list, without calling ``on_change``."""
        self.names = list(names)
        self.others.offer(())
        self._write()
        self.editor.document().clearUndoRedoStacks()
        self.editor.verticalScrollBar().setValue(0)

    def open_file(self, path: Path) -> None:
        """The file's names take the place of the list, which Undo brings back."""
        try:
            table = read_table(path)
        except NameListError as refusal:
            self._refusal.setText(str(refusal))
            self._refusal.show()
            self._shell.announce(str(refusal))
        else:
            ask_for_names(self._shell, table, lambda readings: self._insert(readings, "", ""))

    def _ask_for_file(self) -> None:
        if path := ask_which(_("Lists of names"), *SUFFIXES):
            self.open_file(path)

    def _paste(self, text: str) -> None:
        readings = read_text(text)
        if len(readings) == 1 and len(readings[0].names) < 2 and "\n" not in text.strip():
            self.editor.insertPlainText(text)  # Perhaps only a part of a name.
        else:
            self._insert(readings, *self.editor.around_selection())

    def _insert(self, readings: Sequence[Reading], before: str, after: str) -> None:
        self._around = read_edited(before)[0].names, read_edited(after)[0].names
        self.others.offer(readings)
        self._take(readings[0])

    def _take(self, reading: Reading) -> None:
        before, after = self._around
        self.names = [*before, *reading.names, *after]
        self._write()
        self.editor.setFocus()
        self._shell.announce(f"{self._count.text()}. {self.others.remark.text()}".strip())
        self._on_change()

    def _typed(self) -> None:
        if self._writing:
            return
        readings = read_edited(self.editor.toPlainText())
        self._around = (), ()
        self.others.offer(readings)
        self.names = list(readings[0].names)
        self._show_count()
        self._on_change()

    def _write(self) -> None:
        if (text := "\n".join(self.names)) != self.editor.toPlainText().rstrip("\n"):
            self._writing = True
            self.editor.replace_text(text)
            self._writing = False
        self._show_count()

    def _show_count(self) -> None:
        count = len(self.names)
        self._count.setText(
            ngettext("{count} name", "{count} names", count).format(count=count) * bool(count)
        )
        self.editor.setAccessibleDescription(self._count.text())
        self._refusal.hide()
