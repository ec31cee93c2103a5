"""The sentences of the coach, the computer's players and the review."""

from fractions import Fraction
from typing import NamedTuple

from scc_companion.coach.advice import Choice, is_exact, reason_for
from scc_companion.coach.opponents import Decision, bosun_keeps
from scc_companion.coach.review import Review
from scc_companion.coach.solver.odds import crew_chance, next_roll_chances
from scc_companion.coach.solver.tactics import EPSILON
from scc_companion.coach.solver.turn_rules import turn_rules
from scc_companion.game import FAMILY, Game, Level, Rules
from scc_companion.i18n import _, decimal, ngettext, percent
from scc_companion.narration.rules import in_sentence


class Tip(NamedTuple):
    """The coach's advice, with what the table needs to illustrate it."""

    text: str
    # The chance that the text speaks of, and the same as the (2, 3) of "about 2 times in 3".
    chance: float | None = None
    parts: tuple[int, int] | None = None
    # The faces to leave where they are. Both means keep.
    hold: tuple[int, ...] | None = None
    # The figures behind the tip, a short line each.
    figures: tuple[str, ...] = ()


def simple_odds(chance: float) -> tuple[int, int] | None:
    """The simplest fraction near ``chance``, such as (2, 3). ``None`` if that would be 0 or 1."""
    for whole in (2, 3, 4, 5, 6, 10):
        times = round(chance * whole)
        if 0 < times < whole and (whole == 10 or abs(times / whole - chance) <= 0.04):
            return Fraction(times, whole).as_integer_ratio()
    return None


def crew_tip(game: Game) -> Tip:
    """The chance of ship, captain and crew from here. Empty once they are aboard."""
    if game.over or game.turn.hand.cargo:
        return Tip("")
    aboard, left = game.turn.hand.aboard, game.rolls_left
    chance = crew_chance(aboard, left)
    times, whole = simple_odds(chance) or (9, 10)
    text = ngettext(
        "From here, you find the crew about {times} time in {whole}.",
        "From here, you find the crew about {times} times in {whole}.",
        times,
    ).format(times=times, whole=whole)
    figures = tuple(
        ngettext(
            "All aboard in {count} roll: {chance}", "All aboard within {count} rolls: {chance}", rolls
        ).format(count=rolls, chance=percent(crew_chance(aboard, rolls), 1))
        for rolls in range(1, left + 1)
    )
    return Tip(text, chance, (times, whole), None, figures[-4:])


def choice_tip(game: Game, choices: list[Choice]) -> Tip:
    """What the coach would do and why, given the answer of ``advise``. Empty when there is no choice."""
    if not choices:
        return Tip("")
    best, cargo, reason = choices[0], game.turn.hand.cargo, reason_for(game, choices)
    why = {
        "won": _("That wins the game!"),
        "top": _("Nothing is lower!") if _low_wins(game.rules) else _("Nothing is higher!"),
        "cargo": _reason_to_roll(game, best),
        "safe": _("Playing safe wins more often here."),
        "cap": _("Stopping now leaves the others fewer rolls."),
        "only_hope": _("{score} cannot win.").format(score=sum(cargo)),
        "bold": _("Being bold wins more often here."),
    }[reason]
    # Keeping is explained by what the best roll risks, and rolling by what it may bring.
    best_roll = next(choice.hold for choice in choices if not choice.keeps)
    worse, better = next_roll_chances(game.rules, cargo, best_roll)
    chance = worse if best.keeps else better
    parts = None if reason in ("won", "top", "cap") else simple_odds(chance)
    sentences = _advice_line(best.hold), why, _next_roll_line(best.keeps, *parts) if parts else ""
    figures = tuple(_figure_line(game, choice) for choice in choices)
    return Tip(" ".join(filter(None, sentences)), chance if parts else None, parts, best.hold, figures)


def _low_wins(rules: Rules) -> bool:
    return turn_rules(rules).direction < 0


def _advice_line(hold: tuple[int, ...]) -> str:
    line = (_("Roll both again."), _("Hold the {number} and roll."), _("Keep your {number}."))[len(hold)]
    return line.format(number=sum(hold))


def _reason_to_roll(game: Game, best: Choice) -> str:
    """The reason to roll, where the odds of the next roll do not give it."""
    cargo = game.turn.hand.cargo
    if best.keeps:
        return ""
    if sum(cargo) == turn_rules(game.rules).scores[1]:
        return _("It cannot get any worse!") if _low_wins(game.rules) else _("It cannot get any lower!")
    worse, better = next_roll_chances(game.rules, cargo, best.hold)
    spare = ngettext("You have {count} try left.", "You have {count} tries left.", game.rolls_left)
    return spare.format(count=game.rolls_left) if better <= worse and game.rolls_left > 1 else ""


