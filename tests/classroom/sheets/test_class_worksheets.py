"""A worksheet for each child of a class, their answers, and the lesson plan."""

import re

import pytest

from scc_companion import MATCH, Player, Rules, i18n
from scc_companion.classroom.sheets import adding
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import LONG_NAME, pictures, printed_texts, request_of, texts

BOTH = pytest.mark.parametrize("sheet", ["adding", "chance"])
LOW = Rules(scoring="points", best_cargo="low", crew=(1, 2, 3), reroll="either")


def class_of(sheet, names, **options):
    options.setdefault("levels", tuple(1 + seat % 3 for seat in range(len(names))))
    return request_of(sheet=sheet, players=tuple(map(Player, names)), per_child=True, **options)


def exercises_of(picture):
    return picture.crop((0, picture.height * 0.1, picture.width, picture.height * 0.94)).tobytes()


@pytest.mark.parametrize(("sheet", "keys"), [("adding", 2), ("chance", 3)])
def test_thirty_children_get_a_sheet_each_and_the_teacher_a_few_pages(sheet, keys):
    names = ["Emma", "Emma", *(f"Child {number}" for number in range(28))]
    request = class_of(sheet, names, levels=(2,) * 30)
    printed = render(request)
    pages = texts(printed.pdf)
    assert ["Answer key" in page for page in pages] == [False] * 30 + [True] * keys
    assert len({exercises_of(picture) for picture in pictures(printed.pdf, 30)[:30]}) == 30
    for name, page in zip(["Emma", "Emma 2", *names[2:]], pages, strict=False):
        number = page.split("Sheet number ")[1]
        assert name in page and f"{name} Level 2, sheet number {number}" in " ".join(pages[30:])
    assert render(request).pdf == printed.pdf


@BOTH
def test_only_the_key_names_the_level_and_with_it_a_sheet_is_made_again(sheet):
    pdf = render(class_of(sheet, ["Ann", "Bo", "Cy"], seed=5)).pdf
    *sheets, key = texts(pdf)
    assert not any("level" in page.lower() for page in sheets)
    assert len({page.split(name)[0] for page, name in zip(sheets, ["Ann", "Bo", "Cy"], strict=True)}) == 1
    origins = re.findall(r"Level (\d), sheet number (\d+)", key)
    assert [level for level, _seed in origins] == ["1", "2", "3"]
    for picture, (level, seed) in zip(pictures(pdf), origins, strict=False):
        again = render(request_of(sheet=sheet, level=int(level), seed=int(seed), answers=False))
        assert exercises_of(pictures(again.pdf)[0]) == exercises_of(picture)


def test_the_key_is_in_the_order_of_the_sheets():
    names = ["ann", "Élise", "Emma", "Łucja", "Mia", "Ömer", "Otto", "Zoe"]
    key = texts(render(class_of("adding", names[::-1])).pdf)[-1]
    assert re.findall(r"(\w+) Level", key) == names[::-1]


def test_a_childs_sums_are_under_their_name():
    *_sheets, key = texts(render(class_of("adding", ["Bo", "Ann"], levels=(2, 2))).pdf)
    cards = re.findall(r"sheet number (\d+) ([\d +=]+)", key)
    assert len(cards) == 2
    for seed, answers in cards:
        totals = [sum(faces) - 15 if {6, 5, 4} <= set(faces) else 0 for faces in adding.rolls(int(seed))]
        assert re.sub(r"\d\+\d=", "", answers).split() == [str(total) for total in totals]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_childs_chance_card_has_the_answers_of_the_full_key(level):
    card = texts(render(class_of("chance", ["Ann"], levels=(level,))).pdf)[-1]
    seed = int(re.search(r"sheet number (\d+)", card)[1])
    full = printed_texts(sheet="chance", level=level, seed=seed)[1]
    figures = re.findall(r"(?:sums|get more|get less|you keep|you roll) (\d+)", full)
    first_part = re.findall(r"[?.] ([\d.]+)(?= |$)", re.split(r" 2 (?:You may|Would you)", full)[0])
    assert len(figures) == 8 and " ".join(figures[::2] + figures[1::2]) in card
    assert " ".join(first_part[-{1: 2, 2: 5, 3: 6}[level] :]) in card


def test_a_computer_gets_no_sheet_and_passes_on_no_level():
    players = (Player("Bosun", computer="bosun"), Player("Ann"))
    sheet, key = printed_texts(sheet="adding", players=players, levels=(1, 3), per_child=True)
    assert "Ann" in sheet and "Ann Level 3" in key and "Bosun" not in key


@BOTH
def test_the_keys_can_be_left_out(sheet):
    assert render(class_of(sheet, ["Ann", "Bo"], answers=False)).pages == 2


def test_the_lesson_plan_has_every_part_and_the_true_figures():
    young, old = printed_texts(sheet="lesson-plan")
    for page, ages in ((young, "Ages 5 to 7"), (old, "Ages 9 to 12")):
        parts = (ages, "Aims", "Materials", "Timings", "Questions", "misunderstandings", "projector")
        assert [part for part in parts if part not in page] == []
    assert "46% of turns sink" in young and "45 minutes" in young and "40–45" in young
    figures = (
        "true chance, 54%",
        "6 throws give more and 26",
        "So keep it",
        "7 to 15",
        "between 50% and 58%",
    )
    assert [figure for figure in figures if figure not in old] == []


def test_the_lesson_plan_follows_the_rules():
    young, old = printed_texts(sheet="lesson-plan", rules=LOW)
    assert "First the 1, then the 2, then the 3" in young and "I have a 2" in young
    assert all(words in old for words in ("a 1 (ship)", "one or both", "Low is best", "So roll both again"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_level_and_plan_fits(language, paper):
    i18n.set_language(language)
    names = [LONG_NAME, "Bo", "Cy"]
    requests = [
        class_of("adding", names, paper=paper, rules=MATCH),
        class_of("chance", names, paper=paper),
        class_of("chance", names, paper=paper, rules=LOW),
        request_of(sheet="lesson-plan", paper=paper, rules=LOW),
    ]
    assert [text for request in requests for text in render(request).overflows] == []
