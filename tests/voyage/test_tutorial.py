import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules
from scc_companion.table import actions
from scc_companion.voyage.tutorial import HINT_SECONDS, teach
from scripts.headless import headless_host, type_keys


@pytest.mark.parametrize("stray", [actions.Digit(6), actions.Hold(0), actions.Backspace()])
def test_the_tutorials_sentence_comes_back_after_a_hint_and_nothing_is_saved(tmp_path, stray):
    host = headless_host(tmp_path)
    teach(host, replace(FAMILY, rounds=2))
    host.act(stray)
    assert host.view.message == "Nearly! Follow the hand."
    host.runtime.clock.advance(HINT_SECONDS)
    assert host.view.message == "Ahoy! Tap the cup to roll your dice."
    host.act(actions.Roll())
    assert (len(host.game.turn.rolls), list(tmp_path.iterdir())) == (1, [])


@pytest.mark.parametrize("crew", [(6, 5, 4), (1, 2, 3)])
@pytest.mark.parametrize(
    "rules",
    [
        FAMILY,
        MATCH,
        replace(MATCH, best_cargo="low"),
        replace(MATCH, best_cargo="low", reroll="both"),
        Rules(target=50),
    ],
)
def test_the_tutorial_can_be_followed_under_any_rules(tmp_path, rules, crew):
    host, said = headless_host(tmp_path, reduced_motion=lambda: True), []
    teach(host, rules := replace(rules, crew=crew))
    for _step in range(200):
        said.append(host.view.message)
        host.act((host.view.tutorial.pointers or [actions.Cancel()])[0])
    *_first, sunk, last = (turn.score for turn in host.game.players[0].turns)
    assert (host.view.tutorial.progress, sunk, rules.rank(last)) == (1, 0, 11)
    assert f"A {crew[0]} is the ship. Tap it!" in said
    first_score = next(line for line in said if "That is your score!" in line)
    assert first_score.startswith("Low is best!") == (rules.best_cargo == "low")


def test_enter_in_place_of_a_roll_in_the_tutorial_names_the_key(tmp_path):
    host = headless_host(tmp_path)
    teach(host, FAMILY)
    type_keys(host, "\n")
    assert host.view.message == "Nearly! The space bar rolls the dice."
