"""The people that a store has."""

from collections.abc import Iterable

from scc_companion.people.people import PEOPLE, People
from scc_companion.storage.settings import ChildTasks
from scc_companion.storage.store import Store


def people_in(store: Store) -> People:
    return store.open(PEOPLE).value


def suggest_avatars(store: Store, names: Iterable[str]) -> None:
    """Give a free avatar to each who has none. It is written with the next change."""
    store.open(PEOPLE).suggest(people_in(store).with_avatars_for(names))


def tasks_of(store: Store, name: str) -> ChildTasks:
    return store.settings.child_tasks(name, people_in(store).key)
