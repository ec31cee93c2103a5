"""Everybody's award, side by side."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion.game import Player
from scc_companion.logbook.awards import Award
from scc_companion.logbook.evening_sentences import award_line, award_picture, award_title, prize_line
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.layout import Scroll, grid
from scc_companion.ui.widgets.theme import SMALLEST_TEXT, look

_MOST_IN_A_ROW, _COLUMNS, _MOST_ROWS = 5, 3, 4


class Prize(NamedTuple):
    player: Player
    award: Award
    place: str = ""
    total: str = ""


def _draw_honoured(painter: QPainter, box: QRectF, player: Player, award: Award) -> None:
    """An avatar, with the award's picture pinned to it."""
    side = min(box.height(), box.width() / 1.45)
    avatar = paint.square(box.center().x() - side * 0.225, box.center().y(), side)
    paint.draw_player(painter, avatar, player)
    pin = paint.square(avatar.right() + side * 0.11, avatar.bottom() - side * 0.34, side * 0.68)
    if look.colours.card != paint.WHITE_DIE.fill:  # The pictures have dark outlines.
        paint.draw_disc(painter, pin, "soft")
        pin = paint.inset(pin, side * 0.06)
    paint.draw_picture(painter, pin, award_picture(award.kind))


def _tile_height(upright: bool) -> int:
    return look.px(134 + 80 * look.text_scale) if upright else max(look.px(76 * look.text_scale), 57)


class _Tile(text.Text):
    def __init__(self, prize: Prize, upright: bool) -> None:
        self._prize, self._upright = prize, upright
        self._result = " · ".join(filter(None, (prize.place, prize.total)))
        super().__init__(f"{prize_line(prize.player.name, prize.award)} {self._result}".strip())

    def restyle(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(_tile_height(self._upright))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        player, award, place, total = self._prize
        align: text.Align = "centre" if self._upright else "left"
        if self._upright:
            art = QRectF(0, look.px(8), box.width(), look.px(74))
            box.setTop(art.bottom() + look.px(4))
            _write(painter, box, player.name, 19, "text", "bold", align)
            _write(painter, box, self._result, 16, "soft", "plain", align)
        else:
            paint.draw_panel(painter, box.adjusted(0, 1, 0, 0), "page", radius=8)
            box.adjust(2, look.px(3) - 1, -look.px(5), 0)
            size = look.text_px(17)
            art = box.adjusted(0, 0, -box.width() * 0.76, -size * 1.4 if place else 0)
            text.draw_text(painter, QRectF(art.left(), art.bottom(), art.width(), size), place, size, "soft")
            box.setLeft(art.right() + look.px(6))
            name = box.adjusted(0, 0, -text.block(total, size, "bold").width - 2, 0)
            _write(painter, QRectF(box), total, 17, "soft", "bold", "right")
            _write(painter, name, player.name, 17, "text", "bold", align)
            box.setTop(name.top())
        _draw_honoured(painter, art, player, award)
        _write(painter, box, award_title(award.kind), 21 if self._upright else 17, "blue", "bold", align)
        line, size, height = award_line(award), look.text_px(16), max(box.height(), 2.5 * SMALLEST_TEXT)
        box.setHeight(text.fitted(line, size, "plain", int(box.width()), int(height)).height)
        text.draw_text(painter, box, line, size, "soft", "plain", align)


def _write(
    painter: QPainter, box: QRectF, words: str, size: float, colour: str, weight: str, align: text.Align
) -> None:
    """One line at the top of ``box``, which is left with the rest."""
    if words:
        line = QRectF(box.left(), box.top(), box.width(), look.text_px(size) * 1.15)
        text.draw_text(painter, line, words, look.text_px(size), colour, weight, align)
        box.setTop(line.bottom())


class Prizes(Scroll):
    """It is as high as a full table needs, and scrolls for more."""

    def __init__(self, prizes: Sequence[Prize]) -> None:
        upright = self._upright = len(prizes) <= _MOST_IN_A_ROW
        across = max(1, len(prizes)) if upright else _COLUMNS
        tiles = [_Tile(prize, upright) for prize in prizes]
        self._rows = ceil(len(prizes) / across)
        super().__init__(grid(tiles, across, gap=2, margin=4), " ".join(tile.text() for tile in tiles))

    def restyle(self) -> None:
        super().restyle()
        rows = min(self._rows, _MOST_ROWS / look.text_scale)
        self.setFixedHeight(round(rows * (_tile_height(self._upright) + look.px(2))) + 2 * look.px(4))
