"""Sightings become throws: worked cases, and seeded random games."""

import itertools
from dataclasses import replace
from random import Random

import pytest

from scc_companion.camera.dice import Die, Doubt
from scc_companion.camera.throws import Arrival, Expected, Glimpse, Sighting
from scc_companion.camera.tracker import Tracker
from scripts.dice_video.games import random_play

EDGE = 30


class Table:
    """Dice on a grid, told to a tracker as the watcher would tell them."""

    def __init__(self, seed=0, scenery=()):
        self.rng, self.glimpses, self.clock = Random(seed), [], itertools.count(0, 0.25)
        self.dice, self.places_used = {}, set()
        self.scenery = self.add(scenery, Arrival.ALREADY_THERE)
        self.tracker = Tracker(self.scenery)

    def add(self, faces, arrival, doubt=None):
        added = []
        while len(added) < len(faces):
            place = (self.rng.randrange(20) * 3 * EDGE, self.rng.randrange(20) * 3 * EDGE)
            if place not in self.places_used:
                self.places_used.add(place)
                added.append(Die(*place, EDGE, faces[len(added)], doubt=doubt))
        self.dice.update(dict.fromkeys(added, arrival))
        return added

    def glimpse(self, hand, hidden=()):
        faces = tuple(die.face for die in self.dice if die not in hidden)
        self.glimpses.append(Glimpse(next(self.clock), faces, hand))

    def throw(self, *faces, doubt=None):
        self.glimpse(hand=True)
        return self.add(faces, Arrival.ROLLED, doubt)

    def pick_up(self, dice):
        for die in list(dice):
            del self.dice[die]
        self.glimpse(hand=True)

    def slide(self, dice):
        self.pick_up(dice)
        return self.add([die.face for die in dice], Arrival.BY_HAND)

    def bump(self):
        self.glimpse(hand=False, hidden=self.dice)
        slipped = {die: replace(die, x=die.x + self.rng.uniform(-0.7, 0.7) * EDGE) for die in self.dice}
        self.dice = dict.fromkeys(slipped.values(), Arrival.ROLLED)
        return slipped

    def rest(self, *counts, aboard=()):
        seen = list(self.dice.items())
        self.rng.shuffle(seen)
        self.dice = dict.fromkeys(self.dice, Arrival.ALREADY_THERE)
        sighting, self.glimpses = Sighting(next(self.clock), tuple(seen), tuple(self.glimpses)), []
        return self.tracker.see(sighting, Expected(frozenset(counts), aboard))


def after(*faces):
    table = Table()
    dice = table.throw(*faces)
    assert table.rest(len(faces)).sure
    return table, dice


def faces(dice):
    return sorted(die.face for die in dice)


@pytest.mark.parametrize("told", [True, False], ids=["told", "untold"])
@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in (0, 50)], ids=str)
def test_random_games_give_each_throw_once_and_nothing_else(seeds, told):
    for seed in seeds:
        table = Table(seed, scenery=[3, 6][: seed % 3])
        rng, aside, loose, aboard = table.rng, [], [], ()
        for roll, expected in random_play(rng, 5):
            expected = expected if told else Expected()

            def rest(expected=expected, table=table):
                return table.rest(*expected.counts, aboard=expected.aboard)

            if rng.random() < 0.3:
                slipped = table.bump()
                aside, loose = [slipped[die] for die in aside], [slipped[die] for die in loose]
                assert rest() is None, seed
            if rng.random() < 0.3:
                table.glimpse(hand=True, hidden=loose)
                assert rest() is None, seed
            if not roll.aboard:
                aside, loose, aboard = [], loose + aside, ()
            held = [next(die for die in loose if die.face == face) for face in roll.held]
            for face in roll.aboard[len(aboard) :]:
                if rng.random() < 0.6:
                    die = next(die for die in loose if die.face == face and die not in held)
                    loose.remove(die)
                    aside += table.slide([die]) if rng.random() < 0.7 else [die]
            if rng.random() < 0.3:
                assert rest() is None, seed
            table.pick_up(die for die in loose if die not in held)
            if rng.random() < 0.5:
                assert rest() is None, seed
            thrown = table.throw(*roll.faces)
            throw = rest()
            assert throw and not throw.amends, seed
            if throw.sure:
                assert (set(throw.dice), set(throw.stayed)) == (set(thrown), {*aside, *held}), seed
            else:  # The dice aboard may be the ones that have moved, and the game cannot go on unasked.
                assert set(roll.faces) <= set(expected.aboard), seed
                break
            assert rest() is None, seed
            loose, aboard = thrown + held, roll.aboard


