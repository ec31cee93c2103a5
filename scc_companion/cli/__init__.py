"""The ``scc-companion`` command."""

import sys
from collections.abc import Sequence

from scc_companion import i18n
from scc_companion.cli.commands import open_window
from scc_companion.cli.console import CommandError, say
from scc_companion.game import RuleError


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    i18n.set_language(i18n.best_language(i18n.system_locales()))
    try:
        if not arguments:  # As from the desktop's icon, which need not wait for the grammar.
            return open_window(None)
        from scc_companion.cli.arguments import parse

        options = parse(arguments)
        status: int = options.run(options)
    except (CommandError, RuleError) as error:
        say(f"scc-companion: {error}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
