"""The card with an evening's standings."""

from datetime import UTC, datetime

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion.i18n import _, long_date, ngettext
from scc_companion.logbook.evening_sentences import haul_line, treasure_count, treasure_remark
from scc_companion.logbook.tonight import Standing, Tonight
from scc_companion.narration.rules import in_sentence
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.layout import Card, Scroll, column, row
from scc_companion.ui.widgets.theme import look

# With more wins than this, one trophy is drawn with their number.
_MOST_TROPHIES = 3


class _StandingRow(text.Text):
    def __init__(self, standing: Standing) -> None:
        super().__init__(f"{standing.place}. {in_sentence(standing.player.name)}, {haul_line(standing)}")
        self._standing = standing

    def restyle(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(look.px(112))
        self.setMinimumHeight(look.px(32))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        one, height, pad = self._standing, box.height(), look.px(8)
        if one.champion:
            paint.draw_panel(painter, box, "pale_gold")
        side = min(height - 2, max(height * 0.74, look.px(44)))
        paint.draw_player(painter, paint.square(pad + side / 2, height / 2, side), one.player)
        box.adjust(side + 2 * pad, 0, -pad, 0)
        if height >= look.px(64):
            box.setRight(self._draw_wins(painter, box, side * 0.72))
            name = QRectF(box.left(), height * 0.1, box.width(), height * 0.46)
            below = QRectF(box.left(), name.bottom(), box.width(), height * 0.3)
            text.draw_text(painter, below, treasure_count(one), look.text_px(21), "soft", align="left")
        else:
            chest = paint.square(box.right() - side * 0.35, height / 2, side * 0.7)
            paint.draw_picture(painter, chest, "treasure")
            number = QRectF(chest.left() - look.px(54), 0, look.px(50), height)
            text.draw_text(painter, number, str(one.treasure), look.text_px(21), "soft", align="right")
            box.setRight(number.left())
            box.setRight(self._draw_wins(painter, box, side * 0.85))
            name = box
        size = look.text_px(30 if name is not box else 23)
        text.draw_text(painter, name, one.player.name, size, "text", "bold", "left")

    def _draw_wins(self, painter: QPainter, box: QRectF, side: float) -> float:
        """At the right end of ``box``. Returns their left edge."""
        wins, left = self._standing.wins, box.right()
        side = min(side, box.width() * 0.45 / max(1, min(wins, _MOST_TROPHIES)))
        for _trophy in range(1 if wins > _MOST_TROPHIES else wins):
            left -= side
            paint.draw_picture(painter, QRectF(left, box.top(), side, box.height()), "trophy")
        if wins > _MOST_TROPHIES:
            room = QRectF(box.left(), box.top(), left - box.left(), box.height())
            left -= text.draw_text(painter, room, f"{wins}×", look.text_px(26), "text", "bold", "right")
        return left - look.px(4)


class StandingsCard(Card):
    def __init__(self) -> None:
        self.title = text.Text(_("Standings"), 32, weight="bold")
        self._count = text.Text("", 19, "soft", align="right")
        self._rows = column(text.Text(_("Working it out…"), 20, "soft", align="centre"), gap=0)
        self._list = Scroll(self._rows, _("Standings"))
        heading = row(self.title, (self._count, 1), margin=6)
        super().__init__(column(heading, (self._list, 1), gap=0, margin=8))

    def show_evening(self, evening: Tonight | None, practice: bool = False) -> None:
        """``practice`` says why the game just played is not in it."""
        rows = [_StandingRow(standing) for standing in (evening.standings if evening else ())]
        count = evening.finished if evening else 0
        after = ngettext("after {count} game", "after {count} games", count).format(count=count)
        self._count.setText(after if rows else "")
        said = [_("A game with fewer than two people is practice. It wins no evening.")] * practice
        if evening:
            goes_on = evening.goes_on(datetime.now(UTC))
            self.title.setText(_("Tonight") if goes_on else _("Standings"))
            said += [treasure_remark(evening), "" if goes_on else long_date(evening.started)]
        remarks = [text.note(remark) for remark in said if remark]
        self._rows.fill(*((one, 1000) for one in rows), *remarks, None)
        self._list.setAccessibleDescription(". ".join(one.text() for one in (*rows, *remarks)))
