"""Keeping the rows of the set-up in step with the people that the store knows."""

from collections.abc import Sequence

from scc_companion.game import Player, names
from scc_companion.people.people import PEOPLE, People
from scc_companion.people.stored import people_in
from scc_companion.storage.store import Store
from scc_companion.ui.screens.player_row import PlayerRow


def share_avatars(rows: Sequence[PlayerRow]) -> None:
    """Show everybody's avatar, and a free one for each name that has none."""
    people = [one for one in rows if not one.player.computer]
    beside = [one.avatar for one in people if one.has_own_avatar]
    for one in people:
        if not one.has_own_avatar:
            one.take_free_avatar(beside)
            beside.append(one.avatar)
        one.update_player(one.player)


def give_avatars(store: Store, past: Sequence[Player], rows: Sequence[PlayerRow]) -> None:
    """For the people of games saved without avatars. Those in ``rows`` keep the one that is shown."""
    keys = {people_in(store).key(player.name) for player in past}
    for one in rows:
        if people_in(store).key(one.name) in keys and not one.has_own_avatar:
            one.remember_avatar(one.name, one.avatar)
    if (people := people_in(store).with_avatars_for(player.name for player in past)) != people_in(store):
        store.change(PEOPLE, people)


def follow_renaming(people: People, rows: Sequence[PlayerRow]) -> None:
    """Call everybody what the logbook now calls them, unless another row has that name."""
    for one in rows:
        name, others = people.name_of(one.name), [other.name for other in rows if other is not one]
        if name != one.name and not one.player.computer and names.unique(name, others) == name:
            one.field.setText(name)
