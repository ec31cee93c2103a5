"""An island's idea and its riddles: a picture, the answers to choose from, and the islander."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import CHOSEN, Pressable, Style, draw_ground
from scc_companion.ui.widgets.layout import Group, column, row
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.pictures import Option
from scc_companion.voyage.sentences import island_name, islander_name
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.cast import Cast
from scc_companion.voyage.ui.picture import PictureView
from scc_companion.voyage.ui.pointer import ABOVE, Pointer
from scc_companion.voyage.ui.speech import Portrait, SpeakingScreen, islander_card, next_button
from scc_companion.voyage.visit import Visit, VisitView

_RIGHT, _OTHER = Style("pale_green", "green", "text"), Style("card", "edge", "soft")


class OptionButton(Pressable):
    def __init__(self, option: Option, cast: Cast, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._symbols, self._label = cast.symbols(option.row), option.label
        # Dice and numbers speak for themselves.
        self._captioned = bool(option.row.mark or option.row.who)
        self._mark = ""
        self.setAccessibleName(option.label)

    def sizeHint(self) -> QSize:
        return QSize(look.px(100), look.px(150))

    def settle(self, mark: str) -> None:
        """The riddle is answered: ``mark`` is a tick, a cross or nothing."""
        self._mark = mark
        self.setEnabled(False)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.isEnabled():
            draw_ground(painter, box, self, CHOSEN._replace(hover="card"), 3)
        else:
            style = _RIGHT if self._mark == "tick" else _OTHER
            paint.draw_panel(painter, box, style.fill, style.edge, 12, 5 if self._mark == "tick" else 2)
        inner = paint.inset(box, look.px(12))
        if self._captioned:
            words = inner.adjusted(0, inner.height() - look.text_px(20) * 1.3, 0, 0)
            text.draw_text(painter, words, self._label, look.text_px(20), weight="bold")
            inner.setBottom(words.top())
        rebus.draw_symbols(painter, inner, self._symbols)
        if self._mark:
            rebus.draw_mark(painter, paint.inset(box, look.px(10)), self._mark, 0.34)


class CardScreen(SpeakingScreen):
    def __init__(self, shell: Shell, visit: Visit, cast: Cast) -> None:
        super().__init__(shell)
        self._visit, self._cast = visit, cast
        self._view: VisitView | None = None
        self.picture, self.portrait = PictureView(cast), Portrait(cast.island)
        self.options: list[OptionButton] = []
        self._row = row(gap=20)
        self._answers = Group(self._row)
        # One for each answer, so that they hint at none.
        self.hands: list[Pointer] = []
        self._room_for_hands = Group(column(margin=11))
        self._confetti = Confetti(self.portrait)
        self.next = next_button(visit.go_on)
        policy = self.next.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.next.setSizePolicy(policy)
        left = column((self.picture, 1), self._room_for_hands, self._answers, gap=20)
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
        answer, asking = view.answer, bool(view.options) and not view.answer
        self.portrait.show_islander(view.island, view.mood)
        self.picture.show_view(view)
        for hand in self.hands:
            hand.point_at(None)
        self._offer(view.options)
        for number, button in enumerate(self.options if answer else ()):
            assert answer
            button.settle("tick" if number == answer.correct else "cross" if number == answer.chosen else "")
        self.next.setHidden(asking)
        self._room_for_hands.setVisible(asking)
        self.lead_to(None if asking else self.next)
        self.hands += [Pointer(self) for _option in self.options[len(self.hands) :]]
        for hand, button in zip_longest(self.hands, self.options if asking else ()):
            hand.point_at(button, ABOVE)
        if answer and before:
            self.shell.speaker.play("treasure" if answer.right else "board")
            if answer.right:
                self._confetti.throw()
        self.say(view.line, " ".join(f"{option.label}?" for option in view.options) if asking else "")
        if dice := self.picture.accessibleName():
            self.shell.announce(dice)

    def _offer(self, options: Sequence[Option]) -> None:
        self.options = [
            OptionButton(option, self._cast, partial(self._visit.answer, number))
            for number, option in enumerate(options)
        ]
        self._row.fill(*((button, 1) for button in self.options))
        self._answers.setVisible(bool(options))
