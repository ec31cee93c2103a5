"""The one message line, with a button for each thing that it offers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion.game import Player
from scc_companion.game.names import letters
from scc_companion.session.actions import Action, Choose
from scc_companion.session.remark import Cue
from scc_companion.session.view import View
from scc_companion.ui.screens.table.keys import OFFER_KEYS
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import CHOSEN, Button
from scc_companion.ui.widgets.text import Text
from scc_companion.ui.widgets.theme import look

_LONGEST_NAME = 16


def offer_labels(offers: Sequence[str]) -> list[str]:
    return [f"{label} ({key})" for label, key in zip(offers, OFFER_KEYS, strict=False)]


def _with_short_names(sentence: str, players: Sequence[Player]) -> str:
    """A shortened name keeps its end, which is what tells "Sam" from "Sam 2"."""
    for name in sorted((player.name for player in players), key=len, reverse=True):
        if len(parts := letters(name)) > _LONGEST_NAME:
            sentence = sentence.replace(name, "".join([*parts[: _LONGEST_NAME - 6], "…", *parts[-3:]]))
    return sentence


class MessageLine(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], object]) -> None:
        super().__init__(parent)
        self.text = Text("", 27, parent=self)
        self.buttons = [
            Button("", partial(act, Choose(number)), CHOSEN, size=19, parent=self)
            for number in range(len(OFFER_KEYS))
        ]
        self.offer_names: list[str] = []
        self._place()

    def show_view(self, view: View) -> None:
        # Beside buttons there is no room for long names.
        players = view.scene.game.players if view.offers else ()
        colour = "blue" if view.cue in (Cue.NUDGE, Cue.REFUSE) or view.asking else "text"
        self.text.set_coloured_text(_with_short_names(view.message, players), colour)
        if (names := offer_labels(view.offers)) != self.offer_names:
            self.offer_names = names
            for button, name in zip(self.buttons, names, strict=False):
                button.set_content(_with_short_names(name, players), name=name)
            self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        shown, gap = len(self.offer_names), look.px(8)
        width = round(self.width() * (0.27 if shown == 1 else 0.25))
        left = self.width() - shown * (width + gap)
        self.text.setGeometry(0, 0, left, self.height())
        for number, button in enumerate(self.buttons):
            button.setVisible(number < shown)
            button.setGeometry(left + gap + number * (width + gap), gap // 2, width, self.height() - gap)
