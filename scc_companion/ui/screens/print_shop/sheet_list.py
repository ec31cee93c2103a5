"""The list of sheets, under a heading for each purpose. Its rows share whatever height there is."""

from collections.abc import Callable, Mapping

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


class Thumbnail(Radio):
    """A sheet's radio button, showing one of its pages once that has been rendered."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet.title, size=21, height=34)
        self.setAccessibleDescription(sheet.blurb)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._stand_in = "trophy" if sheet.purpose == "keep" else "ship"
        self.image: QImage | None = None

    def sizeHint(self) -> QSize:
        return QSize(look.px(280), look.px(self._height))

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = self._draw_ground(painter, box)
        inner = box.adjusted(look.px(8), look.px(6), -look.px(34), -look.px(6))
        side = min(inner.height(), look.px(64))
        art = paint.square(inner.left() + side / 2, inner.center().y(), side)
        if self.image:
            draw_page(painter, art, self.image)
        else:
            paint.draw_picture(painter, art, self._stand_in)
        words = QRectF(art.right() + look.px(8), box.top(), inner.width() - side - look.px(8), box.height())
        text.draw_text(painter, words, self.label, look.text_px(self._size), ink, "bold", "left")
        if self.isChecked():
            tick = paint.square(box.right() - look.px(20), box.center().y(), look.px(22))
            paint.draw_sign(painter, tick, "tick", "green")


class SheetList(RadioGroup[str]):
    def __init__(self, sheets: Mapping[str, Sheet], chosen: str, on_choose: Callable[[str], object]) -> None:
        # Sheets of any other purpose are printed from screens of their own.
        headings = {"play": _("To play"), "keep": _("To keep"), "learn": _("To learn")}
        self.thumbnails = {
            key: Thumbnail(sheet) for key, sheet in sheets.items() if sheet.purpose in headings
        }
        super().__init__("", self.thumbnails, chosen, on_choose, gap=5, upright=True)
        rows = self.layout()
        assert isinstance(rows, BoxLayout)
        purposes = [sheets[key].purpose for key in self.thumbnails]
        for purpose in reversed(dict.fromkeys(purposes)):
            rows.insert(purposes.index(purpose), text.Text(headings[purpose], 18, "soft"))
