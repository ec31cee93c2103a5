"""Riddles about ship, captain and crew."""

from random import Random

from scc_companion.game import CREW_SIZE, DICE, FACES, Hand, Rules
from scc_companion.i18n import _
from scc_companion.narration.turn import why_not
from scc_companion.voyage.pictures import CREW_ROLES, UNKNOWN, Die, Picture, Role, Row, crew_dice, dice
from scc_companion.voyage.riddles.riddle import Option, Riddle, dice_label


def _option(faces: tuple[int, ...], hint: str) -> Option:
    return Option(Row(dice(faces), mark=None if faces else "roll"), dice_label(faces), hint)


def _sorted_out(faces: list[int]) -> Picture:
    """A first roll in which each die shows what becomes of it."""
    roles = dict(zip(Hand().boarding(faces), CREW_ROLES, strict=False))
    rest: Role = "cargo" if Hand().after(faces).cargo else "out"
    return Picture((Row(tuple(Die(face, roles.get(place, rest)) for place, face in enumerate(faces))),))


def next_die(rules: Rules, level: int, source: Random) -> Riddle:
    aboard = source.randrange(level > 1, min(level + 1, CREW_SIZE))
    wanted = rules.crew[aboard]
    others = source.sample([face for face in FACES if face != wanted], len(FACES) - 1)
    others.sort(key=lambda face: (face in rules.crew) == (level == 1))  # The rest of the crew tempts most.
    faces = [wanted, *others[:level]]
    options = [_option((face,), why_not(rules.crew, aboard, face)) for face in faces]
    asked = Picture((Row((*crew_dice(aboard), Die(UNKNOWN, CREW_ROLES[aboard]))),))
    (ship, captain, crew), shown = rules.crew, Picture((Row(crew_dice(), mark="right"),))
    line = _("First the {ship}, then the {captain}, then the {crew}.")
    why = line.format(ship=ship, captain=captain, crew=crew)
    questions = (_("Which die is the ship?"), _("Which die is the captain?"), _("Which die is the crew?"))
    return Riddle(questions[aboard], asked, options, why, shown).shuffled(source)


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
    options = [_option(group, line) for group in groups][: level + 1]
    asked = Picture((Row(dice(faces)), Row(tuple(Die(UNKNOWN, role) for role in CREW_ROLES))))
    return Riddle(_("Which dice go aboard?"), asked, options, line, _sorted_out(faces)).shuffled(source)


def treasure_dice(rules: Rules, level: int, source: Random) -> Riddle:
    """At level 1 the crew is sorted out already, and at level 3 the treasure looks like crew."""
    idle = [face for face in FACES if face not in rules.crew]
    cargo = (source.choice(rules.crew if level == 3 else idle), source.choice(idle))
    faces = source.sample([*rules.crew, *cargo], DICE)
    pairs = {(max(a, b), min(a, b)) for a in rules.crew for b in faces if a != b}
    right = (max(cargo), min(cargo))
    wrong = source.sample(sorted(pairs - {right}), level)
    roll = (*crew_dice(), *dice(cargo)) if level == 1 else dice(faces)
    asked = Picture((Row(roll), Row(dice((UNKNOWN, UNKNOWN), "cargo"), mark="keep")))
    line = _("Ship, captain and crew go aboard. That leaves {dice}.").format(dice=dice_label(cargo))
    hint = _("{dice} go aboard. Which two are left?").format(dice=dice_label(rules.crew))
    options = [_option(pair, hint) for pair in (right, *wrong)]
    question = _("Which two dice are the treasure?")
    return Riddle(question, asked, options, line, _sorted_out(faces)).shuffled(source)
