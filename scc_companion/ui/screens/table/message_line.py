"""The one message line, with a button for each thing that it offers, or a big one for each answer."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import Player
from scc_companion.game.names import letters
from scc_companion.table.actions import Action, Choose
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.ui.screens.table.keys import OFFER_KEYS
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import CHOSEN, Button, draw_ground
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_LONGEST_NAME = 16
# The part of the height that the words of a question take, above its answers.
_QUESTION_SHARE = 0.36


def offer_labels(offers: Sequence[str]) -> list[str]:
    return [f"{label} ({key})" for label, key in zip(offers, OFFER_KEYS, strict=False)]


def with_short_names(sentence: str, players: Sequence[Player]) -> str:
    """A shortened name keeps its end, which is what tells "Sam" from "Sam 2"."""
    for name in sorted((player.name for player in players), key=len, reverse=True):
        if len(parts := letters(name)) > _LONGEST_NAME:
            sentence = sentence.replace(name, "".join([*parts[: _LONGEST_NAME - 6], "…", *parts[-3:]]))
    return sentence


class _Answer(Button):
    """Its key stands on its lower edge, which leaves the room to the words."""

    def __init__(self, parent: QWidget, key: str, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, parent=parent)
        self._key = key

    def draw(self, painter: QPainter, box: QRectF) -> None:
        side = look.text_px(18) * 1.4
        ground = box.adjusted(0, 0, 0, -side / 2)
        ink = draw_ground(painter, ground, self, CHOSEN, 3.5).ink
        words = ground.adjusted(look.px(10), look.px(4), -look.px(10), -side / 2)
        text.draw_text(painter, words, self.label, look.text_px(32), ink, "bold")
        cap = paint.square(box.center().x(), ground.bottom(), side)
        paint.draw_panel(painter, cap, "card", "soft", 6)
        text.draw_text(painter, cap, self._key, look.text_px(18), "text", "bold")


class MessageLine(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], object]) -> None:
        super().__init__(parent)
        self.text = Text("", 27, parent=self)
        choices = {key: partial(act, Choose(number)) for number, key in enumerate(OFFER_KEYS)}
        self.buttons = [Button("", choose, CHOSEN, size=19, parent=self) for choose in choices.values()]
        self.answers = [_Answer(self, key, choose) for key, choose in choices.items()]
        self._names: list[str] = []
        self._asking = False
        self._place()

    def show_view(self, view: View) -> None:
        # Beside buttons there is no room for long names.
        players = view.visible.game.players if view.offers else ()
        colour = "blue" if view.cue in (Cue.NUDGE, Cue.REFUSE) or view.asking else "text"
        self.text.set_coloured_text(with_short_names(view.message, players), colour)
        if (names := offer_labels(view.offers)) != self._names or view.asking != self._asking:
            self._names, self._asking = names, view.asking
            buttons, labels = (self.answers, view.offers) if view.asking else (self.buttons, names)
            for button, label, name in zip(buttons, labels, names, strict=False):
                button.set_content(with_short_names(label, players), name=name)
            self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        count, gap = len(self._names), look.px(8)
        shown = (self.answers if self._asking else self.buttons)[:count]
        for button in (*self.buttons, *self.answers):
            button.setVisible(button in shown)
        if self._asking and shown:
            top = round(self.height() * _QUESTION_SHARE)
            widths = [(self.width() + gap) // count] * count
            self.text.setGeometry(0, 0, self.width(), top)
        else:
            # Each offer would like room for its words on two lines.
            wanted = [max(0.6 * one.sizeHint().width(), self.width() * 0.22) for one in shown]
            room = min(sum(wanted), self.width() * (0.66 if count > 1 else 0.5))
            top, widths = 0, [round(one * room / sum(wanted)) + gap for one in wanted]
            self.text.setGeometry(0, 0, self.width() - sum(widths), self.height())
        for number, button in enumerate(shown):
            left = self.width() + gap - sum(widths[number:])
            button.setGeometry(left, top, widths[number] - gap, self.height() - top)
