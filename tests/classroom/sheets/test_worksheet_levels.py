"""The three levels of both worksheets. Answers are checked against the dice as they are printed."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from scc_companion import FAMILY, MATCH, Rules
from scc_companion.classroom import odds
from scc_companion.classroom.sheets import adding
from scc_companion.palette import PALE_GOLD, RED
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import MM, opened, printed_texts, request_of, shapes

LOW = Rules(scoring="points", best_cargo="low", crew=(1, 2, 3))
LOW_EITHER = Rules(scoring="points", best_cargo="low", reroll="either")
THROWS = list(product(range(1, 7), repeat=2))


def printed_dice(page, least, most):
    """The pips of each square whose side is between these millimetres, in reading order."""
    squares = [
        c for c in page.curves if least < c["width"] / MM < most and abs(c["width"] - c["height"]) < 0.1
    ]
    pips = [c for c in page.curves if c["width"] / MM < 3 and c["fill"]]
    return [
        sum(die["x0"] < pip["x0"] < die["x1"] and die["top"] < pip["top"] < die["bottom"] for pip in pips)
        for die in sorted(squares, key=lambda die: (round(die["top"]), die["x0"]))
    ]


def printed_rolls(page):
    faces = printed_dice(page, 9.39, 9.41)
    return [faces[start : start + 5] for start in range(0, len(faces), 5)]


def without(faces, crew):
    rest = list(faces)
    for face in crew:
        rest.remove(face)
    return rest


def numbers(text):
    return [int(word) for word in text.split("Like this:")[1].split()[:-1] if word.isdigit()]


@pytest.mark.parametrize(("rules", "seed"), [(FAMILY, 0), (LOW, 7)])
def test_counting_pips(rules, seed):
    options = {"sheet": "adding", "level": 1, "rules": rules, "seed": seed}
    with opened(render(request_of(**options)).pdf) as document:
        totals = [sum(without(faces, rules.crew)) for faces in printed_rolls(document.pages[0])]
    sheet, key = printed_texts(**options)
    coins = list(range(1, 13))
    assert len(set(totals[1:])) == 11
    assert numbers(key) == [number for total in totals for number in (*coins, total)]
    assert numbers(sheet) == [*coins, totals[0], *coins * 15]


@pytest.mark.parametrize(("rules", "seed"), [(FAMILY, 0), (LOW, 7)])
def test_missing_addends(rules, seed):
    options = {"sheet": "adding", "level": 3, "rules": rules, "seed": seed}
    with opened(render(request_of(**options)).pdf) as document:
        asked, solved = (
            [without(faces, rules.crew) for faces in printed_rolls(page)] for page in document.pages
        )
    sheet, key = printed_texts(**options)
    totals = numbers(sheet)[3:]
    assert {cargo.index(0) for cargo in asked[1:]} == {0, 1}
    for shown, total, cargo in zip(asked[1:], totals, solved[1:], strict=True):
        assert sorted(cargo) == sorted([sum(shown), total - sum(shown)])
    sums = numbers(key)
    assert [(sorted(sums[at : at + 2]), sums[at + 2]) for at in range(0, 48, 3)] == [
        (sorted(cargo), sum(cargo)) for cargo in solved
    ]


def circled(page):
    rings = shapes(page, non_stroking_color=PALE_GOLD, stroking_color=RED)
    return [page.crop(ring).extract_text() for ring in sorted(rings)]


def printed_cargoes(page):
    faces = printed_dice(page, 12.5, 13.5)
    return list(zip(faces[::2], faces[1::2], strict=True))


@pytest.mark.parametrize(("rules", "seed"), [(FAMILY, 0), (FAMILY, 1), (LOW, 2)])
def test_tallying(rules, seed):
    options = {"sheet": "chance", "level": 1, "rules": rules, "seed": seed}
    with opened(render(request_of(**options)).pdf) as document:
        sheet, solved = document.pages
        faces = [face for face in printed_dice(sheet, 9.01, 9.1) if face]
        cargoes, choices = printed_cargoes(sheet), circled(solved)
        strokes = [len(page.lines) for page in (sheet, solved)]
    sums = [left + right for left, right in zip(faces[::2], faces[1::2], strict=True)]
    (leader, most), (_second, next_most) = Counter(sums).most_common(2)
    key = printed_texts(**options)[1]
    assert (len(sums), len(cargoes), most > next_most) == (18, 4, True)
    # The sheet has one mark made already, and a line for the name. The key has the true chance's bar.
    assert strokes[1] - strokes[0] == 18 - 2 + 1
    assert f"most marks? {leader} How many sums have no mark? {11 - len(set(sums))}" in key
    for cargo, choice in zip(cargoes, choices, strict=True):
        more, less = sum(total > sum(cargo) for total in sums), sum(total < sum(cargo) for total in sums)
        assert f"larger sums {more} Marks for smaller sums {less}" in key
        assert choice == ("Roll" if (less > more if rules is LOW else more > less) else "Keep")


@pytest.mark.parametrize("seed", range(3))
def test_expected_values(seed):
    sheet, key = printed_texts(sheet="chance", level=3, seed=seed)
    ways = Counter(map(sum, THROWS))
    table = " ".join(f"{total} {ways[total]} {total * ways[total]}" for total in range(2, 13))
    assert table in key and table not in sheet
    for answer in ("row. 252", "expected value. 7", "one die? 3.5", "chance give? 10.8"):
        assert answer in key and answer not in sheet
    for pattern, each in ((r"sum of (\d+) dice\? ([\d.]+)", 3.5), (r"(\d+) throws of two dice\? (\d+)", 7)):
        count, answer = map(float, re.search(pattern, key).groups())
        assert answer == count * each
    total, count, answer = map(int, re.search(r"sum (\d+) in (\d+) throws\? (\d+)", key).groups())
    assert Fraction(answer, count) == Fraction(ways[total], 36)


@pytest.mark.parametrize("rules", [FAMILY, MATCH, LOW, LOW_EITHER, Rules(reroll="none")])
def test_the_choice_with_the_best_expected_value_is_circled(rules):
    with opened(render(request_of(sheet="chance", level=3, rules=rules)).pdf) as document:
        cargoes, choices = printed_cargoes(document.pages[0]), circled(document.pages[1])
    sheet, key = printed_texts(sheet="chance", level=3, rules=rules)
    best = min if rules.best_cargo == "low" else max
    for cargo, choice in zip(cargoes, choices, strict=True):
        means = {"Keep": sum(cargo), "Both" if rules.reroll == "either" else "Roll": 7}
        if rules.reroll == "either":
            means["One"] = sum(best(cargo) + face for face in range(1, 7)) / 6
            assert f"roll the {sum(cargo) - best(cargo)} {means['One']}" in key
        assert choice == best(means, key=means.get)
    assert set(choices) == set(means)
    assert ("Imagine" in sheet, "Low is best" in sheet) == (rules.reroll == "none", best is min)


def test_without_a_level_a_number_gives_the_exercises_that_it_always_gave():
    assert adding.rolls(1)[::7] == [(1, 4, 1, 6, 5), (3, 1, 6, 2, 4), (5, 3, 4, 3, 6)]
    assert odds.dilemmas(1) == [(3, 6), (1, 3), (1, 5), (6, 5)]
    assert re.findall(r"exactly (\d+)|(\d+) or more", printed_texts(sheet="chance", seed=1)[0]) == [
        ("8", ""),
        ("", "11"),
    ]