def _next_roll_line(keeps: bool, times: int, whole: int) -> str:
    worse = ngettext(
        "A new roll is worse about {times} time in {whole}.",
        "A new roll is worse about {times} times in {whole}.",
        times,
    )
    better = ngettext(
        "A new roll is better about {times} time in {whole}.",
        "A new roll is better about {times} times in {whole}.",
        times,
    )
    return (worse if keeps else better).format(times=times, whole=whole)


def _figure_line(game: Game, choice: Choice) -> str:
    label = (_("Roll both"), _("Hold the {number}"), _("Keep {number}"))[len(choice.hold)]
    exact = is_exact(game)
    if len(game.players) == 1:
        line = _("{choice}: {mean} on average")
    elif exact:
        line = _("{choice}: {mean} on average, wins {chance}")
    else:
        line = _("{choice}: {mean} on average, wins about {chance}")
    return line.format(
        choice=label.format(number=sum(choice.hold)),
        mean=decimal(choice.expected_cargo, 2),
        chance=_chance_percent(choice.win_chance, places=int(exact)),
    )


def _chance_percent(chance: float, places: int = 0) -> str:
    """A percentage that is rounded to 0 or 100 only if the outcome is certain."""
    step = 0.01 / 10**places
    return percent(min(max(chance, step), 1 - step) if EPSILON < chance < 1 - EPSILON else chance, places)


def decision_line(game: Game, decision: Decision) -> str:
    """What the computer's player does, and why. ``game`` is as it stood when the decision was taken."""
    does = (_("{name} rolls both again."), _("{name} holds the {number}."), _("{name} keeps {number}."))
    says = {
        "content": _("“I am happy with whatever I get!”"),
        "enough": _("“{enough} or more is enough for me.”"),
        "not_enough": _("“I want {enough} or more.”"),
        "won": _("“That wins the game!”"),
        "top": _("“Nothing is higher!”"),
        "cargo": _("“Rolling would not do better on average.”")
        if decision.keeps
        else _("“That scores the most on average.”"),
        "safe": _("“Playing safe gives me my best chance.”"),
        "cap": _("“Stopping now leaves you fewer rolls.”"),
        "only_hope": _("“I cannot win with {score}.”"),
        "bold": _("“Being bold gives me my best chance.”"),
    }
    if _low_wins(game.rules):
        says |= {
            "enough": _("“{enough} or less is low enough for me.”"),
            "not_enough": _("“I want {enough} or less.”"),
            "top": _("“Nothing is lower!”"),
            "cargo": says["cargo"] if decision.keeps else _("“That scores the lowest on average.”"),
        }
    words = says[decision.reason].format(enough=bosun_keeps(game.rules), score=sum(game.turn.hand.cargo))
    deed = does[len(decision.hold)].format(name=in_sentence(game.player.name), number=sum(decision.hold))
    return f"{deed} {words}"


def level_blurb(level: Level, rules: Rules = FAMILY) -> str:
    under = _("Steady: rolls again for anything under {enough}.")
    over = _("Steady: rolls again for anything over {enough}.")
    return {
        "deckhand": _("Easy-going: keeps whatever comes first."),
        "bosun": (over if _low_wins(rules) else under).format(enough=bosun_keeps(rules)),
        "admiral": _("Clever: always takes the best chance of winning."),
    }[level]


def turning_point_line(game: Game, review: Review) -> str:
    place, favoured = review.turning_point, review.favoured
    if place is None or favoured is None:
        return _("No turn has changed the chances much.")
    before, after = review.moments[place - 1 : place + 1]
    player = game.players[after.seat or 0]
    when = _("The tide turned in round {round}, when {name} scored {score}.").format(
        round=after.round + 1, name=in_sentence(player.name), score=player.score(after.round)
    )
    exactly = _("The chance for {name} rose from {before} to {after}.")
    roughly = _("The chance for {name} rose from about {before} to {after}.")
    rise = (exactly if review.exact else roughly).format(
        name=in_sentence(game.players[favoured].name),
        before=_chance_percent(before.chances[favoured]),
        after=_chance_percent(after.chances[favoured]),
    )
    return f"{when} {rise}"
