"""Each award's picture, title and line."""

from scc_companion.i18n import _, ngettext, pgettext
from scc_companion.logbook.awards import Award, Kind

_PICTURES: dict[Kind, str] = {
    "perfect": "treasure",
    "comeback": "award-rocket",
    "dry": "award-umbrella",
    "quick": "award-bolt",
    "bounce": "award-ring",
    "alone": "award-lighthouse",
    "rising": "award-steps",
    "bold": "award-flag",
    "streak": "award-wheel",
    "finale": "award-firework",
    "start": "award-sun",
    "haul": "award-fish",
    "round_best": "award-medal",
    "leader": "award-compass",
    "last_roll": "award-hourglass",
    "doubles": "award-dice",
    "steady": "hand",
    "seven": "award-clover",
    "echo": "award-shell",
    "alike": "award-wand",
    "matched": "award-heart",
    "latecomer": "award-bell",
    "collector": "award-gem",
    "harbour": "award-anchor",
    "captains": "captain",
    "ships": "ship",
    "dolphins": "award-dolphin",
    "dice": "cup",
    "splash": "award-ball",
    "turns": "award-star",
    "crew": "crew",
}


def award_picture(kind: Kind) -> str:
    return _PICTURES[kind]


def award_title(kind: Kind) -> str:
    titles: dict[Kind, str] = {
        "perfect": pgettext("award", "Full chest"),
        "comeback": pgettext("award", "Comeback"),
        "dry": pgettext("award", "Dry feet"),
        "quick": pgettext("award", "Quick crew"),
        "bounce": pgettext("award", "Never gave up"),
        "alone": pgettext("award", "Lighthouse"),
        "rising": pgettext("award", "Rising tide"),
        "bold": pgettext("award", "Bold move"),
        "streak": pgettext("award", "Smooth sailing"),
        "finale": pgettext("award", "Grand finale"),
        "start": pgettext("award", "Flying start"),
        "haul": pgettext("award", "Fine catch"),
        "round_best": pgettext("award", "Top of the round"),
        "leader": pgettext("award", "Pathfinder"),
        "last_roll": pgettext("award", "Just in time"),
        "doubles": pgettext("award", "Twin dice"),
        "steady": pgettext("award", "Steady hand"),
        "seven": pgettext("award", "Lucky seven"),
        "echo": pgettext("award", "Encore"),
        "alike": pgettext("award", "Dice magic"),
        "matched": pgettext("award", "Side by side"),
        "latecomer": pgettext("award", "Welcome aboard"),
        "collector": pgettext("award", "Treasure hunter"),
        "harbour": pgettext("award", "Safe harbour"),
        "captains": pgettext("award", "Captain’s friend"),
        "ships": pgettext("award", "Ship spotter"),
        "dolphins": pgettext("award", "Dolphins’ friend"),
        "dice": pgettext("award", "Dice shaker"),
        "splash": pgettext("award", "Beach party"),
        "turns": pgettext("award", "Brave heart"),
        "crew": pgettext("award", "True shipmate"),
    }
    return titles[kind]


def award_line(award: Award) -> str:
    """What the award is for, with its figure."""
    count = award.figure
    lines: dict[Kind, str] = {
        "perfect": ngettext("{count} perfect turn", "{count} perfect turns", count),
        "comeback": ngettext("climbed {count} place", "climbed {count} places", count),
        "dry": ngettext("{count} whole game afloat", "{count} whole games afloat", count),
        "quick": ngettext("{count} crew in one roll", "{count} crews in one roll each", count),
        "bounce": _("{count} after a splash"),
        "alone": ngettext("the only ship in {count} round", "the only ship in {count} rounds", count),
        "rising": _("better {count} times in a row"),
        "bold": ngettext("{count} daring roll paid off", "{count} daring rolls paid off", count),
        "streak": _("afloat {count} turns in a row"),
        "finale": _("{count} in the last round"),
        "start": _("{count} in the first round"),
        "haul": _("{count} in one turn"),
        "round_best": ngettext("best score in {count} round", "best score in {count} rounds", count),
        "leader": ngettext("in front for {count} round", "in front for {count} rounds", count),
        "last_roll": ngettext("{count} crew on the last roll", "{count} crews on the last roll", count),
        "doubles": ngettext("{count} double brought home", "{count} doubles brought home", count),
        "steady": ngettext("kept {count} time", "kept {count} times", count),
        "seven": ngettext("{count} seven scored", "{count} sevens scored", count),
        "echo": _("{count}, and {count} again"),
        "alike": _("{count} alike in one roll"),
        "matched": ngettext("level with a friend {count} time", "level with a friend {count} times", count),
        "latecomer": ngettext("jumped in for {count} turn", "jumped in for {count} turns", count),
        "collector": _("brought home {count}"),
        "harbour": ngettext("{count} ship brought home", "{count} ships brought home", count),
        "captains": ngettext("found {count} captain", "found {count} captains", count),
        "ships": ngettext("found {count} ship", "found {count} ships", count),
        "dolphins": ngettext("{count} swim with the dolphins", "{count} swims with the dolphins", count),
        "dice": _("rolled {count} dice"),
        "splash": ngettext("{count} splash with friends", "{count} splashes with friends", count),
        "turns": ngettext("set sail {count} time", "set sail {count} times", count),
        "crew": ngettext("{count} sailor, one fine ship", "one of a fine crew of {count}", count),
    }
    return lines[award.kind].format(count=count)
