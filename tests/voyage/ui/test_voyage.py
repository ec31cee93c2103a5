"""The voyage in the real window, as a child plays it."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QAbstractButton

from scc_companion import Rules
from scc_companion.app.voyage import learn, open_door
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Table
from scc_companion.table.actions import Roll, StartAt
from scc_companion.table.visible import Phase
from scc_companion.ui.screens.evening.confetti import Confetti
from scc_companion.ui.widgets import paint
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.quick_game import quick_start
from scc_companion.voyage.sentences import greeting
from scc_companion.voyage.ui.map_screen import MapScreen
from scc_companion.voyage.ui.pointer import Pointer
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import begin_voyage, change_progress, progress_of, voyagers_in, wear
from scripts.tour_voyage import land, move
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.ui.helpers import type_into, words

DOOR = "The voyage, for a child alone"


@pytest.fixture(autouse=True)
def said(window, monkeypatch):
    """All that the voice is given."""
    sentences = []
    monkeypatch.setattr("scc_companion.ui.screens.table.turn_panel._PIP_MS", 1)
    monkeypatch.setattr(window.speaker.voice, "problem", lambda: "")
    monkeypatch.setattr(window.speaker.voice, "say", sentences.append)
    window.remember(replace(window.settings, pace="quick"))
    return sentences


def open_map(window, *played):
    begin_voyage(window.store, "Mia")
    for key in played:
        change_progress(window.store, "Mia", lambda had, key=key: had.with_island(key, played=True))
    open_door(window)
    settle()
    click(window, "Mia")
    return window.front


def follow_the_hand(window):
    """One press of what the hand is on. A riddle gets the first answer that is left."""
    inner = window.front.inner
    if window.front.visit.stage not in (Stage.IDEA, Stage.GAME):
        target = inner.pointer.target
        click(
            window,
            target
            if isinstance(target, QAbstractButton)
            else next(filter(QAbstractButton.isEnabled, inner.options)),
        )
    elif inner.game_over:
        click(window, "Next")
    else:
        move(window)


@pytest.mark.slow
def test_the_hand_leads_from_the_first_island_to_the_last_and_the_familys_game_waits(window, sit):
    sit()
    press(window, "+7 61")
    before = window.host.game, window.store.names()
    sea, answers, wins, moods = open_map(window), set(), set(), set()
    for key in ISLAND_KEYS:
        assert (sea.chosen, sea.pointer.target) == (key, sea.sail)
        island = land(window, "Mia", key)
        while window.front is island:
            visit = island.visit
            answers |= {len(visit.tried) == 1} if visit.stage is Stage.RIDDLES and visit.solved else set()
            wins |= {visit.result.won} if visit.result else set()
            moods |= {island.inner.portrait.picture} if visit.stage is Stage.GAME else set()
            follow_the_hand(window)
        assert sea.sea.islands[ISLAND_KEYS.index(key)].stars[0]
    assert answers == wins == {True, False}
    assert {picture.rsplit("-", 1)[1] for picture in moods} == {"calm", "happy", "sorry", "surprised"}
    assert progress_of(window.store, "Mia").outfit.sail != "plain"
    assert (window.host.game, window.store.names(), window.host.view.visible.typed) == (*before, (6, 1))


def pointed_at(table):
    return [hand.target for hand in table.pointers if hand.target]


def island_game(window, key, seed=5):
    open_map(window, *ISLAND_KEYS[: ISLAND_KEYS.index(key)])
    island = land(window, "Mia", key, seed)
    island.visit.begin(Stage.RIDDLES)
    island.visit.begin(Stage.GAME)
    settle()
    return island.inner


@pytest.mark.parametrize("key", ISLAND_KEYS)
def test_a_wrong_answer_gets_no_tick_and_another_try_and_the_hand_is_only_on_the_right_one(window, key):
    open_map(window, *ISLAND_KEYS[: ISLAND_KEYS.index(key)])
    change_progress(window.store, "Mia", lambda had: had.with_island(key, riddle_level=3))
    island = land(window, "Mia", key)
    island.visit.begin(Stage.RIDDLES)
    window.remember(replace(window.settings, motion="full", pace="steady"))
    for _riddle in range(3):
        settle()
        cards, asked = island.inner, island.visit.riddle
        assert not cards.findChild(Confetti).motion.running
        right = cards.options[asked.correct]
        assert cards.pointer.side is None
        for wrong in [one for one in cards.options if one is not right]:
            click(window, wrong)
            assert "Not yet!" in words(window) and cards.picture.picture == asked.picture
            assert not (
                wrong.isEnabled() or cards.next.isEnabled() or any(one.isChecked() for one in cards.options)
            )
            assert cards.pointer.side is None or cards.pointer.target is right
        assert cards.pointer.target is right
        click(window, right)
        assert [one for one in cards.options if one.isChecked()] == [right]
        click(window, cards.pointer.target)


def test_after_a_miss_the_hand_shows_the_right_die_and_after_two_the_sum(window):
    table = island_game(window, "adding")
    panel = table.turn_panel
    while not (table.view.visible.phase is Phase.FIND and 6 in table.view.visible.loose):
        move(window)
    assert pointed_at(table) == [panel.tray, panel.controls.go]
    assert not any(hand.side for hand in table.pointers)
    click(window, "None of them")
    assert pointed_at(table) == [panel.tray.dice[table.view.visible.loose.index(6)]]
    while table.view.visible.phase is not Phase.ADD:
        move(window)
    right = sum(table.view.visible.hand.cargo)
    for wrong in [one for one in (2, 3, 4) if one != right][:2]:
        wait_for(lambda: pointed_at(table))
        assert pointed_at(table) == [panel.scores] and not table.pointers[0].side
        click(window, panel.scores.buttons[wrong])
    wait_for(lambda: pointed_at(table))
    assert pointed_at(table) == [panel.scores.buttons[right]]


def test_the_islander_does_not_greet_her_again_in_the_middle_of_a_game(window):
    table, lines = island_game(window, "lesson"), set()
    table.host.listen(lambda view: lines.add(table.bubble.text.text()))
    while window.front.inner is table:
        move(window)
    assert {"Your turn. Fingers crossed!", "My turn. Come on, dice!"} <= lines
    assert greeting("lesson") not in lines


def test_her_ship_has_one_colour_of_its_own_from_the_door_to_the_table(window):
    store = window.store
    store.change(PEOPLE, people_in(store).with_avatar("Mia", "parrot").with_avatar("Leo", "whale"))
    begin_voyage(store, "Leo")
    open_map(window)
    colours = {one.name: one.token for one, _stars in window.screens[-2].voyagers}
    visit = land(window, "Mia", "lesson").visit
    assert [one.token for one in visit.host.game.players] == [colours["Mia"]]
    visit.begin(Stage.RIDDLES)
    visit.begin(Stage.GAME)
    hers, islanders = (one.token for one in visit.host.game.players)
    assert hers == colours["Mia"] and len({hers, islanders, colours["Leo"]}) == 3


def test_the_last_island_crowns_the_voyage_and_the_map_then_suggests_a_missing_star(window):
    change_progress(window.store, "Mia", lambda had: had.with_island("lesson", solved=(0, 1, 2), won=True))
    table = island_game(window, "admiral")
    while window.front.inner is table:
        move(window)
    assert "You have sailed to all eight islands!" in words(window)
    click(window, "Next")
    assert window.front.chosen == "adding"


def test_each_solved_riddle_fills_a_part_of_its_star(window):
    change_progress(window.store, "Mia", lambda had: had.with_island("lesson", solved=(0, 2)))
    assert [goal.share for goal in open_map(window).goals.values()] == [0, 2 / 3, 0]


def test_the_hand_and_the_voice_lead_through_a_quick_game_and_back_to_the_door(window, said):
    click(window, DOOR)
    click(window, "Play the computer")
    assert "Roll five dice" in said[-1]
    table = window.front
    while not table.game_over:
        if table.view.visible.player.computer:
            press(window, "\n")
        wait_for(lambda: pointed_at(table))
        if not table.game_over:
            click(window, pointed_at(table)[-1])
    click(window, *pointed_at(table))
    assert window.bar.title.text() == "Who is sailing?"
    click(window, "Back")
    click(window, "Once more")
    wait_for(lambda: pointed_at(window.front))  # The Bosun starts this one.
    assert pointed_at(window.front) == [window.front.turn_panel.controls.roll]


def test_the_windows_edge_cuts_no_hand(window):
    begin_voyage(window.store, "Mia")
    window.start(quick_start(window.store, window.settings.table))
    settle()
    hand = window.front.pointers[0]
    assert hand.target and QRectF(window.front.rect()).contains(hand.hand.translated(hand.pos()))


def test_a_quick_game_keeps_its_hand_after_a_restart_and_other_games_have_none(launch):
    first = launch()
    begin_voyage(first.store, "Mia")
    first.start(quick_start(first.store, first.settings.table))
    first.close()
    second = launch()
    assert pointed_at(second.front) == [second.front.turn_panel.controls.roll]
    second.start(StartAt(Table.of(second.host.game)))
    assert not second.front.findChildren(Pointer)


@pytest.mark.parametrize(
    ("rules", "way_on"), [(Rules(), "Play the computer"), (Rules(crew=(1, 2, 3)), "Finish")]
)
def test_the_lesson_ends_with_a_hand_on_what_follows_from_it(window, rules, way_on):
    learn(window, rules)
    lesson = window.front
    while not lesson.game_over:
        wait_for(lambda: lesson.tutorial.pointers)
        lesson.host.act(lesson.tutorial.pointers[0])
    assert pointed_at(lesson) == [button(window, way_on)]
    click(window, "Once more")
    again = window.front
    assert (again.game_over, again.tutorial.progress, again.view.visible.crew) == (None, 0, rules.crew)
    assert pointed_at(again) == [again.turn_panel.controls.roll]


def test_a_child_who_cannot_type_sails_as_her_animal_and_so_does_the_next(window):
    click(window, DOOR)
    for name in ("Frog", "Frog 2"):
        click(window, "A new sailor")
        assert not button(window, "Next").isEnabled()
        click(window, "Frog")
        click(window, window.front.pointer.target)
        assert (window.bar.title.text(), people_in(window.store).avatar(name)) == (f"{name}’s voyage", "frog")
        window.back()


def test_she_types_her_own_name_after_choosing_an_avatar(window):
    click(window, DOOR)
    press(window, "\n")
    click(window, "Whale")
    press(window, "Mia\n")
    assert (window.bar.title.text(), people_in(window.store).avatar("Mia")) == ("Mia’s voyage", "whale")


def test_a_name_that_is_refused_is_explained_and_stays(window):
    click(window, DOOR)
    click(window, "A new sailor")
    type_into(window.front.field, "M" * 200)
    press(window, "\n")
    assert "A name can have up to 40 characters" in window.front.bubble.text.text()
    assert (window.front.field.text(), voyagers_in(window.store)) == ("M" * 200, [])


def test_somebody_from_an_earlier_game_is_one_click(window, sit):
    sit(Rules(rounds=1), ["Gran", "Leo"])
    press(window, "+7 +8")
    sit(players=["Ann", "Player 2", "Sailor"])
    open_door(window)
    wait_for(lambda: len(window.front.tiles) == 4)
    assert [tile.accessibleName() for tile in window.front.tiles] == ["Ann", "Gran", "Leo", "A new sailor"]
    click(window, "Leo")
    assert window.bar.title.text() == "Leo’s voyage"


def test_the_keyboard_alone_reaches_a_riddle_and_enter_never_answers_it(window):
    open_map(window, "lesson")
    press(window, "\n_")
    wait_for(lambda: window.front.inner.view.visible.phase is Phase.ADD)
    press(window, "5" + "\n" * 6)
    visit = window.front.visit
    assert (visit.stage, visit.tried, visit.solved) == (Stage.RIDDLES, [], False)
    press(window, ">" * (2 - visit.riddle.correct) + "\n")
    assert visit.tried == [1 - visit.riddle.correct]
    press(window, "\n\n")
    assert visit.step == 1


def test_a_screen_reader_is_told_the_dice_of_a_riddle(window, monkeypatch):
    announced = []
    monkeypatch.setattr(window, "announce", announced.append)
    open_map(window)
    visit = land(window, "Mia", "lesson").visit
    visit.begin(Stage.RIDDLES)
    visit.answer(visit.riddle.correct)
    visit.go_on()
    assert announced[-1].startswith(", ".join(str(die.face) for die in visit.riddle.picture.rows[0].dice))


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
    assert window.front.visit.stage is stage


def test_only_what_is_earned_can_be_worn(window):
    click(window, open_map(window, "lesson").purse)
    click(window, "Striped sail")
    click(window, "Dotted sail at 6 stars")
    assert progress_of(window.store, "Mia").outfit.sail == "stripes"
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
    learn(window)
    settle()
    assert heard_twice()
    press(window, "\x1b")
    open_map(window, "lesson")
    assert heard_twice()
    island = land(window, "Mia", "adding")
    for stage in (Stage.IDEA, Stage.RIDDLES, Stage.GAME):
        island.visit.begin(stage)
        settle()
        assert heard_twice(), stage


def test_mute_silences_the_voyage_until_she_asks_to_hear(window, said):
    run_command(window, "mute")
    open_map(window)
    assert said == []
    click(window, "Hear it again")
    assert ("Come aboard" in said[-1], window.settings.muted) == (True, False)


def test_without_a_voice_the_button_says_why(window, monkeypatch):
    monkeypatch.setattr(window.speaker.voice, "problem", lambda: "No voice here.")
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
    click(window, "My map")
    assert isinstance(window.front, MapScreen)
    click(window, "Set sail")
    assert window.front.visit.host.game.players == left.players


def test_the_islander_has_its_own_avatar_on_the_scoreboard(window, monkeypatch):
    open_map(window, "lesson")
    island = land(window, "Mia", "adding")
    island.visit.begin(Stage.GAME)
    settle()
    drawn = []
    monkeypatch.setattr(paint, "draw_picture", lambda painter, box, name, *more: drawn.append(name))
    island.inner.board.grab()
    assert "islander-adding-calm" in drawn and "deckhand" not in drawn


def test_a_new_voyager_with_a_voyagers_name_is_asked_and_takes_nobodys_avatar(window):
    begin_voyage(window.store, "Mia")
    avatar = people_in(window.store).avatar("Mia")
    click(window, DOOR)
    click(window, "A new sailor")
    screen = window.front
    click(window, next(tile for one, tile in screen.tiles.items() if one != avatar))
    press(window, "mia\n")
    assert (window.front, "Mia is sailing already" in words(window)) == (screen, True)
    press(window, "\n")
    assert (type(window.front), people_in(window.store).avatar("Mia")) == (MapScreen, avatar)


def test_a_half_played_quick_game_goes_on_but_not_for_another_child(window):
    begin_voyage(window.store, "Mia")
    window.start(quick_start(window.store, window.settings.table))
    press(window, "_")
    names = [window.host.name]
    for voyager in ("Mia", "Leo"):
        begin_voyage(window.store, voyager)
        click(window, "The voyage")
        click(window, "Play the computer")
        names.append(window.host.name)
    assert names[0] == names[1] != names[2]


def test_the_map_leads_back_to_a_half_played_game(window):
    change_progress(window.store, "Mia", lambda had: had.with_island("lesson", played=True))
    visit = Visit(window.store, window.host.runtime, "Mia", "lesson")
    visit.begin(Stage.GAME)
    visit.host.act(Roll())
    visit.close()
    assert open_map(window).chosen == "lesson"


def test_no_hat_covers_the_count_of_stars_at_the_door(window, monkeypatch):
    change_progress(window.store, "Mia", lambda had: had.with_island("lesson", played=True, won=True))
    wear(window.store, "Mia", hat="sailor")
    drawn = {}
    monkeypatch.setattr(paint, "draw_picture", lambda painter, box, name, *more: drawn.update({name: box}))
    open_door(window)
    settle()
    window.front.tiles[0].grab()
    assert drawn["star"].top() >= max(drawn["hat-sailor"].bottom(), drawn["hull"].bottom())
