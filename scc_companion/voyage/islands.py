"""Each island's game and riddles. Its rules add one idea to those of the islands before it."""

from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from scc_companion.game import FAMILY, MATCH, Game, GameFileError, Level, Player, RuleError, Rules, names
from scc_companion.storage.settings import ChildTasks, Table
from scc_companion.voyage.progress import IslandKey, Progress
from scc_companion.voyage.riddles import choices, counting, crew
from scc_companion.voyage.riddles.riddle import Maker
from scc_companion.voyage.sentences import islander_name
from scc_companion.voyage.voyagers import ISLANDER_TOKEN

# Even a race ends after this many.
MOST_ROUNDS = 4


def voyager_seat(game: Game) -> int:
    """The child's seat. The other is the islander's."""
    return next(seat for seat, player in enumerate(game.players) if not player.computer)


class Island(NamedTuple):
    key: IslandKey
    rules: Rules
    opponent: Level
    riddles: tuple[Maker, Maker, Maker]
    tasks: ChildTasks = ChildTasks()
    # What a quick game is played by after this island, if not by its own rules.
    preset: Rules | None = None
    # The child then knows what she has to beat.
    islander_starts: bool = False

    def islander(self, voyager: Player) -> Player:
        name = names.unique(islander_name(self.key), [voyager.name])
        return Player(name, computer=self.opponent, token=ISLANDER_TOKEN)

    def new_game(self, voyager: Player) -> Game:
        game = Table(
            (voyager, self.islander(voyager)), self.rules, "virtual", starter=int(self.islander_starts)
        ).new_game()
        return replace(game, ends_after=MOST_ROUNDS) if self.rules.target else game

    def half_played(self, progress: Progress) -> Game | None:
        """The saved game under today's names, unless it is not this island's. It keeps its length."""
        fresh = self.new_game(Player(progress.name))
        try:
            saved = Game.from_json(msgspec.json.encode(progress.at(self.key).game))
            players = zip(fresh.players, saved.players, strict=False)
            # A token picks its dice, so it stays too.
            seated = tuple(replace(now, turns=then.turns, token=then.token) for now, then in players)
            game = replace(
                fresh, seed=saved.seed, rules=saved.rules, ends_after=saved.ends_after, players=seated
            )
            game.to_json()
        except (GameFileError, RuleError):
            return None
        kind = attrgetter("scoring", "reroll", "best_cargo", "crew")
        fits = (kind(saved.rules), len(saved.players)) == (kind(fresh.rules), len(fresh.players))
        return game if fits and game.seed is not None and not game.over else None


_ISLANDS = (
    Island(
        "lesson",
        Rules(rounds=3, reroll="none"),
        "deckhand",
        (crew.next_die, crew.going_aboard, crew.treasure_dice),
        ChildTasks(finds=True),
        preset=FAMILY,
    ),
    Island(
        "adding",
        Rules(rounds=3, reroll="none"),
        "deckhand",
        (counting.how_much, counting.which_makes, counting.how_much),
        ChildTasks(finds=True, adds=True),
    ),
    Island(
        "keep_or_roll",
        Rules(rounds=4),
        "deckhand",
        (choices.keep_or_roll,) * 3,
        ChildTasks(adds=True),
    ),
    Island(
        "holding",
        Rules(rounds=4, reroll="either"),
        "bosun",
        (choices.which_to_hold, choices.best_choice, choices.best_choice),
    ),
    Island(
        "rounds",
        Rules(scoring="points", rounds=4, reroll="either"),
        "bosun",
        (counting.who_takes_it, counting.which_beats, counting.who_takes_it),
    ),
    Island(
        "low_cargo",
        Rules(scoring="points", rounds=4, reroll="either", word="cargo", best_cargo="low"),
        "bosun",
        (counting.who_takes_it, choices.keep_or_roll, choices.which_to_hold),
    ),
    Island(
        "race",
        Rules(reroll="either", target=20),
        "bosun",
        (counting.how_far, counting.which_arrives, counting.how_far),
    ),
    Island(
        "admiral",
        replace(MATCH, rounds=4),
        "admiral",
        (counting.which_beats, choices.keep_or_chase, choices.best_chase),
        preset=MATCH,
        islander_starts=True,
    ),
)
ISLANDS = {island.key: island for island in _ISLANDS}
