import ast
import gettext
import io
import re

import pytest

from scc_companion import MATCH, Game, i18n
from scc_companion.narration.game import passed_line
from scripts import translations


@pytest.fixture(scope="module")
def sentences():
    return [message for message in translations.template() if message.id]


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_every_sentence_is_translated_with_its_placeholders(sentences, code):
    catalogue = translations.load(code)
    assert len(catalogue) == len(sentences)
    for source in sentences:
        message = catalogue.get(source.id, source.context)
        assert message and not message.fuzzy and all(forms(message.string)), source.id
        for english, translated in zip(forms(source.id), forms(message.string), strict=False):
            braces = [set(re.findall(r"{[^{}]*}|[{}]", text)) for text in (english, translated)]
            assert braces[0] == braces[1], translated


def test_no_sentence_is_hidden_from_the_catalogues():
    """Babel finds only literal sentences, and on Python 3.11 none inside an f-string."""

    def calls(tree):
        found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        return [call for call in found if ast.unparse(call.func) in ("_", "N_", "ngettext", "pgettext")]

    hidden = []
    for file in translations.SOURCE.rglob("*.py"):
        tree = ast.parse(file.read_bytes())
        computed = [
            call for call in calls(tree) if not all(isinstance(a, ast.Constant) for a in call.args[:2])
        ]
        nested = [call for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for call in calls(node)]
        hidden += [f"{file.name}:{call.lineno}" for call in computed + nested]
    assert hidden == []


def test_a_round_tied_by_three_is_told_in_the_chosen_language():
    game = Game.new(MATCH, ["Ann", "Bo", "Cy"]).enter(7).enter(7).enter(7)
    i18n.set_language("de")
    assert passed_line(game, round=0, seat=2).endswith("Gleichstand: Alle Besten bekommen einen Punkt.")


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(code):
    shipped, fresh = (
        translations.path_of(code, "mo").read_bytes(),
        translations.compiled(translations.load(code)),
    )
    shipped, fresh = (
        gettext.GNUTranslations(io.BytesIO(data))._catalog | {"": ""} for data in (shipped, fresh)
    )
    assert shipped == fresh


def test_the_system_picks_the_first_language_that_we_have():
    assert i18n.best_language(["pl_PL.UTF-8", "fr-CA", "de"]) == "fr"
    assert i18n.best_language(["C", ""]) == "en"
