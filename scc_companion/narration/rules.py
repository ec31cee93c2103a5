"""The rules in force, in short sentences."""

import unicodedata
from collections.abc import Iterable

from scc_companion.game import FAMILY, MATCH, ROLLS, Level, Player, Rules
from scc_companion.i18n import _, ngettext


def worded(rules: Rules, treasure: str, cargo: str) -> str:
    """One of two whole sentences: other languages inflect the rest around the word."""
    return treasure if rules.word == "treasure" else cargo


def cargo_word(rules: Rules) -> str:
    return worded(rules, _("Treasure"), _("Cargo"))


def crew_words() -> tuple[str, str, str]:
    return _("Ship"), _("Captain"), _("Crew")


def rules_name(rules: Rules) -> str:
    return {FAMILY: _("Family"), MATCH: _("Match")}.get(rules, _("House rules"))


def rules_label(rules: Rules) -> str:
    """A name that also tells one set of house rules from another."""
    if rules in (FAMILY, MATCH):
        return rules_name(rules)
    rounds = ngettext("{count} round", "{count} rounds", rules.rounds).format(count=rules.rounds)
    scoring = _("totals") if rules.scoring == "total" else points_target(rules.points_needed or rules.rounds)
    reroll = {"both": _("re-roll both"), "either": _("re-roll either"), "none": _("no re-roll")}[rules.reroll]
    return f"{rounds}, {scoring}, {reroll}"


def points_target(needed: int) -> str:
    return ngettext("first to {count} point", "first to {count} points", needed).format(count=needed)


def level_name(level: Level) -> str:
    return {"deckhand": _("Deckhand"), "bosun": _("Bosun"), "admiral": _("Admiral")}[level]


def in_sentence(name: str) -> str:
    """``name`` fenced off where it reads from right to left, so that it cannot reorder its neighbours."""
    right_to_left = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def order_line() -> str:
    return _("Find the ship (6), then the captain (5), then the crew (4).")


def rolls_line(rolls: int = ROLLS) -> str:
    line = ngettext("Roll five dice {count} time.", "Roll five dice, up to {count} times.", rolls)
    return line.format(count=rolls)


def cargo_line(rules: Rules) -> str:
    return worded(
        rules,
        _("The other two dice are your treasure. Add them up!"),
        _("The other two dice are your cargo. Add them up!"),
    )


def reroll_line(rules: Rules) -> str:
    return {
        "both": _("Rolls left? Keep them, or roll both again. The last roll stands."),
        "either": _("Rolls left? Keep them, or roll one or both again. The last roll stands."),
        "none": _("Those two dice stay as they fall."),
    }[rules.reroll]


def sunk_line() -> str:
    return _("No crew after the last roll? You sink and score 0. It happens to everyone!")


def winning_line(rules: Rules) -> str:
    rounds, needed = rules.rounds, rules.points_needed
    if rules.scoring == "total":
        return ngettext(
            "The highest score after {count} round wins.",
            "The highest total after {count} rounds wins.",
            rounds,
        ).format(count=rounds)
    if needed is None or needed >= rounds:
        return ngettext(
            "The best score wins the point. There is {count} round.",
            "The best score of a round gets a point. Most points after {count} rounds wins.",
            rounds,
        ).format(count=rounds)
    return ngettext(
        "The best score of a round gets a point. First to {count} point wins, in {rounds} rounds at most.",
        "The best score of a round gets a point. First to {count} points wins, in {rounds} rounds at most.",
        needed,
    ).format(count=needed, rounds=rounds)


def extra_roll_lines(players: Iterable[Player]) -> list[str]:
    return [
        ngettext("{name} may roll {count} time.", "{name} may roll {count} times.", player.rolls).format(
            name=in_sentence(player.name), count=player.rolls
        )
        for player in players
        if player.rolls != ROLLS
    ]


def rule_lines(rules: Rules, players: Iterable[Player] = ()) -> list[str]:
    """All the rules, in the order in which a turn meets them."""
    turn = [rolls_line(), order_line(), cargo_line(rules), reroll_line(rules), sunk_line()]
    return [*turn, winning_line(rules), *extra_roll_lines(players)]
