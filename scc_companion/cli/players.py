"""The names that ``--players`` and ``--players-file`` give."""

import sys
from typing import TYPE_CHECKING

from scc_companion.cli.console import CommandError, say
from scc_companion.i18n import _
from scc_companion.people.name_lists import chosen, read_file, read_text

if TYPE_CHECKING:
    from argparse import Namespace


def given_names(options: "Namespace") -> list[str]:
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
