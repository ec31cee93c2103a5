"""What a class's tallies come to, in words."""

from typing import NamedTuple

from scc_companion.classroom import odds
from scc_companion.classroom.classes import Ages
from scc_companion.classroom.odds import CHANCE, SUMS, Counts, Experiment, Series, Tally, pooled
from scc_companion.game import ROLLS
from scc_companion.i18n import _, and_list, decimal, ngettext, percent


class Summary(NamedTuple):
    headline: str
    verdict: str
    # Empty until virtual dice are added.
    with_virtual: str


def age_names() -> dict[Ages, str]:
    return {"5-7": _("Ages 5 to 7"), "9-12": _("Ages 9 to 12")}


def experiment_name(experiment: Experiment) -> str:
    return _("Crews") if experiment == "crews" else _("Two dice")


def trials(experiment: Experiment, count: int) -> str:
    if experiment == "crews":
        return ngettext("{count} turn", "{count} turns", count).format(count=decimal(count, 0))
    return ngettext("{count} throw", "{count} throws", count).format(count=decimal(count, 0))


def row_words(experiment: Experiment, row: Counts) -> str:
    if experiment == "sums":
        return trials(experiment, sum(row))
    return _("{crews} of {turns}").format(crews=decimal(row[0], 0), turns=decimal(sum(row), 0))


def pile_names(row: Counts) -> tuple[str, str]:
    ships = ngettext("{count} ship", "{count} ships", row[0]).format(count=decimal(row[0], 0))
    return ships, ngettext("{count} splash", "{count} splashes", row[1]).format(count=decimal(row[1], 0))


def summary(experiment: Experiment, tally: Tally) -> Summary:
    real, both, ours = pooled(tally.tables), pooled(tally.tables + tally.virtual), _("Our class: {result}")
    if tally.stage == "counting":
        piles = ours.format(result=and_list(pile_names(real))) if real else _("More ships, or more splashes?")
        return Summary(piles, _("A ship for each turn that found its crew, a splash for each that sank."), "")
    more = _("With virtual dice: {result}").format(result=_result(experiment, both)) if tally.virtual else ""
    if real:
        verdict = _verdict(experiment, real) if tally.stage == "revealed" else _("How close was your guess?")
        return Summary(ours.format(result=_result(experiment, real)), verdict, more)
    if experiment == "sums":
        question = _("Which sum comes up most often?")
        task = _("Throw two dice many times, and count each sum.")
    else:
        question = _("How often does a turn find its crew?")
        task = _("Play turns of {rolls} rolls. Count those that find ship, captain and crew.")
    return Summary(question, " ".join([_("Guess first!"), task.format(rolls=ROLLS)]), more)


def _verdict(experiment: Experiment, row: Counts) -> str:
    allowed = odds.bands(experiment, row)
    inside = [least <= count <= most for count, least, most in allowed]
    if experiment == "sums":
        verdict = _("Bars within their bands: {inside} of {bars}. One or two may stray by chance.")
        return verdict.format(inside=sum(inside), bars=len(row))
    _crews, least, most = allowed[0]
    if inside[0]:
        verdict = _("That is within what chance allows: {least} to {most}.")
    else:
        verdict = _("Chance usually gives {least} to {most}. Rare luck, or a slip in counting?")
    return verdict.format(least=percent(least / sum(row)), most=percent(most / sum(row)))


def _result(experiment: Experiment, row: Counts) -> str:
    counted = row_words(experiment, row)
    return f"{counted} = {percent(row[0] / sum(row), 1)}" if experiment == "crews" else counted


def figures(experiment: Experiment, tally: Tally) -> str:
    """All that the chart shows, for somebody who cannot see it."""
    revealed = tally.stage == "revealed"
    lines = [*summary(experiment, tally), series_names(experiment)["truth"] if revealed else ""]
    bar = _("Sum {total}: {count}, chance allows {least} to {most}.") if revealed else "{total}: {count}"
    for series, row in odds.pooled_series(tally).items() if experiment == "sums" else ():
        lines.append(series_names(experiment)[series])
        for total, (count, least, most) in zip(SUMS, odds.bands(experiment, row), strict=True):
            lines.append(bar.format(total=total, count=count, least=least, most=most))
    return " ".join(line if line.endswith((".", "?")) else f"{line}." for line in lines if line)


def series_names(experiment: Experiment) -> dict[Series, str]:
    of_crews = _("True chance: {percent}").format(percent=percent(CHANCE))
    truth = of_crews if experiment == "crews" else _("True chance")
    return {"real": _("Our class"), "virtual": _("With virtual dice"), "truth": truth}
