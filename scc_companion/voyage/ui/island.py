"""A visit to an island: the screen of whichever stage it has reached, and that of its riddles."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from scc_companion.i18n import _
from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import CHOSEN
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.voyage.sentences import island_name, islander_picture
from scc_companion.voyage.ui.picture import PictureView
from scc_companion.voyage.ui.pointer import ABOVE
from scc_companion.voyage.ui.rebus import Tile
from scc_companion.voyage.ui.result import ResultScreen
from scc_companion.voyage.ui.speech import SpeakingScreen, next_button
from scc_companion.voyage.ui.tables import IslandTable
from scc_companion.voyage.visit import MISSES_BEFORE_HELP, Stage, Visit


class IslandScreen(Screen):
    for_child = True

    def __init__(self, shell: Shell, visit: Visit) -> None:
        super().__init__(shell)
        self.visit, self._room = visit, column()
        self.setLayout(self._room)
        self._show_stage()
        visit.on_change = self._follow

    def title(self) -> str:
        name = island_name(self.visit.key)
        return f"{name} · {self.inner.title()}" if self._stage is Stage.GAME else name

    def bookmark(self) -> tuple[str, ...]:
        place = "map", self.visit.voyager.name, self.visit.key, self._stage.name.lower()
        return () if self._stage is Stage.RESULT else place

    def _show_stage(self) -> None:
        self._stage = self.visit.stage
        kind = {Stage.RIDDLES: RiddleScreen, Stage.RESULT: ResultScreen}.get(self._stage, IslandTable)
        self.inner: Screen = kind(self.shell, self.visit)
        self.inner.setAccessibleName(island_name(self.visit.key))
        self._room.fill(self.inner)

    def _follow(self) -> None:
        if self.visit.stage is not self._stage:
            self.inner.close_down()
            self._show_stage()
            self.shell.refresh_bar()
        self.inner.enter()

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


class RiddleScreen(SpeakingScreen):
    def __init__(self, shell: Shell, visit: Visit) -> None:
        super().__init__(shell, visit.key)
        self._visit, self.picture = visit, PictureView(visit)
        self.options: list[Tile] = []
        self._row = row(gap=20)
        self._answers = Group(self._row)
        self._confetti = Confetti(self.portrait)
        self.next = next_button(visit.go_on)
        self.lay_out(column((self.picture, 10), (self._answers, 3), gap=40), self.next)

    def enter(self) -> None:
        """Also after each answer, and for each new riddle."""
        visit, riddle = self._visit, self._visit.riddle
        if not (visit.tried and self.options):
            self._offer()
        self.portrait.show_picture(islander_picture(visit.key, "happy" if visit.solved else "calm"))
        self.picture.show_picture(riddle.solution if visit.solved else riddle.picture)
        self.next.setEnabled(visit.solved)
        for number, tile in enumerate(self.options):
            tile.setEnabled(not visit.solved and number not in visit.tried)
        if visit.solved:
            self._cheer()
        else:
            self._ask()
        if dice := self.picture.accessibleName():
            self.shell.announce(dice)

    def _offer(self) -> None:
        self._confetti.motion.finish()
        self.options = []
        for number, (shown, label, _hint) in enumerate(self._visit.riddle.options):
            tile = Tile(label, self.picture.symbols(shown), partial(self._visit.answer, number), CHOSEN)
            tile.caption = label if shown.mark or shown.who else ""  # Dice and numbers speak for themselves.
            self.options.append(tile)
        self._row.fill(*((tile, 1) for tile in self.options))

    def _ask(self) -> None:
        riddle, tried = self._visit.riddle, self._visit.tried
        left = [f"{tile.accessibleName()}?" for tile in self.options if tile.isEnabled()]
        if len(left) == 1 or len(tried) >= MISSES_BEFORE_HELP:
            self.lead_to(self.options[riddle.correct], ABOVE)
        else:
            self.lead_to(self._answers, None)
        again = _("Not yet! {hint} Try again.")
        line = again.format(hint=riddle.options[tried[-1]].hint) if tried else riddle.question
        self.say(line, " ".join(left))

    def _cheer(self) -> None:
        right = self.options[self._visit.riddle.correct]
        right.setCheckable(True)
        right.setChecked(True)
        self.lead_to(self.next)
        self.shell.speaker.play("treasure")
        self._confetti.throw()
        cheers = (_("That’s right!"), _("Yes, well spotted!"), _("Clever sailor!"))
        self.say(f"{cheers[self._visit.step]} {self._visit.riddle.why}")
