"""Riddles about ship, captain and crew."""

from random import Random

from scc_companion.game import CREW_SIZE, DICE, FACES, Hand, Rules
from scc_companion.i18n import _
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


def _option(faces: tuple[int, ...], hint: str) -> Option:
    return Option(PictureRow(dice(faces), mark=None if faces else "roll"), words.dice_label(faces), hint)


def _order_line(rules: Rules) -> str:
    ship, captain, crew = rules.crew
    line = _("First the {ship}, then the {captain}, then the {crew}.")
    return line.format(ship=ship, captain=captain, crew=crew)


def next_die(rules: Rules, level: int, source: Random) -> Riddle:
    aboard = source.randrange(level > 1, min(level + 1, CREW_SIZE))
    wanted = rules.crew[aboard]
    others = source.sample([face for face in FACES if face != wanted], len(FACES) - 1)
    others.sort(key=lambda face: (face in rules.crew) == (level == 1))  # The rest of the crew tempts most.
    faces = [wanted, *others[: option_count(level) - 1]]
    options = [_option((face,), why_not(rules.crew, aboard, face)) for face in faces]
    asked = Picture((PictureRow((*crew_dice(aboard), Die(UNKNOWN, CREW_ROLES[aboard]))),))
    why = Explanation(_order_line(rules), Picture((PictureRow(crew_dice(), mark="right"),)))
    questions = (_("Which die is the ship?"), _("Which die is the captain?"), _("Which die is the crew?"))
    return shuffled_riddle(questions[aboard], asked, options, why, source)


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
    line = (
        _("There is no {face}, so nobody can go aboard yet."),
        _("The ship is here, but there is no {face} for a captain."),
        _("Ship and captain are here, but there is no {face} for a crew."),
        _("Ship, captain and crew are all here!"),
    )[aboard].format(face=(*rules.crew, None)[aboard])
    why = Explanation(line, Picture((PictureRow(sorted_out(faces)),)))
    options = [_option(group, line) for group in groups][: option_count(level)]
    asked = Picture((PictureRow(dice(faces)), PictureRow(tuple(Die(UNKNOWN, role) for role in CREW_ROLES))))
    return shuffled_riddle(_("Which dice go aboard?"), asked, options, why, source)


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
    line = _("Ship, captain and crew go aboard. That leaves {dice}.").format(dice=words.dice_label(cargo))
    why = Explanation(line, Picture((PictureRow(sorted_out(faces)),)))
    hint = _("{dice} go aboard. Which two are left?").format(dice=words.dice_label(rules.crew))
    options = [_option(pair, hint) for pair in (right, *wrong)]
    return shuffled_riddle(_("Which two dice are the treasure?"), asked, options, why, source)
