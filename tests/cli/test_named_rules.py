from scc_companion import Rules
from scc_companion.storage.settings import Settings
from tests.documents import store_in
from tests.sheets.samples import texts


def test_named_rules_are_printed_by_their_name(run, tmp_path):
    store_in(tmp_path / "data").remember(Settings(named_rules={"Grandpa’s": Rules(target=40)}))
    assert run('print rules --rules "grandpa\'s" --lang en -o card.pdf') == (0, "")
    (card,) = texts((tmp_path / "card.pdf").read_bytes())
    assert ("Grandpa’s" in card, "reaches 40" in card) == (True, True)
    assert "family, match, Grandpa’s" in run("print rules --rules opa --lang en -o card.pdf")[1]
    assert "leave out --rounds" in run("print pad --rules Grandpa’s --rounds 4 --lang en -o pad.pdf")[1]