def test_whatever_is_seen_a_sure_throw_has_sure_dice_and_a_count_that_fits():
    rng, table, sure = Random(5), Table(), 0
    for _ in range(1500):
        table.places_used = {(die.x, die.y) for die in table.dice}
        table.pick_up([die for die in table.dice if rng.random() < 0.6])
        for _ in range(rng.randrange(5)):
            table.add([rng.randint(1, 6)], rng.choice(list(Arrival)), rng.choice([None] * 6 + list(Doubt)))
        counts, in_view = rng.choice([(5,), (3,), (2, 5), (1, 2, 5)]), set(table.dice)
        if throw := table.rest(*counts):
            assert set(throw.dice) <= in_view
            assert len({(die.x, die.y) for die in throw.dice + throw.stayed}) == len(
                throw.dice + throw.stayed
            )
            if throw.sure and not throw.amends:
                sure += 1
                assert len(throw.dice) in counts and all(die.sure for die in throw.dice)
    assert sure > 100


def test_dice_that_lay_there_at_first_can_be_picked_up_and_thrown():
    table = Table(scenery=(1, 2, 3, 4, 5))
    table.pick_up(table.scenery)
    table.throw(1, 2, 3, 4, 5)
    assert table.rest(5).faces == [1, 2, 3, 4, 5]


def test_a_printed_die_that_is_only_noticed_later_is_ignored():
    table = Table()
    table.add([6], Arrival.ALREADY_THERE)
    table.throw(1, 2)
    throw = table.rest()
    assert (throw.faces, throw.stayed) == ([1, 2], ())


def test_a_missing_die_is_reported_and_then_amends_the_throw():
    table = Table()
    table.throw(6, 5, 2, 2)
    short = table.rest(5)
    assert (short.missing, short.sure) == (1, False)
    table.throw(4)
    whole = table.rest(5)
    assert (whole.faces, whole.amends, whole.sure) == ([2, 2, 4, 5, 6], True, True)


@pytest.mark.parametrize("groups", ["23 456", "2 3456", "234 56", "2345 6", "23 45 6", "2 3 456"])
def test_dice_that_land_in_groups_are_one_throw_though_the_first_would_do(groups):
    table = Table()
    for group in groups.split():
        table.throw(*map(int, group))
        throw = table.rest(1, 2, 5)
    assert (throw.faces, throw.amends, throw.sure) == ([2, 3, 4, 5, 6], True, True)


@pytest.mark.parametrize(
    ("first", "later", "told"),
    [((1, 2), (3, 4, 5), ([1, 2, 3, 4, 5], True, False)), ((1,), (3,), ([3], False, True))],
)
def test_dice_that_come_long_after_a_sure_throw_are_a_roll_if_they_can_be_and_else_doubted(
    first, later, told
):
    table = Table()
    table.throw(*first)
    table.rest(1, 2, 5)
    table.clock = itertools.count(9)
    table.throw(*later)
    throw = table.rest(1, 2, 5)
    assert (throw.faces, throw.amends, throw.sure) == told


def test_a_cocked_die_thrown_again_amends_the_throw():
    table = Table()
    table.throw(6, 5)
    cocked = table.throw(1, doubt=Doubt.COCKED_OR_HIDDEN)
    assert not table.rest(3).sure
    table.pick_up(cocked)
    table.throw(4)
    throw = table.rest(3)
    assert (throw.faces, throw.amends, throw.sure) == ([4, 5, 6], True, True)


def test_something_that_is_hardly_a_die_neither_starts_nor_spoils_a_throw():
    table = Table()
    for thrown in ((), (1, 2, 3)):
        table.throw(*thrown)
        table.dice[Die(-90 * len(thrown), -90, EDGE, 6, 0.3, Doubt.UNCLEAR)] = Arrival.ROLLED
        throw = table.rest(3)
        assert (throw and (throw.faces, throw.sure)) == (([1, 2, 3], True) if thrown else None)


def test_too_many_dice_are_reported():
    table = Table()
    table.throw(1, 1, 2, 3)
    throw = table.rest(3)
    assert (throw.extra, throw.sure) == (1, False)


def test_a_die_aboard_that_the_throw_knocks_was_not_thrown():
    table, dice = after(6, 1, 1, 2, 2)
    table.pick_up(dice)
    table.throw(6, 3, 3, 4, 4)
    throw = table.rest(4, aboard=(6,))
    assert (throw.faces, faces(throw.stayed), throw.sure) == ([3, 3, 4, 4], [6], True)


def test_dice_aboard_that_are_put_back_in_view_are_no_throw():
    table, dice = after(6, 5, 1, 2, 2)
    table.pick_up(dice)
    table.throw(1, 1, 3)
    assert table.rest(3, aboard=(6, 5)).sure
    table.glimpse(hand=True)
    table.add([6, 5], Arrival.BY_HAND)
    assert table.rest(3, aboard=(6, 5)) is None


