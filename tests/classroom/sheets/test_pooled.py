import pytest

from scc_companion.classroom.odds import Tallies, Tally
from scc_companion.i18n import LANGUAGES, set_language
from scc_companion.sheets.drawing.document import render
from tests.sheets.samples import opened, printed_texts, request_of

SUMS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


def test_only_a_chart_in_use_is_printed():
    (page,) = printed_texts(sheet="pooled", tallies=Tallies(Tally(((11, 9), (13, 7)), ((30, 30),))))
    for line in ("Our class: 24 of 40 = 60.0%", "54 of 100 = 54.0%", "Table 2: 13 of 20", "True chance: 54%"):
        assert line in page


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_forty_tables_fit(language, paper):
    set_language(language)
    tallies = Tallies(Tally(((500, 499),) * 40, ((54_000, 46_000),)), Tally((SUMS,) * 40, (SUMS,)))
    printed = render(request_of(sheet="pooled", tallies=tallies, paper=paper))
    assert (printed.pages, printed.overflows) == (3, ())


def test_the_chart_counts_upwards():
    tallies = Tallies(Tally(((11, 9), (13, 7))))
    with opened(render(request_of(sheet="pooled", tallies=tallies)).pdf) as document:
        tops = {word["text"]: word["top"] for word in document.pages[0].extract_words()}
    assert tops["80%"] < tops["50%"] < tops["30%"]
