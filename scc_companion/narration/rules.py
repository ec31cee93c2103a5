"""The rules in force, in short sentences."""

import unicodedata
from collections.abc import Sequence

from scc_companion.game import FAMILY, MATCH, ROLLS, Crew, Game, Level, Player, Rules
from scc_companion.game.house_rules import HOUSE_RULES, Words
from scc_companion.game.named_rules import NONE_NAMED, NamedRules, name_of
from scc_companion.i18n import _, and_list, ngettext


def _words(rules: Rules, field: str) -> Words:
    """What is declared about the value that this rule has. Nothing, where the scoring leaves it out."""
    rule = HOUSE_RULES[field]
    return rule.words(getattr(rules, field)) if rule.fits(rules.scoring) else Words()


def worded(rules: Rules, treasure: str, cargo: str) -> str:
    """One of two whole sentences: other languages inflect the rest around the word."""
    return treasure if rules.word == "treasure" else cargo


def cargo_word(rules: Rules) -> str:
    return _words(rules, "word").button


def crew_words() -> tuple[str, str, str]:
    return _("Ship"), _("Captain"), _("Crew")


def _given_name(rules: Rules, named: NamedRules) -> str | None:
    return {FAMILY: _("Family"), MATCH: _("Match")}.get(rules) or name_of(rules, named)


def rules_name(rules: Rules, named: NamedRules = NONE_NAMED) -> str:
    return _given_name(rules, named) or _("House rules")


def rules_label(rules: Rules, named: NamedRules = NONE_NAMED) -> str:
    """A name that also tells one set of house rules from another."""
    if name := _given_name(rules, named):
        return name
    rounds = ngettext("{count} round", "{count} rounds", rules.rounds).format(count=rules.rounds)
    scoring = points_target(rules.points_needed or rules.rounds) if rules.gives_points else _("totals")
    end = [_("race to {target}").format(target=rules.target)] if rules.target else [rounds, scoring]
    # The crew comes first of the extras, as it does in a turn.
    extras = sorted((field for field in HOUSE_RULES if field in rules.extras), key=lambda one: one != "crew")
    return ", ".join([*end, *filter(None, (_words(rules, field).short for field in (*extras, "reroll")))])


def with_faces(sentence: str, faces: Crew) -> str:
    """``sentence`` with its {ship}, {captain} and {crew} filled in."""
    ship, captain, crew = faces
    return sentence.format(ship=ship, captain=captain, crew=crew)


def points_target(needed: int) -> str:
    return ngettext("first to {count} point", "first to {count} points", needed).format(count=needed)


def level_name(level: Level) -> str:
    return {"deckhand": _("Deckhand"), "bosun": _("Bosun"), "admiral": _("Admiral")}[level]


def in_sentence(name: str) -> str:
    """``name`` fenced off where it reads from right to left, so that it cannot reorder its neighbours."""
    right_to_left = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def order_line(crew: Crew) -> str:
    line = _("Find the ship ({ship}), then the captain ({captain}), then the crew ({crew}).")
    return with_faces(line, crew)


def table_rolls(players: Sequence[Player]) -> int:
    """The rolls that everybody at a table has. One player alone is no table."""
    return min(player.rolls for player in players) if len(players) > 1 else ROLLS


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
    return _words(rules, "reroll").sentence


def sunk_line() -> str:
    return _("No crew after the last roll? You sink and score 0. It happens to everyone!")


def cap_lines(rules: Rules, players: Sequence[Player] = ()) -> list[str]:
    if not (line := _words(rules, "leader_caps").sentence):
        return []
    extra = any(player.rolls > ROLLS for player in players)
    return [f"{line} " + _("A fourth or fifth roll comes on top.") if extra else line]


def tie_lines(rules: Rules) -> list[str]:
    """What a tied round gives, where it gives anything."""
    return [line] if (line := _words(rules, "tied_round").sentence) else []


def all_sunk_line(game: Game) -> str:
    """Why rounds in which everybody sank gave points. Empty if there were none."""
    rounds = []
    for round in range(len(game.standings.by_round)):
        scores = [player.score(round) for player in game.players]
        if not any(scores) and sum(game.rules.gains(scores)) > 1:
            rounds.append(str(round + 1))
    line = ngettext(
        "Everybody sank in round {rounds}. That is a tie, so each got a point.",
        "Everybody sank in rounds {rounds}. Those are ties, so each got a point.",
        len(rounds),
    )
    return line.format(rounds=and_list(rounds)) if rounds else ""


def winning_line(rules: Rules) -> str:
    return f"{_words(rules, 'best_cargo').sentence} {_ending_line(rules)}".lstrip()


def scoring_line(rules: Rules) -> str:
    """How the game is won, and what a tied round gives."""
    return " ".join([winning_line(rules), *tie_lines(rules)])


def _ending_line(rules: Rules) -> str:
    rounds, needed = rules.rounds, rules.points_needed
    if rules.target:
        line = _("A race! When a total reaches {target}, finish the round. The highest total wins.")
        return line.format(target=rules.target)
    if not rules.gives_points:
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


def extra_roll_lines(players: Sequence[Player]) -> list[str]:
    return [
        ngettext("{name} may roll {count} time.", "{name} may roll {count} times.", player.rolls).format(
            name=in_sentence(player.name), count=player.rolls
        )
        for player in players
        if player.rolls != table_rolls(players)
    ]


def rule_lines(rules: Rules, players: Sequence[Player] = ()) -> list[str]:
    """All the rules, in the order in which a turn meets them."""
    return [
        rolls_line(table_rolls(players)),
        *cap_lines(rules, players),
        order_line(rules.crew),
        cargo_line(rules),
        reroll_line(rules),
        sunk_line(),
        winning_line(rules),
        *tie_lines(rules),
        *extra_roll_lines(players),
    ]
