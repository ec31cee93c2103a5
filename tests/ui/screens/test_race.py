from msgspec.structs import replace

from scc_companion import MATCH, Rules
from scc_companion.table.actions import SetWay
from scripts.samples import FULL_TABLE
from scripts.user import press, settle, wait_for
from tests.ui.helpers import undo


def race_of(window, table):
    window.host.act(SetWay("scores"))
    settle()
    return table.turn_panel.race


def test_ships_sail_in_proportion_and_come_back_with_an_undo(window, sit):
    race = race_of(window, sit(players=["Ann", "Bo", "Cy"]))
    press(window, "12 6 0")
    assert (race.shares[0] == 2 * race.shares[1] > 0, race.shares[2], race.sailing.running) == (
        True,
        0,
        False,
    )
    assert race.accessibleName() == "The ship race: Ann 12, Bo 6, Cy 0"
    for _step in range(2):
        undo(window)
    assert race.shares[1] == 0


def test_no_ship_passes_the_island_and_in_a_match_a_point_is_a_third_of_the_way(window, sit):
    race = race_of(window, sit(Rules(rounds=12), ["Ann"]))
    press(window, "12" * 11)
    assert 0.9 < race.shares[0] < 1
    race = race_of(window, sit(MATCH))
    press(window, "9 2")
    assert race.shares == {0: 1 / 3, 1: 0}


def test_the_race_moves_for_a_moment_and_then_paints_no_more(window, sit, qtbot, monkeypatch):
    window.remember(replace(window.settings, motion="full"))
    race, paints = race_of(window, sit()), []
    press(window, "9")
    assert race.sailing.running
    wait_for(lambda: not race.sailing.running)
    monkeypatch.setattr(race, "_draw_backdrop", paints.append)
    qtbot.wait(200)
    assert paints == []


def test_with_dice_the_race_has_a_place_only_where_there_is_room(sit):
    assert sit().small_race.isVisible()
    assert not sit(players=FULL_TABLE).small_race.isVisible()
