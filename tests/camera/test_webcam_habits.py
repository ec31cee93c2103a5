"""A throw needs evidence that dice moved, whatever the camera does to the picture."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageFilter

from scc_companion.camera import stillness
from scc_companion.camera.dice import Die, Doubt, Problem
from scc_companion.camera.throw_detector import ThrowDetector
from scc_companion.camera.votes import overlooked, voted
from scripts.camera_simulation.judging import RIGHT
from scripts.camera_simulation.running import simulate
from scripts.dice_video import Film, Roll
from scripts.dice_video.stage import Cube, Moment, Stage

SIZE, DIE, RATE = (480, 270), 24, 10
DICE = (Cube(6, -5 - 2j, 0.3), Cube(2, -2j, 1.0), Cube(3, 5 + 0j, 2.0))


def table(seed=1):
    """The tray without its dice, and with them."""
    stage = Stage(Random(seed), SIZE)
    return stage.draw(Moment()), stage.draw(Moment(DICE))


def blurred(picture, edges=1 / 6):
    return np.asarray(Image.fromarray(picture).filter(ImageFilter.GaussianBlur(DIE * edges)))


def lit(picture, light):
    return np.clip(picture * light, 0, 255).astype(np.uint8)


def held(*scenes):
    return [picture for picture, seconds in scenes for _ in range(round(seconds * RATE))]


def at_night(pictures, noise):
    rng = np.random.default_rng(0)
    return (lit(0.7 * one + noise * rng.standard_normal(one.shape, np.float32), 1) for one in pictures)


def watch(pictures, rate=RATE):
    """Each throw's faces and sureness, and the problems after each frame."""
    detector, throws, problems = ThrowDetector(), [], []
    for number, picture in enumerate(pictures):
        if throw := detector.feed(picture, number / rate):
            throws.append((throw.faces, throw.sure))
        problems.append(detector.reading.problems)
    return throws, problems


def test_a_lens_that_refocuses_twice_adds_no_throw_and_the_blur_is_named():
    bare, dice = table()
    hunt = [(blurred(dice), 1.5), (dice, 1)]
    throws, problems = watch(held((bare, 0.3), (dice, 1), *hunt, *hunt))
    assert throws == [([2, 3, 6], True)]
    assert (problems[25], problems[-1]) == ((Problem.BLURRED,), ())


def test_dice_that_land_out_of_focus_are_read_when_it_returns():
    bare, dice = table()
    assert watch(held((bare, 0.3), (blurred(dice), 1.5), (dice, 1)))[0] == [([2, 3, 6], True)]


@pytest.mark.parametrize("running", [False, True], ids=["start", "restart"])
@pytest.mark.parametrize("first", ["white", "grey", "green", "black", "unfocused", "glaring"])
def test_dice_that_come_into_sight_as_the_camera_wakes_are_no_throw(first, running):
    _, dice = table()
    poor = {"unfocused": blurred(dice, 1 / 3), "glaring": lit(dice, 3.0)}
    picture = poor[first] if first in poor else np.asarray(Image.new("RGB", SIZE, first))
    assert watch(held((dice, 0.2 * running), (picture, 0.6), (dice, 0.8)))[0] == []


def test_a_table_that_is_always_washed_out_still_shows_that_it_was_bare():
    bare, dice = (
        np.where((table()[0] == table()[0][135, 240]) & (one == table()[0]), 255, one) for one in table()
    )
    assert watch(held((bare, 0.3), (dice, 1)))[0] == [([2, 3, 6], True)]


def test_a_throw_in_a_dim_noisy_room_is_read():
    film = Film([Roll((1, 2, 4, 5, 6), mishaps=())], 1, SIZE, RATE)
    throws, problems = watch(at_night((frame for frame, _ in film.frames()), 16))
    assert (throws, problems[-1]) == ([([1, 2, 4, 5, 6], True)], ())


