"""Rendered frames become throws."""

import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from scc_companion import FAMILY, Game
from scc_companion.camera.dice import Problem
from scc_companion.camera.files import read_frames
from scc_companion.camera.reader import read_dice
from scc_companion.camera.throw_detector import Area, ThrowDetector
from scc_companion.camera.throws import Expected
from scc_companion.table.actions import Seen, SetWay, Several, Start
from scripts.dice_video import Film, Mishap, Roll, render_video, turn
from scripts.dice_video.ffmpeg import decode
from scripts.dice_video.games import random_play, watch
from scripts.dice_video.stage import Cube, Moment, Stage
from scripts.headless import headless_host
from tests.table.helpers import record

SMALL = (480, 270)
LEFT, MIDDLE, RIGHT = Cube(6, -5 - 2j, 0.3), Cube(2, -2j, 1.0), Cube(3, 5 + 0j, 2.0)


def frames(*scenes, seed=0):
    """Each scene is a moment, and the seconds that it lasts."""
    stage, number = Stage(Random(seed), SMALL), 0
    for moment, seconds in scenes:
        picture = stage.draw(moment)
        for _ in range(round(seconds * 20)):
            yield picture, number / 20
            number += 1


def throws(watcher, series):
    return [throw for frame, seconds in series if (throw := watcher.feed(frame, seconds))]


@pytest.mark.parametrize(
    ("seed", "every"),
    [*(pytest.param(*case, marks=pytest.mark.slow) for case in [(0, 1), (1, 1), (2, 2)]), (3, 3)],
)
def test_random_turns_give_each_throw_once_even_when_frames_are_dropped(seed, every):
    rolls, expected = zip(*random_play(Random(seed), 2), strict=True)
    film = Film(rolls, seed, SMALL)
    seen = watch(list(film.frames())[::every], film.truth, expected)
    told = [[(one.faces, sorted(die.face for die in one.stayed), one.sure) for one in each] for each in seen]
    assert told == [[(sorted(thrown.roll.faces), thrown.stayed, True)] for thrown in film.truth]


@pytest.mark.slow
@pytest.mark.parametrize("mishap", Mishap)
def test_a_mishap_is_no_throw_but_the_same_faces_again_are(mishap):
    roll = Roll((1, 1, 2, 3, 3), mishaps=(mishap,))
    seen = list(read_frames(Film([roll, roll], 4, SMALL).frames()))
    assert [(one.faces, one.sure) for one in seen] == [([1, 1, 2, 3, 3], True)] * 2


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
@pytest.mark.parametrize("in_view", [True, False])
def test_an_mp4_is_read_with_no_count(tmp_path, in_view):
    rolls = [replace(roll, in_view=in_view) for roll in turn("65333", "643", "2", held=6)]
    render_video(tmp_path / "a.mp4", rolls, seed=5)
    seen = list(read_frames(decode(tmp_path / "a.mp4")))
    assert [(one.faces, one.sure) for one in seen] == [
        ([3, 3, 3, 5, 6], True),
        ([3, 4, 6], True),
        ([2], True),
    ]
    assert sorted(die.face for die in seen[-1].stayed) == ([4, 5, 6, 6] if in_view else [6])


def test_a_throw_waits_until_the_hand_has_gone():
    dice = (LEFT, RIGHT)
    (throw,) = read_frames(frames((Moment(), 0.3), (Moment(dice, hand=5 + 2j), 2), (Moment(dice), 0.6)))
    assert (throw.faces, throw.sure) == ([3, 6], True)
    assert throw.seconds > 2.3


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 2])
def test_dice_that_are_picked_up_before_the_hand_has_gone_still_count_once(seed):
    rolls, expected = zip(*random_play(Random(seed), 2), strict=True)
    film = Film(rolls, seed, SMALL, hovering=True)
    watcher, seen = ThrowDetector(expected=expected[0]), []
    for frame, seconds in film.frames():
        if throw := watcher.feed(frame, seconds):
            seen.append(throw)
            watcher.expected = expected[min(len(seen), len(rolls) - 1)]
    for throw, roll in zip(seen, rolls, strict=True):  # A die under the hand is asked for.
        assert Counter(throw.faces) <= Counter(roll.faces)
        assert len(throw.faces) + throw.missing == len(roll.faces)


def test_some_of_the_dice_seen_beside_a_hand_and_then_picked_up_are_asked_about():
    watcher = ThrowDetector(expected=Expected(frozenset([2, 5])))
    series = frames((Moment(), 0.3), (Moment((LEFT, MIDDLE), hand=6 + 5j), 1), (Moment(), 1))
    assert [(one.faces, one.sure) for one in throws(watcher, series)] == [([2, 6], False)]


