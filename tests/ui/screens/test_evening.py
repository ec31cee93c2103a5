"""The end of a game, and the ceremony that ends an evening."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from scc_companion import Game, Player, Rules
from scc_companion.i18n import LANGUAGES
from scc_companion.logbook.awards import KINDS, Award
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.actions import Correct, Finish, Open
from scc_companion.ui.screens.evening.prizes import Prize, Prizes
from scripts.samples import entered
from scripts.user import (
    button,
    click,
    open_past_game,
    press,
    run_command,
    settle,
    start,
    wait_for,
)
from tests.app.test_every_screen import lettering
from tests.evenings import DUSK
from tests.logbook.test_what_counts import thrown
from tests.sheets.samples import texts
from tests.ui.helpers import listed, past_games, words


@pytest.fixture
def two_games(window, sit):
    sit(Rules(rounds=1), ["Cy", "Ann", "Bo"])
    press(window, "+5 +8 0")
    wait_for(lambda: "after 1 game" in words(window))
    assert "record" not in words(window)
    press(window, "r +9 +4 +4")
    wait_for(lambda: "after 2 games" in words(window))


def test_a_game_ends_with_places_awards_records_and_standings(window, two_games):
    for phrase in (
        "New record for Ann: a game of 9! New record for Ann: a lead of 5! A new personal best for Bo (4)!",
        "For Ann: Fine catch, 9 in one turn. 1st · 9",
        "1. Ann, 2 wins, 17 treasure | 2. Cy, 9 treasure | 3. Bo, 4 treasure",
    ):
        assert phrase in words(window)
    assert words(window).count("2nd · 4") == 2


def test_the_scores_are_one_click_away(window, two_games):
    assert not window.front.board.isVisible()
    click(window, "Scores")
    assert window.front.board.isVisible()
    click(window, "Tonight")
    assert "after 2 games" in words(window) and not window.front.board.isVisible()


def test_a_game_finished_at_bedtime_has_its_standings(window, sit):
    sit()
    press(window, "+5 +8 +9")
    window.host.act(Finish())
    wait_for(lambda: "after 1 game" in words(window), 10)
    assert "1. Bo, 1 win, 8 treasure | 2. Ann, 5 treasure" in words(window)
    assert "Round 2 does not count" in words(window)


def test_everybody_is_called_up_before_the_champion_and_then_it_prints(window, two_games, monkeypatch):
    said = []
    monkeypatch.setattr(window, "speak", said.append)
    click(window, "Prizes for all")
    wait_for(lambda: window.front.evening)
    assert "wins the evening" not in words(window)
    press(window, "\n\n\n")
    assert [line.split(":")[0] for line in said] == [
        "For Ann", "For Bo", "For Cy", "Ann wins the evening! 2 wins, 17 treasure",
    ]  # fmt: skip
    press(window, "\n")
    wait_for(lambda: window.front.printed)
    assert len(pages := texts(window.front.printed.pdf)) == 1 and "Ann wins the evening!" in pages[0]


def test_the_print_shop_finds_the_latest_evening(window, two_games):
    window.show_screen("print_shop")
    click(window, "A game or an evening")
    click(window, "The evening")
    wait_for(lambda: window.front.up_to_date)
    assert "Ann wins the evening!" in texts(window.front.printed.pdf)[0]


def test_the_evening_prints_the_part_that_is_chosen(window, two_games):
    window.remember(window.settings.with_child_tasks("Cy", ChildTasks(adds=True)))
    window.show_sheet("evening")
    for choice, count in (("The children’s certificates", 1), ("Ann", 2), ("All pages", 4)):
        wait_for(lambda: window.front.up_to_date)
        click(window, choice)
        wait_for(lambda: window.front.up_to_date)
        assert len(pages := texts(window.front.printed.pdf)) == count and "Cy" in "".join(pages)
        assert window.front.print.accessibleDescription().startswith(f"{count} page")


@pytest.mark.parametrize("count", [5, 12])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_award_fits_its_place_in_the_smallest_window(window, monkeypatch, language, count):
    window.remember(replace(window.settings, language=language))
    for first in range(0, len(KINDS), count):
        kinds = (KINDS * 2)[first : first + count]
        prizes = Prizes([Prize(Player("Grandpa Joe"), Award(kind, 12), "12th", "100") for kind in kinds])
        prizes.setFixedWidth(490)
        prizes.show()
        settle()
        drawn = list(lettering(prizes, monkeypatch))
        prizes.close()
        assert len(drawn) >= 4 * count
        assert [phrase for _widget, phrase, *_colours, lines in drawn if lines.cut] == []


def test_a_last_round_ends_without_a_word_on_its_last_turn(window, sit):
    sit()
    run_command(window, "last_round")
    press(window, "+5 +8")
    wait_for(lambda: "after 1 game" in words(window))
    assert ("Bo wins!" in words(window), "Bo scores 8" in words(window)) == (True, False)


def test_a_rematch_that_nobody_played_is_no_game_of_the_evening(window, two_games):
    press(window, "r")
    run_command(window, "logbook")
    wait_for(lambda: window.front.statistics)
    assert ("2 games" in listed(window)[0], len(past_games(window))) == (True, 3)


def saved_long_ago(window, *scores):
    game = replace(entered(Game.new(Rules(rounds=1), ["Ann", "Bo"]), *scores), started=DUSK, seed=1)
    window.store.logbook.save(name := window.store.logbook.new_name(game), game)
    window.start(Open(name))
    return name


def test_a_game_from_an_earlier_day_says_so_and_joins_tonight_when_it_is_finished(launch, window):
    saved_long_ago(window, 5)
    window.close()
    window = launch()
    assert "This game is from March 14, 2026." in words(window) and button(window, "New game…")
    press(window, "+8")
    wait_for(lambda: "after 1 game" in words(window), 10)
    assert ("March 14" in words(window), "Tonight" in words(window)) == (False, True)
    click(window, "Print")
    wait_for(lambda: window.front.printed)
    assert "March 14" not in "".join(texts(window.front.printed.pdf))
    window.back()
    press(window, "r +3 +2")
    wait_for(lambda: "after 2 games" in words(window), 10)
    run_command(window, "logbook")
    wait_for(lambda: window.front.statistics)
    open_past_game(window, past_games(window)[0].name)
    assert "March 14" not in window.front.title()


def test_the_print_shop_has_the_result_that_was_played_last(window):
    for days, last, winner in ((0, 9, "Ann"), (1, 1, "Cy")):
        game = entered(Game.new(Rules(rounds=1), [winner, "Bo"]), 9, 2)
        game = replace(game, started=DUSK + timedelta(days), played=DUSK + timedelta(last), seed=1)
        window.store.logbook.save(window.store.logbook.new_name(game), game)
    window.show_screen("print_shop")
    click(window, "A game or an evening")
    wait_for(lambda: window.front.up_to_date)
    assert "Ann wins!" in texts(window.front.printed.pdf)[0]


def test_a_game_from_today_is_taken_up_without_a_word(launch, window, sit):
    sit()
    window.close()
    assert "This game is from" not in words(launch())


def test_an_old_game_that_is_corrected_stays_on_its_evening(window):
    saved_long_ago(window, 5, 8)
    window.host.act(Correct(0, 0, 9))
    settle()
    click(window, "Standings")
    wait_for(lambda: "1. Ann, 1 win" in words(window), 10)
    assert ("March 14, 2026" in words(window), "Tonight" in words(window)) == (True, False)


def test_practice_leaves_the_standings_as_they_were(window, two_games, sit):
    sit(Rules(rounds=1), ["Bo"])
    press(window, "+12")
    wait_for(lambda: "is practice" in words(window), 10)
    assert "after 2 games" in words(window) and "3. Bo, 4 treasure" in words(window)


def test_a_changed_virtual_score_is_marked_at_the_table_and_on_the_games_page(window):
    start(window, thrown(Rules(rounds=2), 0, 5))
    window.host.act(Correct(0, 0, 12))
    settle()
    assert button(window, "Ann, round 1: 12. Changed or typed in.") and button(window, "Bo, round 1: 5")
    run_command(window, "logbook")
    wait_for(lambda: window.front.statistics)
    open_past_game(window, past_games(window)[0].name)
    assert "A score marked * was changed" in words(window)
    click(window, "Ann, round 1: 12. Changed or typed in.")
    assert "It earns no award or record." in words(window)
