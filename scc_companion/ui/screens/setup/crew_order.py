"""The reminder under the names of which dice to find."""

from scc_companion.game import Crew
from scc_companion.narration.rules import order_line
from scc_companion.ui.widgets.crew_strip import crew_strip
from scc_companion.ui.widgets.layout import Group, column
from scc_companion.ui.widgets.text import Text


class CrewOrder(Group):
    def __init__(self) -> None:
        self._lines = column(margin=8)
        super().__init__(self._lines)
        self._crew: Crew | None = None

    def show_crew(self, crew: Crew) -> None:
        if crew != self._crew:
            self._crew = crew
            self._lines.fill(crew_strip(crew), Text(order_line(crew), 19, "soft", align="centre", wrap=True))
