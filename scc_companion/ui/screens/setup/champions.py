"""The panel under the names: the family's champions, or the rules in pictures until there are some."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion.game import Crew
from scc_companion.i18n import _, long_date, ngettext
from scc_companion.narration.rules import in_sentence, order_line
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import CHOSEN, GOLD, PLAIN, Pressable
from scc_companion.ui.widgets.crew_strip import crew_strip
from scc_companion.ui.widgets.layout import Card, Group, column, fill_share
from scc_companion.ui.widgets.theme import look

if TYPE_CHECKING:
    from scc_companion.logbook.person import Champions

_MOST_STEPS = 5


def _wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


class Podium(Pressable):
    """A step for each of those with the most wins, as high as their wins."""

    def __init__(self, champions: "Champions", on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._steps, self._evening = champions.wins[:_MOST_STEPS], ""
        if names := ", ".join(in_sentence(seat.name) for seat in champions.winners):
            self._evening = (long_date(champions.evening) or _("Last evening")) + f": {names}"
        fill_share(self)
        self.setAccessibleName(_("Our champions"))
        said = [f"{seat.name}: {_wins(wins)}" for seat, wins in self._steps]
        self.setAccessibleDescription(". ".join(filter(None, [*said, self._evening])))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_panel(painter, box, CHOSEN.fill, CHOSEN.edge if self.underMouse() else "edge")
        inner, small = box.adjusted(look.px(16), look.px(8), -look.px(16), -look.px(6)), look.text_px(17)
        head = QRectF(inner.left(), inner.top(), inner.width(), look.text_px(22) * 1.4)
        title = text.draw_text(painter, head, self.accessibleName(), look.text_px(22), "text", "bold", "left")
        arrow = paint.square(head.left() + title + look.px(14), head.center().y(), look.px(18))
        paint.draw_sign(painter, arrow, "right", "blue")
        head.setLeft(arrow.right() + look.px(8))
        text.draw_text(painter, head, self._evening, small, "soft", align="right")

        width, floor = inner.width() / max(4, len(self._steps)), inner.bottom() - small * 1.4
        room, lowest, most = floor - head.bottom(), small * 1.6, self._steps[0][1]
        face = min(look.px(52), room * 0.45)
        for place, (seat, wins) in enumerate(self._steps):
            left = inner.center().x() + (place - len(self._steps) / 2) * width + look.px(3)
            height = lowest + max(0, room - face - lowest) * wins / max(1, most)
            step = QRectF(left, floor - height, width - look.px(6), height)
            style = GOLD if wins == most > 0 else PLAIN
            paint.draw_panel(painter, step, style.fill, style.edge, 8)
            text.draw_text(painter, paint.inset(step, 2), _wins(wins), look.text_px(19), style.ink, "bold")
            badge = paint.square(step.center().x(), step.top() - face / 2, face)
            paint.draw_badge(painter, badge, seat.token, seat.name)
            text.draw_text(painter, QRectF(left, floor, step.width(), small * 1.4), seat.name, small)


class ChampionsPanel(Group):
    def __init__(self, on_click: Callable[[], object]) -> None:
        self._inside = column()
        super().__init__(self._inside)
        self._on_click = on_click
        self._shown: Champions | Crew | None = None

    def show_champions(self, champions: "Champions") -> None:
        if champions != self._shown:
            self._shown = champions
            self._inside.fill(Podium(champions, self._on_click))

    def show_crew(self, crew: Crew) -> None:
        if crew != self._shown:
            self._shown = crew
            line = text.Text(order_line(crew), 19, align="centre", wrap=True)
            rules = column(None, crew_strip(crew), line, None, gap=4, margin=12)
            self._inside.fill(Card(rules, "pale_gold"))

    def fit(self, room: int) -> None:
        """Take what the names leave of ``room``, or give way to them altogether."""
        words = 4 * look.text_px(19)
        self.setFixedHeight(max(0, min(room, words + look.px(130))))
        self.setVisible(room >= words + look.px(70))
