"""Saying how a list of names was read, and offering the other ways."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from scc_companion.i18n import _
from scc_companion.ui.widgets.buttons import Button
from scc_companion.ui.widgets.layout import Card, column
from scc_companion.ui.widgets.text import Text

if TYPE_CHECKING:
    from scc_companion.people.name_lists.text import Reading

_MOST_OTHERS = 3


class OtherReadings(Card):
    """Hidden while there is nothing to say."""

    def __init__(self, on_choose: Callable[["Reading"], None]) -> None:
        self._on_choose = on_choose
        self._readings: Sequence[Reading] = ()
        self._others: list[int] = []
        self.remark = Text("", 17, wrap=True)
        self._buttons = [
            Button("", partial(self._choose, place), size=17, height=36) for place in range(_MOST_OTHERS)
        ]
        super().__init__(column(self.remark, *self._buttons, gap=4, margin=8), "pale_blue", None)
        self.hide()

    def offer(self, readings: Sequence["Reading"], taken: int = 0) -> None:
        """With no ``readings``, withdraw the offer."""
        self._readings = readings
        self._others = [at for at in range(len(readings)) if at != taken][:_MOST_OTHERS]
        self.remark.setText("")
        if readings:
            from scc_companion.people.name_lists.text import remark

            self.remark.setText(remark(readings, taken))
        for button, at in zip(self._buttons, self._others, strict=False):
            label = _("Or: {reading}").format(reading=readings[at].label)
            button.set_content(label, name=f"{label} ({readings[at].sample})")
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(self._others))
        self.setVisible(bool(self.remark.text()))

    def _choose(self, place: int) -> None:
        reading = self._readings[self._others[place]]
        self.offer(self._readings, self._others[place])
        self._on_choose(reading)
