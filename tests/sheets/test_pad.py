import pytest

from scc_companion.game import FAMILY, MATCH, Player, Rules
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import MAX_PAGES
from tests.sheets.samples import MM, opened, printed_texts, request_of

CHILDREN = tuple(map(Player, ["Annie", "Donna", "Mia"]))


def score_cells(**options):
    """The width and height in millimetres of the empty cells on the first page."""
    with opened(render(request_of(sheet="pad", **options)).pdf) as document:
        curves = document.pages[0].curves
    cells = [curve for curve in curves if not curve["fill"] and curve["linewidth"] < 0.3 * MM]
    cells = [cell for cell in cells if cell["width"] > 3 * MM]  # Not the strokes of a picture.
    return [(cell["width"] / MM, cell["height"] / MM) for cell in cells]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("columns", "rounds", "games"), [(1, 2, 6), (2, 6, 4), (4, 6, 2), (8, 20, 1), (12, 9, 1), (12, 20, 1)]
)
def test_a_page_holds_as_many_games_as_leave_room_to_write(paper, columns, rounds, games):
    cells = score_cells(paper=paper, columns=columns, rules=Rules(rounds=rounds))
    assert len(cells) == columns * rounds * games
    assert all(min(cell) >= 8.5 and max(cell) >= 11 for cell in cells)


@pytest.mark.parametrize(("rounds", "lines"), [(6, 2), (20, 1)])
def test_games_are_parted_by_cut_lines(rounds, lines):
    with opened(render(request_of(sheet="pad", columns=2, rules=Rules(rounds=rounds))).pdf) as document:
        assert sum(bool(line["dash"] and line["dash"][0]) for line in document.pages[0].lines) == lines


@pytest.mark.parametrize(
    ("rules", "heading"), [(FAMILY, "1 2 3 4 5 6 Round Total"), (MATCH, "1 2 3 4 5 Round Points")]
)
def test_rounds_names_and_extra_rolls(rules, heading):
    (text,) = printed_texts(sheet="pad", rules=rules, players=(Player("Annie"), Player("Mia", rolls=4)))
    assert f"{heading} Annie 4 rolls Mia" in text


@pytest.mark.parametrize(
    ("rules", "columns", "labels"),
    [(FAMILY, 4, 8), (FAMILY, 12, 12), (FAMILY, 8, 0), (MATCH, 4, 0), (Rules(rounds=1), 4, 0)],
)
def test_a_running_total_is_kept_where_scores_add_up_and_there_is_room(rules, columns, labels):
    (text,) = printed_texts(sheet="pad", rules=rules, columns=columns)
    assert text.count("so far") == labels
    assert "Add the other two dice No crew? 0" in text


def test_a_thick_pad_stores_its_page_once():
    one, thick = (render(request_of(sheet="pad", pages=pages)) for pages in (1, MAX_PAGES))
    assert thick.pages == MAX_PAGES
    assert len(thick.pdf) < 2 * len(one.pdf)


@pytest.mark.parametrize(("asked", "pages"), [(1, 2), (5, 5)])
def test_every_child_gets_a_card_and_no_computer_does(asked, pages):
    players = (*CHILDREN, Player("Bosun", computer="bosun"))
    found = printed_texts(sheet="pad", layout="child", players=players, pages=asked)
    assert len(found) == pages
    assert "Annie" in found[0] and "Donna" in found[0] and "Mia" in found[1]
    assert "Bosun" not in "".join(found)


def test_a_child_writes_a_sum_in_each_round():
    (text,) = printed_texts(
        sheet="pad", layout="child", rules=Rules(rounds=14), players=(Player("Mia", rolls=4),)
    )
    assert text.count("+") == text.count("=") == 14
    assert "up to 4 times" in text


def test_the_kit_is_guides_rules_and_pads():
    options = {"players": CHILDREN, "per_child": True, "pages": 2}
    parts = [page for sheet in ("guide", "rules", "pad") for page in printed_texts(sheet=sheet, **options)]
    assert printed_texts(sheet="kit", **options) == parts
    assert len(parts) == 6
