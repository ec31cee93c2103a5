"""The sentences that several riddles share."""

from collections import Counter
from collections.abc import Sequence

from scc_companion.game import Rules
from scc_companion.i18n import _, and_list


def cheer(variety: int) -> str:
    cheers = (_("That’s right!"), _("Yes, well spotted!"), _("Clever sailor!"))
    return cheers[variety % len(cheers)]


def dice_label(faces: Sequence[int]) -> str:
    return and_list(map(str, faces)) if faces else _("None of them")


def sum_line(cargo: Sequence[int]) -> str:
    return _("{left} + {right} makes {sum}.").format(left=cargo[0], right=cargo[1], sum=sum(cargo))


def round_line(rules: Rules, scores: Sequence[int]) -> str:
    worse, better = sorted(scores, key=rules.rank)
    if worse == better:
        return _("It is a tie, so we each get a point.")
    if not worse:
        line = _("{better} is better than sinking, so it takes the round.")
    elif better > worse:
        line = _("{better} is more than {worse}, so it takes the round.")
    else:
        line = _("{better} is less than {worse}, so it takes the round.")
    return line.format(better=better, worse=worse)


def choice_question(
    rules: Rules, cargo: Sequence[int], choices: Sequence[Sequence[int]], rival: int | None
) -> str:
    sizes = {len(hold) for hold in choices}
    if sizes == {1}:
        question = _("Which die do you hold?")
    else:
        question = _("Keep, hold or roll?") if 1 in sizes else _("Keep or roll?")
    aim = _("Low is best!") if rules.low_wins else "" if rival is None else _("I have {score}.")
    position = f"{aim} " + _("You have {dice}, and one roll left.")
    return f"{position.format(score=rival, dice=dice_label(cargo))} {question}".strip()


def choice_label(cargo: Sequence[int], hold: Sequence[int]) -> str:
    if len(hold) == len(cargo):
        return _("Keep {sum}").format(sum=sum(cargo))
    return _("Hold the {face}").format(face=hold[0]) if hold else _("Roll both")


def choice_hint(hold: Sequence[int], best: Sequence[int]) -> str:
    """Names a die that ``hold`` gives up and should not, or else one that it should give up."""
    if lost := Counter(best) - Counter(hold):
        return _("It would be a pity to lose the {face}.").format(face=min(lost))
    return _("You can do better than that {face}.").format(face=min(Counter(hold) - Counter(best), default=0))


def choice_line(cargo: Sequence[int], best: Sequence[int]) -> str:
    if len(best) == len(cargo):
        line = _("{left} and {right} make {sum}. Keep it!")
        return line.format(left=cargo[0], right=cargo[1], sum=sum(cargo))
    if best:
        return _("Hold the {face}, and roll the {other} again.").format(
            face=best[0], other=sum(cargo) - best[0]
        )
    return _("Roll the {left} and the {right} again.").format(left=cargo[0], right=cargo[1])
