"""The quick game: an ordinary game against the Bosun, for a child who is alone at the table."""

from msgspec.structs import replace

from scc_companion.game import Game, Player, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Table
from scc_companion.storage.store import Store
from scc_companion.table.actions import GameChoice, Open, Start
from scc_companion.voyage.voyagers import ISLANDER_TOKEN, progress_of, voyager_of, voyagers_in


class QuickStart(Start, frozen=True):
    """The start of a quick game."""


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


def is_quick_game(game: Game, choice: GameChoice | None, store: Store) -> bool:
    """A game that is taken up again is known by who plays it."""
    if not isinstance(choice, Open | None):
        return isinstance(choice, QuickStart)
    return _played_by(game, store, [*voyagers_in(store), _("Sailor")])


def waits_for_voyager(game: Game, store: Store) -> bool:
    """Whether ``game`` is a half-played quick game of whoever sailed last."""
    begun = [one.name for one in game.players if one.turns and not one.computer]
    return bool(begun) and not game.over and _played_by(game, store, voyagers_in(store)[:1] or begun)


def _played_by(game: Game, store: Store, voyagers: list[str]) -> bool:
    """Whether one of them plays a computer, with virtual dice."""
    key = people_in(store).key
    people = [key(one.name) for one in game.players if not one.computer]
    alone = game.dice == "virtual" and len(game.players) == 2 and len(people) == 1
    return alone and people[0] in map(key, voyagers)
