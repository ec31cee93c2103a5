"""Places, standings, records and champions."""

from collections.abc import Sequence

from scc_companion.game import Game
from scc_companion.i18n import _, and_list, local_time, long_date, ngettext, pgettext
from scc_companion.logbook.award_sentences import award_line, award_title
from scc_companion.logbook.awards import Award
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
