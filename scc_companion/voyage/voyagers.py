"""Everybody on the voyage, and their progress as a store has it."""

from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.game import Player
from scc_companion.game.names import checked
from scc_companion.people.people import AVATARS, People
from scc_companion.people.stored import people_in, suggest_avatars
from scc_companion.storage.store import Store
from scc_companion.voyage.progress import VOYAGES, Progress

ISLANDER_TOKEN = 1
# Those whose colours stand out from the hull, the sea and the islanders' blue.
_VOYAGER_TOKENS = (0, 5, 2, 3, 6, 11)


def voyager_of(name: str, people: People) -> Player:
    """A person on the voyage. Their colour goes with their avatar."""
    return Player(name, token=_VOYAGER_TOKENS[AVATARS.index(people.avatar(name)) % len(_VOYAGER_TOKENS)])


def voyagers_in(store: Store) -> list[str]:
    """Whoever sailed last comes first."""
    return store.open(VOYAGES).value.names(people_in(store))


def progress_of(store: Store, name: str) -> Progress:
    return store.open(VOYAGES).value.of(name, people_in(store))


def change_progress(store: Store, name: str, change: Callable[[Progress], Progress]) -> None:
    """Raises ``RuleError`` if ``name`` cannot be a name."""
    suggest_avatars(store, [name := checked(name)])
    store.change(VOYAGES, store.open(VOYAGES).value.changed(name, people_in(store), change, store.window))


def begin_voyage(store: Store, name: str) -> None:
    """This person sails now, for the first time or again. Raises ``RuleError``."""
    change_progress(store, name, lambda progress: progress)


def wear(store: Store, name: str, **pieces: str) -> None:
    """The other parts of the outfit stay."""
    change_progress(store, name, lambda had: replace(had, wears=replace(had.outfit, **pieces)))
