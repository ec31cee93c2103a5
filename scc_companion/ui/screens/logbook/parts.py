"""What the logbook's screens share."""

from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.stored import people_in
from scc_companion.ui.services.jobs import Job
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.layout import BoxLayout, column, illustration, row
from scc_companion.ui.widgets.text import Text


class FiguresScreen(Screen):
    """``refresh`` starts ``job``. It does so whenever the screen comes to the front, and only runs there."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Logbook"))
        self.job = Job(self, "files")

    def enter(self) -> None:
        super().enter()
        self.refresh()

    def leave(self) -> None:
        self.job.cancel()

    def other_players(self) -> dict[str, Player]:
        """By person, those whose games are not in the logbook."""
        people, others = people_in(self.shell.store), self.shell.other_players()
        return {people.key(one.name): Player(people.name_of(one.name), token=one.token) for one in others}


def placeholder(sentence: str, side: int = 200, colour: str = "soft") -> BoxLayout:
    """A ship, and why there is nothing else to show."""
    words = Text(sentence, 22, colour, align="centre", wrap=True)
    return column(None, row(None, illustration("ship", side), None), words, None)
