"""The people who have played before, offered for the next game."""

import re
from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QTimer

from scc_companion.game import MAX_PLAYERS, GameFileError, Player
from scc_companion.i18n import _
from scc_companion.people.people import avatar_picture
from scc_companion.people.stored import people_in
from scc_companion.storage.games import Logbook, read_all
from scc_companion.storage.store import Store
from scc_companion.ui.services.jobs import Job, Progress
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import Button, Style
from scc_companion.ui.widgets.inputs import Menu
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.text import Text

LATEST_GAMES = 200
_AFTER_FIRST_PAINT_MS = 150
_ACROSS, _DOWN, _MOST_IN_MENU = 3, 2, 20
_OFFER = Style("pale_blue", None, "text", hover="pale_gold")


def latest_players(logbook: Logbook, progress: Progress) -> list[Player]:
    """Each name in the latest games, the most recent first, with the rolls that it last had."""
    try:
        games = logbook.names()[:LATEST_GAMES]
    except GameFileError:  # The logbook's screen says why.
        return []
    unnamed = re.compile(r"\d+".join(map(re.escape, _("Player {number}").split("{number}"))))
    found: dict[str, Player] = {}
    for number, (_name, game) in enumerate(read_all(games, logbook.load, [], logbook.visits)):
        progress(number, len(games))
        for player in game.players:
            if not (player.computer or player.name in found or unnamed.fullmatch(player.name)):
                found[player.name] = Player(player.name, player.rolls)
    return list(found.values())


class PastPlayers(Group):
    """A button for each of the most recent who are not at the table, and a menu for the rest."""

    def __init__(
        self, store: Store, on_choose: Callable[[Player], None], on_read: Callable[[list[Player]], None]
    ) -> None:
        self._lines = column(Text(_("Played before"), 17, "soft"), gap=6)
        super().__init__(self._lines)
        self._store, self._on_choose, self._on_read = store, on_choose, on_read
        self._job = Job(self, "files")
        self._past: list[Player] = []
        self._offered: list[Player] = []
        self._buttons: list[Button] = []
        self.hide()

    def read_soon(self) -> None:
        work = partial(latest_players, self._store.logbook)
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, lambda: self._job.start(work, self._read))

    def _read(self, past: list[Player]) -> None:
        self._past = past
        if past and not self._buttons:
            self._buttons = [
                Button("", partial(self._press, place), _OFFER, size=18, height=44)
                for place in range(_ACROSS * _DOWN)
            ]
            for first in range(0, len(self._buttons), _ACROSS):
                self._lines.add(row(*((one, 1) for one in self._buttons[first : first + _ACROSS]), gap=6))
        self._on_read(past)

    def offer(self, seated: Collection[str]) -> None:
        """Show those who are none of the names in ``seated``."""
        people = people_in(self._store)
        here = {people.key(name) for name in seated}
        absent: dict[str, Player] = {}
        for player in self._past:
            if (key := people.key(player.name)) not in here:
                absent.setdefault(key, Player(people.name_of(player.name), player.rolls))
        self._offered = list(absent.values()) if len(seated) < MAX_PLAYERS else []
        for place, button in enumerate(self._buttons):
            if self._opens_menu(place):
                button.set_content(_("Others"), sign="down")
            elif place < len(self._offered):
                name = self._offered[place].name
                action = _("Add {name}").format(name=name)
                button.set_content(name, picture=avatar_picture(people.avatar(name)), name=action)
            button.setVisible(place < len(self._offered))
        self.setVisible(bool(self._offered))

    def _opens_menu(self, place: int) -> bool:
        return place + 1 == len(self._buttons) < len(self._offered)

    def _press(self, place: int) -> None:
        if not self._opens_menu(place):
            self._on_choose(self._offered[place])
            return
        menu = Menu(self)
        for player in self._offered[place:][:_MOST_IN_MENU]:
            icon = paint.picture(avatar_picture(people_in(self._store).avatar(player.name)), 64)
            menu.addAction(icon, player.name.replace("&", "&&"), partial(self._on_choose, player))
        menu.drop_from(self._buttons[place])
