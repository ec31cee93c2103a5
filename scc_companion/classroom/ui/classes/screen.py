"""From a list of names to a whole lesson on paper. Every change is saved at once."""

import dataclasses
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from shiboken6 import isValid

from scc_companion.classroom.classes import CLASSES, Ages, SchoolClass, save_class, saved_classes
from scc_companion.classroom.lessons import LESSONS, NO_CLASS
from scc_companion.classroom.sheets import adding, chance, whole_class
from scc_companion.classroom.ui.classes.seating import Seating
from scc_companion.classroom.ui.projector.screen import ProjectorScreen
from scc_companion.classroom.worksheet_options import for_class, with_options
from scc_companion.game import RuleError, names
from scc_companion.i18n import _, ngettext
from scc_companion.sheets import guide, pad
from scc_companion.sheets.request import MAX_NAMES, Request, too_many_names
from scc_companion.ui.screens.name_list import NameList
from scc_companion.ui.screens.print_shop.output import Output
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, order_tabs, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, note

Page = Literal["names", "tables"]
Part = Literal["class", "worksheets", "guide", "pad"]
# In the list of classes, the entry that begins another.
_NEW = ""


def _new_key() -> str:
    return secrets.token_hex(4)


def _free_name(shell: Shell) -> str:
    return names.unique(_("My class"), [one.name for one in saved_classes(shell.store).values()])


def _parts() -> dict[Part, tuple[str, str]]:
    """What can be printed for a class: a title, and what it holds."""
    return {
        "class": (whole_class.SHEET.title, whole_class.SHEET.blurb),
        "worksheets": (_("Just the worksheets"), _("A worksheet for each child, and the answers.")),
        "guide": (_("Just the mats"), _("A mat for each child.")),
        "pad": (_("Just the score pads"), _("A pad for each table.")),
    }


def _refusal(one: SchoolClass) -> str:
    """Why the class cannot be printed, if it cannot."""
    try:
        for child in one.children:
            names.checked(child.name)
    except RuleError as refusal:
        return str(refusal)
    return too_many_names(len(one.children)) if len(one.children) > MAX_NAMES else ""


