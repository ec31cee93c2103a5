"""A visit to an island. It shows the screen of whichever stage the visit has reached."""

from PySide6.QtGui import QKeyEvent, QResizeEvent

from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.layout import discard
from scc_companion.voyage.sentences import island_name
from scc_companion.voyage.ui.cards import CardScreen
from scc_companion.voyage.ui.cast import Cast
from scc_companion.voyage.ui.island_table import IslandGame, IslandTutorial
from scc_companion.voyage.ui.result import ResultScreen
from scc_companion.voyage.visit import Stage, Visit, VisitView
from scc_companion.voyage.voyagers import voyager_of


class IslandScreen(Screen):
    for_child = True

    def __init__(self, shell: Shell, visit: Visit, name: str) -> None:
        super().__init__(shell)
        self.visit, self._cast = visit, Cast(voyager_of(name, people_in(shell.store)), visit.view.island)
        self._stage = self.visit.view.stage
        self.inner = self._make(self.visit.view)
        self.visit.on_view = self._follow

    def title(self) -> str:
        name = island_name(self._cast.island)
        return f"{name} · {self.inner.title()}" if self._stage is Stage.GAME else name

    def bookmark(self) -> tuple[str, ...]:
        place = "map", self._cast.voyager.name, self._cast.island, self._stage.name.lower()
        return () if self._stage is Stage.RESULT else place

    def _make(self, view: VisitView) -> Screen:
        shell, visit = self.shell, self.visit
        made: Screen
        match view.stage:
            case Stage.IDEA:
                made = IslandTutorial(shell, visit.host, view.island, visit.go_on)
            case Stage.GAME:
                made = IslandGame(shell, visit.host, view.island, visit.go_on)
            case Stage.RESULT:
                made = ResultScreen(shell, visit, self._cast)
            case _:
                made = CardScreen(shell, visit, self._cast)
        made.setParent(self)
        made.setAccessibleName(island_name(view.island))
        made.setGeometry(self.rect())
        made.show()
        return made

    def _follow(self, view: VisitView) -> None:
        if view.stage is not self._stage:
            self.inner.close_down()
            discard(self.inner)
            self._stage, self.inner = view.stage, self._make(view)
            self.inner.enter()
            self.shell.refresh_bar()
        elif isinstance(self.inner, CardScreen):
            self.inner.show_view(view)

    def enter(self) -> None:
        self.inner.enter()

    def leave(self) -> None:
        self.inner.leave()
        self.shell.speaker.voice.stop()

    def stray_key(self, event: QKeyEvent) -> None:
        self.inner.stray_key(event)

    def close_down(self) -> None:
        self.inner.close_down()
        self.visit.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.inner.setGeometry(self.rect())
