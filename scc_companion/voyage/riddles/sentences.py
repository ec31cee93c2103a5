"""The riddles' questions, options and explanations."""

from collections.abc import Sequence

from scc_companion.game import Rules
from scc_companion.i18n import _, and_list


def verdict_line(right: bool, variety: int) -> str:
    if right:
        lines = (_("That’s right!"), _("Yes, well spotted!"), _("Clever sailor!"))
    else:
        lines = (_("Good try! Let’s look."), _("That was a tricky one."), _("Let’s look together."))
    return lines[variety % len(lines)]


def dice_label(faces: Sequence[int]) -> str:
    return and_list(map(str, faces)) if faces else _("None of them")


def next_die_question(aboard: int) -> str:
    return (_("Which die is the ship?"), _("Which die is the captain?"), _("Which die is the crew?"))[aboard]


def order_line(rules: Rules) -> str:
    ship, captain, crew = rules.crew
    return _("First the {ship}, then the {captain}, then the {crew}.").format(
        ship=ship, captain=captain, crew=crew
    )


def aboard_question() -> str:
    return _("Which dice go aboard?")


def aboard_line(rules: Rules, aboard: int) -> str:
    return (
        _("There is no {face}, so nobody can go aboard yet."),
        _("The ship is here, but there is no {face} for a captain."),
        _("Ship and captain are here, but there is no {face} for a crew."),
        _("Ship, captain and crew are all here!"),
    )[aboard].format(face=(*rules.crew, None)[aboard])


def treasure_dice_question() -> str:
    return _("Which two dice are the treasure?")


def treasure_dice_line(cargo: Sequence[int]) -> str:
    return _("Ship, captain and crew go aboard. That leaves {dice}.").format(dice=dice_label(cargo))


def how_much_question() -> str:
    return _("How much treasure is this?")


def which_makes_question(total: int) -> str:
    return _("Which dice make {sum}?").format(sum=total)


def sum_line(cargo: Sequence[int]) -> str:
    return _("{left} + {right} makes {sum}.").format(left=cargo[0], right=cargo[1], sum=sum(cargo))


def round_question() -> str:
    return _("Who takes the round?")


def who_label(who: Sequence[str]) -> str:
    """Said by the islander."""
    return _("Both of us") if len(who) > 1 else _("You do") if "voyager" in who else _("I do")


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


def which_beats_question(score: int) -> str:
    return _("I have {score}. Which dice beat mine?").format(score=score)


def how_far_question(total: int, target: int) -> str:
    return _("You have {total}. How much more to reach {target}?").format(total=total, target=target)


def which_arrives_question(total: int, target: int) -> str:
    return _("You have {total}. Which dice take you to {target}?").format(total=total, target=target)


def distance_line(total: int, target: int) -> str:
    return sum_line((total, target - total))


def choice_question(
    rules: Rules, cargo: Sequence[int], choices: Sequence[Sequence[int]], rival: int | None
) -> str:
    sizes = {len(hold) for hold in choices}
    if sizes == {1}:
        question = _("Which die do you hold?")
    else:
        question = _("What is best?") if 1 in sizes else _("Keep or roll?")
    if rival is not None:
        position = _("I have {score}. You have {sum}, and one roll left.")
    elif rules.low_wins:
        position = _("Low is best! You have {sum}, and one roll left.")
    else:
        position = _("You have {sum}, and one roll left.")
    return f"{position.format(score=rival, sum=sum(cargo))} {question}"


def choice_label(cargo: Sequence[int], hold: Sequence[int]) -> str:
    if len(hold) == len(cargo):
        return _("Keep {sum}").format(sum=sum(cargo))
    return _("Hold the {face}").format(face=hold[0]) if hold else _("Roll both")


def choice_line(cargo: Sequence[int], best: Sequence[int], count: int, rolls: int, rival: int | None) -> str:
    """``count`` of so many ``rolls`` go well; or badly, where keeping is best."""
    if len(best) == len(cargo):
        reason = (
            _("A new roll is worse in {count} of {rolls} cases.")
            if rival is None
            else _("You are ahead, and a new roll loses in {count} of {rolls} cases.")
        )
    elif rival is None:
        reason = _("That gets better in {count} of {rolls} cases.")
    else:
        reason = _("That beats me in {count} of {rolls} cases.")
    advice = (_("Roll both dice."), _("Hold the {face}."), _("Keep {sum}."))[len(best)]
    advice = advice.format(face=best[0] if best else None, sum=sum(cargo))
    return f"{advice} {reason.format(count=count, rolls=rolls)}"
