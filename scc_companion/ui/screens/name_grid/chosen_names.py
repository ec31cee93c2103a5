"""The side of a screen that shows names as they will be printed, and the button that takes them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Card, Scroll, column, grid, row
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
        self._tags = column()
        self.list = Scroll(column(self._tags, None), _("As they will be printed"))
        self.use = Button(_("Use these names"), on_use, GOLD, size=22, height=60)
        top = column(self._count, note(self.list.accessibleName()), gap=2)
        super().__init__(column(top, (self.list, 1), self._remark, self._refusal, self.use, gap=8, margin=16))

    def show_outcome(self, outcome: Outcome, warning: str = "") -> None:
        shown = list(outcome.printed[:_MOST_SHOWN])
        if len(outcome.printed) > _MOST_SHOWN:
            shown[-1] = "…"
        self._count.setText(outcome.heading)
        names = (Text(name, 19, align="centre").ignore_text_width() for name in shown)
        self._tags.fill(grid([Card(row(name, margin=5), "page") for name in names], 2, gap=5))
        self._remark.show_if_any(outcome.remark)
        self._refusal.show_if_any(f"{outcome.refusal} {warning}".strip())
        self.list.setAccessibleDescription(", ".join(shown))
        self.use.setAccessibleDescription(self.summary)
        self.use.setEnabled(bool(shown) and not outcome.refusal)

    @property
    def summary(self) -> str:
        return f"{self._count.text()}. {self._remark.text()} {self._refusal.text()}".strip()
