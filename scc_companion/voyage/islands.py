"""Each island's game and riddles. Its rules add one idea to those of the islands before it."""

from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import FAMILY, MATCH, Game, Level, Player, Rules, names
from scc_companion.storage.settings import ChildTasks, Table
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.riddles import choices as choice_riddles
from scc_companion.voyage.riddles import counting as counting_riddles
from scc_companion.voyage.riddles import crew as crew_riddles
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


_ISLANDS = (
    Island(
        "lesson",
        Rules(rounds=3, reroll="none"),
        "deckhand",
        (crew_riddles.next_die, crew_riddles.going_aboard, crew_riddles.treasure_dice),
        ChildTasks(finds=True),
        preset=FAMILY,
    ),
    Island(
        "adding",
        Rules(rounds=3, reroll="none"),
        "deckhand",
        (counting_riddles.how_much, counting_riddles.which_makes, counting_riddles.how_much),
        ChildTasks(finds=True, adds=True),
    ),
    Island(
        "keep_or_roll",
        Rules(rounds=4),
        "deckhand",
        (choice_riddles.keep_or_roll,) * 3,
        ChildTasks(adds=True),
    ),
    Island(
        "holding",
        Rules(rounds=4, reroll="either"),
        "bosun",
        (choice_riddles.which_to_hold, choice_riddles.best_choice, choice_riddles.best_choice),
    ),
    Island(
        "rounds",
        Rules(scoring="points", rounds=4, reroll="either"),
        "bosun",
        (counting_riddles.who_takes_it, counting_riddles.which_beats, counting_riddles.who_takes_it),
    ),
    Island(
        "low_cargo",
        Rules(scoring="points", rounds=4, reroll="either", word="cargo", best_cargo="low"),
        "bosun",
        (counting_riddles.who_takes_it, choice_riddles.keep_or_roll, choice_riddles.which_to_hold),
    ),
    Island(
        "race",
        Rules(reroll="either", target=20),
        "bosun",
        (counting_riddles.how_far, counting_riddles.which_arrives, counting_riddles.how_far),
    ),
    Island(
        "admiral",
        replace(MATCH, rounds=4),
        "admiral",
        (counting_riddles.which_beats, choice_riddles.keep_or_chase, choice_riddles.best_chase),
        preset=MATCH,
        islander_starts=True,
    ),
)
ISLANDS = {island.key: island for island in _ISLANDS}
