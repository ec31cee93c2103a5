"""What answers and games add to a child's progress."""

from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from scc_companion.game import Game, GameFileError, Player, RuleError
from scc_companion.voyage.islands import Island, voyager_seat
from scc_companion.voyage.progress import RIDDLE_LEVELS, IslandKey, Progress, Star
from scc_companion.voyage.rewards import Reward


class Result(NamedTuple):
    # A shared win counts.
    won: bool
    game: Game
    # All that follows is new with this visit.
    treasure: int
    new_stars: tuple[Star, ...]
    new_rewards: tuple[Reward, ...]
    opened: IslandKey | None
    ends_voyage: bool


def after_answer(key: IslandKey, riddle: int, right: bool, first_try: bool, progress: Progress) -> Progress:
    """A right first try makes the next riddle harder, and a wrong one easier. Any right answer solves it."""
    island = progress.at(key)
    level = island.riddle_level + (1 if right else -1) * first_try
    return progress.with_island(
        key,
        solved=island.solved | {riddle} if right else island.solved,
        riddle_level=level if level in RIDDLE_LEVELS else island.riddle_level,
    )


def after_move(key: IslandKey, game: Game, progress: Progress) -> Progress:
    """A finished game turns into stars and treasure in one change, so it can never count twice."""
    if not game.over:
        return progress.with_island(key, game=msgspec.json.decode(game.to_json()))
    won = progress.at(key).won or voyager_seat(game) in game.winners
    richer = replace(progress, treasure=progress.treasure + _treasure(game))
    return richer.with_island(key, played=True, won=won, game=None)


def half_played(island: Island, progress: Progress) -> Game | None:
    """The saved game under today's names, unless it is not this island's. It keeps the length that it had."""
    fresh = island.new_game(Player(progress.name))
    try:
        saved = Game.from_json(msgspec.json.encode(progress.at(island.key).game))
        players = zip(fresh.players, saved.players, strict=False)
        # A token picks its dice, so it stays too.
        seated = tuple(replace(now, turns=then.turns, token=then.token) for now, then in players)
        game = replace(fresh, seed=saved.seed, rules=saved.rules, ends_after=saved.ends_after, players=seated)
        game.to_json()
    except (GameFileError, RuleError):
        return None
    kind = attrgetter("scoring", "reroll", "best_cargo", "crew")
    fits = (kind(saved.rules), len(saved.players)) == (kind(fresh.rules), len(fresh.players))
    return game if fits and game.seed is not None and not game.over else None


def result(key: IslandKey, game: Game, before: Progress, after: Progress) -> Result:
    return Result(
        voyager_seat(game) in game.winners,
        replace(game, seed=None),
        _treasure(game),
        tuple(star for star in after.stars(key) if star not in before.stars(key)),
        tuple(reward for reward in after.earned if reward not in before.earned),
        None if after.next_island == before.next_island else after.next_island,
        after.sailed_all and not before.sailed_all,
    )


def _treasure(game: Game) -> int:
    """Where low cargo is best, it also brings the most."""
    return sum(game.rules.rank(turn.score or 0) for turn in game.players[voyager_seat(game)].turns)
