"""Pads and kits for more players than one table seats."""

import re

import pytest

from scc_companion.game import Player, RuleError
from scc_companion.sheets.drawing import parts
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import printed_texts, request_of

CLASS = tuple(Player(f"Child{number:02}") for number in range(26))


def children(text):
    return sorted({int(number) for number in re.findall(r"Child(\d\d)", text)})


def test_a_class_gets_a_pad_for_each_even_table():
    pads = printed_texts(sheet="pad", players=CLASS)
    assert [len(children(pad)) for pad in pads] == [4, 4, 4, 4, 4, 3, 3]
    assert [child for pad in pads for child in children(pad)] == list(range(26))
    assert all(f"Table {number}" in pad for number, pad in enumerate(pads, 1))


def test_twelve_share_a_pad_unless_a_size_is_given():
    assert len(printed_texts(sheet="pad", players=CLASS[:12])) == 1
    assert len(printed_texts(sheet="pad", players=CLASS[:12], table_size=6)) == 2


def test_a_kit_has_each_tables_pad_before_its_mats():
    pages = printed_texts(sheet="kit", players=CLASS[:13], table_size=12)
    assert [len(children(page)) for page in pages] == [0, 7, *[1] * 7, 6, *[1] * 6]


def test_two_emmas_at_one_table_can_be_told_apart():
    (pad,) = printed_texts(sheet="pad", players=(Player("Emma"), Player("Emma"), Player("Emma 2")))
    assert set(re.findall(r"Emma(?: [23]\b)?", pad)) == {"Emma", "Emma 2", "Emma 3"}


@pytest.mark.parametrize("sheet", ["pad", "guide", "adding"])
def test_two_emmas_far_apart_can_be_told_apart(sheet):
    players = (Player("Emma"), *CLASS[:12], Player("Emma"))
    printed = " ".join(printed_texts(sheet=sheet, players=players, per_child=True))
    assert set(re.findall(r"Emma(?: 2\b)?", printed)) == {"Emma", "Emma 2"}


def test_a_map_for_somebody_who_never_sailed_says_so():
    printed = render(request_of(sheet="map", players=(Player("Mia"),)))
    assert printed.warnings == ("Mia has not sailed yet, so the map has no stars.",)


@pytest.mark.parametrize("seating", [(4, 4), (13, 13), (12, 12, 2, 0)])
def test_a_seating_must_seat_everybody(seating):
    with pytest.raises(RuleError, match="seat every name"):
        render(request_of(sheet="pad", players=CLASS, seating=seating))


def test_no_two_at_a_table_have_one_avatar(monkeypatch):
    avatars = {}
    monkeypatch.setattr(
        parts, "badge", lambda pen, box, player: avatars.update({player.name: pen.people.avatar(player.name)})
    )
    render(request_of(sheet="pad", players=CLASS, seating=(12, 12, 2)))
    assert [len({avatars[one.name] for one in CLASS[first : first + 12]}) for first in (0, 12)] == [12, 12]
