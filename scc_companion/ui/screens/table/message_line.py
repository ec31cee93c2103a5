"""The one message line, with a button for each thing that it offers, or a big one for each answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from scc_companion.game import Player
from scc_companion.game.names import letters
from scc_companion.table.actions import Choose
from scc_companion.table.remark import Cue
from scc_companion.table.view import View
from scc_companion.ui.screens.table.die import Act
from scc_companion.ui.screens.table.keys import OFFER_KEYS
from scc_companion.ui.widgets.buttons import CHOSEN, Button
from scc_companion.ui.widgets.layout import Shares, fill_share, row
from scc_companion.ui.widgets.text import Text

_LONGEST_NAME = 16


def offer_labels(offers: Sequence[str]) -> list[str]:
    return [f"{label} ({key})" for label, key in zip(offers, OFFER_KEYS, strict=False)]


def with_short_names(sentence: str, players: Sequence[Player]) -> str:
    """A shortened name keeps its end, which is what tells "Sam" from "Sam 2"."""
    for name in sorted((player.name for player in players), key=len, reverse=True):
        if len(parts := letters(name)) > _LONGEST_NAME:
            sentence = sentence.replace(name, "".join([*parts[: _LONGEST_NAME - 6], "…", *parts[-3:]]))
    return sentence


def offer_buttons(view: View, act: Act, size: int) -> list[tuple[Button, int]]:
    """As the equal parts of a row."""
    buttons = []
    for number, name in enumerate(offer_labels(view.offers)):
        label = with_short_names(name, view.visible.game.players)
        buttons.append(Button(label, partial(act, Choose(number)), CHOSEN, size=size, height=66, name=name))
    return [(button, 1) for button in buttons]


class MessageLine(Shares):
    def __init__(self, parent: QWidget, act: Act) -> None:
        self._act, self.text, self._buttons = act, Text("", 27), row(gap=8)
        self._whole = row((self.text, 10), self._buttons, gap=6)
        self._offered: object = None
        super().__init__(parent, self._whole)

    def show_view(self, view: View) -> None:
        # Beside buttons there is no room for long names.
        players = view.visible.game.players if view.offers else ()
        colour = "blue" if view.cue in (Cue.NUDGE, Cue.REFUSE) or view.asking else "text"
        self.text.set_coloured_text(with_short_names(view.message, players), colour)
        if (view.offers, view.asking) != self._offered:
            self._offered, ways = (view.offers, view.asking), QBoxLayout.Direction
            self._buttons.fill(*offer_buttons(view, self._act, 32 if view.asking else 19))
            fill_share(*self._buttons.widgets())
            self._whole.setDirection(ways.TopToBottom if view.asking else ways.LeftToRight)
            self._whole.setStretch(1, 19 if view.asking else (0, 4, 12, 19)[len(view.offers[:3])])
            self._whole.activate()
