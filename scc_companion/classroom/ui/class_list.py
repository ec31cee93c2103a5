"""A class's name and its list of children: typed, pasted or opened from a file."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCursor

from scc_companion.classroom.classes import CLASSES, Child, SchoolClass, save_class, saved_classes
from scc_companion.classroom.lessons import LESSONS
from scc_companion.game import RuleError, names
from scc_companion.i18n import _, ngettext
from scc_companion.people.name_lists.choice import Name
from scc_companion.people.name_lists.tables import SUFFIXES, NameTable, read_table
from scc_companion.people.name_lists.text import parted_by_commas, read_edited, read_text, table_from_text
from scc_companion.sheets.request import MAX_NAMES, too_many_names
from scc_companion.ui.screens.name_grid.chosen_names import ChosenNames, Outcome
from scc_companion.ui.screens.name_grid.screen import GridScreen
from scc_companion.ui.services.file_commands import ask_which
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import BLUE, QUIET, Button
from scc_companion.ui.widgets.choices import Switch
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import column, row
from scc_companion.ui.widgets.lines_field import LinesField
from scc_companion.ui.widgets.text import Text, note

# A remark names so many of those who came or left.
_MOST_NAMED = 6


def keep_as_class(shell: Shell, listed: Sequence[str]) -> str:
    """The key of the class of these children, which is saved first if there is none."""
    for key, one in saved_classes(shell.store).items():
        if sorted(child.name for child in one.children) == sorted(listed):
            return key
    save_class(shell.store, key := secrets.token_hex(4), SchoolClass(_free_name(shell)).with_names(listed))
    return key


def _free_name(shell: Shell, wanted: str = "", but: str = "") -> str:
    taken = [one.name for key, one in saved_classes(shell.store).items() if key != but]
    return names.unique(names.tidy(wanted)[: names.MAX_NAME] or _("My class"), taken)


def refusal_of(children: Sequence[Child]) -> str:
    """Why these children cannot be printed, if they cannot."""
    if len(children) > MAX_NAMES:
        return too_many_names(len(children))
    try:
        for name in SchoolClass(children=tuple(children)).printed_names():
            names.checked(name)
    except RuleError as refusal:
        return str(refusal)
    return ""


def _changes(one: SchoolClass, listed: Sequence[Child]) -> str:
    came, left = one.came_and_left(listed)
    alike = one.known_by_first_name(listed)
    if not (one.children and listed and (came or left or alike)):
        return ""
    sentences = (
        (ngettext("{names} is new.", "{names} are new.", len(came)), came),
        (ngettext("{names} has left.", "{names} have left.", len(left)), left),
    )
    said = [text.format(names=_some([child.name for child in who])) for text, who in sentences if who]
    if alike:
        pairs = _some([f"{new.name} = {had.name}" for new, had in alike])
        said.append(_("Taken for the same child: {names}.").format(names=pairs))
    return " ".join(said + [_("Everybody else keeps their seat and level.")] * (len(came) < len(listed)))


def _some(listed: Sequence[str]) -> str:
    named = [name[: names.MAX_NAME] for name in listed[:_MOST_NAMED]]
    return ", ".join(named + ["…"] * (len(listed) > _MOST_NAMED))


class ClassListScreen(Screen):
    def __init__(self, shell: Shell, key: str | None, done: Callable[[str | None], object]) -> None:
        """Without a ``key`` it begins a class. Once it has closed, ``done`` gets the key; None if deleted."""
        super().__init__(shell)
        self._key, self._done = key or secrets.token_hex(4), done
        # The editor shows a pasted name without the comma that said where its first name ends.
        self._pasted: dict[str, Name] = {}
        self._finished = False
        self.name = Field(_("Name of the class"), self._saved.name)
        self.name.setMaxLength(names.MAX_NAME)
        self.name.setPlaceholderText(_free_name(shell))
        self.editor = LinesField(_("Names"), self._paste, self.open_file)
        self.editor.setPlaceholderText(_("Type or paste names, or drop a file here"))
        self.editor.setPlainText("".join(f"{child.name}\n" for child in self._saved.children))
        self.editor.moveCursor(QTextCursor.MoveOperation.End)
        self.editor.textChanged.connect(self.refresh)
        same = _("The same child, with the name corrected")
        self.corrected = Switch(same, False, lambda on: self.refresh())
        self.chosen = ChosenNames(lambda: self._use(self._typed()))
        from_file = Button(_("Open a file…"), self.open_file, BLUE, height=54)
        delete = Button(_("Delete this class"), self._delete, QUIET, size=18)
        top = row(Text(self.name.accessibleName()), (self.name, 1))
        hint = note(_("For a first name of two words, write: Smith, Mary Ann"))
        main = column(top, (self.editor, 1), hint, self.corrected, row((from_file, 1), delete))
        self.setLayout(row((main, 70), (self.chosen, 30), gap=16, margin=20))
        delete.setHidden(self._key not in saved_classes(shell.store))
        self.refresh()

    def title(self) -> str:
        return _("{name}: the list").format(name=self._saved.name) if self._saved.name else _("New class")

    def enter(self) -> None:
        self.editor.setFocus()

    def refresh(self) -> None:
        listed = self._typed()
        came, left = self._saved.came_and_left(listed)
        self.corrected.setVisible(len(came) == len(left) == 1)
        self.chosen.show_outcome(self._outcome(listed))

    def close_down(self) -> None:
        """Nothing that was typed is lost by going back."""
        if not self._finished and self.editor.document().isModified() | self.name.isModified():
            self._save(self._typed() or self._saved.children)

    @property
    def _saved(self) -> SchoolClass:
        return saved_classes(self.shell.store).get(self._key, SchoolClass())

    def _typed(self) -> list[Child]:
        text = self.editor.toPlainText()
        parts, listed = self._pasted | parted_by_commas(text), read_edited(text)[0].names
        return [Child.called(parts[name]) if name in parts else Child(name) for name in listed]

    def _before(self, listed: Sequence[Child]) -> SchoolClass:
        """The saved class, with the one name corrected if the teacher says that it is a correction."""
        one = self._saved
        came, left = one.came_and_left(listed)
        if self.corrected.isChecked() and self.corrected.isVisibleTo(self) and len(came) == len(left) == 1:
            named = (replace(had, name=came[0].name) if had is left[0] else had for had in one.children)
            return replace(one, children=tuple(named))
        return one

    def _outcome(self, listed: Sequence[Child]) -> Outcome:
        count = ngettext("{count} child", "{count} children", len(listed)).format(count=len(listed))
        if refusal := refusal_of(listed):
            return Outcome(count, [child.parts.first for child in listed], refusal=refusal)
        before = self._before(listed)
        return Outcome(count, before.with_children(listed).printed_names(), _changes(before, listed))

    def _save(self, listed: Sequence[Child]) -> None:
        store, key = self.shell.store, self._key
        store.open(CLASSES).reload()  # Another window may have changed the class meanwhile.
        earlier, before = self._saved, self._before(listed)
        name = _free_name(self.shell, self.name.text() or earlier.name, but=key)
        if listed:
            save_class(store, key, replace(before.with_children(listed), name=name))
        if changes := _changes(before, listed):
            self._offer_undo(changes, earlier)

    def _offer_undo(self, said: str, earlier: SchoolClass) -> None:
        shell, key = self.shell, self._key
        lessons = shell.store.open(LESSONS)
        had = lessons.value.of(key)

        def undo() -> None:
            save_class(shell.store, key, earlier)
            shell.store.change(LESSONS, lessons.value.with_class(key, lessons.value.of(key) or had))
            shell.refresh()

        # The notice is for the screen that comes next.
        QTimer.singleShot(0, self.window(), partial(shell.notify, said, (_("Undo"), undo)))

    def _use(self, listed: Sequence[Child]) -> None:
        self._save(listed)
        self._finish(self._key)

    def _delete(self) -> None:
        self._offer_undo(_("“{name}” was deleted.").format(name=self._saved.name), self._saved)
        store = self.shell.store
        save_class(store, self._key, None)
        store.change(LESSONS, store.open(LESSONS).value.with_class(self._key, {}))  # They hold its names.
        self._finish(None)

    def _finish(self, key: str | None) -> None:
        self._finished = True
        self.shell.back()
        self._done(key)

    def open_file(self, path: Path | None = None) -> None:
        try:
            if path := path or ask_which(_("Lists of names"), *SUFFIXES):
                self._choose_from(read_table(path), path)
        except RuleError as refusal:
            self.shell.notify(str(refusal))

    def _choose_from(self, table: NameTable, path: Path | None = None) -> None:
        """The chosen names take the place of the list."""

        def outcome(chosen: Sequence[Name]) -> Outcome:
            return self._outcome([*map(Child.called, chosen)])

        def take(chosen: Sequence[Name]) -> None:
            if path and not (self.name.text() or self._saved.name):
                self.name.setText(path.stem.replace("_", " "))
            self._use([*map(Child.called, chosen)])

        self.corrected.setChecked(False)
        self.shell.push(GridScreen(self.shell, table, take, outcome, path))

    def _paste(self, text: str) -> None:
        if table := table_from_text(text):
            self._choose_from(table)
            return
        if len(read_edited(text)[0].names) > 1:
            self._pasted |= parted_by_commas(text)
            lines = "\n".join(read_text(text)[0].names)
            text = "\n" * (not self.editor.textCursor().atBlockStart()) + lines + "\n"
        self.editor.insertPlainText(text)
