"""The voyage in the real window, as a child plays it."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton

from scc_companion import Rules
from scc_companion.session.voyage.visit import Stage
from scc_companion.storage.progress import ISLAND_KEYS
from scc_companion.ui.screens.voyage.map_screen import MapScreen
from scc_companion.ui.widgets import paint
from scripts.tour_voyage import land, move
from scripts.user import button, click, press, settle, wait_for
from tests.ui.helpers import type_into, words

DOOR = "The voyage: learn and play alone"


@pytest.fixture(autouse=True)
def said(window, monkeypatch):
    """All that the voice is given."""
    sentences = []
    monkeypatch.setattr("scc_companion.ui.screens.table.turn_panel._PIP_MS", 1)
    monkeypatch.setattr(window.voice, "problem", lambda: "")
    monkeypatch.setattr(window.voice, "say", sentences.append)
    window.remember(replace(window.settings, pace="quick"))
    return sentences


def open_map(window, *played):
    window.store.begin_voyage("Mia")
    for key in played:
        window.store.change_progress("Mia", lambda had, key=key: had.with_island(key, played=True))
    window.show_screen("voyage")
    settle()
    click(window, "Mia")
    return window.front


def follow_the_hand(window):
    """One press of what the hand is on. A riddle gets its first answer, right or wrong."""
    inner = window.front.inner
    if window.front.visit.view.stage not in (Stage.LESSON, Stage.GAME):
        target = inner.pointer.target
        click(window, target if isinstance(target, QAbstractButton) else inner.options[0])
    elif inner.game_over:
        click(window, "Next")
    else:
        move(window)


def test_the_hand_leads_from_the_first_island_to_the_last_and_the_familys_game_waits(window, sit):
    sit()
    press(window, "+7 61")
    before = window.host.game, window.store.names()
    sea, answers, wins, moods = open_map(window), set(), set(), set()
    for key in ISLAND_KEYS:
        assert (sea.chosen, sea.pointer.target) == (key, sea.sail)
        island = land(window, "Mia", key)
        while window.front is island:
            view = island.visit.view
            answers |= {view.answer.right} if view.answer else set()
            wins |= {view.result.won} if view.result else set()
            moods |= {island.inner.host_panel.portrait.picture} if view.stage is Stage.GAME else set()
            follow_the_hand(window)
        assert sea.sea.islands[ISLAND_KEYS.index(key)].spot.stars[0]
    assert answers == wins == {True, False}
    assert {picture.rsplit("-", 1)[1] for picture in moods} == {"calm", "happy", "sorry", "surprised"}
    assert window.store.outfit("Mia").sail != "plain"
    assert (window.host.game, window.store.names(), window.host.view.scene.typed) == (*before, (6, 1))


def test_a_child_who_cannot_type_sails_as_her_animal_and_so_does_the_next(window):
    click(window, DOOR)
    for name in ("Frog", "Frog 2"):
        click(window, "A new sailor")
        assert not button(window, "Next").isEnabled()
        click(window, "Frog")
        click(window, window.front.pointer.target)
        assert (window.bar.title.text(), window.store.people.face(name)) == (f"{name}’s voyage", "frog")
        click(window, "Back")


def test_she_types_her_own_name_after_choosing_a_face(window):
    click(window, DOOR)
    press(window, "\n")
    click(window, "Whale")
    press(window, "Mia\n")
    assert (window.bar.title.text(), window.store.people.face("Mia")) == ("Mia’s voyage", "whale")


def test_a_name_that_is_refused_is_explained_and_stays(window):
    click(window, DOOR)
    click(window, "A new sailor")
    type_into(window.front.field, "M" * 200)
    press(window, "\n")
    assert "A name can have up to 40 characters" in window.front.bubble.text.text()
    assert (window.front.field.text(), window.store.voyagers()) == ("M" * 200, [])


def test_somebody_from_an_earlier_game_is_one_click(window, sit):
    sit(Rules(rounds=1), ["Gran", "Leo"])
    press(window, "+7 +8")
    sit(players=["Ann", "Player 2", "Sailor"])
    window.show_screen("voyage")
    wait_for(lambda: len(window.front.tiles) == 4)
    assert [tile.accessibleName() for tile in window.front.tiles] == ["Ann", "Gran", "Leo", "A new sailor"]
    click(window, "Leo")
    assert window.bar.title.text() == "Leo’s voyage"


def test_the_keyboard_alone_reaches_a_riddle_and_enter_never_answers_it(window):
    open_map(window, "lesson")
    press(window, "\n" * 8)
    visit = window.front.visit
    assert (visit.view.stage, visit.view.step, visit.view.answer) == (Stage.RIDDLES, 0, None)
    press(window, ">>\n")
    assert visit.view.answer.chosen == 1
    press(window, "\n")
    assert visit.view.step == 1


def test_a_screen_reader_is_told_the_dice_of_a_riddle(window, monkeypatch):
    announced = []
    monkeypatch.setattr(window, "announce", announced.append)
    open_map(window)
    visit = land(window, "Mia", "lesson").visit
    visit.begin(Stage.RIDDLES)
    visit.answer(0)
    visit.go_on()
    assert announced[-1].startswith(", ".join(str(die.face) for die in visit.view.picture.rows[0].dice))


def test_a_closed_island_sends_her_to_the_open_one(window):
    sea = open_map(window, "lesson")
    for _tap in range(2):
        click(window, "Admiral’s Fort, not open yet")
    assert (window.front, sea.sail.isEnabled()) == (sea, False)
    assert "First play at Counting Cove" in words(window)
    click(window, sea.pointer.target)
    click(window, "Set sail")
    assert window.bar.title.text() == "Counting Cove"


@pytest.mark.parametrize(
    ("played", "stage"), [(["lesson"], Stage.IDEA), (["lesson", "adding"], Stage.RIDDLES)]
)
def test_a_star_leads_straight_to_its_task_once_the_idea_is_known(window, played, stage):
    sea = open_map(window, *played)
    if sea.chosen != "adding":
        click(window, "Counting Cove, stars: 1 of 3")
    click(window, "Solve the three riddles: no star yet")
    assert window.front.visit.view.stage is stage


def test_only_what_is_earned_can_be_worn(window):
    click(window, open_map(window, "lesson").purse)
    click(window, "Striped sail")
    click(window, "Dotted sail at 6 stars")
    assert window.store.outfit("Mia").sail == "stripes"
    assert (
        button(window, "Striped sail").isChecked()
        and not button(window, "Dotted sail at 6 stars").isChecked()
    )


def test_every_screen_speaks_and_says_it_again(window, said):
    def heard_twice():
        first = said[-1]
        said.clear()
        click(window, "Hear it again")
        return said == [first]

    assert not window.settings.voice
    click(window, DOOR)
    assert heard_twice()
    click(window, "Learn to play")
    assert heard_twice()
    press(window, "\x1b\x1b")
    open_map(window, "lesson")
    assert heard_twice()
    island = land(window, "Mia", "adding")
    for stage in (Stage.IDEA, Stage.RIDDLES, Stage.GAME):
        island.visit.begin(stage)
        settle()
        assert heard_twice(), stage


def test_mute_silences_the_voyage_until_she_asks_to_hear(window, said):
    window.run_command("mute")
    open_map(window)
    assert said == []
    click(window, "Hear it again")
    assert ("Come aboard" in said[-1], window.settings.muted) == (True, False)


def test_without_a_voice_the_button_says_why(window, monkeypatch):
    monkeypatch.setattr(window.voice, "problem", lambda: "No voice here.")
    open_map(window)
    click(window, "Hear it again")
    assert "No voice here." in words(window)


def test_a_game_that_was_left_goes_on_where_it_stopped(window):
    open_map(window, "lesson", "adding")
    island = land(window, "Mia", "keep_or_roll")
    island.visit.begin(Stage.GAME)
    settle()
    move(window)
    left = island.visit.host.game
    click(window, "Back")
    assert isinstance(window.front, MapScreen)
    click(window, "Set sail")
    assert window.front.visit.host.game.players == left.players


def test_the_host_has_its_own_face_on_the_scoreboard(window, monkeypatch):
    open_map(window, "lesson")
    island = land(window, "Mia", "adding")
    island.visit.begin(Stage.GAME)
    settle()
    drawn = []
    monkeypatch.setattr(paint, "draw_picture", lambda painter, box, name: drawn.append(name))
    island.inner.board.grab()
    assert "host-adding-calm" in drawn and "deckhand" not in drawn


def test_the_map_leads_to_her_own_map_on_paper(window):
    open_map(window)
    click(window, "Print the map")
    request = window.front.options.request
    assert (request.sheet, [one.name for one in request.players]) == ("map", ["Mia"])
    wait_for(lambda: window.front.printed)


def test_the_lessons_chart_shows_the_crew_of_the_rules(window, monkeypatch):
    window.learn(Rules(crew=(1, 2, 3)))
    drawn = []
    monkeypatch.setattr(paint, "draw_die", lambda painter, box, face, style: drawn.append(face))
    window.front.chart.grab()
    assert drawn[:3] == [1, 2, 3]
