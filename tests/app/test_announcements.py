"""What a screen reader is told at the table."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAccessible

from scc_companion import MATCH
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.actions import ChangeDie, Score
from scripts.user import button, press
from tests.ui.helpers import redo, undo

NO_SHIP = "No ship yet. Roll five dice and look for a 6."


@pytest.fixture
def announced(monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    return heard


def test_dice_have_names_and_rolls_are_announced(window, sit, announced):
    sit()
    press(window, "61123")
    assert button(window, "6, ship, aboard") and button(window, "5, captain, needed next")
    assert announced[-1] == "Ship aboard! Roll four dice and look for a 5."


def test_a_roll_is_announced_also_when_its_sentence_is_that_of_the_roll_before(window, sit, announced):
    sit()
    announced.clear()
    press(window, "11223 11223 ")
    assert announced == [NO_SHIP, NO_SHIP]


def test_undo_and_redo_between_two_such_rolls_are_announced(window, sit, announced):
    sit()
    press(window, "11223 33221 ")
    announced.clear()
    undo(window)
    redo(window)
    assert len(announced) == 2 and all(NO_SHIP in one for one in announced)


def test_each_change_of_a_die_is_announced(window, sit, announced):
    sit()
    press(window, "11223")
    announced.clear()
    for face in (2, 3):
        window.host.act(ChangeDie(0, face))
    assert announced == [f"The die is changed. {NO_SHIP}"] * 2


def test_every_press_of_a_virtual_match_is_announced_once(window, sit, announced):
    sit(replace(MATCH, rounds=9), dice="virtual", seed=1)
    repeated = 0
    while not window.host.game.over:
        before = len(announced)
        visible = window.host.view.visible
        press(window, "\n" if visible.turn.ended or visible.hand.cargo else "_")
        assert len(announced) == before + 1
        repeated += announced[-1] == announced[-2]
    assert repeated


def test_a_childs_second_wrong_answer_is_answered_too(window, sit, announced):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    sit()
    press(window, "65433")
    announced.clear()
    for answer in (7, 8):
        window.host.act(Score(answer))
    assert len(announced) == 2 and all(one.startswith("Let’s count together.") for one in announced)


def test_nothing_is_said_again_while_nothing_happens(window, sit, announced):
    sit()
    press(window, "11223 ")
    announced.clear()
    window.host.refresh()
    assert announced == []
