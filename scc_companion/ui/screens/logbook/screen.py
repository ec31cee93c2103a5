"""The logbook: games, players, dice and files."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Literal

from scc_companion.game import GameFileError
from scc_companion.i18n import _, local_time
from scc_companion.logbook.evenings import Evening, evenings, winning_seats
from scc_companion.logbook.person import everybody
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import Summary, as_known, summarise
from scc_companion.people.stored import people_in
from scc_companion.storage.files import reason
from scc_companion.storage.games import read_all
from scc_companion.table.actions import PutAway
from scc_companion.ui.screens.evening.screen import EveningScreen
from scc_companion.ui.screens.logbook.fairness import fairness_page
from scc_companion.ui.screens.logbook.game_screen import GameScreen
from scc_companion.ui.screens.logbook.games import Entry, GamesList
from scc_companion.ui.screens.logbook.paper_screen import PaperScreen
from scc_companion.ui.screens.logbook.parts import FiguresScreen, placeholder
from scc_companion.ui.screens.logbook.people import PeoplePage
from scc_companion.ui.screens.logbook.person_screen import PersonScreen
from scc_companion.ui.services import file_commands
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.services.summaries import games_in_memory, gather_summaries
from scc_companion.ui.widgets.buttons import GOLD, PLAIN, QUIET, Button
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import BoxLayout, Card, Group, column, grid, illustration, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text

Tab = Literal["games", "players", "dice", "files"]
# The first and the last day. None is all time.
Period = tuple[date, date] | None
_NEWEST = 8


class _Contents:
    """All that the pages show. It is worked out away from the window's thread."""

    def __init__(self, games: list[Summary], problems: list[tuple[str, str]], period: Period) -> None:
        self.games, self.problems, self.people = games, problems, everybody(games)
        # An evening belongs to the day on which it began.
        days = [(one, one.started and local_time(one.started).date()) for one in evenings(games)]
        self.years = {day.year for _evening, day in days if day}
        self.evenings = [one for one, day in days if not period or (day and period[0] <= day <= period[1])]
        self.statistics = Statistics(game for one in self.evenings for game in reversed(one.games))


class LogbookScreen(FiguresScreen):
    def __init__(self, shell: Shell, tab: Tab = "games") -> None:
        super().__init__(shell)
        self._tab, self._contents = tab, _Contents([], [], None)
        # None while the logbook is being added up.
        self.statistics: Statistics | None = None
        tabs: dict[Tab, str] = {
            "games": _("Games"),
            "players": _("Players"),
            "dice": _("Are the dice fair?"),
            "files": _("Backup and files"),
        }
        self.tabs = RadioGroup("", tabs, tab, self._show_tab)
        self._periods: dict[Period, str] = {None: _("All time")}
        for days, label in ((7, _("Last 7 days")), (30, _("Last 30 days"))):
            self._periods[date.today() - timedelta(days - 1), date.max] = label
        self.period = Picker(_("Period"), self._periods, None, self._narrow)
        self.person: Picker[str | None] = Picker(_("Player"), {None: _("Everybody")}, None, self._narrow)
        self._their_page = Button(_("Their page"), self._show_chosen, QUIET, size=18, height=42)
        paper = Button(_("Type in a paper game"), self._type_in, size=18, height=42, sign="plus")
        self._for_games = Group(row(self.person, self._their_page, None, paper, gap=8))
        self.games, self._page = GamesList(self._open), column()
        self._undelete = Button(_("Undo a deletion"), partial(_restore, shell, 1), QUIET, size=18)
        top, foot = row(self.tabs, None), row(None, self._undelete)
        choices = row(self.period, (self._for_games, 100), None, gap=8)
        self.setLayout(column(top, choices, (self._page, 1), (self.games, 100), foot, gap=10, margin=20))

    def copier(self) -> Callable[[], Screen]:
        return partial(LogbookScreen, self.shell, self._tab)

    def refresh(self) -> None:
        period = self.period.value
        problems: list[tuple[str, str]] = []
        if not self._contents.games:
            self._contents = _Contents(_newest_games(self.shell), [], period)
        gather, self.statistics = gather_summaries(self.shell, problems), None
        self.job.start(lambda progress: _Contents(gather(progress), problems, period), self._show_contents)
        self._show_tab(self._tab)

    def enter(self) -> None:
        super().enter()
        if not self.games.isHidden():
            self.games.setFocus()

    def _narrow(self, choice: object) -> None:
        self.games.show_entries([], {})
        self.refresh()

    def _show_contents(self, found: _Contents) -> None:
        self._contents, self.statistics = found, found.statistics
        for year in sorted(found.years, reverse=True):
            self._periods[date(year, 1, 1), date(year, 12, 31)] = str(year)
        self.period.offer(self._periods, self.period.value)
        people: dict[str | None, str] = {None: _("Everybody")}
        people.update((person, found.people[person].name) for person in sorted(found.people))
        # They may have been renamed.
        person = self.person.value and people_in(self.shell.store).key(self.person.value)
        self.person.offer(people, person if person in people else None)
        if self._tab != "files":
            self._show_tab(self._tab)
        if news := [game for game in found.games if self.shell.store.is_news(game.earlier)]:
            line = _("A game has different copies. The latest counts, and the others are on its page.")
            self.shell.notify(line, (_("Show the game"), partial(self._open, news[0])))

    def _show_tab(self, tab: Tab) -> None:
        self._tab, person = tab, self.person.value
        entries: list[Entry] = list(self._contents.problems)
        for evening in self._contents.evenings:
            if games := [game for game in evening.games if person is None or person in game.by_person()]:
                entries += [evening, *reversed(games)]
        self.games.show_entries(entries, self.shell.settings.named_rules)
        self.games.setVisible(tab == "games" and bool(entries))
        self.period.setVisible(tab != "files")
        self._for_games.setVisible(tab == "games")
        self._undelete.setVisible(tab == "games" and self.shell.store.logbook.last_deleted() is not None)
        self._their_page.setVisible(person is not None)
        self._page.fill(*[(page, 1)] if (page := self._new_page()) else [])

    def _new_page(self) -> BoxLayout | Group | None:
        """What the tab shows besides the list of games."""
        found, others = self._contents, self.other_players()
        if self._tab == "files":
            return _files_page(self.shell)
        if problem := self.shell.store.listing_problem:
            comfort = _("Nothing has been deleted. The games return when it can be read.")
            return placeholder(f"{problem}\n{comfort}", colour="red")
        if not self.games.isHidden():
            return None
        if self.statistics is None:
            return placeholder(_("Working it out…"))
        if self._tab == "dice":
            return fairness_page(self.statistics)
        if self._tab == "players" and (self.statistics.leagues or others):
            return PeoplePage(self.shell, self.statistics, found.people, others)
        empty = _("Nothing here yet. Every game that you play is kept here.")
        return placeholder(_("No game fits this choice.") if found.games else empty)

    def _show_chosen(self) -> None:
        if self.person.value:
            self.shell.push(PersonScreen(self.shell, self._contents.people[self.person.value].name))

    def _type_in(self) -> None:
        self.shell.push(PaperScreen(self.shell, self._contents.games))

    def _open(self, entry: Entry) -> None:
        if isinstance(entry, Summary):
            self._show_game(entry)
        elif isinstance(entry, Evening):
            self.shell.push(EveningScreen(self.shell, entry.games[-1].name))
        else:
            self.shell.notify(entry[1], (_("Delete"), partial(_delete, self.shell, entry[0], [])))

    def _show_game(self, summary: Summary) -> None:
        shell, name = self.shell, summary.name
        tie_breaks = [one.name for one in self._contents.games if one.tie_break_of == name]
        delete = partial(_delete, shell, name, tie_breaks)
        try:
            game = games_in_memory(shell).get(name) or shell.store.read(name)
            shell.push(GameScreen(shell, name, game, winning_seats(game, summary), delete))
        except GameFileError as problem:
            shell.refresh()
            shell.notify(str(problem))


