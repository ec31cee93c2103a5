"""A sheet, a request for it, and the PDF that answers it."""

import os
import re
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from msgspec import structs

from scc_companion.game import FAMILY, MAX_PLAYERS, Game, Player, RuleError, Rules, names, plain
from scc_companion.game.errors import whole_number
from scc_companion.game.named_rules import NamedRules
from scc_companion.game.seating import TABLE_SIZES, USUAL_TABLE_SIZE, even_tables, seats_exactly, split
from scc_companion.i18n import _, pgettext
from scc_companion.people.people import People

if TYPE_CHECKING:
    from scc_companion.logbook.tonight import Tonight

MAX_PAGES = 50
MAX_NAMES = 40

T = TypeVar("T")

Paper = Literal["a4", "letter"]
Layout = Literal["table", "child"]
EveningPart = Literal["fridge", "certificates", "all"]
# Told the pages done and the pages in all. It cancels the job by raising.
Progress = Callable[[int, int], None]

# Width and height in millimetres.
PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


@dataclass(frozen=True, eq=False)
class Sheet:
    """One kind of printable. Its module declares it as ``SHEET``, and ``app/sheets.py`` lists it."""

    # Its name on the command line.
    key: str
    purpose: Literal["play", "keep", "learn", "class"]
    # The title and the blurb, translated when they are read because the language can change.
    words: Callable[[], tuple[str, str]]
    pages: Callable[["Request"], Sequence[Any]]
    # The fields that matter, of ``Request`` and of its extras, beyond the paper and the ink.
    # "own_sheets" is ``per_child`` on a sheet that has no names without it.
    options: Set[str] = frozenset()
    # The page, from 0, that best tells it from the others.
    typical_page: int = 0
    # Whether the ink saver is on unless the user says otherwise.
    to_colour_in: bool = False
    # Whether its pages go to different people, so that none may be printed on another's back.
    handed_out: bool = False
    # Sentences on what the user may not expect.
    remarks: Callable[["Request"], tuple[str, ...]] = lambda request: ()

    @property
    def title(self) -> str:
        return self.words()[0]

    @property
    def blurb(self) -> str:
        return self.words()[1]


@dataclass(frozen=True, kw_only=True)
class Request:
    """One print job. ``Sheet.options`` says which of the fields matter to which sheet."""

    sheet: Sheet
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
    # Of one table among several.
    table_title: str = ""
    ink_saver: bool = False
    per_child: bool = False
    layout: Layout = "table"
    pages: int = 1
    game: Game | None = None
    # The seats of those among its winners who won the tie-break.
    winners: tuple[int, ...] = ()
    evening: "Tonight | None" = field(default=None, hash=False)
    part: EveningPart = "all"
    # The names that get none when just the certificates are printed.
    grown_ups: frozenset[str] = frozenset()
    # Whose avatar is whose.
    people: People = field(default_factory=People, hash=False)
    # What only a feature's own sheets read, by its type.
    extras: Mapping[type, Any] = field(default_factory=dict, hash=False)

    @property
    def humans(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.computer)

    def extra(self, kind: type[T]) -> T:
        """The one that was given, or else that type's default."""
        given: T = self.extras.get(kind, kind())
        return given

    def with_extra(self, value: object) -> "Request":
        return replace(self, extras={**self.extras, type(value): value})

    def checked(self) -> "Request":
        """This request, or a ``RuleError``. On a sheet with names, no two players look alike."""
        for number, allowed, refusal in (
            (self.pages, range(1, MAX_PAGES + 1), _("A pad has 1 to {most} pages.")),
            (self.columns, range(1, MAX_PLAYERS + 1), _("A pad has room for 1 to {most} players.")),
            (self.table_size, TABLE_SIZES, _("A table seats {least} to {most} children.")),
        ):
            if number is not None:
                whole_number(number, allowed, refusal.format(least=allowed[0], most=allowed[-1]))
        if "players" not in self.sheet.options:
            return self
        if len(self.players) > MAX_NAMES:
            raise RuleError(too_many_names(len(self.players)))
        if self.seating and not seats_exactly(self.seating, len(self.players)):
            refusal = _("The tables must seat every name, with 1 to {most} at each.")
            raise RuleError(refusal.format(most=MAX_PLAYERS))
        players = plain.numbered(plain.players(self.players))
        called = zip(players, names.told_apart([one.name for one in players]), strict=True)
        return replace(self, players=tuple(structs.replace(one, name=name) for one, name in called))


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
    return _("A class has up to {most} names, and this list has {count}.").format(most=MAX_NAMES, count=count)


def local_paper(system_locale: str) -> Paper:
    """That of a locale's country, as in ``en-CA`` or ``de_DE.UTF-8``. The environment comes first."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    locale = re.split("[.@]", next(filter(None, names), system_locale).strip())[0]
    return "letter" if _LETTER_COUNTRIES.intersection(re.split("[-_]", locale.upper())[1:]) else "a4"


def paper_name(paper: Paper) -> str:
    return {"a4": "A4", "letter": pgettext("paper size", "Letter")}[paper]


def table_title(number: int) -> str:
    return _("Table {number}").format(number=number)


def tables(request: Request) -> list[Request]:
    """A request for each. There is one, unless a size or a seating is given, or the players are too many."""
    size = request.table_size or (USUAL_TABLE_SIZE if len(request.players) > MAX_PLAYERS else MAX_PLAYERS)
    groups = split(request.players, request.seating) or even_tables(request.players, size)
    if len(groups) <= 1:
        return [replace(request, seating=())]
    return [
        replace(request, players=_coloured(group), seating=(), table_title=table_title(number))
        for number, group in enumerate(groups, 1)
    ]


def _coloured(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(structs.replace(player, token=seat) for seat, player in enumerate(players))