class ClassScreen(Screen):
    def __init__(self, shell: Shell, request: Request, key: str | None = None) -> None:
        """Without a ``key`` it opens at the latest class. ``request`` gives the paper and the rules."""
        super().__init__(shell)
        self._request = with_options(
            dataclasses.replace(request, layout="table", pages=1, per_child=True), answers=True
        )
        self._key, self.school_class = _NEW, SchoolClass()
        pages: dict[Page, str] = {"names": _("Names"), "tables": _("Tables and levels")}
        ages: dict[Ages, str] = {"5-7": _("Ages 5 to 7"), "9-12": _("Ages 9 to 12")}
        self.saved = Picker(_("Class"), {_NEW: ""}, _NEW, self._open)
        self.name = Field(_("Name of the class"))
        self.name.setMaxLength(names.MAX_NAME)
        self.name.textEdited.connect(self._rename)
        self.delete = Button(_("Delete this class"), self._delete, QUIET, size=18, height=42)
        self.pages = RadioGroup[Page]("", pages, "names", self._turn_to)
        self.names = NameList(shell, _("Names"), self._read_names)
        self.seating = Seating(self._change, shell.announce)
        self.ages = RadioGroup(_("Age group"), ages, "5-7", lambda chosen: self._change(ages=chosen))
        ink_saver = Switch(_("Ink saver, to colour in"), request.ink_saver, self._save_ink)
        pool = Button(_("Pool the tallies"), self._pool, picture="screen", height=54)
        self._summary, self.status = note(), Text("", 18, "red", wrap=True)
        parts = {part: title for part, (title, _contents) in _parts().items()}
        self.part = Picker[Part](_("What to print"), parts, "class", lambda part: self._show())
        self.output = Output(shell, self._to_print)
        self.print_here = self.output.print.click
        invitation = note(
            _("Paste your class list, from a spreadsheet or anywhere else. It is saved as you go.")
        )
        self._names_page = Group(column(invitation, (self.names, 1), gap=8))
        main = column(
            row((self.pages, 3), (Group(row(None, self.delete)), 2)),
            (self._names_page, 1),
            (self.seating, 1),
            gap=10,
        )
        choices = column(
            self.saved,
            column(Text(self.name.accessibleName(), 18, "soft"), self.name, gap=2),
            self.ages,
            ink_saver,
            pool,
            self.part,
            self._summary,
            self.status,
            None,
            gap=8,
        )
        side = Card(column((Scroll(choices), 1), self.output, gap=8, margin=14))
        self.setLayout(row((main, 70), (side, 30), gap=16, margin=20))
        shell.store.reload()
        self._open(key or next(reversed(saved_classes(shell.store)), _NEW))

    def copier(self) -> Callable[[], Screen]:
        return partial(ClassScreen, self.shell, self._request, self._key)

    def title(self) -> str:
        return _("A whole class")

    def enter(self) -> None:
        (self.names.editor if self.seating.isHidden() else self.pages.buttons["tables"]).setFocus()

    def refresh(self) -> None:
        saved = saved_classes(self.shell.store).get(self._key, self.school_class)
        if saved == self.school_class:
            self._show()
        else:
            self._open(self._key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.seating.isHidden() or not self.seating.take_key(event):
            super().keyPressEvent(event)

    def _open(self, key: str) -> None:
        one = saved_classes(self.shell.store).get(key)
        self._key = key if one else _new_key()
        self.seating.forget_changes()
        self.school_class = one or SchoolClass(_free_name(self.shell))
        self.name.setText(self.school_class.name)
        self.ages.show_value(self.school_class.ages)
        self._turn_to("tables" if self.school_class.children and not _refusal(self.school_class) else "names")
        self._show()

    def _turn_to(self, page: Page) -> None:
        self.pages.show_value(page)
        self.names.show_names([child.name for child in self.school_class.children])
        # While names are typed, one may be gone for a moment, and must come back with its level.
        self._before_typing = self.school_class
        self._names_page.setHidden(page != "names")
        self.seating.setHidden(page != "tables")

    def _read_names(self) -> None:
        self.seating.forget_changes()
        listed = self._before_typing.with_names(self.names.names)
        self._change(children=listed.children, seating=listed.seating)

    def _rename(self, typed: str) -> None:
        self._change(name=names.tidy(typed) or _free_name(self.shell))

    def _pool(self) -> None:
        key = self._key if self._key in saved_classes(self.shell.store) else NO_CLASS
        self.shell.push(
            ProjectorScreen(
                self.shell, key, max(self.shell.store.open(LESSONS).value.keys_of(key), default="")
            )
        )

    def _to_print(self) -> Request:
        worksheet = adding if self.school_class.ages == "5-7" else chance
        sheets = {"class": whole_class, "worksheets": worksheet, "guide": guide, "pad": pad}
        return for_class(
            dataclasses.replace(self._request, sheet=sheets[self.part.value].SHEET), self.school_class
        )

    def _save_ink(self, on: bool) -> None:
        self._request = dataclasses.replace(self._request, ink_saver=on)

    def _change(self, **fields: Any) -> None:
        store = self.shell.store
        # Another window may have changed or deleted the class meanwhile.
        store.open(CLASSES).reload()
        changed = replace(saved_classes(store).get(self._key, self.school_class), **fields)
        save_class(store, self._key, changed)
        self.school_class = saved_classes(store).get(self._key, changed)
        self._show()

    def _delete(self) -> None:
        store, key, gone = self.shell.store, self._key, self.school_class
        save_class(store, key, None)
        self._open(next(reversed(saved_classes(store)), _NEW))
        self.enter()

        def bring_back() -> None:
            save_class(store, key, gone)
            if isValid(self):
                self._open(key)

        self.shell.notify(_("“{name}” was deleted.").format(name=gone.name), (_("Undo"), bring_back))

    def _show(self) -> None:
        one, saved = self.school_class, saved_classes(self.shell.store)
        by_name = sorted(saved, key=lambda key: names.identity(saved[key].name))
        self.saved.offer(
            {key: saved[key].name for key in by_name} | {_NEW: _("New class")},
            self._key if self._key in saved else _NEW,
        )
        self.saved.setHidden(not saved)
        self.delete.setHidden(self._key not in saved)
        count, tables = len(one.children), len(one.tables())
        self.seating.show_class(one if count <= MAX_NAMES else SchoolClass())
        self.pages.buttons["tables"].setEnabled(0 < count <= MAX_NAMES)
        figures = (
            ngettext("{count} child", "{count} children", count).format(count=count),
            ngettext("{count} table", "{count} tables", tables).format(count=tables),
        )
        _title, contents = _parts()[self.part.value]
        self._summary.setText(f"{', '.join(figures)}. {contents}" if count else contents)
        refusal = _refusal(one)
        self.status.setText(refusal)
        self.status.setHidden(not refusal)
        self.output.allow(count > 0 and not refusal)
        order_tabs(self)
