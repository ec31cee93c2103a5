"""The first screen: names, the game, the way of playing and who starts."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from scc_companion.game import Player, RuleError
from scc_companion.i18n import _
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Table
from scc_companion.table.actions import StartAt
from scc_companion.table.input import WAYS, way_for
from scc_companion.ui.screens.setup.fair_chances import FairChances
from scc_companion.ui.screens.setup.known_people import follow_renaming
from scc_companion.ui.screens.setup.roster import Roster, Typed
from scc_companion.ui.screens.setup.rules_choice import RulesChoice
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import CHOSEN, ENTER_KEYS, GOLD, PLAIN, Button
from scc_companion.ui.widgets.choices import RadioGroup, Switch, Tile
from scc_companion.ui.widgets.layout import Scroll, column, order_tabs, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, heading


class Draft(NamedTuple):
    """What the settings cannot hold: blank rows, names that are refused or have no seat, a starter, a way."""

    rows: list[Typed]
    starter: int | None
    waiting: list[str]
    way: str


class SetupScreen(Screen):
    def __init__(self, shell: Shell, draft: Draft | None = None) -> None:
        super().__init__(shell)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # After a click on a choice, typing goes on in the names.
        table = shell.settings.table
        typed = draft.rows if draft else [(player, player.name) for player in table.players]
        self.roster = Roster(shell, typed, draft.waiting if draft else (), self._roster_changed)
        rows = self.roster.rows
        # Known by token, which stays with a player while rows come and go.
        first = None if table.starter is None else rows[table.starter % len(rows)].player.token
        first = draft.starter if draft else first

        # The settings get it only at the start, since a game that is still open follows them.
        self._way = draft.way if draft else shell.host.way
        if WAYS[self._way].traits.dice != table.dice:
            self._way = way_for(table.dice, shell.settings.entry).traits.name
        ways = {name: Tile(way.label(), way.line(), way.traits.picture, 100) for name, way in WAYS.items()}
        self.rules = RulesChoice(
            shell, self._rules_changed, self.roster.seats.set_table_rolls, self._scroll_to_fold
        )
        self.ways = RadioGroup("", ways, self._way, self._choose_way, gap=12, across=2)
        self.starter = Picker[int | None](
            _("Who starts?"), {first: ""}, first, lambda token: self._remember_roster()
        )
        self.coach = Switch(_("Coach: hints and odds"), table.coach, lambda on: self._set(coach=on))
        self.unfold = self.rules.unfold
        self._choices = Scroll(
            column(
                heading(_("Which game?")),
                self.rules.games,
                heading(_("How will you play?")),
                self.ways,
                row(Text(_("Who starts?"), 24, weight="bold"), (self.starter, 1), gap=16),
                row(self.coach, None, self.unfold),
                self.rules.fold,
                None,
                gap=10,
            )
        )
        self.start = Button(_("Start the game"), self._start, GOLD, size=30, height=88, sign="arrow")
        style = PLAIN if table.players else CHOSEN
        links = [
            (Button(label, follow, style, size=24, height=88, picture=picture), 1)
            for label, picture, follow in shell.links("setup")
        ]
        self.chances = FairChances(shell.announce)
        top = row((self.roster, 1), (column((self._choices, 1), self.chances, gap=6), 1), gap=24)
        bottom = row(*links, (self.start, 1), gap=24)
        self.setLayout(column((top, 1), bottom, gap=18, margin=24))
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
        follow_renaming(people_in(self.shell.store), self.roster.rows)
        self.roster.show_people()
        self._offer_starters()
        self._show_chances()
        self.rules.show_rules()
        self.roster.past.read_soon()

    def leave(self) -> None:
        for one in self.roster.rows:
            # An avatar that is only suggested must not keep out the one that a backup brings.
            if one.name and one.has_own_avatar:
                one.remember_avatar(one.name, one.avatar)

    def _print(self) -> None:
        for one in self.roster.rows:
            if one.name:  # So that a sheet has the avatars that are shown.
                one.remember_avatar(one.name, one.avatar)
        self.shell.show_screen("print_shop")

    def close_down(self) -> None:
        self.chances.stop()

    def copier(self) -> Callable[[], Screen]:
        rows = [(one.player, one.field.text()) for one, _name in self.roster.seated()]
        draft = Draft(rows, self.starter.value, self.roster.pasted.waiting, self._way)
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
        seats = {player.token: seat for seat, player in enumerate(players)}
        starter = None if self.starter.value is None else seats.get(self.starter.value, 0)
        self._set(players=tuple(players), starter=starter)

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
        first = next(
            (seat for seat, (one, _name) in enumerate(seated) if one.player.token == self.starter.value), 0
        )
        order = seated[first:] + seated[:first]
        self.chances.follow(
            self._table.rules, [name for _one, name in order], [one.player.rolls for one, _name in order]
        )

    def _rules_changed(self) -> None:
        self.roster.order.show_crew(self._table.rules.crew)
        self._show_chances()
        order_tabs(self)

    def _scroll_to_fold(self) -> None:
        bar = self._choices.verticalScrollBar()
        # Only once the column has grown.
        QTimer.singleShot(30, bar, lambda: bar.setValue(bar.maximum()))

    def _roster_changed(self) -> None:
        self.rules.show_rolls(self.roster.seats.rolls)
        self.roster.show_people()
        self._offer_starters()
        self._remember_roster()
        order_tabs(self)

    def _offer_starters(self) -> None:
        options: dict[int | None, str] = {one.player.token: name for one, name in self.roster.seated()}
        options[None] = _("Let the app draw")
        self.starter.offer(
            options, self.starter.value if self.starter.value in options else next(iter(options))
        )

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
