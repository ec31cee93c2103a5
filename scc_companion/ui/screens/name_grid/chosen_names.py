"""The side of a screen that shows names as they will be printed, and the button that takes them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Card, Group, Scroll, column, row
from scc_companion.ui.widgets.text import Text, heading, note

# As many as the largest class has.
_MOST_SHOWN = 40


class Outcome(NamedTuple):
    """What comes of using some names."""

    heading: str
    printed: Sequence[str]
    remark: str = ""
    refusal: str = ""


class ChosenNames(Card):
    def __init__(self, on_use: Callable[[], None]) -> None:
        self._count, self._remark, self._refusal = heading(""), note(), Text("", 18, "red", wrap=True)
        self._names = [Text("", 19, align="centre").ignore_text_width() for _place in range(_MOST_SHOWN)]
        self._tags = [Card(row(name, margin=5), "page") for name in self._names]
        places = [(Group(row(tag)), 1) for tag in self._tags]
        lines = [row(*places[first : first + 2], gap=6) for first in range(0, _MOST_SHOWN, 2)]
        self.list = Scroll(column(*lines, None, gap=4), _("As they will be printed"))
        self.use = Button(_("Use these names"), on_use, GOLD, size=22, height=60)
        top = column(self._count, note(self.list.accessibleName()), gap=2)
        super().__init__(column(top, (self.list, 1), self._remark, self._refusal, self.use, gap=8, margin=16))

    def show_outcome(self, outcome: Outcome, warning: str = "") -> None:
        shown = list(outcome.printed[:_MOST_SHOWN])
        if len(outcome.printed) > _MOST_SHOWN:
            shown[-1] = "…"
        self._count.setText(outcome.heading)
        for place, (name, tag) in enumerate(zip(self._names, self._tags, strict=True)):
            name.setText(shown[place] if place < len(shown) else "")
            tag.setHidden(place >= len(shown))
        red = f"{outcome.refusal} {warning}".strip()
        for label, text in ((self._remark, outcome.remark), (self._refusal, red)):
            label.setText(text)
            label.setHidden(not text)
        self.list.setAccessibleDescription(", ".join(shown))
        self.use.setAccessibleDescription(self.summary)
        self.use.setEnabled(bool(shown) and not outcome.refusal)

    @property
    def summary(self) -> str:
        return f"{self._count.text()}. {self._remark.text()} {self._refusal.text()}".strip()
