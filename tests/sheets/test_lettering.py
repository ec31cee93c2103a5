"""Names, whatever they hold."""

import os
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from scc_companion.game import Player
from scc_companion.sheets import lettering
from scc_companion.sheets.drawing import fonts
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import LONG_NAME, opened, pictures, request_of, texts

# A private-use character that no font has.
UNKNOWN = "\U0010fffd"


def mat_for(name):
    return render(request_of(sheet="guide", per_child=True, players=(Player(name),)))


@pytest.mark.parametrize(
    "name", ["Łucja", "Nguyễn", "Даша", "Zoe\u0308", "<b>A&B", "<img src='x'>", "{name} (50%) \\", LONG_NAME]
)
def test_a_name_that_the_bundled_font_covers_is_real_text(name):
    printed = mat_for(name)
    assert unicodedata.normalize("NFC", name) in texts(printed.pdf)[0]
    assert printed.warnings == ()


@pytest.mark.parametrize("name", ["Σοφία", "さくら", "ليلى", "🦜", "👨‍👩‍👧", "Ọ̀ṣun", "❤️"])
def test_any_other_is_lettered_or_the_user_is_told(name):
    printed = mat_for(name)
    if not all(lettering.start() and lettering.can_draw(sign) for sign in name):
        assert name in printed.warnings[0]
        return
    assert printed.warnings == ()
    with opened(printed.pdf) as document:
        (image,) = document.pages[0].images
    # Across the middle of the line, where the name plate is white but for the name.
    quarter = image["height"] / 4
    band = image["x0"], image["top"] + 1.5 * quarter, image["x1"], image["bottom"] - 1.5 * quarter
    darkest, lightest = pictures(printed.pdf, 72)[0].crop(band).convert("L").getextrema()
    assert darkest < 200 < lightest


def test_only_the_foreign_word_of_a_line_is_a_picture():
    line = fonts.drawable("Ann and Ọ̀ṣun win")[0]
    assert [(run.text, run.lettered) for run in fonts.runs(line, fonts.PLAIN)] == [
        ("Ann and", False),
        ("Ọ̀ṣun", True),
        ("win", False),
    ]


def test_a_character_that_no_font_has_leaves_a_gap_and_one_warning():
    players = Player(f"Bo{UNKNOWN}b"), Player("Ann")
    printed = render(request_of(sheet="kit", per_child=True, players=players))
    (warning,) = printed.warnings
    assert players[0].name in warning
    assert "Bo__b" in texts(printed.pdf)[0]


def test_a_name_that_is_not_on_the_sheet_brings_no_warning():
    assert render(request_of(sheet="adding", players=(Player(UNKNOWN),))).warnings == ()


def test_a_worker_thread_letters_names_too():
    with ThreadPoolExecutor(1) as worker:
        printed = worker.submit(mat_for, "Ẹ́ni").result()
    assert b"/Subtype /Image" in printed.pdf
    assert printed == mat_for("Ẹ́ni")


@pytest.mark.parametrize(
    ("prelude", "outcome"),
    [("", "True 0"), ("sys.modules['PySide6'] = None", "False 1")],
    ids=["Qt", "no Qt"],
)
def test_without_a_display_or_an_application(prelude, outcome):
    script = f"""
import sys
{prelude}
from scc_companion import game
from scc_companion.sheets import pad
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Request
printed = render(Request(sheet=pad.SHEET, players=(game.Player("O\\u0323\\u0300sun"),)))
print(b"/Subtype /Image" in printed.pdf, len(printed.warnings))
"""
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in desktop}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, env=bare
    )
    assert done.stdout.strip() == outcome
