import math
from itertools import pairwise

import pytest

from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import MM, opened, pictures, request_of, texts

FLOORS = {"a4": (138, 225), "letter": (143.9, 207.4)}


def net(paper):
    """The corners of the line to cut, and the ends of the lines to fold, in millimetres."""
    with opened(render(request_of(sheet="tray", paper=paper)).pdf) as document:
        page = document.pages[0]
        cut, folds = max(page.curves, key=lambda curve: len(curve["pts"])), page.lines
    assert not (cut["dash"] and cut["dash"][0])
    assert all(fold["dash"][0] for fold in folds)
    corners, *ends = (
        [(round(x / MM, 1), round(y / MM, 1)) for x, y in line["pts"]] for line in (cut, *folds)
    )
    return corners, ends


@pytest.mark.parametrize("paper", FLOORS)
def test_the_lines_make_a_tray(paper):
    cut, folds = net(paper)
    long_folds = [fold for fold in folds if fold[0][0] == fold[1][0]]
    short_folds = [fold for fold in folds if fold[0][1] == fold[1][1]]
    floor = {end for fold in long_folds for end in fold}
    (left, top), (right, bottom) = min(floor), max(floor)
    assert (right - left, bottom - top) == pytest.approx(FLOORS[paper])
    # Each short fold runs on across both long walls, to hinge their tabs.
    assert sorted(short_folds) == [[(11, y), (pytest.approx(right + 25), y)] for y in (top, bottom)]
    assert all(end in cut for fold in short_folds for end in fold)
    # A cut as long as a wall is high frees each tab from its short wall.
    slits = [(a, b) for a, b in pairwise(cut) if {a, b} & floor and a[0] == b[0]]
    assert [math.dist(*slit) for slit in slits] == pytest.approx([25] * 4)


@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("paper", FLOORS)
def test_the_floor_is_one_plain_colour(paper, ink_saver):
    page = pictures(render(request_of(sheet="tray", paper=paper, ink_saver=ink_saver)).pdf, 127)[0]
    width, length = FLOORS[paper]
    floor = page.crop([5 * edge for edge in (37, 37, 35 + width, 35 + length)])
    assert len(floor.getcolors()) == 1


def test_only_the_tabs_have_words_and_page_two_places_each_camera():
    tray, instructions = texts(render(request_of(sheet="tray")).pdf)
    assert tray.split() == ["Glue"] * 4
    assert [camera in instructions for camera in ("webcam", "phone", "laptop")] == [True, True, False]
