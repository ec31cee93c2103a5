"""Evenings made of games that are in no logbook."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from scc_companion import Game, Rules
from scc_companion.logbook.summary import summarise
from scc_companion.logbook.tonight import tonight
from scripts.samples import entered

DUSK = datetime(2026, 3, 14, 12, tzinfo=UTC)


def one_round(**scores):
    return entered(Game.new(Rules(rounds=1), scores), *scores.values())


def evening_of(*games, before=(), name=None):
    """``games`` are ten minutes apart and named "0", "1"…; those ``before`` were on earlier days."""
    moments = [DUSK - timedelta(days=len(before) - day) for day in range(len(before))]
    moments += [DUSK + timedelta(minutes=10 * number) for number in range(len(games))]
    logbook = {
        str(number): replace(game, started=position)
        for number, (game, position) in enumerate(zip([*before, *games], moments, strict=True), -len(before))
    }
    return tonight([summarise(*entry) for entry in logbook.items()], name, logbook.__getitem__)
