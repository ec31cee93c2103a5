from itertools import pairwise
from typing import get_args

import pytest

from scc_companion import Player
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scc_companion.voyage.island_game import IslandSupervisor
from scc_companion.voyage.islands import ISLANDS
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.reactions import Event, reaction
from scripts.headless import headless_host

SINK = "11111 11111 11111"
TWICE = "sailor_aboard sailor_aboard"
NO_TASKS = ChildTasks()


class Arranged(IslandSupervisor):
    def __init__(self, key, rolls):
        super().__init__(key, 0)
        self.rolls = rolls

    def dice(self, game):
        return [int(face) for face in self.rolls.pop(0)]


def views_of(tmp_path, key, script, tasks=NO_TASKS):
    """The script has both players' rolls, and a dot where the child passes the dice."""
    host, views, steps = headless_host(tmp_path), [], script.split()
    host.listen(views.append)
    host.lead(ISLANDS[key].new_game(Player("Mia")), Arranged(key, steps), tasks, lambda game: None)
    while True:
        visible = host.view.visible
        if visible.phase is Phase.TUMBLE or (visible.player.computer and (steps or visible.turn.rolls)):
            host.runtime.clock.advance(0.5)
        elif not steps:
            return views
        else:
            host.act(actions.Go() if steps[0] == "." and steps.pop(0) else actions.Roll())


def lines_of(key, event):
    return {reaction(key, event, variety) for variety in range(6)}


@pytest.mark.parametrize(
    ("key", "script", "events"),
    [
        ("holding", SINK, "start sailor_sinks"),
        ("holding", "65466", "start sailor_best"),
        ("holding", "65412 45 11", "start sailor_aboard sailor_risk_pays sailor_risk_fails"),
        ("low_cargo", "65466 23 11", "start sailor_aboard sailor_risk_pays sailor_best"),
        ("holding", f"65433 . {SINK}", "start sailor_aboard host_sinks sailor_leads"),
        ("holding", "65433 . 65412 34 12", "start sailor_aboard host_risk_pays host_risk_fails sailor_leads"),
        ("holding", "65433 . 65466", "start sailor_aboard host_best host_leads"),
        ("rounds", f"{SINK} . {SINK}", "start sailor_sinks host_sinks all_sunk"),
        ("rounds", "65465 . 65465", "start sailor_aboard tied_round"),
        ("rounds", "65466 . 65465 " * 2, "start sailor_best sailor_leads sailor_best sailor_point"),
        ("rounds", "65433 . 65465 " * 2, "start sailor_aboard host_leads sailor_aboard host_point"),
        ("admiral", f"{SINK} 65412 .", "start host_sinks sailor_aboard sailor_leads"),
        ("lesson", "65433 . 65411 " * 3, f"start sailor_aboard sailor_leads {TWICE} sailor_wins"),
        ("lesson", "65411 . 65433 " * 3, f"start sailor_aboard host_leads {TWICE} host_wins"),
        ("lesson", "65411 . 65411 " * 3, "start sailor_aboard sailor_aboard sailor_aboard both_win"),
    ],
)  # fmt: skip
def test_the_host_reacts_to_what_happens(tmp_path, key, script, events):
    views = views_of(tmp_path, key, script)
    spoke = [views[0], *(now for old, now in pairwise(views) if now.reaction is not old.reaction)]
    spoke = [view for view in spoke if view.reaction.line]
    for view, event in zip(spoke, events.split(), strict=True):
        assert (view.reaction.mood, view.reaction.line) in lines_of(key, event)
        assert view.spoken.endswith(view.reaction.line)


def test_the_host_gives_no_roll_or_sum_away(tmp_path):
    views = views_of(tmp_path, "adding", "65466", ChildTasks(adds=True))
    assert [view.visible.phase for view in views[1:]] == [Phase.TUMBLE, Phase.ADD]
    assert {(view.reaction.picture, view.reaction.line) for view in views[1:]} == {("host-adding-calm", "")}


def test_no_host_says_the_same_twice_running():
    for key in ISLAND_KEYS:
        for event in get_args(Event):
            assert all(a != b for a, b in pairwise(reaction(key, event, variety) for variety in range(7)))
