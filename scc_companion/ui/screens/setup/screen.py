"""The first screen: names, the game, the way of playing, and the family's champions."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import Player, RuleError
from scc_companion.i18n import _, ngettext
from scc_companion.storage.settings import Table
from scc_companion.table.actions import StartAt
from scc_companion.table.input import WAYS, way_for
from scc_companion.ui.screens.setup.champions import ChampionsPanel
from scc_companion.ui.screens.setup.fair_chances import FairChances
from scc_companion.ui.screens.setup.past_players import latest_players
from scc_companion.ui.screens.setup.roster import Roster, Typed
from scc_companion.ui.screens.setup.rules_choice import RulesChoice
from scc_companion.ui.services.jobs import Job, Progress
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import ENTER_KEYS, GOLD, Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch, Tile
from scc_companion.ui.widgets.layout import Scroll, column, order_tabs, row
from scc_companion.ui.widgets.text import heading
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.logbook.champions import Champions

_AFTER_FIRST_PAINT_MS = 150
_GAP = 14
# One of each, whatever the table. Counting them would load the sheets at every launch.
_GUIDE_AND_PAD_PAGES = 2


class Draft(NamedTuple):
    """What the settings cannot hold: blank rows, names that are refused or have no seat, a way."""

    rows: list[Typed]
    waiting: list[str]
    way: str


class SetupScreen(Screen):
    def __init__(self, shell: Shell, draft: Draft | None = None) -> None:
        super().__init__(shell)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # After a click on a choice, typing goes on in the names.
        table = shell.settings.table
        first = (table.starter or 0) % max(1, len(table.players))
        players = table.players[first:] + table.players[:first]
        typed = draft.rows if draft else [(player, player.name) for player in players]
        self.roster = Roster(shell, typed, draft.waiting if draft else (), self._roster_changed)
        self.panel = ChampionsPanel(self._show_champions)
        # A table with no names is a new family's. Any other waits to see whether it has champions.
        self._new_family = not table.players
        self._reading = Job(self, "files")
        self._read_soon = QTimer(self, singleShot=True, interval=_AFTER_FIRST_PAINT_MS)
        self._read_soon.timeout.connect(self._read)

        # The settings get it only at the start, since a game that is still open follows them.
        self._way = draft.way if draft else shell.host.way
        if WAYS[self._way].traits.dice != table.dice:
            self._way = way_for(table.dice, shell.settings.entry).traits.name
        ways = {name: Tile(way.label(), way.line(), way.traits.picture, 100) for name, way in WAYS.items()}
        for tile in ways.values():
            tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.rules = RulesChoice(shell, self._rules_changed, self.roster.seats.set_table_rolls)
        self.ways = RadioGroup("", ways, self._way, self._choose_way, gap=12, across=2)
        self.coach = Switch(_("Coach: hints and odds"), table.coach, lambda on: self._set(coach=on))
        self.unfold = self.rules.unfold
        self._choices = Scroll(
            column(
                row(heading(_("Which game?")), None, self.unfold),
                self.rules.fold,
                self.rules.games,
                row(heading(_("How will you play?")), None, self.coach, gap=4),
                (self.ways, 1),
                gap=8,
            )
        )
        self.start = Button(_("Start the game"), self._start, GOLD, size=30, height=80, sign="arrow")
        links = [(_("Print the guide and score pad"), "printer", self._print_now), *shell.links("setup")]
        buttons = [Button(label, follow, height=80, picture=picture) for label, picture, follow in links]
        pages = ngettext("{count} page", "{count} pages", _GUIDE_AND_PAD_PAGES)
        pages, label = pages.format(count=_GUIDE_AND_PAD_PAGES), buttons[0].label
        buttons[0].set_content(f"{label} ({pages})", picture="printer", name=label)
        buttons[0].setAccessibleDescription(pages)
        self.chances = FairChances(shell.announce)
        left = column((self.roster, 1), self.panel, gap=_GAP)
        top = row((left, 1), (column((self._choices, 1), self.chances, gap=6), 1), gap=24)
        bottom = row((row(*((one, 1) for one in buttons)), 1), (self.start, 1), gap=24)
        self.setLayout(column((top, 1), bottom, gap=_GAP, margin=20))
        for part in (self.roster, self.roster.list):
            part.installEventFilter(self)
        self.print_here = self._print
        self._rules_changed()
        self._roster_changed()

    def title(self) -> str:
        return _("A new game")

    def enter(self) -> None:
        self.refresh()
        if not self.roster.focus_blank():
            self.start.setFocus()

    def refresh(self) -> None:
        self.roster.follow_renaming()
        self.roster.show_people()
        self._show_chances()
        self.rules.show_rules()
        self._read_soon.start()

    def _read(self) -> None:
        from scc_companion.logbook.champions import champions
        from scc_companion.ui.services.summaries import gather_summaries

        gather = gather_summaries(self.shell, [])

        def work(progress: Progress) -> tuple[list[Player], "Champions"]:
            games = gather(progress)
            return latest_players(games), champions(games)

        self._reading.start(work, lambda found: self._show_family(*found))

    def _show_family(self, past: list[Player], champions: "Champions") -> None:
        self.roster.meet(past)
        self._new_family = not champions.wins
        if champions.wins:
            self.panel.show_champions(champions)
        self._rules_changed()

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
        for one in self.roster.rows:
            # An avatar that is only suggested must not keep out the one that a backup brings.
            if one.name and one.has_own_avatar:
                one.remember_avatar(one.name, one.avatar)

    def _keep_avatars(self) -> None:
        """So that a sheet has the avatars that are shown."""
        for one in self.roster.rows:
            if one.name:
                one.remember_avatar(one.name, one.avatar)

    def _print(self) -> None:
        self._keep_avatars()
        self.shell.show_screen("print_shop")

    def _print_now(self) -> None:
        self._keep_avatars()
        self.shell.print_guide_and_pad(self._table)

    def close_down(self) -> None:
        self.chances.stop()

    def copier(self) -> Callable[[], Screen]:
        rows = [(one.player, one.field.text()) for one, _name in self.roster.seated()]
        draft = Draft(rows, self.roster.pasted.waiting, self._way)
        return partial(SetupScreen, self.shell, draft)

    @property
    def _table(self) -> Table:
        return self.shell.settings.table

    def _set(self, **fields: object) -> None:
        self.shell.remember(replace(self.shell.settings, table=replace(self._table, **fields)))

    def _choose_way(self, name: str) -> None:
        self._way = name
        self._set(dice=WAYS[name].traits.dice)

    def _seat(self, players: list[Player]) -> None:
        self._set(players=tuple(players), starter=None if self.roster.draw.isChecked() else 0)

    def _remember_roster(self) -> None:
        """The names as far as they have been typed."""
        players = []
        for one, name in self.roster.seated():
            with contextlib.suppress(RuleError):
                players += [replace(one.player, name=name)] if one.name else []
        self._seat(players)
        self._show_chances()

    def _show_chances(self) -> None:
        seated = self.roster.seated()
        rolls = [one.player.rolls for one, _name in seated]
        self.chances.follow(self._table.rules, [name for _one, name in seated], rolls)

    def _rules_changed(self) -> None:
        if self._new_family:
            self.panel.show_crew(self._table.rules.crew)
        self._show_chances()
        order_tabs(self)

    def _roster_changed(self) -> None:
        self.rules.show_rolls(self.roster.seats.rolls)
        self.roster.show_people()
        self._remember_roster()
        order_tabs(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or event.isAutoRepeat():
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier or self.roster.after_enter():
            self._start()

    def _start(self) -> None:
        if not self.rules.take_typing():
            return
        players = []
        for one, name in self.roster.seated():
            try:
                players.append(replace(one.player, name=name))
            except RuleError as refusal:
                self.roster.tell(str(refusal))
                one.field.setFocus()
                return
            if not one.player.computer:
                one.remember_tasks(name)
                one.remember_avatar(name, one.avatar)
        self._seat(players)
        if self.shell.start(StartAt(self._table)) and self.shell.host.way != self._way:
            self.shell.choose_way(self._way)
