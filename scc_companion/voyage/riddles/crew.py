"""Riddles about ship, captain and crew."""

from random import Random

from scc_companion.game import CREW_SIZE, DICE, FACES, Hand, Rules
from scc_companion.narration.turn import why_not
from scc_companion.voyage.pictures import (
    CREW_ROLES,
    UNKNOWN,
    UNKNOWN_PAIR,
    Die,
    Option,
    Picture,
    PictureRow,
    crew_dice,
    dice,
    sorted_out,
)
from scc_companion.voyage.riddles import sentences as words
from scc_companion.voyage.riddles.riddle import Explanation, Riddle, option_count, shuffled_riddle


def _option(faces: tuple[int, ...]) -> Option:
    return Option(PictureRow(dice(faces), mark=None if faces else "roll"), words.dice_label(faces))


def next_die(rules: Rules, level: int, source: Random) -> Riddle:
    aboard = source.randrange(level > 1, min(level + 1, CREW_SIZE))
    wanted = rules.crew[aboard]
    others = source.sample([face for face in FACES if face != wanted], len(FACES) - 1)
    others.sort(key=lambda face: (face in rules.crew) == (level == 1))  # The rest of the crew tempts most.
    faces = source.sample([wanted, *others[: option_count(level) - 1]], option_count(level))
    asked = Picture((PictureRow((*crew_dice(aboard), Die(UNKNOWN, CREW_ROLES[aboard]))),))
    shown, line = Picture((PictureRow(crew_dice(), mark="right"),)), words.order_line(rules)
    why = (line if face == wanted else f"{why_not(rules.crew, aboard, face)} {line}" for face in faces)
    return Riddle(
        words.next_die_question(aboard),
        asked,
        tuple(_option((face,)) for face in faces),
        faces.index(wanted),
        tuple(Explanation(one, shown) for one in why),
    )


def going_aboard(rules: Rules, level: int, source: Random) -> Riddle:
    """From level 2 on, a die of the crew lies there too early."""
    while True:
        faces = source.choices(FACES, k=DICE)
        aboard = Hand().after(faces).aboard
        there = tuple(face for face in rules.crew if face in faces)
        if (len(there) > aboard) == (level > 1) and (aboard or level == 3):
            break
    right = rules.crew[:aboard]
    idle = [(face,) for face in faces if face not in rules.crew]
    groups = dict.fromkeys([right, there, (), *idle, *((face,) for face in there)])
    why = Explanation(words.aboard_line(rules, aboard), Picture((PictureRow(sorted_out(faces)),)))
    options = [_option(group) for group in groups][: option_count(level)]
    asked = Picture((PictureRow(dice(faces)), PictureRow(tuple(Die(UNKNOWN, role) for role in CREW_ROLES))))
    return shuffled_riddle(words.aboard_question(), asked, options, why, source)


def treasure_dice(rules: Rules, level: int, source: Random) -> Riddle:
    """At level 1 the crew is sorted out already, and at level 3 the treasure looks like crew."""
    idle = [face for face in FACES if face not in rules.crew]
    cargo = (source.choice(rules.crew if level == 3 else idle), source.choice(idle))
    faces = source.sample([*rules.crew, *cargo], DICE)
    pairs = {(max(a, b), min(a, b)) for a in rules.crew for b in faces if a != b}
    right = (max(cargo), min(cargo))
    wrong = source.sample(sorted(pairs - {right}), option_count(level) - 1)
    roll = (*crew_dice(), *dice(cargo)) if level == 1 else dice(faces)
    asked = Picture((PictureRow(roll), PictureRow(dice(UNKNOWN_PAIR, "cargo"), mark="keep")))
    why = Explanation(words.treasure_dice_line(cargo), Picture((PictureRow(sorted_out(faces)),)))
    options = [_option(pair) for pair in (right, *wrong)]
    return shuffled_riddle(words.treasure_dice_question(), asked, options, why, source)
