import pytest
from msgspec.structs import replace

from scc_companion import MATCH, Rules
from scc_companion.table.actions import Seen, SetWay
from scc_companion.ui.screens.evening import podium
from scripts.samples import FULL_TABLE
from scripts.user import press, settle, wait_for
from tests.ui.helpers import undo, words


def race_of(window, table):
    window.host.act(SetWay("scores"))
    settle()
    return table.turn_panel.race


def test_ships_sail_in_proportion_and_come_back_with_an_undo(window, sit):
    race = race_of(window, sit(players=["Ann", "Bo", "Cy"]))
    press(window, "12 6 0")
    assert (
        race.fleet.shares[0] == 2 * race.fleet.shares[1] > 0,
        race.fleet.shares[2],
        race.fleet.sailing.running,
    ) == (
        True,
        0,
        False,
    )
    assert race.accessibleName() == "The ship race: Ann 12, Bo 6, Cy 0"
    for _step in range(2):
        undo(window)
    assert race.fleet.shares[1] == 0


def test_no_ship_passes_the_island_and_in_a_match_a_point_is_a_third_of_the_way(window, sit):
    race = race_of(window, sit(Rules(rounds=12), ["Ann"]))
    press(window, "12" * 11)
    assert 0.9 < race.fleet.shares[0] < 1
    race = race_of(window, sit(MATCH))
    press(window, "9 2")
    assert race.fleet.shares == {0: 1 / 3, 1: 0}


def test_the_race_moves_for_a_moment_and_then_paints_no_more(window, sit, qtbot, monkeypatch):
    window.remember(replace(window.settings, motion="full"))
    race, paints = race_of(window, sit()), []
    press(window, "9")
    assert race.fleet.sailing.running
    wait_for(lambda: not race.fleet.sailing.running)
    monkeypatch.setattr(race, "_draw_backdrop", paints.append)
    qtbot.wait(200)
    assert paints == []


@pytest.mark.parametrize(
    ("size", "players", "coach", "has_lanes"),
    [
        ((1366, 768), 5, True, True),
        ((1280, 800), 8, False, True),
        ((850, 480), 5, False, True),
        ((850, 480), 12, False, False),
    ],
)
def test_each_row_has_a_lane_where_there_is_room(window, sit, size, players, coach, has_lanes):
    window.resize(*size)
    for row in sit(players=FULL_TABLE[:players], coach=coach).board.rows:
        lane = row.plan.lane
        assert bool(lane) == has_lanes
        assert not lane or all(box.bottom() <= lane.top() + 1 for box in (*row.plan.cells, row.plan.total))


def test_only_the_winner_arrives_and_then_the_chest_opens(window, sit, monkeypatch):
    window.remember(replace(window.settings, motion="full"))
    table, chests = sit(Rules(rounds=1)), []
    monkeypatch.setattr(podium, "draw_chest", lambda painter, box, opened: chests.append(opened))
    press(window, "+6\n +9\n")
    assert table.board.fleet.shares == {0: 6 / 9, 1: 1}
    for time in (0, table.game_over.podium.arrival.duration()):
        table.game_over.podium.arrival.setCurrentTime(time)
        table.grab()
    assert (chests[0], chests[-1]) == (0, 1)


@pytest.mark.parametrize("way", ["dice", "scores", "virtual"])
def test_what_is_needed_is_shown_and_said_once(window, sit, monkeypatch, way):
    table, said = sit(Rules(rounds=1)), []
    window.host.act(SetWay(way))
    monkeypatch.setattr(window, "announce", said.append)
    press(window, "+8\n" + "65321" * (way == "dice"))
    assert "9 or more wins it!" in words(window)
    assert sum("9 or more wins it!" in one for one in said) == 1
    assert table.turn_panel.headline.need.isVisible()


def test_with_the_camera_the_next_player_is_told_while_the_last_dice_still_lie(window, sit):
    sit(Rules(rounds=1))
    window.host.act(SetWay("camera"))
    for faces in ((1, 1, 2, 2, 3), (1, 1, 2, 2, 2), (6, 5, 4, 6, 2)):
        window.host.act(Seen(faces))
    assert "Ann’s turn | Bo’s turn. 9 or more wins it!" in words(window)


def showing(table):
    return [one.moment.words for one in (table.turn_flourish, table.lead_flourish) if one.isVisible()]


def test_a_crew_that_waits_for_its_dice_is_not_cheered_over_the_result(window, sit):
    window.remember(replace(window.settings, motion="full"))
    table = sit(Rules(rounds=1))
    press(window, "+5\n 65421\n")
    assert window.host.game.over
    table.turn_panel.moving.motion.finish()
    assert showing(table) == []


def test_a_crew_the_best_cargo_and_a_new_leader_each_have_a_moment_that_holds_up_no_key(window, sit):
    window.remember(replace(window.settings, motion="full"))
    table = sit()
    press(window, "+5\n")
    assert showing(table) == []
    press(window, "_65421")
    assert showing(table) == []  # The dice go to their places first.
    wait_for(lambda: showing(table))
    assert showing(table) == ["A full crew!"]
    press(window, "_66")
    wait_for(lambda: showing(table))
    assert showing(table) == ["A perfect 12!"]
    press(window, "\n")
    assert showing(table)[-1] == "Bo takes the lead!"
    assert window.host.game.totals == (5, 12)
    wait_for(lambda: not showing(table))
    undo(window)
    assert showing(table) == []


@pytest.mark.parametrize(("motion", "shown"), [("full", ["A perfect 2!"]), ("reduced", [])])
def test_the_best_score_follows_the_rules_and_reduced_motion_has_no_moment(window, sit, motion, shown):
    window.remember(replace(window.settings, motion=motion))
    table = sit(replace(MATCH, best_cargo="low"), ["Ann", "Bo", "Cy"])
    race_of(window, table)
    press(window, "12")
    assert showing(table) == []
    press(window, "_2")
    assert showing(table) == shown
