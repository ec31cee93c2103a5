"""The sets of rules to which a family has given a name."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from msgspec.structs import replace

from scc_companion.game import names
from scc_companion.game.errors import RuleError
from scc_companion.game.rules import FAMILY, PRESETS, Rules
from scc_companion.i18n import _

NamedRules = Mapping[str, Rules]
NONE_NAMED: NamedRules = MappingProxyType({})


@cache
def comparable(rules: Rules) -> Rules:
    """``rules`` without what makes no difference to a game: the two dice's word, and a race's rounds."""
    rules = replace(rules, rounds=FAMILY.rounds) if rules.target else rules
    presets = (preset for preset in PRESETS.values() if replace(rules, word=preset.word) == preset)
    return next(presets, replace(rules, word="treasure"))


def name_of(rules: Rules, named: NamedRules) -> str | None:
    """The name of exactly these rules, or else of comparable ones."""
    alike = [name for name, one in named.items() if comparable(one) == comparable(rules)]
    return min(alike, key=lambda name: named[name] != rules, default=None)


def rules_called(typed: str, named: NamedRules) -> Rules:
    """Family, Match or a named set, whatever the case.

    >>> rules_called(" GRANDPA's ", {"Grandpa’s": Rules(target=50)}).target
    50
    """
    known = [*PRESETS.items(), *named.items()]
    for name, rules in known:
        if names.person_key(name) == names.person_key(typed):
            return rules
    refusal = _("“{value}” is not one of: {choices}.")
    raise RuleError(refusal.format(value=typed, choices=", ".join(name for name, _rules in known)))


def without(named: NamedRules, rules: Rules) -> dict[str, Rules]:
    return {name: one for name, one in named.items() if one != rules}


def with_name(named: NamedRules, typed: str, rules: Rules, changing: str | None = None) -> dict[str, Rules]:
    """``named`` with ``rules`` under this name alone. Only the set called ``changing`` can be overwritten."""
    if rules in PRESETS.values():
        raise RuleError(_("These rules have a name already. Change one of them first."))
    if not names.tidy(typed):
        raise RuleError(_("Type a name for these rules first."))
    name, others = names.checked(typed), without(named, rules)
    taken = (*PRESETS, _("Family"), _("Match"), *others)
    same = [other for other in taken if names.person_key(other) == names.person_key(name)]
    if same and same != [changing]:
        raise RuleError(_("Other rules are called {name} already. Choose another name.").format(name=name))
    return {other: one for other, one in others.items() if other not in same} | {name: rules}
