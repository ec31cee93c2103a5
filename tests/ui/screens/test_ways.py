"""The choice of a way of playing, and the questions, marks and offers that they share."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton, QApplication

from scc_companion import MATCH, Rules
from scc_companion.table.input import WAYS
from scripts.user import button, click, press, run_command
from tests.ui.helpers import at_table, choose, from_menu, scores, shortcut, words

ANSWER = "Ann scores 11, Bo threw 1 and 2 (A)"
LABELS = {name: way.label() for name, way in WAYS.items()}


@pytest.fixture
def with_camera(window, monkeypatch):
    """It has been set up, and shows nothing."""
    monkeypatch.setattr(type(window.camera), "_start", lambda camera: None)
    window.remember(replace(window.settings, camera="Webcam", camera_area=(0, 0, 1, 1)))


@pytest.mark.parametrize("way", WAYS)
def test_a_card_chooses_the_way_for_the_new_game_alone(window, sit, with_camera, way):
    sit()
    press(window, "654")
    run_command(window, "new")
    assert button(window, "Enter the dice").isChecked()
    click(window, LABELS[way])
    window.host.refresh()
    assert (window.host.way, window.host.view.visible.typed) == ("dice", (6, 5, 4))
    click(window, "Start the game")
    assert (at_table(window), window.host.view.visible.way.name) == (True, way)
    run_command(window, "new")
    assert button(window, LABELS[way]).isChecked()


def test_the_menu_has_exactly_one_way_on(window, sit, with_camera):
    sit()
    for way in ("scores", "virtual", "camera", "camera", "virtual", "dice"):
        from_menu(window, "Way of playing")
        entries = [one for one in QApplication.activePopupWidget().actions() if one.text() in LABELS.values()]
        choose(LABELS[way])
        assert (window.host.way, [one.text() for one in entries if one.isChecked()]) == (way, [LABELS[way]])


def test_each_key_goes_between_its_way_and_entering_the_dice(window, sit, with_camera):
    sit()
    for key, way in zip("JJKJKK", ["scores", "dice", "camera", "scores", "camera", "dice"], strict=True):
        shortcut(window, f"Ctrl+{key}")
        assert window.host.way == way


def test_a_camera_chosen_at_set_up_is_set_up_first(window, with_camera):
    window.remember(replace(window.settings, camera_area=None))
    click(window, "Camera")
    click(window, "Start the game")
    assert window.front.title() == "Camera"
    window.back()
    assert (at_table(window), window.host.way) == (True, "dice")


def test_a_question_has_big_buttons_and_moves_no_control(window, sit):
    panel = sit().turn_panel
    controls = [*panel.controls.findChildren(QAbstractButton), *panel.scores.buttons.values()]
    places = [one.mapTo(window, one.rect().center()) for one in controls]
    press(window, "56654_65412\n")
    assert window.host.view.asking
    assert button(window, ANSWER).height() > 2 * button(window, "Score 9").height()
    assert [one.mapTo(window, one.rect().center()) for one in controls] == places


def test_taps_wait_behind_a_question(window, sit):
    table = sit(players=["Ann", "Bo", "Cy", "Di"])
    press(window, "56654_65412\n")
    for name in ("Score 9", *(f"Enter a {face}" for face in "65423"), table.turn_panel.controls.go):
        click(window, name)
    assert window.host.view.asking
    click(window, ANSWER)
    assert scores(window) == {"Ann": [11], "Bo": [3], "Cy": [9], "Di": [5]}


@pytest.mark.parametrize("keys", ["abc", "/*-"])
def test_three_keys_take_three_offers(window, sit, monkeypatch, keys):
    sit()
    taken = []
    monkeypatch.setattr(window.host, "act", taken.append)
    press(window, keys)
    assert [action.offer for action in taken] == [0, 1, 2]


def marked_cell(window):
    (cell,) = (one for one in window.front.board.cells.values() if "Marked" in one.accessibleName())
    return cell


def test_a_marked_turn_shows_its_readings_and_takes_another(window, sit):
    sit(MATCH)
    press(window, "46453_2_1\n")
    assert marked_cell(window).accessibleName() == "Ann, round 1: 5. Marked: please check it."
    marked_cell(window).setFocus()
    press(window, "\n")
    taken, *_, other = window.host.readings(0, 0)
    assert button(window, f"{taken.label} (as it stands)") and window.front.corrector.scores.isVisible()
    click(window, other.label)
    assert (window.host.game, window.front.corrector) == (other.game, None)
    assert window.front.board.cells[0, 0].accessibleName() == "Ann, round 1: 4"


def test_confirming_a_marked_turn_takes_only_the_mark_away(window, sit):
    sit(MATCH)
    press(window, "46453_2_1\n")
    before = window.host.game
    click(window, marked_cell(window))
    click(window, f"{window.host.readings(0, 0)[0].label} (as it stands)")
    assert (window.host.game, window.host.view.marked, window.front.corrector) == (before, set(), None)


def test_a_marked_turn_that_is_still_in_play_opens_and_lets_the_keys_through(window, sit):
    sit(MATCH)
    press(window, "46453_2_")
    click(window, marked_cell(window))
    assert "still being played" in words(window) and not window.front.corrector.scores.isVisible()
    press(window, "\n")
    assert window.front.corrector is None


def test_the_result_says_which_keys_were_left_out(window, sit):
    sit(Rules(rounds=1))
    press(window, "+5 +6 _7_")
    assert "Left out: 7." in words(window) and "Bo wins!" in words(window)
    assert not window.front.board.isVisible()


def test_a_missed_turn_of_an_earlier_round_opens_for_its_score(window, sit):
    sit(Rules(rounds=2))
    run_command(window, "skip")
    press(window, "+5 +6 +7")
    assert "Ann has not played every round." in words(window)
    rematch = button(window, "Rematch (R)")
    place = rematch.mapTo(window, rematch.rect().topLeft())
    click(window, "Ann plays round 1 (A)")
    press(window, "12\n")
    assert (scores(window)["Ann"], "Ann wins!" in words(window)) == ([12, 6], True)
    rematch = button(window, "Rematch (R)")
    assert rematch.mapTo(window, rematch.rect().topLeft()) == place
