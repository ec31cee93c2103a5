import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.game.dice import throw
from scc_companion.ui.screens.logbook.game_screen import GameScreen
from scripts.user import click, press, run_command, start, wait_for
from tests.ui.helpers import message, scores, undo, words

BOSUN = Player("Bosun", computer="bosun")


def test_the_door_starts_a_family_game_against_the_bosun_that_plays_to_the_end(window):
    window.remember(replace(window.settings, pace="quick"))
    press(window, "Mia")
    click(window, "The voyage, for a child alone")
    click(window, "Play the computer")
    game = window.host.game
    assert (game.rules, game.dice, [one.computer for one in game.players]) == (
        FAMILY,
        "virtual",
        [None, "bosun"],
    )
    while not window.front.game_over:
        press(window, "_\n")
        wait_for(lambda: window.front.game_over or "Mia’s turn" in words(window))
    assert window.host.game.winners


def test_the_computer_says_why_and_rolls_the_dice_that_anybody_would(window):
    game = replace(Game.new(MATCH, [BOSUN, "Ann"]), seed=3).roll(6, 5, 4, 6, 1, virtual=True)
    window.remember(replace(window.settings, pace="quick"))
    said = []
    window.announce = said.append
    start(window, game)
    wait_for(lambda: "Ann’s turn" in words(window))
    assert any("holds the 6" in line for line in said), said
    assert window.host.game.players[0].turns[0].rolls[1].faces == throw(game.hold(6))


def test_keys_hurry_the_computer_but_never_play_for_it(window, sit):
    window.remember(replace(window.settings, pace="slow"))
    sit(FAMILY, ["Ann", BOSUN], seed=1)
    press(window, "+7 +12 0 654")
    assert ("Bosun is playing" in message(window), scores(window)["Bosun"]) == (True, [])
    press(window, "\n")
    wait_for(lambda: "Ann’s turn" in words(window))
    undo(window)
    assert scores(window) == {"Ann": [], "Bosun": []}


def test_a_game_closed_in_the_computers_turn_resumes(launch, window):
    start(
        window, replace(Game.new(MATCH, [BOSUN, "Ann"]), seed=3).roll(6, 5, 4, 6, 6, virtual=True).hold(6, 6)
    )
    window.remember(replace(window.settings, pace="quick"))
    window.close()
    again = launch()
    wait_for(lambda: "Ann’s turn" in words(again))
    assert scores(again)["Bosun"] == [12]


def test_the_coach_gives_the_odds_then_advice_then_figures(window, sit):
    table = sit(Rules(rounds=1), coach=True)
    press(window, "+11 65111")
    assert "2 times in 3" in words(window)
    assert "12" in table.coach.lead.text()
    press(window, "455")
    wait_for(table.coach.figures.text)
    assert table.coach.advice.text().startswith("Roll")
    click(window, "Exact figures")
    assert "Keep 10" in words(window)
    run_command(window, "coach")
    assert "Coach" not in words(window)


@pytest.mark.parametrize(("players", "about"), [(["Ann", "Bo"], False), (["Ann", "Bo", "Cy", "Di"], True)])
def test_the_review(window, sit, players, about):
    sit(players=players)
    press(window, "65466\n" + "0" * (6 * len(players) - 1))
    window.push(GameScreen(window, window.host.name, window.host.game, (), print))
    click(window, "Review")
    wait_for(lambda: window.front.chart.plot)
    assert window.front.chart.plot.points[-1][0] == 1
    assert "24.5 | -12.5 | 0.0 | 12" in words(window)
    assert ("(about)" in words(window)) == about


def test_the_coach_does_not_ask_for_a_crew_that_is_aboard(window, sit):
    table = sit(coach=True)
    press(window, "65466")
    assert table.coach.lead.text() == "What you have now would put you in front."