def test_too_much_noise_is_named():
    assert Problem.TOO_NOISY in watch(at_night(held((table()[1], 1.5)), 50))[1][-1]


def test_too_few_frames_are_named():
    assert watch([table()[1]] * 8, rate=2)[1][-1] == (Problem.TOO_FEW_FRAMES,)


def test_a_shadow_that_stays_is_no_hand_and_holds_nothing_up():
    bare, dice = table()
    shadow = np.interp(np.arange(SIZE[0]), [150, 190], [0.5, 1])[:, None]
    assert watch(held((bare, 0.3), (lit(dice, shadow), 0.6)))[0] == [([2, 3, 6], True)]


def test_a_deep_shadow_that_has_gone_is_no_hand_and_holds_nothing_up():
    bare, dice = table()
    shadow = np.interp(np.arange(SIZE[0]), [100, 130, 200, 230], [1, 0.25, 0.25, 1])[:, None]
    assert watch(held((lit(bare, shadow), 0.3), (dice, 0.6)))[0] == [([2, 3, 6], True)]


def test_a_still_table_is_read_only_once_though_it_is_noisy_and_flickers(monkeypatch):
    read, calls, (_, dice) = stillness.read_dice, [], table()
    monkeypatch.setattr(stillness, "read_dice", lambda *a, **k: calls.append(1) or read(*a, **k))
    rows = np.arange(SIZE[1])[:, None, None]
    flickering = (dice * (1 + 0.12 * np.sin(rows / 20 + number)) for number in range(15))
    assert (watch(at_night(flickering, 16))[0], len(calls)) == ([], 1)


@pytest.mark.parametrize(
    ("readings", "answer"),
    [("4 4", "4"), ("4 4 4?", "4"), ("4 4 6?", "4"), ("4? 4? 4?", "4?"), ("6 4 4", "4?"), ("4", "4?")],
)
def test_readings_vote_on_a_die(readings, answer):
    dice = [
        Die(0, 0, DIE, int(word[0]), doubt=Doubt.UNCLEAR if "?" in word else None)
        for word in readings.split()
    ]
    die = voted(dice[-1], [(one,) for one in dice])
    assert f"{die.face}{'' if die.sure else '?'}" == answer


@pytest.mark.parametrize(("readings", "kept"), [("xxx-", 1), ("xx-", 1), ("xxx", 0), ("x-", 0), ("--x-", 0)])
def test_a_die_that_only_the_last_reading_overlooks_is_kept_in_doubt(readings, kept):
    dice = Die(0, 0, DIE, 3), Die(3 * DIE, 0, DIE, 5)
    found = overlooked([dice[: 1 + (one == "x")] for one in readings])
    assert [(die.face, die.sure) for die in found] == [(5, False)] * kept


@pytest.mark.slow
def test_seeded_mixtures_of_troubles_give_no_phantom_no_silent_miss_and_no_wrong_throw():
    assert simulate(30, seed=20)[1] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed",
    [5011, 5296, 70010, 70080],
    ids=["faint hand and dice", "noise on a blurred start", "the trail of a die", "a die in flight"],
)
def test_a_dim_room_gives_no_phantom_and_no_silent_miss(seed):
    assert simulate(1, seed)[1] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed",
    [20085, 20095, 20111, 20154],
    ids=["a shadow at rest", "flicker at night", "a heap of dice, then a blur", "flicker in a glare"],
)
def test_changing_light_and_focus_hold_no_throw_back(seed):
    tally, _ = simulate(1, seed)
    assert tally.counts == {RIGHT: tally.throws}


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed",
    [9050, 50018, 50019, 50043, 50123],
    ids=["two looks differ", "five old faces", "a nudge", "a nudge in flicker", "the faces aboard again"],
)
def test_dice_that_may_be_set_aside_or_thrown_are_read_rightly_or_asked_about(seed):
    assert simulate(1, seed)[1] == []
