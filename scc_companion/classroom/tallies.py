"""What a chart shows of a lesson: what the class has counted, table by table, and the virtual dice."""

from typing import Literal

from msgspec import Struct

SUMS = range(2, 13)

# One table's counts. For crews, the turns that found one and those that sank. For sums, one for each sum.
Counts = tuple[int, ...]
# What a class sees: pictures to count; its own shares; or those with the true chance and its band.
Stage = Literal["counting", "guessing", "revealed"]


class Tally(Struct, frozen=True):
    """One experiment. The virtual rows are runs of virtual dice, in the order in which they were thrown."""

    tables: tuple[Counts, ...] = ()
    virtual: tuple[Counts, ...] = ()
    stage: Stage = "revealed"

    @property
    def empty(self) -> bool:
        return not (self.tables or self.virtual)


class Tallies(Struct, frozen=True):
    crews: Tally = Tally()
    sums: Tally = Tally()
