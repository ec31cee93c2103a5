"""Every rule is declared, and its declaration reaches the file, the export and the sentences."""

from typing import get_args

import pytest
from msgspec.structs import fields, replace

from scc_companion import FAMILY, Game, Rules
from scc_companion.game.house_rules import HOUSE_RULES
from scc_companion.logbook.export import _label
from scc_companion.narration.rules import rule_lines, rules_label
from scripts import translations


def test_the_declarations_agree_with_the_fields():
    assert set(HOUSE_RULES) == set(Rules.__struct_fields__)
    for field in fields(Rules):
        if isinstance(field.default, str):
            assert tuple(HOUSE_RULES[field.name].values) == get_args(field.type)


@pytest.mark.parametrize("rule", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_every_value_is_saved_told_and_named(rule):
    usual = replace(FAMILY, scoring=rule.scoring or "total", rounds=20)
    sets = [replace(usual, **{rule.field: value}) for value in rule.values]
    games = [Game.new(rules, ["Ann"]) for rules in sets]
    assert [Game.from_json(game.to_json()).rules for game in games] == sets
    assert len({tuple(rule_lines(rules)) for rules in sets}) == len(sets)
    names = 1 if rule.field == "word" else len(sets)
    assert len(set(map(rules_label, sets))) == len(set(map(_label, sets))) == names


def test_every_declared_word_is_in_the_catalogues():
    known = {"", *(message.id for message in translations.load("de"))}
    for rule in HOUSE_RULES.values():
        words = () if isinstance(rule.values, range) else rule.values.values()
        assert {rule.label, rule.refusal, rule.misfit}.union(*words) <= known


def test_the_name_and_the_export_list_the_unusual_rules():
    rules = Rules(scoring="points", crew=(1, 2, 3), best_cargo="low", leader_caps=True, tied_round="replay")
    assert rules_label(rules).endswith("1-2-3, low wins, ties replayed, rolls capped, re-roll both")
    assert _label(rules).endswith("reroll=both crew=123 best_cargo=low leader_caps=true tied_round=replay")
    assert _label(Rules(target=50)) == "house scoring=total target=50 reroll=both"
