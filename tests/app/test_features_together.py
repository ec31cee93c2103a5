"""Children's tasks, open questions, seats and the last round, where they meet each other and a relaunch."""

import pytest
from msgspec.structs import replace

from scc_companion import Game, Player, Rules
from scc_companion.app.clock import QtClock
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scripts.user import after_a_pause, press, settle, start
from tests import edits
from tests.ui.helpers import at_table, message, scores, undo, words

SUNK = "22222 _22222 _22222"


@pytest.fixture
def mia_finds(window):
    window.remember(window.settings.with_child_tasks("Mia", ChildTasks(finds=True)))


@pytest.fixture
def relaunch(launch, window):
    def relaunch():
        window.close()
        return launch()

    return relaunch


def test_a_relaunch_is_back_at_the_last_roll_of_a_game(window, sit, relaunch):
    sit(Rules(rounds=1))
    press(window, f"+5 _{SUNK}")
    again = relaunch()
    assert at_table(again)
    press(again, "\n")
    assert "Ann wins!" in words(again)


@pytest.mark.parametrize(("before", "after"), [("22", "222"), ("22222", "\b2")])
def test_after_a_relaunch_a_childs_next_roll_is_typed_on(window, sit, mia_finds, relaunch, before, after):
    sit(players=["Mia"])
    press(window, f"33333\n {before}")
    press(again := relaunch(), after)
    assert [roll.faces for roll in again.host.game.turn.rolls] == [(3,) * 5, (2,) * 5]


def test_none_of_them_does_not_make_a_childs_throw_somebody_elses(launch, monkeypatch):
    gaps = []
    monkeypatch.setattr(QtClock, "now", lambda clock: sum(gaps))
    window = launch()
    window.remember(window.settings.with_child_tasks("Mia", ChildTasks(finds=True)))
    start(window, Game.new(Rules(reroll="either"), ["Bo", "Mia"]))
    for place, key in enumerate("6542112323\n"):
        gaps.append(0.2 if place % 5 else 3)
        press(window, key)
    assert scores(window) == {"Bo": [3], "Mia": [None]}


@pytest.mark.parametrize("change", [edits.options(coach=True), edits.join("Cy"), edits.rename(1, "Ben")])
def test_the_question_about_five_dice_outlasts_another_change(window, sit, change):
    sit()
    press(window, "56654")
    after_a_pause(window, "65412")
    window.host.act(change)
    press(window, "a\n")
    assert list(scores(window).values())[:2] == [[11], [3]]


def test_a_new_language_leaves_nothing_of_the_old_in_the_message_line(window, sit):
    sit()
    press(window, "+5")
    window.remember(replace(window.settings, language="de"))
    settle()
    assert window.host.view.message == "Wirf fünf Würfel und such eine 6."


def test_whoever_leaves_takes_their_finished_turn_off_the_table(window, sit):
    sit(players=["Ann", "Bo", "Cy"])
    press(window, SUNK)
    window.host.act(edits.leave(0))
    assert "Bo’s turn" in words(window) and "Roll five dice" in message(window)


def test_undo_forgets_a_throw_that_waited_for_the_computer(window, sit):
    sit(players=["Ann", Player("Hand", computer="deckhand")])
    press(window, "+5")
    window.host.act(actions.Seen((6, 5, 4, 1, 1)))
    undo(window)
    assert scores(window) == {"Ann": [], "Hand": []}


def test_a_changed_die_leaves_a_childs_earlier_answers_on_record(window, sit):
    window.remember(window.settings.with_child_tasks("Mia", ChildTasks(adds=True)))
    sit(players=["Mia"])
    press(window, "65421 _3 _25")
    window.host.act(actions.ChangeDie(0, 3))
    assert window.host.game.turn.first_answers == (True,)
