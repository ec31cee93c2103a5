"""The list of sheets, under a heading for each purpose. Its rows share whatever height there is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion.i18n import _
from scc_companion.sheets.request import Sheet
from scc_companion.ui.screens.print_shop.preview import draw_page
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.choices import Radio, RadioGroup
from scc_companion.ui.widgets.layout import BoxLayout
from scc_companion.ui.widgets.theme import look


class Entry(NamedTuple):
    """A row of the list. With several sheets, it has a title of its own and a choice among them."""

    sheets: tuple[Sheet, ...]
    title: str = ""


class Thumbnail(Radio):
    """An entry's radio button, showing one of its pages once that has been rendered."""

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry.title or entry.sheets[0].title, size=21, height=34)
        # The one of its sheets that was chosen last.
        self.sheet = entry.sheets[0]
        self.setAccessibleDescription(" ".join(one.blurb for one in entry.sheets))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.image: QImage | None = None

    def sizeHint(self) -> QSize:
        return QSize(look.px(280), look.px(self._height))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = self._draw_ground(painter, box)
        inner = box.adjusted(look.px(8), look.px(6), -look.px(34), -look.px(6))
        side = min(inner.height(), look.px(64))
        art = paint.square(inner.left() + side / 2, inner.center().y(), side)
        if self.image:
            draw_page(painter, art, self.image)
        else:
            paint.draw_picture(painter, art, "trophy" if self.sheet.purpose == "keep" else "ship")
        words = QRectF(art.right() + look.px(8), box.top(), inner.width() - side - look.px(8), box.height())
        text.draw_text(painter, words, self.label, look.text_px(self._size), ink, "bold", "left")
        if self.isChecked():
            tick = paint.square(box.right() - look.px(20), box.center().y(), look.px(22))
            paint.draw_sign(painter, tick, "tick", "green")


class SheetList(RadioGroup[Entry]):
    def __init__(self, entries: Sequence[Entry], on_choose: Callable[[Sheet], object]) -> None:
        headings = {"play": _("To play"), "keep": _("To keep")}
        self.thumbnails = listed = {entry: Thumbnail(entry) for entry in entries}
        super().__init__(
            "", listed, entries[0], lambda entry: on_choose(listed[entry].sheet), 5, upright=True
        )
        rows = self.layout()
        assert isinstance(rows, BoxLayout)
        purposes = [entry.sheets[0].purpose for entry in entries]
        for purpose in reversed(dict.fromkeys(purposes)):
            rows.insert(purposes.index(purpose), text.Text(headings.get(purpose, _("To learn")), 18, "soft"))
