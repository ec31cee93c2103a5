"""A request for a sheet, and the PDF that answers it."""

import os
import random
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, get_args

from scc_companion.classroom.classes import (
    MAX_CLASS,
    TABLE_SIZES,
    USUAL_LEVEL,
    WORKSHEET_LEVELS,
    Ages,
    SchoolClass,
    seats_exactly,
)
from scc_companion.classroom.tallies import Tallies
from scc_companion.game import FAMILY, MAX_PLAYERS, Game, Player, RuleError, Rules, plain
from scc_companion.game.errors import whole_number
from scc_companion.game.named_rules import NamedRules
from scc_companion.i18n import _, pgettext
from scc_companion.people.people import People
from scc_companion.voyage.progress import Voyages

if TYPE_CHECKING:
    from scc_companion.logbook.tonight import Tonight

MAX_PAGES = 50

Paper = Literal["a4", "letter"]
Layout = Literal["table", "child"]
# Told the pages done and the pages in all. It cancels the job by raising.
Progress = Callable[[int, int], None]

# Width and height in millimetres.
PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class SheetError(ValueError):
    """This cannot be printed. The text is a sentence for the user."""


@dataclass(frozen=True, kw_only=True)
class Request:
    """One print job. ``Sheet.options`` says which of the fields matter to which sheet."""

    sheet: str
    paper: Paper = "a4"
    rules: Rules = FAMILY
    named_rules: NamedRules = field(default_factory=dict, hash=False)
    # Without any, names are left as blank lines.
    players: tuple[Player, ...] = ()
    # How many players a blank pad has room for.
    columns: int = 4
    # How many share a pad. Without it all do, unless they are too many for one game.
    table_size: int | None = None
    # How many sit at each table, in the order of ``players``. With it, ``table_size`` does not matter.
    seating: tuple[int, ...] = ()
    ages: Ages = "5-7"
    ink_saver: bool = False
    per_child: bool = False
    layout: Layout = "table"
    pages: int = 1
    seed: int = 0
    answers: bool = True
    level: int = USUAL_LEVEL
    # One for each of ``players``. Without any, everybody has ``level``.
    levels: tuple[int, ...] = ()
    game: Game | None = None
    # The seats of those among its winners who won the tie-break.
    winners: tuple[int, ...] = ()
    evening: "Tonight | None" = field(default=None, hash=False)
    # Whose avatar is whose.
    people: People = field(default_factory=People, hash=False)
    voyages: Voyages = field(default_factory=Voyages, hash=False)
    tallies: Tallies = field(default_factory=Tallies)

    @property
    def humans(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.computer)

    def for_class(self, one: SchoolClass) -> "Request":
        """With that class's children, levels, tables and age group."""
        return replace(
            self,
            players=tuple(Player(child.name) for child in one.children),
            levels=tuple(child.level for child in one.children),
            table_size=one.table_size,
            seating=tuple(map(len, one.tables())),
            ages=one.ages,
        )

    def checked(self, sheets: Collection[str], uses_players: bool) -> "Request":
        """This request, or a ``SheetError``. With ``uses_players``, each player gets their own colour."""
        for value, choices in (
            (self.sheet, sheets),
            (self.paper, get_args(Paper)),
            (self.layout, get_args(Layout)),
            (self.ages, get_args(Ages)),
        ):
            if value not in choices:
                refusal = _("“{value}” is not one of: {choices}.")
                raise SheetError(refusal.format(value=value, choices=", ".join(choices)))
        try:
            for number, most, refusal in (
                (self.pages, MAX_PAGES, _("A pad has 1 to {most} pages.")),
                (self.columns, MAX_PLAYERS, _("A pad has room for 1 to {most} players.")),
            ):
                whole_number(number, range(1, most + 1), refusal.format(most=most))
            for level in (self.level, *self.levels):
                whole_number(level, range(1, len(WORKSHEET_LEVELS) + 1), _("A level is 1, 2 or 3."))
            if self.levels and len(self.levels) != len(self.players):
                raise SheetError(_("Give one level for each name."))
            if self.table_size is not None:
                refusal = _("A table seats {least} to {most} children.")
                whole_number(
                    self.table_size, TABLE_SIZES, refusal.format(least=TABLE_SIZES[0], most=TABLE_SIZES[-1])
                )
            if not uses_players:
                return self
            if len(self.players) > MAX_CLASS:
                raise SheetError(too_many_names(len(self.players)))
            if self.seating and not seats_exactly(self.seating, len(self.players)):
                refusal = _("The tables must seat every name, with 1 to {most} at each.")
                raise SheetError(refusal.format(most=MAX_PLAYERS))
            return replace(self, players=plain.numbered(plain.players(self.players)))
        except RuleError as error:
            raise SheetError(str(error)) from None


@dataclass(frozen=True)
class Printed:
    """A finished PDF, and what could not be drawn in it as it should."""

    pdf: bytes
    pages: int
    # Whole sentences for the user.
    warnings: tuple[str, ...] = ()
    # Text that fitted its box only below the readable size: a fault in a layout or a translation.
    overflows: tuple[str, ...] = ()


def too_many_names(count: int) -> str:
    return _("A class has up to {most} names, and this list has {count}.").format(most=MAX_CLASS, count=count)


def local_paper(system_locale: str) -> Paper:
    """The user's usual paper. LC_ALL, LC_PAPER and LANG come before ``system_locale``."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    return default_paper(next(filter(None, names), system_locale))


def paper_name(paper: Paper) -> str:
    return {"a4": "A4", "letter": pgettext("paper size", "Letter")}[paper]


def fresh_seed() -> int:
    """A random seed for a worksheet, short enough to type in again."""
    return random.randrange(1, 100_000)


def default_paper(locale_name: str) -> Paper:
    """The paper usual in the country of a locale such as ``en_US``, ``en-CA`` or ``de_DE.UTF-8``."""
    _language, *rest = re.split("[-_]", re.split("[.@]", locale_name.strip())[0].upper())
    return "letter" if _LETTER_COUNTRIES.intersection(rest) else "a4"
