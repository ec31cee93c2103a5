"""Stars and rewards, as the map, the result and the wardrobe all show them."""

from scc_companion.voyage.progress import RIDDLES, IslandKey, Progress, Star
from scc_companion.voyage.rewards import Reward
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.rebus import Symbol


def star_share(progress: Progress, key: IslandKey, star: Star) -> float:
    """How much of a star has been earned: each solved riddle is a part of its star."""
    return len(progress.at(key).solved) / RIDDLES if star == "riddles" else star in progress.stars(key)


def star_symbol(star: Star) -> Symbol:
    """What has to be done for a star."""
    return rebus.picture({"played": "cup", "riddles": "riddle", "won": "trophy"}[star])


def price(reward: Reward) -> list[Symbol]:
    return [
        rebus.picture("star" if reward.stars else "treasure", 0.9),
        rebus.figure(reward.stars or reward.treasure),
    ]
