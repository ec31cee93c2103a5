"""The logbook: games, players, dice and files."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtGui import QKeyEvent

from scc_companion.i18n import _, ngettext
from scc_companion.logbook.dates import Period
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import Seat
from scc_companion.people.stored import people_in
from scc_companion.ui.screens.logbook.contents import (
    Contents,
    contents,
    gather_contents,
    newest_contents,
    other_players,
)
from scc_companion.ui.screens.logbook.fairness import FairnessPage
from scc_companion.ui.screens.logbook.figures_screen import FiguresScreen
from scc_companion.ui.screens.logbook.files import FilesPage
from scc_companion.ui.screens.logbook.games import GamesPage, restore, unreadable
from scc_companion.ui.screens.logbook.paper_screen import PaperScreen
from scc_companion.ui.screens.logbook.people import PeoplePage
from scc_companion.ui.screens.logbook.person_screen import PersonScreen
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import Group, column, order_tabs, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text

Tab = Literal["games", "players", "dice", "files"]


def _periods(years: list[int]) -> dict[Period, str]:
    recent = {Period(): _("All time"), Period(days=7): _("Last 7 days"), Period(days=30): _("Last 30 days")}
    return recent | {Period(year=year): str(year) for year in years}


class LogbookScreen(FiguresScreen):
    def __init__(self, shell: Shell, tab: Tab = "games") -> None:
        super().__init__(shell)
        self._tab = tab
        self._contents, self._whole = contents([], {}, Period()), False
        # None while the logbook is being added up.
        self.statistics: Statistics | None = None
        tabs: dict[Tab, str] = {
            "games": _("Games"),
            "players": _("Players"),
            "dice": _("Are the dice fair?"),
            "files": _("Backup and files"),
        }
        self.tabs = RadioGroup("", tabs, self._tab, self._show_tab)
        self.period = Picker(_("Period"), _periods([]), Period(), lambda period: self._choose_period())
        self.person: Picker[str | None] = Picker(
            _("Player"), {None: _("Everybody")}, None, lambda person: self._choose_person()
        )
        self._their_page = Button(_("Their page"), self._show_chosen, QUIET, size=18, height=42)
        self.paper = Button(_("Type in a paper game"), self._type_in, size=18, height=42, sign="plus")
        self._for_games = Group(row(self.person, self._their_page, None, self.paper, gap=8))
        self.games = GamesPage(shell)
        self._page_layout = column()
        self._page = Group(self._page_layout)
        self.problems = Text("", 17, "red", wrap=True)
        self._below_list = Group(column(self.problems))
        self._undelete = Button(_("Undo a deletion"), lambda: restore(shell), QUIET, size=18)
        top = row(self.tabs, None, self._undelete, gap=4)
        choices = row(self.period, (self._for_games, 100), None, gap=8)
        pages = (self.games, 1), (self._page, 1)
        self.setLayout(column(top, choices, *pages, self._below_list, gap=10, margin=20))

    def copier(self) -> Callable[[], Screen]:
        return partial(LogbookScreen, self.shell, self._tab)

    def refresh(self) -> None:
        self.statistics = None
        if not self._whole:
            self._contents = newest_contents(self.shell, self.period.value)
            self._show_games()
        self._undelete.setVisible(self.shell.store.logbook.last_deleted() is not None)
        self.job.start(gather_contents(self.shell, self.period.value), self._show_contents)
        self._show_tab(self._tab)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._tab != "games" or not self.games.list.move_by(event):
            super().keyPressEvent(event)

    def _choose_person(self) -> None:
        self.games.list.verticalScrollBar().setValue(0)
        self._show_games()

    def _choose_period(self) -> None:
        self.games.list.verticalScrollBar().setValue(0)
        self.refresh()

    def _show_contents(self, found: Contents) -> None:
        self._contents, self._whole, self.statistics = found, True, found.statistics
        period, person = self.period.value, self.person.value
        years = sorted({*found.years, *filter(None, [period.year])}, reverse=True)
        self.period.offer(_periods(years), period)
        seats = sorted(found.people.values(), key=lambda seat: seat.person)
        people: dict[str | None, str] = {None: _("Everybody")}
        people.update((seat.person, seat.name) for seat in seats)
        person = person and people_in(self.shell.store).key(person)  # They may have been renamed.
        self.person.offer(people, person if person in people else None)
        self._show_games()
        if self._tab != "files":
            self._show_tab(self._tab)
        if news := [game for game in found.games if self.shell.store.is_news(game.earlier)]:
            line = _("A game has different copies. The latest counts, and the others are on its page.")
            self.shell.notify(line, (_("Show the game"), partial(self.games.show_game, news[0])))

    def _show_games(self) -> None:
        self.games.show_games(self._contents, self.person.value)
        self._their_page.setVisible(self.person.value is not None)
        problems = list(self._contents.problems.values())
        others = len(problems) - 1
        more = ngettext(
            "{count} other file cannot be opened.", "{count} other files cannot be opened.", others
        )
        self.problems.setText(" ".join(problems[:1] + [more.format(count=others)] * (others > 0)))
        self.problems.setVisible(bool(problems))

    def _show_tab(self, tab: Tab) -> None:
        self._tab = tab
        self.period.setVisible(tab != "files")
        self._below_list.setVisible(tab != "files")
        self._for_games.setVisible(tab == "games")
        self.games.setVisible(tab == "games")
        self._page.setVisible(tab != "games")
        if tab == "games":
            self._page_layout.fill()
        elif tab == "files":
            self._page_layout.fill((FilesPage(self.shell), 1))
        elif problem := self.shell.store.listing_problem:
            self._page_layout.fill((unreadable(problem), 1))
        elif self.statistics is None:
            self._page_layout.fill(Text(_("Working it out…"), 24, "soft", align="centre"))
        elif tab == "players":
            self._page_layout.fill(
                PeoplePage(
                    self._contents,
                    other_players(self.shell),
                    self.shell.settings.named_rules,
                    self._show_person,
                )
            )
        else:
            self._page_layout.fill(FairnessPage(self.statistics))
        order_tabs(self)
        self.games.list.follow_in_tab_order(self.paper)

    def _show_chosen(self) -> None:
        if self.person.value:
            self._show_person(self._contents.people[self.person.value])

    def _show_person(self, seat: Seat) -> None:
        self.shell.push(PersonScreen(self.shell, seat.name))

    def _type_in(self) -> None:
        self.shell.push(PaperScreen(self.shell, self._contents.games))
