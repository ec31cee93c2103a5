"""Each riddle is solved here from its picture alone, with none of the product's arithmetic."""

from collections import Counter
from itertools import product
from random import Random
from statistics import mean

import pytest

from scc_companion.voyage.islands import ISLANDS
from scc_companion.voyage.riddles import choices, counting, crew

KINDS = {
    make: name for one in (choices, counting, crew) for name, make in vars(one).items() if callable(make)
}
SLOTS = {(key, KINDS[make]): make for key, island in ISLANDS.items() for make in island.riddles}
CHOICES = [slot for slot in SLOTS if hasattr(choices, slot[1])]


def faces(row, *roles):
    return [die.face for die in row.dice if not roles or die.role in roles]


def worth(key, score):
    return 14 - score if key == "low_cargo" and score else score


def ends(option):
    known = [face for face in faces(option.row) if face]
    return [sum(known) + sum(roll) for roll in product(range(1, 7), repeat=2 - len(known))]


def merit(key, kind, picture, option):
    """Highest for the right option."""
    rows, track, row = picture.rows, picture.track, option.row
    first = faces(rows[0]) if rows else []
    match kind:
        case "next_die":
            return faces(row) == [6 - first.index(0)]
        case "going_aboard":
            return faces(row) == [face for face in (6, 5, 4) if set(range(face, 7)) <= set(first)]
        case "treasure_dice":
            return sorted([6, 5, 4, *faces(row)]) == sorted(first)
        case "how_much":
            return row.number == sum(first) - 15
        case "which_makes":
            return sum(faces(row)) == rows[0].number
        case "who_takes_it":
            worths = {one.who[0]: worth(key, sum(faces(one))) for one in rows if one.who}
            return set(row.who) == {who for who in worths if worths[who] == max(worths.values())}
        case "which_beats":
            return sum(faces(row)) > sum(first)
        case "how_far":
            return track.total + row.number == track.target
        case "which_arrives":
            return track.total + sum(faces(row)) >= track.target
        case "keep_or_chase" | "best_chase":  # Scaled, so that a clear lead is 1 here too.
            return mean((end > sum(first)) + (end == sum(first)) / 2 for end in ends(option)) / 0.15
    return mean(worth(key, end) for end in ends(option))


@pytest.mark.parametrize(("key", "kind"), SLOTS)
def test_exactly_one_option_is_clearly_right(key, kind):
    for level in (1, 2, 3):
        riddles = [SLOTS[key, kind](ISLANDS[key].rules, level, Random(seed)) for seed in range(60)]
        for riddle in riddles:
            merits = [merit(key, kind, riddle.picture, option) for option in riddle.options]
            best = merits.pop(riddle.correct)
            assert best - max(merits) >= 1 - 1e-9, riddle
            assert len({one.row for one in riddle.options}) == len(riddle.options) <= 4
            assert len({one.label for one in riddle.options}) == len(riddle.options)
        assert len({riddle.picture for riddle in riddles}) > 1
        assert max(Counter(riddle.correct for riddle in riddles).values()) < 48


@pytest.mark.parametrize("slot", CHOICES, ids=str)
def test_the_right_choice_is_shown_beside_another_with_all_their_outcomes(slot):
    key = slot[0]
    for seed in range(30):
        riddle = SLOTS[slot](ISLANDS[key].rules, seed % 3 + 1, Random(seed))
        mark, offered = worth(key, sum(faces(riddle.picture.rows[0]))), [one.row for one in riddle.options]
        left, right = places = [offered.index(one.choice) for one in riddle.solution.outcomes]
        assert left < right and riddle.correct in places
        for place, shown in zip(places, riddle.solution.outcomes, strict=True):
            assert shown.best == (place == riddle.correct)
            assert sorted(sum(dice) for dice, _verdict in shown.rolls) == sorted(ends(riddle.options[place]))
            for dice, verdict in shown.rolls:
                lead = worth(key, sum(dice)) - mark
                assert verdict == (lead > 0) - (lead < 0)
        for place, option in enumerate(riddle.options):
            assert place == riddle.correct or int(option.hint[-2]) in faces(riddle.picture.rows[-1])
