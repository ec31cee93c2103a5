"""The first screen: names, the game, the way of playing, and the family's champions."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import Player, RuleError
from scc_companion.i18n import _, ngettext
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Table
from scc_companion.table.actions import StartAt
from scc_companion.table.input import WAYS, way_for
from scc_companion.ui.screens.player_row import PlayerRow
from scc_companion.ui.screens.setup.champions import ChampionsPanel
from scc_companion.ui.screens.setup.fair_chances import FairChances
from scc_companion.ui.screens.setup.past_players import latest_players
from scc_companion.ui.screens.setup.roster import Roster, Typed
from scc_companion.ui.screens.setup.rules_choice import RulesChoice
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import ENTER_KEYS, GOLD, Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch, Tile
from scc_companion.ui.widgets.layout import Scroll, column, row
from scc_companion.ui.widgets.text import heading
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.logbook.person import Champions

_AFTER_FIRST_PAINT_MS = 150
_GAP = 14
# A guide and a pad, whatever the table. Counting them would load the sheets at every launch.
_PAGES = 2


class SetupScreen(Screen):
    def __init__(self, shell: Shell, typed: Sequence[Typed] = (), way: str = "") -> None:
        """``typed`` and ``way`` are what the settings cannot hold, such as blank or refused names."""
        super().__init__(shell, _("A new game"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # After a click on a choice, typing goes on in the names.
        table = shell.settings.table
        first = (table.starter or 0) % max(1, len(table.players))
        players = table.players[first:] + table.players[:first]
        self.roster = Roster(shell, typed or [(one, one.name) for one in players], self._roster_changed)
        self.panel = ChampionsPanel(self._show_champions)
        # A table with no names is a new family's. Any other waits to see whether it has champions.
        self._new_family = not table.players
        self._reading = Job(self, "files")
        self._read_soon = QTimer(self, singleShot=True, interval=_AFTER_FIRST_PAINT_MS)
        self._read_soon.timeout.connect(self._read)

        # The settings get it only at the start, since a game that is still open follows them.
        self._way = way or shell.host.way
        if WAYS[self._way].traits.dice != table.dice:
            self._way = way_for(table.dice, shell.settings.entry).traits.name
        ways = {name: Tile(one.label(), one.line(), one.traits.picture, 100) for name, one in WAYS.items()}
        for tile in ways.values():
            tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.rules = RulesChoice(shell, self.roster, lambda rules: self._set(rules=rules))
        self.ways = RadioGroup("", ways, self._way, self._choose_way, gap=12, across=2)
        self.coach = Switch(_("Coach: hints and odds"), table.coach, lambda on: self._set(coach=on))
        how = row(heading(_("How will you play?")), None, self.coach, gap=4)
        choices = Scroll(column(self.rules, how, (self.ways, 1), gap=8))
        self.start = Button(_("Start the game"), self._start, GOLD, size=30, height=80, sign="arrow")
        pages = ngettext("{count} page", "{count} pages", _PAGES).format(count=_PAGES)
        name = _("Print the guide and score pad")
        printing = Button(f"{name} ({pages})", self._print_now, height=80, picture="printer", name=name)
        printing.setAccessibleDescription(pages)
        links = [Button(label, follow, height=80, picture=art) for label, art, follow in shell.links("setup")]
        self.chances = FairChances(shell.announce)
        left = column((self.roster, 1), self.panel, gap=_GAP)
        top = row((left, 1), (column((choices, 1), self.chances, gap=6), 1), gap=24)
        bottom = row((row(*((one, 1) for one in (printing, *links))), 1), (self.start, 1), gap=24)
        self.setLayout(column((top, 1), bottom, gap=_GAP, margin=20))
        for part in (self.roster, self.roster.list):
            part.installEventFilter(self)
        self.print_here = self._print
        self._roster_changed()

    def enter(self) -> None:
        self.refresh()
        if not self.roster.focus_blank():
            self.start.setFocus()

    def refresh(self) -> None:
        self.roster.follow_renaming()
        self._show()
        self._read_soon.start()

    def _read(self) -> None:
        from scc_companion.logbook.person import champions
        from scc_companion.ui.services.summaries import gather

        work = gather(self.shell, lambda games: (latest_players(games), champions(games)))
        self._reading.start(work, lambda found: self._show_family(*found))

    def _show_family(self, past: list[Player], champions: "Champions") -> None:
        """People of games saved without avatars get one, or keep the one that is shown."""
        store, self.roster.past.players = self.shell.store, past
        keys = {people_in(store).key(player.name) for player in past}
        self._keep_avatars(lambda one: people_in(store).key(one.name) in keys and not one.has_own_avatar)
        if (people := people_in(store).with_avatars_for(player.name for player in past)) != people_in(store):
            store.change(PEOPLE, people)
        self._new_family = not champions.wins
        if champions.wins:
            self.panel.show_champions(champions)
        self._show()

    def _show_champions(self) -> None:
        from scc_companion.ui.screens.logbook.screen import LogbookScreen

        self.shell.push(LogbookScreen(self.shell, "players"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The panel has the room that the names do not need."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            room = self.start.y() - self.roster.y() - 2 * look.px(_GAP)
            self.panel.fit(room - self.roster.wanted_height())
        return False

    def leave(self) -> None:
        self._read_soon.stop()
        self._reading.cancel()
        # An avatar that is only suggested must not keep out the one that a backup brings.
        self._keep_avatars(lambda one: one.has_own_avatar)

    def _keep_avatars(self, which: Callable[[PlayerRow], bool] | None = None) -> None:
        """Store the avatars that are shown, so that a sheet or a game has them."""
        for one in filter(which, self.roster.rows):
            one.remember_avatar(one.name)

    def _print(self) -> None:
        self._keep_avatars()
        self.shell.show_screen("print_shop")

    def _print_now(self) -> None:
        self._keep_avatars()
        self.shell.print_guide_and_pad(self._table)

    def close_down(self) -> None:
        self.chances.stop()

    def copier(self) -> Callable[[], Screen]:
        typed = [(one.player, one.field.text()) for one in self.roster.seated()]
        return partial(SetupScreen, self.shell, typed, self._way)

    @property
    def _table(self) -> Table:
        return self.shell.settings.table

    def _set(self, **fields: object) -> None:
        self.shell.remember(replace(self.shell.settings, table=replace(self._table, **fields)))
        self._show()

    def _choose_way(self, name: str) -> None:
        self._way = name
        self._set(dice=WAYS[name].traits.dice)

    def _seat(self, players: list[Player]) -> None:
        self._set(players=tuple(players), starter=None if self.roster.lots.isChecked() else 0)

    def _roster_changed(self) -> None:
        """Remember the names as far as they have been typed."""
        players = []
        for one, name in self.roster.seated().items():
            with contextlib.suppress(RuleError):
                players += [replace(one.player, name=name)] if one.name else []
        self._seat(players)

    def _show(self) -> None:
        rules, seated = self._table.rules, self.roster.seated()
        self.roster.show_people()
        self.rules.show_rules()
        self.chances.follow(rules, list(seated.values()), [one.player.rolls for one in seated])
        if self._new_family:
            self.panel.show_crew(rules.crew)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or event.isAutoRepeat():
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier or self.roster.after_enter():
            self._start()

    def _start(self) -> None:
        if not self.rules.take_typing():
            return
        players = []
        for one, name in self.roster.seated().items():
            try:
                players.append(replace(one.player, name=name))
            except RuleError as refusal:
                self.roster.tell(str(refusal))
                one.field.setFocus()
                return
            one.remember_tasks(name)
            one.remember_avatar(name)
        self._seat(players)
        if self.shell.start(StartAt(self._table)) and self.shell.host.way != self._way:
            self.shell.choose_way(self._way)