def test_a_throw_from_a_cup_counts_when_only_one_count_fits():
    table, dice = after(1, 1, 2, 3, 3)
    table.pick_up(dice)
    table.add([1, 2, 3, 6, 6], Arrival.BY_HAND)
    throw = table.rest(5)
    assert (throw.faces, throw.sure) == ([1, 2, 3, 6, 6], True)


def test_a_throw_from_a_cup_is_asked_about_when_it_could_be_the_cargo():
    table, dice = after(6, 5, 4, 3, 3)
    table.pick_up(dice)
    table.add([6, 5, 4, 1, 2], Arrival.BY_HAND)
    assert table.rest(2, 5, aboard=(6, 5, 4)).ambiguous


def test_a_die_that_was_gone_and_rolls_back_close_by_with_no_hand_seen_is_asked_about():
    table, (held, die) = after(6, 2)
    del table.dice[die]
    table.glimpse(hand=False)
    table.glimpse(hand=False)
    table.dice[replace(die, x=die.x + EDGE)] = Arrival.ROLLED
    throw = table.rest(1, 2, 5)
    assert (throw.faces, throw.ambiguous, throw.stayed) == ([2], True, (held,))


@pytest.mark.parametrize("counts", [(1, 2, 5), (5,)])
def test_one_die_that_may_have_tipped_over_is_asked_about_if_it_could_be_a_roll(counts):
    table, dice = after(6, 5, 4, 3, 3)
    del table.dice[dice[4]]
    table.glimpse(hand=False)
    table.dice[replace(dice[4], x=dice[4].x + EDGE, face=1)] = Arrival.ROLLED
    throw = table.rest(*counts)
    assert (throw and (throw.faces, throw.sure)) == (([1], False) if 1 in counts else None)


def test_dice_that_are_taken_away_show_that_a_hand_came_to_throw_the_same_face_again():
    table, (*_, held) = after(6, 5, 4, 6, 2)
    table.dice = {held: Arrival.ALREADY_THERE}
    table.glimpse(hand=False)
    table.add([6], Arrival.ROLLED)
    throw = table.rest(1, 2, 5, aboard=(6, 5, 4))
    assert (throw.faces, throw.sure) == ([6], True)


def test_dice_aboard_that_an_unseen_hand_sets_aside_are_no_throw():
    table, _ = after(6, 5, 4, 3, 3)
    table.dice = {}
    table.glimpse(hand=False)
    table.add([6, 5, 4], Arrival.ROLLED)
    assert table.rest(1, 2, 5, aboard=(6, 5, 4)) is None


@pytest.mark.parametrize("carried", [4, 2], ids=["aboard", "held"])
def test_an_old_face_that_lay_there_before_the_throw_is_not_taken_for_a_part_of_it(carried):
    table, (*crew, one, other) = after(6, 5, 4, carried, 1)
    table.pick_up([one, other])
    table.add([carried], Arrival.EARLY)
    table.throw(3)
    throw = table.rest(1, 2, 5, aboard=faces(crew))
    assert (throw.faces, throw.sure) == ([3] if carried == 4 else [2, 3], False)


def test_a_die_aboard_that_an_unseen_hand_sets_aside_is_no_sure_throw_beside_a_cargo_die_like_it():
    table, (ship, captain, crew, *_) = after(6, 5, 4, 4, 1)
    table.slide([ship, captain])
    table.pick_up([crew])
    table.add([4], Arrival.ROLLED)
    assert table.rest(1, 2, 5, aboard=(6, 5, 4)).ambiguous


@pytest.mark.parametrize("early", [(2,), (2, 3)])
def test_dice_that_land_after_those_aboard_were_taken_up_are_no_sure_reroll(early):
    table, dice = after(6, 5, 4, 6, 6)
    table.slide(dice[:3])
    assert table.rest(1, 2, 5, aboard=(6, 5, 4)) is None
    table.pick_up(table.dice)
    table.throw(*early)
    assert table.rest(1, 2, 5, aboard=(6, 5, 4)).ambiguous
    table.pick_up(table.dice)
    table.throw(1, 1, 2, 3, 5)
    throw = table.rest(aboard=(6, 5, 4))
    assert (throw.faces, throw.sure, throw.amends) == ([1, 1, 2, 3, 5], True, False)


def test_a_die_aboard_does_not_stand_in_unasked_for_one_that_is_hidden():
    table, (ship, *others) = after(6, 1, 1, 2, 2)
    table.slide([ship])
    table.pick_up(others)
    table.throw(3, 3, 4)
    assert not table.rest(4, aboard=(6,)).sure


def test_a_held_die_keeps_its_face_when_it_becomes_unclear():
    table, (held, other) = after(6, 2)
    table.pick_up([held, other])
    table.dice[replace(held, face=4, doubt=Doubt.UNCLEAR)] = Arrival.ALREADY_THERE
    table.throw(3)
    assert faces(table.rest(1, 2, 5).stayed) == [6]
