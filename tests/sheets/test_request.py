import subprocess
import sys
from dataclasses import fields

import pytest

from scc_companion.app.sheets import SHEETS
from scc_companion.classroom.sheets.worksheet import WorksheetOptions
from scc_companion.game import FAMILY, Game, Player, RuleError
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import MAX_PAGES, Request, local_paper
from tests.sheets.samples import request_of


def test_the_catalogue():
    assert list(SHEETS) == [
        "guide",
        "pad",
        "rules",
        "kit",
        "tray",
        "result",
        "evening",
        "map",
        "adding",
        "chance",
        "lesson-plan",
        "class",
        "pooled",
    ]
    assert len({sheet.title for sheet in SHEETS.values()}) == len(SHEETS)
    for sheet in SHEETS.values():
        assert sheet.blurb.endswith(".")
        known = {field.name for kind in (Request, WorksheetOptions) for field in fields(kind)}
        assert sheet.options <= known | {"own_sheets", "voyages", "tallies"}


def test_a_request_can_be_a_key():
    def request():
        return request_of(sheet="result", players=(Player("Ann"),), game=Game.new(FAMILY, ["Ann"]).enter(3))

    assert len({request(), request()}) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pages": 0}, "1 to 50 pages"),
        ({"pages": MAX_PAGES + 1}, "1 to 50 pages"),
        ({"pages": 1.5}, "1 to 50 pages"),
        ({"columns": 13}, "1 to 12 players"),
        (
            {"players": tuple(Player(f"P{number}") for number in range(41))},
            "up to 40 names, and this list has 41",
        ),
        ({"table_size": 1}, "2 to 12"),
        ({"sheet": "result"}, "no game"),
        ({"sheet": "result", "game": Game.new(FAMILY, ["Ann"])}, "not finished"),
    ],
)
def test_a_bad_request_names_its_cause(options, cause):
    with pytest.raises(RuleError, match=cause):
        render(request_of(**{"sheet": "pad", **options}))


def test_progress_counts_the_pages():
    calls = []
    render(request_of(sheet="kit", pages=2), lambda *call: calls.append(call))
    assert calls == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_a_cancelled_job_leaves_the_next_unharmed():
    def cancel(done, total):
        raise InterruptedError

    request = request_of(sheet="kit")
    before = render(request)
    with pytest.raises(InterruptedError):
        render(request, cancel)
    assert render(request) == before


@pytest.mark.parametrize("name", ["en_US", "en-CA", "es_MX.UTF-8", "fr_ca@x", "zh-Hant-US"])
def test_letter_countries(name, monkeypatch):
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    assert local_paper(name) == "letter"


@pytest.mark.parametrize("name", ["de_DE.UTF-8", "en_GB", "ca", "ca_ES", "en", "C", "C.UTF-8", "POSIX", ""])
def test_a4_everywhere_else(name, monkeypatch):
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    assert local_paper(name) == "a4"


def test_the_paper_can_be_set_apart_from_the_language(monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LC_PAPER", "de_DE.UTF-8")
    assert local_paper("en_US") == "a4"


def test_libraries_load_only_when_needed():
    script = """
import sys
from scc_companion.app.sheets import SHEETS
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Request
print(sorted({"reportlab.graphics", "svglib", "numpy", "PySide6"} & set(sys.modules)))
render(Request(sheet=SHEETS["kit"]))
print("PySide6" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["[]", "False"]
