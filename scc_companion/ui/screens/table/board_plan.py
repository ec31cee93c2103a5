"""Where names, cells, totals and ships go on a scoreboard, from 1 player and 1 round to 12 and 20."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from scc_companion.ui.widgets.theme import look

# In pixels: a ship or a cell that is any smaller cannot be made out.
_SMALLEST_SHIP, _SMALLEST_CELL = 21, 17


class RowPlan(NamedTuple):
    """One player's row, from its own top left corner."""

    height: float
    name: QRectF
    total: QRectF
    cells: list[QRectF]
    # For the player's ship, where there is room.
    lane: QRectF | None = None


def plan_row(width: float, room: float, rounds: int) -> RowPlan:
    """A row at most ``room`` high. It has a lane unless the ship or the cells would be too small."""
    height = min(room, look.px(350))
    pad = min(look.px(14), height * 0.06)
    inner = QRectF(look.px(12), pad, width - look.px(24), height - 2 * pad)
    ship = min(inner.height() * 0.35, look.px(76))
    name, total, cells = _clearest(inner.adjusted(0, 0, 0, -ship), rounds)
    if ship >= _SMALLEST_SHIP and cells[0].height() >= _SMALLEST_CELL:
        return RowPlan(height, name, total, cells, inner.adjusted(0, inner.height() - ship, 0, 0))
    return RowPlan(height, *_clearest(inner, rounds))


_Plan = tuple[QRectF, QRectF, list[QRectF]]


def _clearest(inner: QRectF, rounds: int) -> _Plan:
    """The arrangement that gives the largest figures."""
    if inner.height() > look.px(137):
        return _roomy(inner, rounds)
    plans = [_one_line(inner, rounds), _under_both(inner, rounds)]
    plans += [_under_name(inner, rounds, lines) for lines in (1, 2, 3) if lines <= rounds]
    return max(plans, key=_legibility)


def _legibility(plan: _Plan) -> float:
    name, total, cells = plan
    cell = min(cells[0].height(), cells[0].width() * 0.95, look.px(34))
    return cell + 0.2 * min(name.height(), name.width() / 7) + 0.12 * min(total.height(), look.px(70))


def _grid(box: QRectF, rounds: int, lines: int = 1, widest: int = 58) -> list[QRectF]:
    across = ceil(rounds / lines)
    step, height = min(box.width() / across, look.px(widest)), box.height() / lines
    gap = min(look.px(5), step * 0.09)
    return [
        QRectF(
            box.left() + round % across * step, box.top() + round // across * height, step - gap, height - gap
        )
        for round in range(rounds)
    ]


def _one_line(inner: QRectF, rounds: int) -> _Plan:
    height = min(inner.height(), look.px(46))
    line = QRectF(inner.left(), inner.center().y() - height / 2, inner.width(), height)
    total = line.adjusted(line.width() - look.px(46), 0, 0, 0)
    cells = min(line.width() * 0.47, rounds * look.px(40))
    name = line.adjusted(0, 0, -total.width() - cells - look.px(4), 0)
    cell_height = min(height, look.px(36))
    grid = QRectF(total.left() - cells, line.center().y() - cell_height / 2 + 1, cells, cell_height)
    return name, total, _grid(grid, rounds)


def _under_name(inner: QRectF, rounds: int, lines: int) -> _Plan:
    total = inner.adjusted(inner.width() - min(look.px(92), inner.height() * 1.2), 0, 0, 0)
    split = inner.top() + inner.height() * (0.52 if lines == 1 else 1 / (lines + 0.85))
    name = QRectF(inner.left(), inner.top(), total.left() - inner.left(), split - inner.top())
    cells = QRectF(inner.left(), split + 1, name.width(), min(inner.bottom() - split, lines * look.px(48)))
    return name, total, _grid(cells, rounds, lines)


def _under_both(inner: QRectF, rounds: int) -> _Plan:
    top = QRectF(inner.left(), inner.top(), inner.width(), inner.height() * 0.54)
    total = top.adjusted(top.width() - look.px(60), 0, 0, 0)
    cells = QRectF(inner.left(), top.bottom(), inner.width(), min(inner.height() * 0.48, look.px(40)))
    return top.adjusted(0, 0, -total.width(), 0), total, _grid(cells, rounds)


def _roomy(inner: QRectF, rounds: int) -> _Plan:
    """For a small table: a large name and total, and large cells beneath them."""
    inner = inner.adjusted(look.px(6), 0, -look.px(4), 0)
    top = QRectF(inner.left(), inner.top(), inner.width(), min(inner.height() * 0.52, look.px(116)))
    below = inner.adjusted(0, top.height(), 0, 0)

    def cell_side(lines: int) -> float:
        return min(below.width() / ceil(rounds / lines), below.height() / lines)

    lines = max(range(1, 5), key=cell_side)
    height = min(below.height(), lines * cell_side(lines))
    spare = (below.height() - height) / 2
    total = top.adjusted(top.width() - top.height() * 1.15, spare, 0, spare)
    name = top.adjusted(0, spare, -total.width(), spare)
    return name, total, _grid(below.adjusted(0, spare, 0, -spare), rounds, lines, widest=200)
