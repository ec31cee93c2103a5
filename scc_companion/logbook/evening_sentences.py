"""What is said of places, standings, records, champions and awards."""

from collections.abc import Sequence

from scc_companion.game import Game
from scc_companion.i18n import _, and_list, local_time, long_date, ngettext, pgettext
from scc_companion.logbook.awards import Award, Kind
from scc_companion.logbook.summary import Summary
from scc_companion.logbook.tonight import News, Standing, Tonight
from scc_companion.narration.rules import in_sentence


def place_word(place: int) -> str:
    """For a place at one table, so up to the twelfth."""
    words = {1: pgettext("place", "1st"), 2: pgettext("place", "2nd"), 3: pgettext("place", "3rd")}
    return words.get(place) or pgettext("place", "{place}th").format(place=place)


def time_played(game: Game | Summary) -> str:
    """The time of day, which a game from paper does not have."""
    if game.from_paper:
        return _("On paper")
    return f"{local_time(played):%H:%M}" if (played := game.played or game.started) else ""


def when_played(game: Game | Summary) -> str:
    day = long_date(game.played or game.started)
    return day if game.from_paper or not day else f"{day}, {time_played(game)}"


def altered_line() -> str:
    return _("A score marked * was changed or typed in. It counts here, but earns no award or record.")


def treasure_count(standing: Standing) -> str:
    return _("{count} treasure").format(count=standing.treasure)


def treasure_remark(evening: Tonight) -> str:
    """Why the treasure is not the sum of the scores. Empty where it is."""
    line = _("Where the lowest score is best, a 2 counts as 12, a 3 as 11, and so on.")
    return line if evening.counts_low_cargo else ""


def haul_line(standing: Standing) -> str:
    """The wins, if there are any, and the treasure."""
    wins = ngettext("{count} win", "{count} wins", standing.wins).format(count=standing.wins)
    return f"{wins}, {treasure_count(standing)}" if standing.wins else treasure_count(standing)


def prize_line(name: str, award: Award) -> str:
    return _("For {name}: {title}, {reason}.").format(
        name=in_sentence(name), title=award_title(award.kind), reason=award_line(award)
    )


def champions_line(evening: Tonight) -> str:
    if not (names := [in_sentence(one.player.name) for one in evening.champions]):
        return _("Well sailed, all!")
    line = ngettext("{names} wins the evening!", "{names} share the evening!", len(names))
    return line.format(names=and_list(names))


def news_lines(news: Sequence[News]) -> list[str]:
    """A sentence for each record, and one for all the personal bests."""
    records = {
        "best_game": _("New record for {names}: a game of {value}!"),
        "margin": _("New record for {names}: a lead of {value}!"),
        "afloat": _("New record for {names}: {value} turns in a row afloat!"),
        "twelves": _("New record for {names}: {value} twelves in one game!"),
    }
    lines = [
        records[one.feat].format(names=and_list(map(in_sentence, one.names)), value=one.value)
        for one in news
        if one.feat in records
    ]
    if bests := [f"{in_sentence(one.names[0])} ({one.value})" for one in news if one.feat not in records]:
        line = ngettext("A new personal best for {names}!", "New personal bests for {names}!", len(bests))
        lines.append(line.format(names=and_list(bests)))
    return lines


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
