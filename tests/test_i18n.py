"""Lists and numbers in each language."""

import pytest

from scc_companion import i18n
from scc_companion.i18n import and_list, decimal, percent
from scc_companion.sheets.drawing import fonts


@pytest.mark.parametrize(("code", "word"), [("en", "and"), ("de", "und"), ("es", "y"), ("fr", "et")])
def test_lists(code, word):
    i18n.set_language(code)
    assert and_list(["Ann"]) == "Ann"
    assert and_list(iter(["{0}", "{1}"])) == f"{{0}} {word} {{1}}"
    assert and_list(["Ann", "Bo", "Cy", "Di"]) == f"Ann, Bo, Cy {word} Di"


def numbers():
    return [decimal(4.08), decimal(-12345.678, 2), decimal(7, sign="+"), percent(0.5397), percent(0.5397, 1)]


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["4.1", "-12,345.68", "+7.0", "54%", "54.0%"]),
        ("de", ["4,1", "-12.345,68", "+7,0", "54\xa0%", "54,0\xa0%"]),
        ("es", ["4,1", "-12.345,68", "+7,0", "54\xa0%", "54,0\xa0%"]),
        ("fr", ["4,1", "-12\u202f345,68", "+7,0", "54\xa0%", "54,0\xa0%"]),
    ],
)
def test_numbers(code, written):
    i18n.set_language(code)
    assert numbers() == written


def test_what_rounds_to_zero_has_no_minus():
    assert [decimal(-0.04), decimal(-0.04, sign="+"), percent(-1e-9)] == ["0.0", "+0.0", "0%"]
    assert decimal(-0.06, sign="+") == "-0.1"


@pytest.mark.parametrize("code", i18n.LANGUAGES)
def test_the_bundled_font_has_every_sign_of_a_number(code):
    i18n.set_language(code)
    assert fonts.covers(fonts.PLAIN, "".join(numbers())) and fonts.covers(fonts.BOLD, "".join(numbers()))
