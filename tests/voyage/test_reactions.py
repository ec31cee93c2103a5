from itertools import pairwise, product
from typing import get_args

import pytest

from scc_companion import Player
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scc_companion.voyage.island_game import IslandSupervisor
from scc_companion.voyage.islands import ISLANDS
from scc_companion.voyage.progress import ISLAND_KEYS
from scc_companion.voyage.reactions import What, Who, reaction
from scripts.headless import headless_host

SINK = "11111 11111 11111"
TWICE = "voyager_aboard voyager_aboard"
NO_TASKS = ChildTasks()
NEVER = {("voyager", "start"), ("islander", "start"), ("islander", "aboard")}
NEVER |= {("both", what) for what in ("aboard", "best", "gains", "loses", "leads")}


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
    return {reaction(key, tuple(event.split("_")), variety) for variety in range(6)}


@pytest.mark.parametrize(
    ("key", "script", "events"),
    [
        ("holding", SINK, "both_start voyager_sinks"),
        ("holding", "65466", "both_start voyager_best"),
        ("holding", "65412 45 11", "both_start voyager_aboard voyager_gains voyager_loses"),
        ("low_cargo", "65466 23 11", "both_start voyager_aboard voyager_gains voyager_best"),
        ("holding", f"65433 . {SINK}", "both_start voyager_aboard islander_sinks voyager_leads"),
        (
            "holding",
            "65433 . 65412 34 12",
            "both_start voyager_aboard islander_gains islander_loses voyager_leads",
        ),
        ("holding", "65433 . 65466", "both_start voyager_aboard islander_best islander_leads"),
        ("rounds", f"{SINK} . {SINK}", "both_start voyager_sinks islander_sinks both_sinks"),
        ("rounds", "65465 . 65465", "both_start voyager_aboard both_point"),
        ("rounds", "65466 . 65465 " * 2, "both_start voyager_best voyager_leads voyager_best voyager_point"),
        ("rounds", "65433 . 65465 " * 2,
         "both_start voyager_aboard islander_leads voyager_aboard islander_point"),
        ("admiral", f"{SINK} 65412 .", "both_start islander_sinks voyager_aboard voyager_leads"),
        ("lesson", "65433 . 65411 " * 3, f"both_start voyager_aboard voyager_leads {TWICE} voyager_wins"),
        ("lesson", "65411 . 65433 " * 3, f"both_start voyager_aboard islander_leads {TWICE} islander_wins"),
        ("lesson", "65411 . 65411 " * 3, "both_start voyager_aboard voyager_aboard voyager_aboard both_wins"),
    ],
)  # fmt: skip
def test_the_islander_reacts_to_what_happens(tmp_path, key, script, events):
    views = views_of(tmp_path, key, script)
    spoke = [views[0], *(now for old, now in pairwise(views) if now.reaction is not old.reaction)]
    spoke = [view for view in spoke if view.reaction.line]
    for view, event in zip(spoke, events.split(), strict=True):
        assert (view.reaction.mood, view.reaction.line) in lines_of(key, event)
        assert view.spoken.endswith(view.reaction.line)


def test_the_islander_gives_no_roll_or_sum_away(tmp_path):
    views = views_of(tmp_path, "adding", "65466", ChildTasks(adds=True))
    assert [view.visible.phase for view in views[1:]] == [Phase.TUMBLE, Phase.ADD]
    assert {view.reaction for view in views[1:]} == {("calm", "")}


def test_no_islander_says_the_same_twice_running():
    for key in ISLAND_KEYS:
        for event in sorted(set(product(get_args(Who), get_args(What))) - NEVER):
            assert all(a != b for a, b in pairwise(reaction(key, event, variety) for variety in range(7)))
