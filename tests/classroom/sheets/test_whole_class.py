"""The pack for a whole lesson."""

import re

import pytest

from scc_companion import Player, i18n
from scc_companion.classroom.sheets import whole_class
from scc_companion.classroom.sheets.worksheet import with_options
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import request_of, texts


def pack(children, name="Child {}", **options):
    players = tuple(Player(name.format(seat)) for seat in range(children))
    options.setdefault("levels", tuple(3 - seat % 3 for seat in range(children)))
    return request_of(sheet="class", players=players, **{"own_mats": False, "own_sums": False, **options})


def only(request, kind):
    return with_options(request, left_out={*whole_class.KINDS} - {kind})


@pytest.mark.parametrize(
    ("own", "mats", "teacher"), [(False, "7 mats, one for each table", 2), (True, "26 mats", 3)]
)
def test_the_parts_hold_every_page_once(own, mats, teacher):
    request = pack(26, own_mats=own, own_sums=own)
    parts = whole_class.parts(request)
    labels = [mats, "26 worksheets", "7 score pads", "The plan and the answers"]
    assert [label for label, _count in parts.values()] == labels and parts["teacher"][1] == teacher
    counts = [len(whole_class.pages(only(request, kind))) for kind in parts]
    assert counts == [count for _label, count in parts.values()]
    assert sum(counts) == len(whole_class.pages(request))


def test_those_of_one_level_share_their_exercises_and_a_card_of_the_key():
    request = pack(6, seed=9)
    pages = texts(render(request).pdf)
    sheets = [re.sub(r"Child \d", "", page) for page in texts(render(only(request, "worksheet")).pdf)]
    assert sheets[:3] == sheets[3:] and len(set(sheets)) == 3
    assert not any("level" in sheet.lower() for sheet in sheets)
    cards = re.findall(r"Child (\d), Child (\d) Level (\d), sheet number 9", pages[-1])
    assert cards == [("0", "3", "3"), ("1", "4", "2"), ("2", "5", "1")]


@pytest.mark.parametrize("ages", ["5-7", "9-12"])
@pytest.mark.parametrize("levels", [(2,) * 40, (1,) * 38 + (2, 3), (1, 2, 3, 1) * 10])
def test_the_key_for_forty_is_one_page(ages, levels):
    i18n.set_language("de")
    request = pack(40, "Maximiliane {}", ages=ages, levels=levels, paper="letter")
    printed = render(only(request, "teacher"), only=1)
    assert (printed.pages, printed.overflows) == (2, ())


def test_without_names_there_is_one_blank_of_each():
    assert [count for _label, count in whole_class.parts(pack(0)).values()] == [1, 1, 1, 2]
