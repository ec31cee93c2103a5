import subprocess
import sys
import unicodedata

import pytest
import regex

from scc_companion import Player, RuleError
from scc_companion.game import names
from scc_companion.people.name_lists.text import read_text

FAMILY = "👨\u200d👩\u200d👧"
KISS = "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "letters",
    [
        ["Ł", "u", "c", "j", "a"],
        ["ल", "क्ष्मी"],
        ["प्रि", "या"],
        ["कृ", "ष्ण"],
        ["ரா", "மு"],
        ["น้ำ"],
        ["🇵🇱", "🇩🇪", SCOTLAND],
        [FAMILY, KISS, "👍🏽", "!"],
        ["x\u0301\u0323", "y"],
        ["\u1112\u1161\u11ab", "글"],
    ],
)
def test_a_name_splits_as_a_reader_sees_it(letters):
    assert names.letters("".join(letters)) == letters


def test_the_short_cut_for_simple_alphabets_agrees_with_unicode():
    for code in range(0x20, 0x600):
        name = f"a{chr(code) * 2}b"
        assert names.letters(name) == regex.findall(r"\X", name), hex(code)


def test_plain_names_load_neither_regex_nor_babel():
    program = (
        "import sys; from scc_companion import FAMILY, Game; from scc_companion.game import names;"
        "Game.new(FAMILY, ['Ann', 'さくら']); names.letters('Łucja Даша Σοφία');"
        "print({'regex', 'babel'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize("letter", ["x", "क्ष्मी", "या", "🇵🇱", FAMILY, "👍🏽"])
def test_forty_characters_fit_and_forty_one_do_not(letter):
    assert Player(letter * 40).name == letter * 40
    with pytest.raises(RuleError, match=r"up to 40 characters.* has 41\."):
        Player(letter * 41)


@pytest.mark.parametrize(
    "letter",
    [KISS, "a\u200db", "a\u00ad", "a\u200b\u0301", "a\u200e🏽", "a\u200d🇵", "x" + "\u0301" * 9],
)
def test_the_longest_names_of_format_1_are_still_accepted(letter):
    assert Player(letter * 40).name == letter * 40


def test_spaces_and_accents_that_tidying_removes_do_not_count():
    assert Player(" " * 5000 + "Ann" + "\x00" * 5000).name == "Ann"
    assert Player(unicodedata.normalize("NFD", "ᾂ" * 40)).name == "ᾂ" * 40


def test_megabytes_of_accents_are_refused_without_being_normalised(monkeypatch):
    name = "x" + "\u0301\u0323" * 1_000_000
    with monkeypatch.context() as patch:
        patch.delattr(unicodedata, "normalize")
        with pytest.raises(RuleError, match="up to 40 characters, with a few accents each") as refusal:
            Player(name)
        assert list(read_text(name)[0].names) == [names.identity(name)] == [name]
    assert len(str(refusal.value)) < 120


def test_a_numbered_name_keeps_whole_characters_and_stays_within_the_limits():
    assert names.unique("प्रि" * 40, ["प्रि" * 40]) == "प्रि" * 37 + " 2"
    piled = "x" + "\u0301" * 399
    assert Player(names.unique(piled, [piled])).name.endswith(" 2")
