"""An islander who speaks, and the screen that says its sentence again when asked."""

from collections.abc import Callable, Sequence
from math import pi, sin

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.buttons import ENTER_KEYS, GOLD, Button, Style
from scc_companion.ui.widgets.layout import BoxLayout, Card, Part, column, row
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.text import Text
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import islander_name, islander_picture
from scc_companion.voyage.ui.pointer import WITHIN, Pointer, Side

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_SPEAKER = Style("card", palette.GOLD, "blue")


def speak_again(shell: Shell, sentence: str) -> None:
    """The user has asked to hear it: end the mute, or say why there is no voice."""
    if problem := shell.speaker.voice.problem():
        shell.notify(problem)
    else:
        shell.remember(replace(shell.settings, muted=False))
        shell.speak(sentence)


class Bubble(Card):
    """What is said, with the button that says ``sentence`` again."""

    def __init__(self, shell: Shell, size: int, upright: bool = False) -> None:
        self.text, self.sentence = Text("", size, align="centre").ignore_text_width(), ""
        repeat, name = lambda: speak_again(shell, self.sentence), _("Hear it again")
        again = Button("", repeat, _SPEAKER, size=28, height=54, sign="speaker", name=name)
        inside = (
            column((self.text, 1), row(None, again), gap=0, margin=10)
            if upright
            else row((self.text, 1), again, gap=8, margin=10)
        )
        super().__init__(inside, "pale_gold", palette.GOLD)


class Portrait(Canvas):
    """An islander, who hops when the mood changes."""

    def __init__(self, island: IslandKey) -> None:
        super().__init__()
        self.picture = islander_picture(island)
        self._hopping = Motion(self)

    def show_picture(self, picture: str) -> None:
        if picture != self.picture:
            self.picture = picture
            self._hopping.play(500)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        share = self._hopping.share
        lift = abs(sin(share * 2 * pi)) * (1 - share)
        disc = paint.square_in(box)
        paint.draw_disc(painter, disc, palette.PALE_GREEN)
        lifted = paint.inset(disc, disc.width() * 0.09).translated(0, -lift * disc.width() * 0.1)
        paint.draw_picture(painter, lifted, self.picture)


class SpeakingScreen(Screen):
    """It says its sentence on coming to the front, and a hand points at what to press next."""

    for_child = True

    def __init__(self, shell: Shell, island: IslandKey = "lesson", size: int = 26, title: str = "") -> None:
        super().__init__(shell, title)
        self.heading = Text(islander_name(island), 40, weight="title", align="centre").ignore_text_width()
        self.portrait, self.bubble, self.pointer = Portrait(island), Bubble(shell, size), Pointer(self)

    def lay_out(self, main: QWidget | BoxLayout, *buttons: Part, with_islander: Sequence[Part] = ()) -> None:
        """Beside ``main`` is the islander's card, and beneath that the buttons."""
        card = column(self.heading, (self.portrait, 5), (self.bubble, 4), *with_islander, gap=8, margin=14)
        self.setLayout(row((main, 70), (column((Card(card), 1), *buttons), 30), gap=22, margin=22))

    def say(self, line: str, more: str = "") -> None:
        """``more`` is only spoken."""
        self.bubble.sentence = f"{line} {more}".strip()
        self.bubble.text.setText(line)
        if self.isVisible():
            self.shell.speak(self.bubble.sentence)

    def lead_to(self, target: QWidget | None, side: Side | None = WITHIN) -> None:
        """Point at ``target``, and let Enter press it."""
        self.pointer.point_at(target, side)
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        target = self.pointer.target
        if event.key() in _ARROWS and self.hasFocus():
            self.focusNextChild()
        elif event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space) or not isinstance(target, QAbstractButton):
            event.ignore()
        elif not event.isAutoRepeat():
            target.click()

    def leave(self) -> None:
        self.shell.speaker.voice.stop()


def next_button(on_click: Callable[[], object]) -> Button:
    return Button(_("Next"), on_click, GOLD, size=34, height=88, sign="arrow")