def _files_page(shell: Shell) -> BoxLayout:
    def card(picture: str, label: str, run: Callable[[Shell], None], words: str) -> Card:
        button = Button(label, partial(run, shell), GOLD if picture == "treasure" else PLAIN, height=54)
        button.setAccessibleDescription(words)
        about = row(illustration(picture, 140), (Text(words, 23, wrap=True), 1), gap=18)
        return Card(column((about, 1), button, margin=18))

    words = _("Every game and setting in one file, to keep safe or to take to a new computer.")
    back_up = card("treasure", _("Back up everything…"), file_commands.back_up_everything, words)
    words = _("Adds a backup’s games to this logbook. Nothing that is here is replaced.")
    restore = card("ship", _("Restore a backup…"), file_commands.restore_backup, words)
    words = _("Every score in a table, for Excel, Numbers or LibreOffice.")
    export = card("trophy", _("Export as a spreadsheet…"), file_commands.export_logbook, words)
    words = _("One game that somebody saved as a file. It joins the logbook.")
    open_game = card("cup", _("Open a game file…"), file_commands.open_game, words)
    label = _("Where is the logbook kept?")
    folder = Button(label, partial(file_commands.show_folder, shell), QUIET, size=18)
    cards = grid([back_up, restore, export, open_game], 2, gap=16)
    return column((cards, 1), row(None, folder, None), gap=16)


def _newest_games(shell: Shell) -> list[Summary]:
    """Enough to fill the window at once, while the rest are read."""
    store, in_memory = shell.store, games_in_memory(shell)
    names, visits = store.names()[:_NEWEST], store.logbook.visits
    games = read_all(names, lambda name: in_memory.get(name) or store.read(name), [], visits)
    return as_known([summarise(*one) for one in games], people_in(store))


def _delete(shell: Shell, name: str, tie_breaks: list[str]) -> None:
    """Its tie-breaks go too, or they would count as games."""
    said = _("The game is deleted, with its tie-break.") if tie_breaks else _("The game is deleted.")
    gone, on_table = 0, False
    try:
        for one in (*tie_breaks, name):
            on_table |= shell.host.name in shell.store.delete(one)
            gone += 1
    except (OSError, GameFileError) as error:
        cause = f"{reason(error)}." if isinstance(error, OSError) else error
        said = _("The game cannot be deleted. {reason}").format(reason=cause)
    if on_table:
        shell.host.act(PutAway())
    shell.refresh()
    shell.notify(said, (_("Undo"), partial(_restore, shell, gone)) if gone else None)


def _restore(shell: Shell, count: int) -> None:
    try:
        for _game in range(count):
            shell.store.logbook.restore()
        shell.notify(_("The game is back."))
    except OSError as error:
        shell.notify(_("The game cannot be brought back: {reason}.").format(reason=reason(error)))
    shell.refresh()
