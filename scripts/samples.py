"""Made-up games, for the screenshots, the benchmark and the tests."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.game.dice import throw
from scc_companion.storage.games import Logbook

FAMILY_OF_FIVE = ["Annie", "Donna", "Grandpa Joe", "Mia", "Łukasz"]
FULL_TABLE = [
    "Wilhelmina Featherstonehaugh-Worthington",
    "Łucja",
    "Nguyễn",
    "Даша",
    "Σοφία",
    "さくら",
    "ليلى",
    "Pip 🦜",
    "<b>A&B",
    "Grandpa Joe",
    "W" * 40,
    "=1+1",
]


def _started(seed: int) -> datetime:
    return datetime(2026, 3, 1, 18, 30, tzinfo=UTC) + timedelta(hours=23 * seed)


def played(rules: Rules, players: Iterable[str | Player], seed: int, turns: int | None = None) -> Game:
    """A game after so many turns, or to its end, in which everybody keeps 8 or more."""
    game = replace(Game.new(rules, players), seed=seed, started=_started(seed))
    while not game.over and sum(player.rounds_done for player in game.players) != turns:
        keeps = sum(game.turn.hand.cargo) >= 8
        game = game.keep() if keeps else game.roll(*throw(game), virtual=seed % 3 == 0)
    return game


def entered(game: Game, *scores: int | None) -> Game:
    """``game`` after turns with just these scores. ``None`` skips a turn."""
    for score in scores:
        game = game.skip() if score is None else game.enter(score)
    return game


def fill_logbook(
    data_dir: Path, games: int, players: list[str] = FAMILY_OF_FIVE, each_evening: int = 1
) -> None:
    logbook = Logbook(data_dir)
    logbook.folder.mkdir(parents=True, exist_ok=True)
    for seed in range(games):
        game = played(FAMILY, players, seed) if seed % 4 else played(MATCH, players[:2], seed)
        later = seed % each_evening
        game = replace(game, started=_started(seed - later) + timedelta(minutes=25 * later))
        logbook.path(logbook.new_name(game)).write_bytes(game.to_json())
