"""Every chart on the screen has more towards the top, and later towards the right."""

from collections import Counter

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage

from scc_companion import Player, palette
from scc_companion.classroom.charts import Chart
from scc_companion.classroom.ui.projector.chart_view import ChartView
from scc_companion.ui.screens.logbook.fairness import FaceChart
from scc_companion.ui.widgets.chart import LineChart, Plot, clearest_points
from scc_companion.ui.widgets.theme import LIGHT, look

WIDTH, HEIGHT = 600, 400


@pytest.fixture(autouse=True)
def plain_look(monkeypatch):
    monkeypatch.setattr(look, "scale", 1.0)
    monkeypatch.setattr(look, "text_scale", 1.0)
    monkeypatch.setattr(look, "colours", LIGHT)


def heights(chart, colour, *places):
    """How far up the colour reaches at each place across, both as shares of the widget."""
    chart.resize(WIDTH, HEIGHT)
    image = chart.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    painted = np.frombuffer(image.constBits(), np.uint32).reshape(HEIGHT, WIDTH) == QColor(colour).rgb()
    return [1 - np.flatnonzero(painted[:, int(place * WIDTH)]).min() / HEIGHT for place in places]


def test_a_players_line_climbs_with_the_total():
    ann = Player("Ann", token=0)
    chart = LineChart("Totals", Plot([ann], [(0,), (0,), (12,), (12,)], range(0, 13, 4), str, {}))
    low, high = heights(chart, palette.player_colour(ann.token), 0.2, 0.8)
    assert low < 0.2 < 0.8 < high


def test_lines_that_end_together_have_their_faces_where_they_run_alone():
    rows = [(0, 80, 10, 0), (0, 10, 90, 0), (0, 5, 5, 0), (0, 5, 5, 0)]
    lines = [[QPointF(100 * time, y) for time, y in enumerate(row)] for row in rows]
    assert clearest_points(lines, 30) == {0: QPointF(100, 80), 1: QPointF(200, 90)}
    assert clearest_points(lines[:1], 30) == {}


def test_a_class_sees_the_larger_share_higher_up():
    chart = ChartView()
    chart.show_chart(Chart({}, lines={"real": [(0, 0), (0.3, 0), (0.7, 1), (1, 1)]}), "")
    low, high = heights(chart, LIGHT.blue, 0.25, 0.85)
    assert low < 0.4 < 0.8 < high


def test_the_face_that_fell_most_has_the_tallest_bar():
    low, high = heights(FaceChart(Counter({1: 5, 6: 50})), LIGHT.blue, 1 / 12, 11 / 12)
    assert low < 0.4 < 0.8 < high
