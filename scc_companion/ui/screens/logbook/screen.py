"""The logbook: games, players and dice."""

from typing import Literal

from scc_companion.i18n import _, ngettext
from scc_companion.logbook.stats import Statistics
from scc_companion.storage.games import read_all
from scc_companion.ui.screens.logbook.fairness import FairnessPage
from scc_companion.ui.screens.logbook.games import GamesPage, restore
from scc_companion.ui.screens.logbook.people import PeoplePage
from scc_companion.ui.shell import file_commands
from scc_companion.ui.shell.jobs import Job, Progress
from scc_companion.ui.shell.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import Group, column, order_tabs, row
from scc_companion.ui.widgets.text import Text

Tab = Literal["games", "players", "dice"]


class LogbookScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab: Tab = "games"
        self.statistics: Statistics | None = None
        self.job = Job(self, "files")
        tabs: dict[Tab, str] = {"games": _("Games"), "players": _("Players"), "dice": _("Are the dice fair?")}
        self.tabs = RadioGroup("", tabs, self._tab, self._show_tab)
        self.games = GamesPage(shell)
        self._statistics_layout = column()
        self._statistics_page = Group(self._statistics_layout)
        self.problems = Text("", 17, "red", wrap=True)
        self.problems.hide()
        self._undelete = Button(_("Undo a deletion"), lambda: restore(shell), QUIET, size=18)
        top = row(
            self.tabs,
            None,
            self._undelete,
            Button(_("Open a game file…"), lambda: file_commands.open_game(shell), QUIET, size=18),
            Button(_("Export as CSV…"), lambda: file_commands.export_csv(shell), QUIET, size=18),
            gap=4,
        )
        self.setLayout(
            column(top, (self.games, 1), (self._statistics_page, 1), self.problems, gap=12, margin=20)
        )

    def title(self) -> str:
        return _("Logbook")

    def enter(self) -> None:
        super().enter()
        self.refresh()

    def leave(self) -> None:
        self.job.cancel()

    def refresh(self) -> None:
        self.statistics = None
        self.games.reload()
        self._undelete.setVisible(self.shell.store.logbook.last_deleted() is not None)
        self._show_tab(self._tab)
        problems: list[str] = []
        games = read_all(self.games.names, self.shell.store.read, problems)

        def gather(progress: Progress) -> Statistics:
            statistics = Statistics()
            for number, (_name, game) in enumerate(games):
                statistics.add(game)
                if number % 100 == 0:
                    progress(number, 0)
            return statistics

        self.job.start(gather, lambda statistics: self._show_statistics(statistics, problems))

    def _show_statistics(self, statistics: Statistics, problems: list[str]) -> None:
        self.statistics = statistics
        unseen = [problem for problem in problems if problem not in self.games.problems]
        more = ngettext(
            "{count} other file cannot be opened.", "{count} other files cannot be opened.", len(unseen) - 1
        )
        self.problems.setText(" ".join(unseen[:1] + [more.format(count=len(unseen) - 1)] * (len(unseen) > 1)))
        self.problems.setVisible(bool(unseen))
        self._show_tab(self._tab)

    def _show_tab(self, tab: Tab) -> None:
        self._tab = tab
        self.games.setVisible(tab == "games")
        self._statistics_page.setVisible(tab != "games")
        if tab == "games":
            self._statistics_layout.fill()
        elif self.statistics is None:
            self._statistics_layout.fill(Text(_("Working it out…"), 24, "soft", align="centre"))
        else:
            self._statistics_layout.fill((PeoplePage if tab == "players" else FairnessPage)(self.statistics))
        order_tabs(self)
