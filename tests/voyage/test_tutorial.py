import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Player, Rules
from scc_companion.coach.solver.tactics import Tactics, holds
from scc_companion.coach.solver.turn_rules import RANKS, turn_rules
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scc_companion.voyage.islands import ISLANDS
from scc_companion.voyage.tutorial import show_example, teach
from scripts.headless import headless_host, type_keys


@pytest.mark.parametrize("stray", [actions.Digit(6), actions.Hold(0), actions.Backspace()])
def test_the_tutorials_sentence_follows_a_hint_and_nothing_is_saved(tmp_path, stray):
    host = headless_host(tmp_path)
    teach(host, replace(FAMILY, rounds=2))
    host.act(stray)
    assert host.view.message == "Nearly! Follow the hand. Tap the cup to roll your dice."
    host.act(actions.Roll())
    assert (len(host.game.turn.rolls), list(tmp_path.iterdir())) == (1, [])


def follow_the_hand(host, rules):
    """Returns all that was said. Wherever the hand is on one move, the table takes it and it is sound."""
    said = []
    while (visible := host.view.visible).phase is not Phase.OVER:
        said.append(host.view.message)
        move, *others = host.view.tutorial.pointers
        if visible.phase is Phase.FIND:
            wanted = rules.crew[visible.hand.aboard]
            assert move == (
                actions.Pick(visible.loose.index(wanted)) if wanted in visible.loose else actions.Go()
            )
        elif visible.phase is Phase.THROW and visible.hand.cargo and not others:
            cargo, left = visible.hand.cargo, 3 - len(visible.turn.rolls)
            tactics = Tactics(turn_rules(rules), [RANKS], left)
            means = {hold: tactics.worth_of(hold, left) for hold in holds(rules.reroll, cargo)}
            if move == actions.Go():
                assert means[cargo] == max(means.values())
            elif move == actions.Roll():
                assert means[cargo] < max(means.values())
            else:
                assert means[(cargo[move.place],)] == max(means.values())
        assert host.act(move) is None, said
    assert said[0].startswith("This is an example") and not any("{" in line for line in said)
    return said


@pytest.mark.parametrize(
    ("key", "totals", "idea"),
    [
        ("lesson", (12,), "A 6 is the ship. Tap it!"),
        ("adding", (5,), "Add up your treasure! What is 3 + 2?"),
        ("keep_or_roll", (11,), "1 and 2 make only 3. Roll again!"),
        ("holding", (11,), "The 6 is safe. Roll the 1 again!"),
        ("rounds", (0, 1), "Your 11 beats mine. Keep it, and the point is yours!"),
        ("low_cargo", (0, 1), "Low is best! 11 is too much. Roll again!"),
        ("race", (13, 20), "You had 10, and 10 more take you to 20. Keep it!"),
        ("admiral", (0, 1), "Your 7 does not beat my 10. Roll again!"),
    ],
)
def test_each_example_shows_its_idea_in_her_first_turn(tmp_path, key, totals, idea):
    host = headless_host(tmp_path, reduced_motion=lambda: True)
    show_example(host, ISLANDS[key], Player("Mia", token=3))
    assert idea in follow_the_hand(host, ISLANDS[key].rules)[:3]
    assert host.game.totals == totals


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
    host = headless_host(tmp_path, reduced_motion=lambda: True)
    teach(host, rules := replace(rules, crew=crew))
    said = follow_the_hand(host, rules)
    *_first, sunk, last = (turn.score for turn in host.game.players[0].turns)
    assert (host.view.tutorial.progress, sunk, rules.rank(last)) == (1, 0, 11)
    assert f"A {crew[0]} is the ship. Tap it!" in said
    first_score = next(line for line in said if "Pass the dice." in line)
    assert first_score.startswith("Low is best!") == (rules.best_cargo == "low")


def test_enter_in_place_of_a_roll_in_the_tutorial_names_the_key(tmp_path):
    host = headless_host(tmp_path)
    teach(host, FAMILY)
    type_keys(host, "\n")
    assert host.view.message == "Nearly! The space bar rolls the dice. Tap the cup to roll your dice."
