import random
from fractions import Fraction
from itertools import accumulate
from math import comb

import pytest

from scc_companion.classroom.charts import chart
from scc_companion.classroom.odds import TURNS, Tally, band, chances, play, pooled
from scc_companion.classroom.sentences import figures, summary
from scc_companion.classroom.ui.projector.entry import CountError, read_crews, read_sums

CREW = Fraction(42314697971, 78364164096)


def played(experiment, count, before=0):
    return play(experiment, count, before, random.Random(1), lambda done, total: None)


def test_the_true_chances():
    assert chances("crews")[0] == pytest.approx(float(CREW))
    assert [round(chance * 36, 9) for chance in chances("sums")] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert band(TURNS, float(CREW)) == (6, 15)


@pytest.mark.parametrize("chance", [CREW, Fraction(1, 36), Fraction(1, 6)])
@pytest.mark.parametrize("trials", [1, 2, 5, 20, 37, 150])
def test_the_band_is_the_narrowest_that_leaves_out_a_fortieth_at_each_end(trials, chance):
    each = [
        comb(trials, count) * chance**count * (1 - chance) ** (trials - count) for count in range(trials + 1)
    ]
    below, above = (sum(tail <= Fraction(1, 40) for tail in accumulate(side)) for side in (each, each[::-1]))
    assert band(trials, float(chance)) == (below, trials - above)


def test_the_band_of_a_million_agrees_with_the_bell_curve():
    assert band(10**6, 0.5) == pytest.approx((500_000 - 980, 500_000 + 980), abs=1)


@pytest.mark.parametrize("experiment", ["crews", "sums"])
def test_virtual_dice_follow_the_true_chances_in_few_rows(experiment):
    rows = played(experiment, 10_000)
    assert sum(pooled(rows)) == 10_000 and len(rows) < 250
    assert [count / 10_000 for count in pooled(rows)] == pytest.approx(chances(experiment), abs=0.015)


@pytest.mark.parametrize(
    "typed", ["11/40", "11 of 40", " 11 out of 40. ", "11 von 40", "11 40", "11, 40", "11:40", "１１／４０"]
)
def test_both_numbers_can_be_typed_in_one_field(typed):
    assert read_crews([typed, "nonsense"]) == (11, 29)


@pytest.mark.parametrize(
    ("crews", "turns", "cause", "place"),
    [
        ("", "20", "how many turns found", 0),
        ("21", "20", "21 of 20 cannot be", 0),
        ("0/0", "20", "this table played", 0),
        ("5", "", "this table played", 1),
        ("5", "many", "“many” is not a count", 1),
        ("9" * 5000, "20", "up to 999", 0),
        *((typed, "20", "is not a count", 0) for typed in ("-3", "1.5", "1,5", "15%", "1O", "1 2 3", "5+6")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_impossible_count_is_refused_with_its_cause(crews, turns, cause, place):
    with pytest.raises(CountError, match=cause) as refusal:
        read_crews([crews, turns])
    assert refusal.value.place == place


def test_an_empty_sum_is_none_but_not_all_may_be():
    assert read_sums(["", " 3 ", *[""] * 9]) == (0, 3, *[0] * 9)
    with pytest.raises(CountError):
        read_sums([""] * 11)


def test_the_class_keeps_half_the_chart_and_its_own_figure():
    tally = Tally(((11, 9), (14, 6)), played("crews", 10_000, 40))
    lines = chart("crews", tally).lines
    assert lines["real"][-1][0] > 0.5 and lines["virtual"][0] == lines["real"][-1]
    assert summary("crews", tally).headline == "Our class: 25 of 40 = 62.5%"


def test_the_verdict_changes_at_the_edge_of_the_band():
    assert summary("crews", Tally(((15, 5),))).verdict == "That is within what chance allows: 30% to 75%."
    assert "Rare luck" in summary("crews", Tally(((16, 4),))).verdict


def test_every_bar_is_said():
    said = figures("sums", Tally(((1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1),)))
    assert "Sum 7: 6, chance allows 2 to 11." in said and said.count("Sum ") == 11


@pytest.mark.parametrize("experiment", ["crews", "sums"])
@pytest.mark.parametrize("virtual", [0, 1, 10, 500])
@pytest.mark.parametrize("first", [None, 0, 1, 999])
def test_everything_lies_inside_the_chart(experiment, virtual, first):
    tables = () if first is None else ((first, int(not first), *[0] * 9 * (experiment == "sums")),)
    drawn = chart(experiment, Tally(tables, played(experiment, virtual)))
    shapes = [*drawn.bands, *drawn.lines.values(), *(corners for _mark, *corners in drawn.bars)]
    assert all(0 <= part <= 1 + 1e-9 for shape in shapes for point in shape for part in point)
