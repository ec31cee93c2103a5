"""The names and the rules that ``play`` and ``print`` are given."""

import sys
from argparse import Namespace

from msgspec.structs import replace

from scc_companion.cli.console import CommandError, say
from scc_companion.game import FAMILY, Rules
from scc_companion.game.named_rules import NamedRules, rules_called
from scc_companion.i18n import _
from scc_companion.people.name_lists import chosen, read_file, read_text


def chosen_rules(options: Namespace, named: NamedRules) -> Rules:
    rules = FAMILY if options.rules is None else rules_called(options.rules, named)
    if rules.target and options.rounds is not None:
        raise CommandError(_("A race has no fixed number of rounds, so leave out --rounds."))
    return rules if options.rounds is None else replace(rules, rounds=options.rounds)


def given_names(options: Namespace) -> list[str]:
    """Where a list can be read in several ways, this says which was taken. Raises ``RuleError``."""
    lists = [*map(read_text, options.players), *map(read_file, options.players_file)]
    given: list[str] = []
    for readings in lists:
        names, remark = chosen(readings, options.reading)
        given += names
        if remark:
            say(f"scc-companion: {remark}", sys.stderr)
    if options.players_file and not given:
        raise CommandError(_("There are no names in {file}.").format(file=options.players_file[0]))
    return given
