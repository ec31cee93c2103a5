"""Each award's picture, title and line."""

from scc_companion.i18n import _, ngettext, pgettext
from scc_companion.logbook.awards import Award
from scc_companion.logbook.feats import Kind


def _pictures_and_titles() -> dict[Kind, tuple[str, str]]:
    return {
        "perfect": ("treasure", pgettext("award", "Full chest")),
        "comeback": ("award-rocket", pgettext("award", "Comeback")),
        "dry": ("award-umbrella", pgettext("award", "Dry feet")),
        "quick": ("award-bolt", pgettext("award", "Quick crew")),
        "bounce": ("award-ring", pgettext("award", "Never gave up")),
        "alone": ("award-lighthouse", pgettext("award", "Lighthouse")),
        "rising": ("award-steps", pgettext("award", "Rising tide")),
        "bold": ("award-flag", pgettext("award", "Bold move")),
        "streak": ("award-wheel", pgettext("award", "Smooth sailing")),
        "finale": ("award-firework", pgettext("award", "Grand finale")),
        "start": ("award-sun", pgettext("award", "Flying start")),
        "haul": ("award-fish", pgettext("award", "Fine catch")),
        "round_best": ("award-medal", pgettext("award", "Top of the round")),
        "leader": ("award-compass", pgettext("award", "Pathfinder")),
        "last_roll": ("award-hourglass", pgettext("award", "Just in time")),
        "doubles": ("award-dice", pgettext("award", "Twin dice")),
        "steady": ("hand", pgettext("award", "Steady hand")),
        "seven": ("award-clover", pgettext("award", "Lucky seven")),
        "echo": ("award-shell", pgettext("award", "Encore")),
        "alike": ("award-wand", pgettext("award", "Dice magic")),
        "matched": ("award-heart", pgettext("award", "Side by side")),
        "latecomer": ("award-bell", pgettext("award", "Welcome aboard")),
        "collector": ("award-gem", pgettext("award", "Treasure hunter")),
        "harbour": ("award-anchor", pgettext("award", "Safe harbour")),
        "captains": ("captain", pgettext("award", "Captain’s friend")),
        "ships": ("ship", pgettext("award", "Ship spotter")),
        "dolphins": ("award-dolphin", pgettext("award", "Dolphins’ friend")),
        "dice": ("cup", pgettext("award", "Dice shaker")),
        "splash": ("award-ball", pgettext("award", "Beach party")),
        "turns": ("award-star", pgettext("award", "Brave heart")),
        "crew": ("crew", pgettext("award", "True shipmate")),
    }


def award_picture(kind: Kind) -> str:
    return _pictures_and_titles()[kind][0]


def award_title(kind: Kind) -> str:
    return _pictures_and_titles()[kind][1]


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
