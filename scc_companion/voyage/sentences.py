"""The names of the voyage's islands, islanders, stars and rewards."""

from typing import Literal

from scc_companion.i18n import _, ngettext
from scc_companion.people.outfits import Part
from scc_companion.voyage.progress import IslandKey, Reward, Star

Mood = Literal["calm", "happy", "sorry", "surprised"]


def island_name(key: IslandKey) -> str:
    return {
        "lesson": _("Parrot Harbour"),
        "adding": _("Counting Cove"),
        "keep_or_roll": _("Turtle Rock"),
        "holding": _("Octopus Bay"),
        "rounds": _("Seal Point"),
        "low_cargo": _("Tiny Isle"),
        "race": _("Racing Reef"),
        "admiral": _("Admiral’s Fort"),
    }[key]


def islander_name(key: IslandKey) -> str:
    names = {
        "lesson": "Pepi",
        "adding": "Klix",
        "keep_or_roll": "Tula",
        "holding": "Otto",
        "rounds": "Selma",
        "low_cargo": "Mimo",
        "race": "Finn",
    }
    return names.get(key) or _("Admiral")


def islander_picture(key: IslandKey, mood: Mood = "calm") -> str:
    """The name of an islander's picture in ``resources/art``."""
    return f"islander-{key}-{mood}"


def greeting(key: IslandKey) -> str:
    return {
        "lesson": _("Squawk! Come aboard, and I will show you how to play."),
        "adding": _("Click, clack! On my island you add up the treasure."),
        "keep_or_roll": _("No hurry. On my island you choose: keep or roll?"),
        "holding": _("I love holding things! Here you may hold one die."),
        "rounds": _("Arf, arf! On my island each round wins a point."),
        "low_cargo": _("Squeak! My boat is tiny, so the lowest cargo wins."),
        "race": _("Race you! Who reaches the island first?"),
        "admiral": _("Welcome, sailor. Show me all that you have learnt!"),
    }[key]


def star_label(key: IslandKey, star: Star) -> str:
    if star == "won":
        return _("Win against {name}").format(name=islander_name(key))
    return _("Play here") if star == "played" else _("Solve the three riddles")


def item_name(part: Part, name: str) -> str:
    return {
        ("sail", "plain"): _("Plain sail"),
        ("sail", "stripes"): _("Striped sail"),
        ("sail", "dots"): _("Dotted sail"),
        ("sail", "waves"): _("Wavy sail"),
        ("sail", "stars"): _("Starry sail"),
        ("sail", "rainbow"): _("Rainbow sail"),
        ("flag", "pennant"): _("Pennant"),
        ("flag", "heart"): _("Heart flag"),
        ("flag", "fish"): _("Fish flag"),
        ("flag", "star"): _("Star flag"),
        ("flag", "crown"): _("Crown flag"),
        ("hat", "none"): _("No hat"),
        ("hat", "sailor"): _("Sailor’s cap"),
        ("hat", "bandana"): _("Bandana"),
        ("hat", "pirate"): _("Pirate hat"),
        ("hat", "crown"): _("Crown"),
    }[part, name]


def reward_line(reward: Reward) -> str:
    """What earns a reward."""
    if reward.currency == "star":
        line = ngettext("{item} at {count} star", "{item} at {count} stars", reward.price)
    else:
        line = _("{item} at {count} treasure")
    return line.format(item=item_name(reward.part, reward.name), count=reward.price)