@pytest.mark.slow
def test_a_hand_that_fidgets_beside_the_dice_for_ever_only_delays_the_throw():
    fidgeting = [(Moment((LEFT, RIGHT), hand=9 + 5j + step % 3 * 0.5j), 0.05) for step in range(130)]
    (throw,) = read_frames(frames((Moment(), 0.3), *fidgeting), count=2)
    assert throw.faces == [3, 6]


def test_a_throw_that_was_picked_up_still_has_a_picture_of_each_die():
    series = frames((Moment(), 0.3), (Moment((LEFT, MIDDLE), hand=6 + 5j), 1), (Moment(), 1))
    (throw,) = read_frames(series)
    assert [read_dice(close_up, 1).faces for close_up in throw.close_ups] == [[6], [2]]


def test_a_die_under_a_hand_that_never_leaves_is_missing():
    (throw,) = read_frames(frames((Moment(), 0.3), (Moment((LEFT, RIGHT), hand=5 + 1j), 6)), count=2)
    assert (throw.faces, throw.missing, throw.sure) == ([6], 1, False)


def test_a_hand_in_the_first_frame_does_not_hold_up_the_throw():
    (throw,) = read_frames(frames((Moment(hand=2j), 0.3), (Moment((LEFT, RIGHT)), 0.6)))
    assert (throw.faces, throw.sure) == ([3, 6], True)


def test_endless_movement_far_from_the_dice_only_delays_the_throw():
    fidgeting = [(Moment((LEFT,), hand=6 + 7j + step % 3 * 0.5j), 0.05) for step in range(60)]
    assert [one.faces for one in read_frames(frames((Moment(), 0.3), *fidgeting))] == [[6]]


def test_what_lay_there_before_is_ignored():
    (throw,) = read_frames(frames((Moment((LEFT,)), 0.3), (Moment((LEFT, RIGHT)), 0.6)))
    assert (throw.faces, throw.stayed) == ([3], ())


def test_darkness_is_named_and_is_no_throw():
    lit, dark, watcher = Moment((LEFT, RIGHT)), Moment((LEFT, RIGHT), brightness=0.03), ThrowDetector()
    problems = []
    for frame, seconds in frames((dark, 0.5), (lit, 0.5), (dark, 1), (lit, 1)):
        assert watcher.feed(frame, seconds) is None
        problems.append(watcher.reading.problems)
    assert [problems[i] for i in (9, 19, 39, 59)] == [(Problem.TOO_DARK,), ()] * 2


def test_only_the_area_is_watched_and_places_are_in_the_whole_frame():
    watcher = ThrowDetector(Area(0.4, 0, 1, 1), Expected(frozenset([2])))
    (throw,) = throws(watcher, frames((Moment(), 0.3), (Moment((LEFT, MIDDLE, RIGHT)), 0.6)))
    assert (throw.faces, throw.sure) == ([2, 3], True)
    assert [die.x for die in throw.dice] == pytest.approx([240, 360], abs=4)
    assert watcher.reading.dice == throw.dice


@pytest.mark.parametrize("area", [Area(0.5, 0.5, 0.5, 0.5), Area(1, 1, 2, 2), Area(0.9, 0.02, -1, 0)])
def test_a_silly_area_sees_nothing(area):
    assert not throws(ThrowDetector(area), frames((Moment(), 0.2), (Moment((LEFT,), hand=0j), 0.6)))


def test_a_frame_of_another_size_starts_afresh():
    watcher = ThrowDetector()
    watcher.feed(np.full((100, 100, 3), 128, np.uint8), 0)
    assert not throws(watcher, frames((Moment((LEFT,)), 0.6)))
    assert watcher.reading.faces == [6]


def test_two_dice_that_land_early_leave_the_cargo_and_begin_the_next_turn(tmp_path):
    host, watcher = headless_host(tmp_path), ThrowDetector()
    host.act(Several((Start(Game.new(FAMILY, ["Ann", "Bo"])), SetWay("camera"))))
    host.act(Seen((6, 5, 4, 6, 6)))
    watcher.expected = Expected(host.view.camera.counts, host.view.camera.aboard)
    early, rest = (MIDDLE, RIGHT), (Cube(1, -5 - 2j, 0.3), Cube(1, -3 + 2j, 0.8), Cube(5, 2 + 3j, 1.4))

    def rolling(lying, cubes):
        for step in range(5, 0, -1):
            moving = (replace(one, place=one.place - step * 0.5j, tumble=step * 0.9) for one in cubes)
            yield Moment((*lying, *moving)), 0.05
        yield Moment((*lying, *cubes)), 1.25

    cargoes = []
    for frame, seconds in frames((Moment(), 0.5), *rolling((), early), *rolling(early, rest)):
        if throw := watcher.feed(frame, seconds):
            host.act(Seen(tuple(throw.faces), maybe_moved=throw.ambiguous, amends=throw.amends))
            cargoes.append(host.game.players[0].turns[0].hand.cargo)
    assert cargoes == [(2, 3), (6, 6)]
    assert record(host) == {"Ann": [12], "Bo": ["11235"]}
