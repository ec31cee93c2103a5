"""The sentences of the coach, the computer's players and the review."""

from fractions import Fraction
from typing import NamedTuple

from scc_companion.coach.advice import Choice, advise, is_exact, reason_for
from scc_companion.coach.opponents import Decision, bosun_keeps
from scc_companion.coach.review import Review
from scc_companion.coach.solver.odds import crew_chance, needed_to_lead, next_roll_chances
from scc_companion.coach.solver.position import TOP_RANK
from scc_companion.coach.solver.tactics import EPSILON
from scc_companion.coach.solver.turn_rules import RANKS, turn_rules
from scc_companion.game import FAMILY, Game, Level, Rules
from scc_companion.i18n import _, decimal, ngettext, percent
from scc_companion.narration.rules import in_sentence

_WORST_CARGO = RANKS[1]


class Tip(NamedTuple):
    """The coach's advice, with what the table needs to illustrate it."""

    text: str
    # The chance that the text speaks of: (2, 3) for "about 2 times in 3".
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
    times, whole = simple_odds(crew_chance(aboard, left)) or (9, 10)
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
    return Tip(text, (times, whole), None, figures[-4:])


def sinking_line(rolls: int) -> str:
    line = _("Of 100 turns, about {count} sink. It is nobody’s fault.")
    return line.format(count=round(100 * (1 - crew_chance(0, rolls))))


def choice_tip(game: Game) -> Tip:
    """What the coach would do and why. Empty when there is no choice."""
    if not (choices := advise(game)):
        return Tip("")
    best, cargo, reason = choices[0], game.turn.hand.cargo, reason_for(game, choices)
    why = {
        "won": _("That wins the game!"),
        "top": _("Nothing is lower!") if game.rules.low_wins else _("Nothing is higher!"),
        "cargo": _reason_to_roll(game, best),
        "safe": _("Playing safe wins more often here."),
        "cap": _("Stopping now leaves the others fewer rolls."),
        "only_hope": _("{score} cannot win.").format(score=sum(cargo)),
        "bold": _("Being bold wins more often here."),
    }[reason]
    # Keeping is explained by what the best roll risks, and rolling by what it may bring.
    best_roll = next(choice.hold for choice in choices if not choice.keeps)
    worse, better = next_roll_chances(game.rules, cargo, best_roll)
    parts = None if reason in ("won", "top", "cap") else simple_odds(worse if best.keeps else better)
    advice = (_("Roll both again."), _("Hold the {number} and roll."), _("Keep your {number}."))
    odds = _next_roll_line(best.keeps, *parts) if parts else ""
    sentences = advice[len(best.hold)].format(number=sum(best.hold)), why, odds
    figures = tuple(_figure_line(game, choice) for choice in choices)
    return Tip(" ".join(filter(None, sentences)), parts, best.hold, figures)


def _reason_to_roll(game: Game, best: Choice) -> str:
    """The reason to roll, where the odds of the next roll do not give it."""
    cargo = game.turn.hand.cargo
    if best.keeps:
        return ""
    if sum(cargo) == turn_rules(game.rules).scores[1]:
        return _("It cannot get any worse!") if game.rules.low_wins else _("It cannot get any lower!")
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
    mean, chance = decimal(choice.expected_cargo, 2), _chance_percent(choice.win_chance, places=int(exact))
    return line.format(choice=label.format(number=sum(choice.hold)), mean=mean, chance=chance)


def _chance_percent(chance: float, places: int = 0) -> str:
    """A percentage that is rounded to 0 or 100 only if the outcome is certain."""
    step = 0.01 / 10**places
    return percent(min(max(chance, step), 1 - step) if EPSILON < chance < 1 - EPSILON else chance, places)


def lead_line(game: Game) -> str:
    """What the player in turn needs to take the lead, if there is anybody to pass."""
    needed = needed_to_lead(game)
    if needed is None:
        return ""
    if needed == 0:
        return _("You are in the lead.")
    if game.rules.rank(sum(game.turn.hand.cargo)) >= needed:
        return _("What you have now would put you in front.")
    if needed > TOP_RANK + 1:
        return _("The leader is {gap} ahead. Every bit helps!").format(gap=needed - 1)
    if not game.rules.gives_points:
        lines = {
            _WORST_CARGO: _("Find the crew, and you take the lead."),
            TOP_RANK: _("You need {score} to take the lead."),
            TOP_RANK + 1: _("A 12 would tie for the lead."),
        }
        return lines.get(needed, _("You need {score} or more to take the lead.")).format(score=needed)
    return _round_line(game.rules, needed)


def _round_line(rules: Rules, needed: int) -> str:
    """What it takes to lead a round for points, given the rank that is needed."""
    if needed == _WORST_CARGO:
        line = _("Find the crew, and you lead this round.")
    elif needed > TOP_RANK and rules.is_replayed((0, 0)):
        line = _("A {score} would tie, and nobody would get the point.")
    elif needed > TOP_RANK:
        line = _("A {score} would tie for this round’s point.")
    elif needed == TOP_RANK:
        line = _("You need {score} to lead this round.")
    elif rules.low_wins:
        line = _("You need {score} or less to lead this round.")
    else:
        line = _("You need {score} or more to lead this round.")
    return line.format(score=turn_rules(rules).scores[RANKS.index(min(needed, TOP_RANK))])


def decision_line(game: Game, decision: Decision) -> str:
    """What the computer's player does, and why. ``game`` is as it stood when the decision was taken."""
    does = (_("{name} rolls both again."), _("{name} holds the {number}."), _("{name} keeps {number}."))
    says = {
        "content": _("“I am happy with whatever I get!”"),
        "enough": _("“{enough} or more is enough for me.”"),
        "not_enough": _("“I want {enough} or more.”"),
        "won": _("“That wins the game!”"),
        "top": _("“Nothing is higher!”"),
        "cargo": _("“That scores the most on average.”"),
        "safe": _("“Playing safe gives me my best chance.”"),
        "cap": _("“Stopping now leaves you fewer rolls.”"),
        "only_hope": _("“I cannot win with {score}.”"),
        "bold": _("“Being bold gives me my best chance.”"),
    }
    if game.rules.low_wins:
        says |= {
            "enough": _("“{enough} or less is low enough for me.”"),
            "not_enough": _("“I want {enough} or less.”"),
            "top": _("“Nothing is lower!”"),
            "cargo": _("“That scores the lowest on average.”"),
        }
    if decision.keeps:
        says["cargo"] = _("“Rolling would not do better on average.”")
    words = says[decision.reason].format(enough=bosun_keeps(game.rules), score=sum(game.turn.hand.cargo))
    deed = does[len(decision.hold)].format(name=in_sentence(game.player.name), number=sum(decision.hold))
    return f"{deed} {words}"


def level_blurb(level: Level, rules: Rules = FAMILY) -> str:
    under = _("Steady: rolls again for anything under {enough}.")
    over = _("Steady: rolls again for anything over {enough}.")
    return {
        "deckhand": _("Easy-going: keeps whatever comes first."),
        "bosun": (over if rules.low_wins else under).format(enough=bosun_keeps(rules)),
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
