"""An island's riddles: a picture, the answers to choose from, and the islander."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import CHOSEN, Pressable, draw_ground
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.pictures import Option
from scc_companion.voyage.sentences import island_name, islander_name
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.cast import Cast
from scc_companion.voyage.ui.picture import PictureView
from scc_companion.voyage.ui.pointer import ABOVE, MISSES_BEFORE_HELP
from scc_companion.voyage.ui.speech import Portrait, SpeakingScreen, islander_card, next_button
from scc_companion.voyage.visit import Visit, VisitView


class OptionButton(Pressable):
    def __init__(self, option: Option, cast: Cast, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._symbols, self._label = cast.symbols(option.row), option.label
        # Dice and numbers speak for themselves.
        self._captioned = bool(option.row.mark or option.row.who)
        self.ticked = False
        self.setAccessibleName(option.label)

    def sizeHint(self) -> QSize:
        return QSize(look.px(100), look.px(150))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.isEnabled():
            draw_ground(painter, box, self, CHOSEN._replace(hover="card"), 3)
        elif self.ticked:
            paint.draw_panel(painter, box, "pale_green", "green", 12, 5)
        else:
            painter.setOpacity(0.35)
            paint.draw_panel(painter, box, "card", "edge", 12, 2)
        inner = paint.inset(box, look.px(12))
        if self._captioned:
            words = inner.adjusted(0, inner.height() - look.text_px(20) * 1.3, 0, 0)
            text.draw_text(painter, words, self._label, look.text_px(20), weight="bold")
            inner.setBottom(words.top())
        rebus.draw_symbols(painter, inner, self._symbols)
        if self.ticked:
            rebus.draw_mark(painter, paint.inset(box, look.px(10)), "tick", 0.34)


class CardScreen(SpeakingScreen):
    def __init__(self, shell: Shell, visit: Visit, cast: Cast) -> None:
        super().__init__(shell)
        self._visit, self._cast = visit, cast
        self._view: VisitView | None = None
        self.picture, self.portrait = PictureView(cast), Portrait(cast.island)
        self.options: list[OptionButton] = []
        self._row = row(gap=20)
        self._answers = Group(self._row)
        self._confetti = Confetti(self.portrait)
        self.next = next_button(visit.go_on)
        policy = self.next.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.next.setSizePolicy(policy)
        left = column((self.picture, 1), self._answers, gap=40)
        islander = islander_card(islander_name(cast.island), self.portrait, self.bubble)
        self.setLayout(row((left, 70), (column((islander, 1), self.next, gap=20), 30), gap=22, margin=22))

    def title(self) -> str:
        return island_name(self._cast.island)

    def enter(self) -> None:
        self._view = None
        self.show_view(self._visit.view)

    def show_view(self, view: VisitView) -> None:
        before, self._view = self._view, view
        if view == before:
            return
        self.portrait.show_islander(view.island, view.mood)
        if not before or (before.step, before.options) != (view.step, view.options):
            self._offer(view.options)
            self._confetti.motion.finish()
        if view.solved or not (before and view.missed):
            self.picture.show_view(view)
        left = [number for number in range(len(view.options)) if number not in view.missed]
        for number, button in enumerate(self.options):
            button.ticked = view.solved and number == view.correct
            button.setEnabled(number in left and not view.solved)
        self.next.setVisible(view.solved)
        if view.solved:
            self.lead_to(self.next)
            if before:
                self.shell.speaker.play("treasure")
                self._confetti.throw()
        elif view.correct is not None and (len(left) == 1 or len(view.missed) >= MISSES_BEFORE_HELP):
            self.lead_to(self.options[view.correct], ABOVE)
        else:
            self.lead_to(self._answers, None)
        self.say(view.line, "" if view.solved else " ".join(f"{view.options[one].label}?" for one in left))
        if dice := self.picture.accessibleName():
            self.shell.announce(dice)

    def _offer(self, options: Sequence[Option]) -> None:
        self.options = [
            OptionButton(option, self._cast, partial(self._visit.answer, number))
            for number, option in enumerate(options)
        ]
        self._row.fill(*((button, 1) for button in self.options))
