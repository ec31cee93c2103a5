"""The ``scc-companion`` command. Each of its commands imports only what it needs."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from scc_companion import i18n
from scc_companion.app import start
from scc_companion.cli.console import remark
from scc_companion.game import RuleError
from scc_companion.storage.games import default_data_dir

if TYPE_CHECKING:
    from argparse import Namespace


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    i18n.set_language(i18n.best_language(i18n.system_locales()))
    try:
        if not arguments:  # As from the desktop's icon, which need not wait for the grammar.
            return start.run(default_data_dir())
        from scc_companion.cli.arguments import parse

        return _run(parse(arguments))
    except RuleError as error:
        remark(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _run(options: "Namespace") -> int:
    match options.command:
        case None:
            return start.run(options.data_dir)
        case "play":
            from scc_companion.cli.players import table_and_entry

            return start.run(options.data_dir, *table_and_entry(options), options.camera)
        case "read-dice":
            from scc_companion.cli.read_dice import read_dice

            return read_dice(options.files, options.count)
        case "print":
            from scc_companion.cli.printing import print_sheet

            print_sheet(options)
        case command:
            from scc_companion.cli.files import COMMANDS

            COMMANDS[command](options)
    return 0
