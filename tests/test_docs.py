import doctest
import re
from pathlib import Path

import pytest

from scc_companion import Game

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
API = ROOT / "docs" / "reference.md"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.is_file(), file
        assert not anchor or anchor in anchors(target), (file, anchor)


def test_the_python_example_runs():
    result = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_example_of_a_saved_game_opens():
    example = API.read_text("utf-8").split("```json")[1].split("```")[0]
    assert Game.from_json(example).totals == (1, 0)
