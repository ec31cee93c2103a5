"""The logbook: games, players, dice and files."""

from typing import Literal

from scc_companion.i18n import _, ngettext
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.stats import Statistics
from scc_companion.ui.screens.logbook.fairness import FairnessPage
from scc_companion.ui.screens.logbook.files import FilesPage
from scc_companion.ui.screens.logbook.games import GamesPage, restore, unreadable
from scc_companion.ui.screens.logbook.people import PeoplePage
from scc_companion.ui.shell.jobs import Job, Progress
from scc_companion.ui.shell.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import QUIET, Button
from scc_companion.ui.widgets.choices import RadioGroup
from scc_companion.ui.widgets.layout import Group, column, order_tabs, row
from scc_companion.ui.widgets.text import Text

Tab = Literal["games", "players", "dice", "files"]


class LogbookScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab: Tab = "games"
        self.statistics: Statistics | None = None
        self.job = Job(self, "files")
        tabs: dict[Tab, str] = {
            "games": _("Games"),
            "players": _("Players"),
            "dice": _("Are the dice fair?"),
            "files": _("Backup and files"),
        }
        self.tabs = RadioGroup("", tabs, self._tab, self._show_tab)
        self.games = GamesPage(shell)
        self._page_layout = column()
        self._page = Group(self._page_layout)
        self.problems = Text("", 17, "red", wrap=True)
        self.problems.hide()
        self._undelete = Button(_("Undo a deletion"), lambda: restore(shell), QUIET, size=18)
        top = row(self.tabs, None, self._undelete, gap=4)
        self.setLayout(column(top, (self.games, 1), (self._page, 1), self.problems, gap=12, margin=20))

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
        logbook, names, unsaved = self.shell.store.logbook, self.games.names, dict(self.shell.store.unsaved)

        def gather(progress: Progress) -> Statistics:
            statistics = Statistics()
            for summary in summaries(logbook, names, unsaved, problems, progress):
                statistics.add(summary)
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
        if self._tab != "files":
            self._show_tab(self._tab)

    def _show_tab(self, tab: Tab) -> None:
        self._tab = tab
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
        else:
            self._page_layout.fill((PeoplePage if tab == "players" else FairnessPage)(self.statistics))
        order_tabs(self)
