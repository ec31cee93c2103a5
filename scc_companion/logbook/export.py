"""The logbook as a table for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from scc_companion.game import PRESETS, Game, Rules

COLUMNS = ("game", "started", "rules", "round", "player", "score")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@]|[\W\d]*\d[\W\d]*(e[+-]?\d+)?$|(true|false)$", re.IGNORECASE)


def to_csv(games: Iterable[tuple[str, Game]]) -> bytes:
    """One row for each turn that counts. The byte-order mark tells Excel that this is UTF-8."""
    text = io.StringIO(newline="")
    csv.writer(text).writerow(COLUMNS)
    # Quotes keep a name whole where a spreadsheet also splits at semicolons.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for name, game in games:
        started = f"{game.started.astimezone():%Y-%m-%d %H:%M:%S}" if game.started else ""
        label = name if name[:8].isdigit() and "-" in name else _as_text(name)
        for round in range(game.round + 1):
            for player in game.players:
                if (score := player.score(round)) is not None:
                    rows.writerow(
                        [label, started, _label(game.rules), round + 1, _as_text(player.name), score]
                    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)) else text


def _label(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    needed = f" needed={rules.points_needed}" if rules.points_needed else ""
    return f"house scoring={rules.scoring} rounds={rules.rounds}{needed} reroll={rules.reroll}"
