import re

import pytest

from scc_companion.classroom import odds
from scc_companion.classroom.sheets import adding
from scc_companion.game import MATCH
from scc_companion.palette import PALE_GOLD, RED
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import opened, pictures, printed_texts, request_of, shapes


@pytest.mark.parametrize("sheet", ["adding", "chance"])
def test_another_seed_is_another_sheet(sheet):
    first, second = (pictures(render(request_of(sheet=sheet, seed=seed)).pdf)[0] for seed in (1, 2))
    above_the_number = (0, 0, first.width, first.height * 0.9)
    assert first.crop(above_the_number).tobytes() != second.crop(above_the_number).tobytes()


@pytest.mark.parametrize(("level", "sunk"), [(1, []), (2, [4, 5, 6]), (3, [])])
def test_every_adding_sheet_has_twelve_different_real_sums_or_more(level, sunk):
    for seed in range(-5, 200):
        rolls = adding.rolls(seed, level=level)
        real = [tuple(sorted(faces)) for faces in rolls if {6, 5, 4} <= set(faces)]
        assert all(len(faces) == 5 for faces in rolls)
        assert sorted(face for faces in rolls for face in {6, 5, 4} - set(faces)) == sunk
        assert len(set(real)) == len(real) >= 12 and sum(rolls[0]) - 15 in (2, 3, 4)
        assert {sum(faces) - 15 for faces in real} == set(range(2, 13))
    assert "Finished?" in printed_texts(sheet="adding", level=level)[0]


def test_no_level_shows_the_answers_of_another():
    assert len({tuple(adding.rolls(1, level=level)) for level in (1, 2, 3)}) == 3


@pytest.mark.parametrize("seed", [0, 1, 99])
def test_only_the_adding_key_has_the_answers(seed):
    sheet, key = printed_texts(sheet="adding", seed=seed)
    answers = []
    for faces in adding.rolls(seed):
        rest = list(faces)
        if {6, 5, 4} <= set(faces):
            for face in (6, 5, 4):
                rest.remove(face)
            answers += [*rest, sum(rest)]
        else:
            answers.append(0)

    def numbers(text):
        return [int(word) for word in text.split("Like this:")[1].split() if word.isdigit()]

    example = [2, 3, 5]
    assert numbers(sheet) == [*example, seed]
    assert numbers(key) == [*example, *answers, seed]


def test_the_adding_sheet_uses_the_tables_word():
    assert "treasure" not in printed_texts(sheet="adding", rules=MATCH)[0]


def test_the_chance_key():
    sheet, key = printed_texts(sheet="chance")
    table = " ".join(str(left + right) for left in range(1, 7) for right in range(1, 7))
    assert table in key and table not in sheet
    assert "most often? 7 In how many ways does it come up? 6" in key
    assert "True chance: 54%" in key and "%" not in sheet
    assert "about 11 ticks: 96% of children get 7 to 15" in key
    for cargo in odds.dilemmas(0):
        more, less = odds.ways_above_and_below(sum(cargo))
        assert f"Ways to get more {more} Ways to get less {less}" in key


def test_counting_the_ways_agrees_with_best_play():
    assert odds.ways_above_and_below(9) == (6, 26)
    for seed in range(50):
        totals = [sum(cargo) for cargo in odds.dilemmas(seed)]
        keeps = [
            total
            for total in totals
            if odds.ways_above_and_below(total)[0] < odds.ways_above_and_below(total)[1]
        ]
        assert keeps == [total for total in totals if total >= 8]
        assert len(keeps) == 2 and len(set(totals)) == 4 and 7 not in totals


def test_the_chance_key_counts_the_ways_to_make_a_sum():
    exactly, or_more = {3: 2, 4: 3, 5: 4, 6: 5, 8: 5, 9: 4}, {8: 15, 9: 10, 10: 6, 11: 3}
    for seed in range(3):
        _sheet, key = printed_texts(sheet="chance", seed=seed)
        for pattern, ways in ((r"exactly (\d+)\? (\d+)", exactly), (r"(\d+) or more\? (\d+)", or_more)):
            total, answer = map(int, re.search(pattern, key).groups())
            assert answer == ways[total]


def test_the_chance_key_circles_keep_from_eight_up():
    with opened(render(request_of(sheet="chance")).pdf) as document:
        key = document.pages[1]
        rings = shapes(key, non_stroking_color=PALE_GOLD, stroking_color=RED)
        circled = [key.crop(ring).extract_text() for ring in rings]
    assert circled == ["Keep" if sum(cargo) >= 8 else "Roll" for cargo in odds.dilemmas(0)]
