"""What the screens that add up the logbook have in common."""

from scc_companion.i18n import _
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell


class FiguresScreen(Screen):
    """``refresh`` starts ``job``. It does so whenever the screen comes to the front, and only runs there."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.job = Job(self, "files")

    def title(self) -> str:
        return _("Logbook")

    def enter(self) -> None:
        super().enter()
        self.refresh()

    def leave(self) -> None:
        self.job.cancel()
