"""The people who have played before, offered for the next game."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from scc_companion.game import MAX_PLAYERS, Player
from scc_companion.i18n import _
from scc_companion.people.people import avatar_picture
from scc_companion.people.stored import people_in
from scc_companion.storage.store import Store
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.inputs import Menu
from scc_companion.ui.widgets.layout import row

if TYPE_CHECKING:
    from scc_companion.logbook.summary import Summary

LATEST_GAMES = 200
_LETTERS = 12  # of a name on a button
_BUTTONS, _MOST_IN_MENU = 3, 20


def latest_players(games: Sequence["Summary"]) -> list[Player]:
    """Each name in the latest games, the most recent first, with the rolls that it last had."""
    unnamed = re.compile(r"\d+".join(map(re.escape, _("Player {number}").split("{number}"))))
    found: dict[str, Player] = {}
    for seat in (seat for game in games[:LATEST_GAMES] for seat in game.seats):
        if not (seat.computer or seat.name in found or unnamed.fullmatch(seat.name)):
            found[seat.name] = Player(seat.name, seat.rolls)
    return list(found.values())


class PastPlayers:
    """A button for each of the most recent who are not at the table, and a menu for the rest."""

    def __init__(self, store: Store, on_choose: Callable[[Player], None]) -> None:
        self._store, self._on_choose = store, on_choose
        self.players: list[Player] = []
        self._offered: list[Player] = []
        self._buttons = [Button("", partial(self._choose, at), size=18, height=42) for at in range(_BUTTONS)]
        self._others = Button(_("Others"), self._offer_others, size=18, height=42, sign="down")
        self.layout = row(*self._buttons, self._others, None, gap=6)

    def offer(self, seated: Collection[str]) -> None:
        """Show those who are none of the names in ``seated``."""
        people = people_in(self._store)
        here = {people.key(name) for name in seated}
        absent: dict[str, Player] = {}
        for player in self.players:
            if (key := people.key(player.name)) not in here:
                absent.setdefault(key, Player(people.name_of(player.name), player.rolls))
        self._offered = list(absent.values()) if len(seated) < MAX_PLAYERS else []
        for button, player in zip_longest(self._buttons, self._offered[:_BUTTONS]):
            button.setVisible(player is not None)
            if player:
                name, face = player.name, avatar_picture(people.avatar(player.name))
                short = name if len(name) <= _LETTERS else name[: _LETTERS - 1] + "…"
                button.set_content(f"+ {short}", picture=face, name=_("Add {name}").format(name=name))
        self._others.setVisible(len(self._offered) > _BUTTONS)

    def _choose(self, place: int) -> None:
        self._on_choose(self._offered[place])

    def _offer_others(self) -> None:
        menu = Menu(self._others)
        for player in self._offered[_BUTTONS:][:_MOST_IN_MENU]:
            icon = paint.picture(avatar_picture(people_in(self._store).avatar(player.name)), 64)
            menu.addAction(icon, player.name.replace("&", "&&"), partial(self._on_choose, player))
        menu.drop_from(self._others)
