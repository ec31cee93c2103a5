"""An islander who speaks, and the screen that says its sentence again when asked."""

from collections.abc import Callable
from math import pi, sin

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import ENTER_KEYS, GOLD, Button, Style
from scc_companion.ui.widgets.layout import Card, column, order_tabs, row
from scc_companion.ui.widgets.motion import Motion
from scc_companion.ui.widgets.text import Text
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import Mood, islander_picture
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

    def __init__(self, shell: Shell, sentence: Callable[[], str], size: int, upright: bool = False) -> None:
        self.text = Text("", size, align="centre").ignore_text_width()
        self.again = Button(
            "",
            lambda: speak_again(shell, sentence()),
            _SPEAKER,
            size=28,
            height=54,
            sign="speaker",
            name=_("Hear it again"),
        )
        inside = (
            column((self.text, 1), row(None, self.again), gap=0, margin=10)
            if upright
            else row((self.text, 1), self.again, gap=8, margin=10)
        )
        super().__init__(inside, "pale_gold", palette.GOLD)


class Portrait(Widget):
    """An islander, who hops when the mood changes."""

    def __init__(self, island: IslandKey) -> None:
        super().__init__()
        self.picture, self._lift = islander_picture(island), 0.0
        self._hopping = Motion(self, self._hop)

    def show_islander(self, island: IslandKey, mood: Mood) -> None:
        self.show_picture(islander_picture(island, mood))

    def show_picture(self, picture: str) -> None:
        if picture != self.picture:
            self.picture = picture
            self._hopping.play(500)

    def _hop(self, share: float) -> None:
        self._lift = abs(sin(share * 2 * pi)) * (1 - share)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            disc = paint.square_in(QRectF(self.rect()))
            paint.draw_disc(painter, disc, palette.PALE_GREEN)
            lifted = paint.inset(disc, disc.width() * 0.09).translated(0, -self._lift * disc.width() * 0.1)
            paint.draw_picture(painter, lifted, self.picture)


class SpeakingScreen(Screen):
    """It says its sentence on coming to the front, and a hand points at what to press next."""

    for_child = True

    def __init__(self, shell: Shell, size: int = 26) -> None:
        super().__init__(shell)
        self.bubble = Bubble(shell, lambda: self.sentence, size)
        self.pointer = Pointer(self)
        self.sentence = ""

    def say(self, line: str, more: str = "") -> None:
        """``more`` is only spoken."""
        self.sentence = f"{line} {more}".strip()
        self.bubble.text.setText(line)
        if self.isVisible():
            self.shell.speak(self.sentence)

    def lead_to(self, target: QWidget | None, side: Side | None = WITHIN) -> None:
        """Point at ``target``, and let Enter press it."""
        order_tabs(self)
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


def islander_card(name: str, portrait: Portrait, bubble: Bubble) -> Card:
    title = Text(name, 40, weight="title", align="centre").ignore_text_width()
    return Card(column(title, (portrait, 5), (bubble, 4), gap=10, margin=16))


def next_button(on_click: Callable[[], object]) -> Button:
    return Button(_("Next"), on_click, GOLD, size=34, height=88, sign="arrow")
