"""What a class's tallies come to, in words."""

from typing import NamedTuple

from scc_companion.classroom.pooling import Experiment, band, chances, pooled
from scc_companion.classroom.tallies import SUMS, Counts, Tally
from scc_companion.game import ROLLS
from scc_companion.i18n import _, and_list, decimal, ngettext, percent


class Summary(NamedTuple):
    headline: str
    verdict: str
    # Empty until virtual dice are added.
    with_virtual: str


def experiment_name(experiment: Experiment) -> str:
    return _("Crews") if experiment == "crews" else _("Two dice")


def table_name(index: int) -> str:
    return _("Table {number}").format(number=index + 1)


def trials(experiment: Experiment, count: int) -> str:
    if experiment == "crews":
        return ngettext("{count} turn", "{count} turns", count).format(count=decimal(count, 0))
    return ngettext("{count} throw", "{count} throws", count).format(count=decimal(count, 0))


def row_words(experiment: Experiment, row: Counts) -> str:
    if experiment == "sums":
        return trials(experiment, sum(row))
    return _("{crews} of {turns}").format(crews=decimal(row[0], 0), turns=decimal(sum(row), 0))


def pile_names(row: Counts) -> tuple[str, str]:
    return (
        ngettext("{count} ship", "{count} ships", row[0]).format(count=decimal(row[0], 0)),
        ngettext("{count} splash", "{count} splashes", row[1]).format(count=decimal(row[1], 0)),
    )


def summary(experiment: Experiment, tally: Tally) -> Summary:
    real, both, ours = pooled(tally.tables), pooled(tally.tables + tally.virtual), _("Our class: {result}")
    if tally.stage == "counting":
        headline = (
            ours.format(result=and_list(pile_names(real))) if real else _("More ships, or more splashes?")
        )
        return Summary(
            headline, _("A ship for each turn that found its crew, a splash for each that sank."), ""
        )
    with_virtual = (
        _("With virtual dice: {result}").format(result=_result(experiment, both)) if tally.virtual else ""
    )
    if experiment == "sums":
        question, task = (
            _("Which sum comes up most often?"),
            _("Throw two dice many times, and count each sum."),
        )
    else:
        question = _("How often does a turn find its crew?")
        task = _("Play turns of {rolls} rolls. Count those that find ship, captain and crew.")
    if not real:
        return Summary(question, " ".join([_("Guess first!"), task.format(rolls=ROLLS)]), with_virtual)
    judge = _crews_verdict if experiment == "crews" else _sums_verdict
    verdict = judge(real) if tally.stage == "revealed" else _("How close was your guess?")
    return Summary(ours.format(result=_result(experiment, real)), verdict, with_virtual)


def _result(experiment: Experiment, row: Counts) -> str:
    counted = row_words(experiment, row)
    return f"{counted} = {percent(row[0] / sum(row), 1)}" if experiment == "crews" else counted


def _crews_verdict(row: Counts) -> str:
    turns = sum(row)
    least, most = band(turns, chances("crews")[0])
    if least <= row[0] <= most:
        verdict = _("That is within what chance allows: {least} to {most}.")
    else:
        verdict = _("Chance usually gives {least} to {most}. Rare luck, or a slip in counting?")
    return verdict.format(least=percent(least / turns), most=percent(most / turns))


def _sums_verdict(row: Counts) -> str:
    bands = [band(sum(row), chance) for chance in chances("sums")]
    inside = sum(least <= count <= most for count, (least, most) in zip(row, bands, strict=True))
    verdict = _("Bars within their bands: {inside} of {bars}. One or two may stray by chance.")
    return verdict.format(inside=inside, bars=len(row))


def figures(experiment: Experiment, tally: Tally) -> str:
    """All that the chart shows, for somebody who cannot see it."""
    revealed = tally.stage == "revealed"
    lines = [*summary(experiment, tally), truth(experiment) if revealed else ""]
    real, both = pooled(tally.tables), pooled(tally.tables + tally.virtual)
    if experiment == "sums":
        for name, row in ((_("Our class"), real), (_("With virtual dice"), both if tally.virtual else ())):
            lines += [name, *_bars(row, revealed)] if row else []
    return " ".join(line if line.endswith((".", "?")) else f"{line}." for line in lines if line)


def _bars(row: Counts, revealed: bool) -> list[str]:
    line = _("Sum {total}: {count}, chance allows {least} to {most}.") if revealed else "{total}: {count}"
    bands = [band(sum(row), chance) for chance in chances("sums")]
    return [
        line.format(total=total, count=count, least=least, most=most)
        for total, count, (least, most) in zip(SUMS, row, bands, strict=True)
    ]


def truth(experiment: Experiment) -> str:
    if experiment == "sums":
        return _("True chance")
    return _("True chance: {percent}").format(percent=percent(chances("crews")[0]))
