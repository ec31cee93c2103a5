"""``tallies.json``: what a class has counted, table by table, and the virtual dice that were added to it."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import astuple

from scc_companion.storage.document import Document, Json
from scc_companion.storage.salvage import fields_of

SUMS = range(2, 13)
# No count in a file is believed beyond this.
_MOST = 1_000_000

# One table's counts. For crews, the turns that found one and those that sank. For sums, one for each sum.
Row = tuple[int, ...]


class Tally(Struct, frozen=True):
    """One experiment. The virtual rows are runs of virtual dice, in the order in which they were thrown."""

    tables: tuple[Row, ...] = ()
    virtual: tuple[Row, ...] = ()
    # What starting afresh has put aside.
    earlier_tables: tuple[Row, ...] = ()
    earlier_virtual: tuple[Row, ...] = ()

    @property
    def empty(self) -> bool:
        return not (self.tables or self.virtual)

    @property
    def has_earlier(self) -> bool:
        return bool(self.earlier_tables or self.earlier_virtual)

    def afresh(self) -> "Tally":
        return self if self.empty else Tally((), (), self.tables, self.virtual)

    def brought_back(self) -> "Tally":
        """Undo ``afresh``, keeping what has been added since."""
        return Tally(self.earlier_tables + self.tables, self.earlier_virtual + self.virtual)


class Tallies(Struct, frozen=True):
    crews: Tally = Tally()
    sums: Tally = Tally()


def _beyond(rows: tuple[Row, ...], others: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple((Counter(rows) - Counter(others)).elements())


def _list_by_list(join: Callable[..., tuple[Row, ...]], *versions: Tallies) -> Tallies:
    experiments = zip(*map(astuple, versions), strict=True)
    return Tallies(*(Tally(*map(join, *map(astuple, tallies))) for tallies in experiments))


def merged(theirs: Tallies, ours: Tallies, since: Tallies) -> Tallies:
    """``ours``, with the rows that another window has added ``since``."""
    return _list_by_list(
        lambda other, own, before: other if own == before else own + _beyond(other, before),
        theirs,
        ours,
        since,
    )


def filled_in(ours: Tallies, theirs: Tallies) -> Tallies:
    """``ours``, with the rows that only a backup has. It is the same however often it is done."""
    return _list_by_list(lambda own, other: own + _beyond(other, own) if own else other, ours, theirs)


def _possible(tally: Tally, width: int) -> Tally:
    """A row that has lost a bad value is too short, and goes whole: the rest of it would be misread."""
    return Tally(
        *(
            tuple(row for row in rows if len(row) == width and min(row) >= 0 and 0 < max(row) <= _MOST)
            for rows in astuple(tally)
        )
    )


class TalliesFile(Document[Tallies]):
    NAME, EMPTY = "tallies.json", Tallies()
    merged, filled_in = staticmethod(merged), staticmethod(filled_in)

    def parse(self, json: Json, fallback: Tallies, dropped: list[object]) -> Tallies:
        found = Tallies(**fields_of(json, Tallies, dropped))
        sound = Tallies(_possible(found.crews, 2), _possible(found.sums, len(SUMS)))
        dropped += [found] * (sound != found)
        return sound
