"""Where names, cells, totals and ships go on a scoreboard, from 1 player and 1 round to 12 and 20."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from scc_companion.ui.widgets.theme import look

# In pixels: a ship or a cell that is any smaller cannot be made out.
_SMALLEST_SHIP, _SMALLEST_CELL = 21, 17


class RowPlan(NamedTuple):
    """One player's row, from its own top left corner."""

    name: QRectF
    total: QRectF
    cells: list[QRectF]
    # For the player's ship, where there is room.
    lane: QRectF | None = None


def plan_row(width: float, height: float, rounds: int) -> RowPlan:
    """It has a lane unless the ship or the cells would be too small. Larger text comes before the ship."""
    pad = min(look.px(14), height * 0.06)
    inner = QRectF(look.px(12), pad, width - look.px(24), height - 2 * pad)
    ship = min(inner.height() * 0.35, look.px(76))
    plan = _clearest(inner.adjusted(0, 0, 0, -ship), rounds)
    if ship >= _SMALLEST_SHIP * look.text_scale**2 and plan.cells[0].height() >= _SMALLEST_CELL:
        return plan._replace(lane=inner.adjusted(0, inner.height() - ship, 0, 0))
    return _clearest(inner, rounds)


def _clearest(inner: QRectF, rounds: int) -> RowPlan:
    """The arrangement that gives the largest figures."""

    def legibility(plan: RowPlan) -> float:
        name, total, (cell, *_others), _lane = plan
        figure = min(cell.height(), cell.width() * 0.7, look.text_px(34))
        return figure + 0.2 * min(name.height(), name.width() / 7) + 0.12 * min(total.height(), look.px(70))

    plans = [_under_name(inner, rounds, lines, full) for lines in range(1, 5) for full in (True, False)]
    return max(_one_line(inner, rounds), *plans, key=legibility)


def _grid(box: QRectF, rounds: int, lines: int = 1) -> list[QRectF]:
    across, height = ceil(rounds / lines), box.height() / lines
    step = min(box.width() / across, max(height, look.text_px(58)))
    gap = min(look.px(5), step * 0.09)
    first = QRectF(box.left(), box.top() + gap / 2, step - gap, height - gap)
    return [first.translated(round % across * step, round // across * height) for round in range(rounds)]


def _one_line(inner: QRectF, rounds: int) -> RowPlan:
    height = min(inner.height(), look.text_px(40))
    line = QRectF(inner.left(), inner.center().y() - height / 2, inner.width(), height)
    total = line.adjusted(line.width() - look.text_px(46), 0, 0, 0)
    cells = total.adjusted(-min(line.width() * 0.47, rounds * look.px(40)), 0, -total.width(), 0)
    name = line.adjusted(0, 0, cells.left() - line.right() - look.px(4), 0)
    return RowPlan(name, total, _grid(cells, rounds))


def _under_name(inner: QRectF, rounds: int, lines: int, full_width: bool) -> RowPlan:
    """Unless the cells take the ``full_width``, the total stands beside them as well as beside the name."""
    top = min(inner.height() / (lines + 0.9), look.px(130))
    across = top * 1.8 if full_width else inner.height() * 1.2
    total = inner.adjusted(inner.width() - min(across, look.px(92)), 0, 0, 0)
    name = QRectF(inner.left(), inner.top(), inner.width() - total.width(), top)
    width = inner.width() if full_width else name.width()
    height = min(inner.height() - top, lines * max(width / ceil(rounds / lines), look.px(30)))
    if full_width:
        total.setHeight(top)
    return RowPlan(name, total, _grid(QRectF(inner.left(), name.bottom(), width, height), rounds, lines))
