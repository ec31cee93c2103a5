"""The quick game: an ordinary game against the Bosun, for a child who is alone at the table."""

from msgspec.structs import replace

from scc_companion.game import Game, Player, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Table
from scc_companion.storage.store import Store
from scc_companion.table.actions import Open, Start
from scc_companion.voyage.voyagers import ISLANDER_TOKEN, progress_of, voyager_of, voyagers_in


class QuickStart(Start, frozen=True):
    """The start of a quick game."""


class QuickOpen(Open, frozen=True):
    """Taking up a game as a quick game."""


def quick_start(store: Store, table: Table) -> QuickStart:
    """For whoever sailed last, or else the table's first person, by the rules of their furthest island."""
    from scc_companion.voyage.islands import ISLANDS

    seated = [one for one in table.players if not one.computer]
    name = next(iter([*voyagers_in(store), *(one.name for one in seated)]), _("Sailor"))
    people, known = people_in(store), ISLANDS[progress_of(store, name).furthest_played or "lesson"]
    person = next((one for one in seated if people.key(one.name) == people.key(name)), Player(name))
    colour = voyager_of(person.name, people.with_avatars_for([person.name])).token
    person = replace(person, name=people.name_of(person.name), token=colour)
    bosun = Player(names.unique(level_name("bosun"), [person.name]), computer="bosun", token=ISLANDER_TOKEN)
    return QuickStart(Table((person, bosun), known.preset or known.rules, "virtual", table.coach).new_game())


def waits_for_voyager(game: Game, store: Store) -> bool:
    """Whether ``game`` is a half-played one of whoever sailed last against a computer, with virtual dice."""
    people, key = [one for one in game.players if not one.computer], people_in(store).key
    if game.over or game.dice != "virtual" or (len(game.players), len(people)) != (2, 1):
        return False
    return bool(people[0].turns) and all(key(last) == key(people[0].name) for last in voyagers_in(store)[:1])
