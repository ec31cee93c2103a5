import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scc_companion import MATCH, Rules
from scc_companion.ui.services.summaries import gather_evening
from scripts.user import button, click, press, run_command, settle
from tests.ui.helpers import choose, from_menu, scores, type_into, undo, words


def test_a_click_shows_a_turn_and_changes_it_without_disturbing_the_one_in_play(window, sit):
    sit()
    press(window, "65333 643\n 61111 52")
    click(window, "Ann, round 1: 9")
    assert "The dice made 9." in words(window)
    click(window, window.front.corrector.scores.buttons[11])
    assert (window.host.game.totals, window.host.view.visible.typed) == ((11, 0), (5, 2))
    undo(window)
    assert (window.host.game.totals, window.host.view.visible.typed) == ((9, 0), (5, 2))
    assert "Put back: Ann, round 1: 9." in words(window)
    press(window, "42\n")
    assert window.host.game.totals == (9, 4)


def test_a_cell_by_keyboard_after_the_end_takes_only_real_scores(window, sit):
    table = sit(Rules(rounds=2))
    press(window, "+5 +6 +7 +8")
    click(window, "Scores")
    while not table.board.cells[0, 0].hasFocus():
        press(window, "\t")
    press(window, ">\n")
    for wrong in ("1", "13", "x"):
        press(window, f"{wrong}\n")
        assert "0, or 2 to 12" in words(window)
    press(window, "12\n")
    assert (scores(window)["Ann"], "Ann wins!" in words(window)) == ([5, 12], True)


def test_a_correction_ends_a_match_sooner_and_another_reopens_it(window, sit):
    sit(MATCH)
    press(window, "+9+2 +9+2 +2+9 +2+9 61111")
    click(window, "Ann, round 3: 2")
    press(window, "12\n")
    assert "Ann wins!" in words(window)
    assert button(window, "Bo, round 4: 9, not counting")
    click(window, "Ann, round 3: 12")
    press(window, "0\n")
    assert (window.host.game.totals, window.host.view.visible.hand.aboard) == ((2, 2), 1)


def test_an_evening_of_comings_and_goings(window, sit):
    sit(players=["Ann", "Bo", "Cy"])
    press(window, "+2 +3 +4 +5 61111")
    from_menu(window, "Players and seats…")
    screen = window.front
    type_into(screen.rows[0].field, "bo")
    type_into(screen.newcomer, " Di ")
    assert "Two players are called" in words(window)
    type_into(screen.rows[0].field, "Annie")
    screen.newcomer.setFocus()
    press(window, "\n")
    click(window, "Leave the game: Cy")
    for _seat in range(3):
        click(window, "Move Di")
        choose("Move up")
    click(window, "Back to the game")
    assert "Bo’s turn" in words(window)
    press(window, "5466\n")
    from_menu(window, "Skip this turn")
    click(window, "Di, round 1: missed")
    press(window, "7\n")
    assert scores(window) == {"Di": [7, None], "Annie": [2, 5], "Bo": [3, 12], "Cy": [4]}
    from_menu(window, "Way of playing", "Virtual dice")
    press(window, "_")
    assert window.host.game.players[0].turns[2].rolls[0].virtual


def test_half_a_roll_does_not_go_to_the_next_player(window, sit):
    sit()
    press(window, "654")
    from_menu(window, "Skip this turn")
    assert (window.host.game.player.name, window.host.view.visible.typed) == ("Bo", ())


def test_a_tie_names_every_winner_and_can_be_broken(window, sit):
    sit(Rules(rounds=1), ["Ann", "Bo", "Cy"])
    press(window, "+9 +2 +9")
    assert "Ann and Cy share the win!" in words(window)
    click(window, "Tie-break: one round")
    press(window, "+3 +4")
    assert "Cy wins!" in words(window)
    click(window, "Rematch (R)")
    assert list(scores(window)) == ["Bo", "Cy", "Ann"]


def test_a_name_that_was_typed_is_never_dropped_in_silence(window, sit):
    table = sit()
    row = table.board.childAt(60, 30)
    QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=row.plan.name.center().toPoint())
    settle()
    type_into(window.front.newcomer, "ann")
    click(window, "Back to the game")
    assert "Two players are called" in words(window)
    type_into(window.front.newcomer, "Gran")
    press(window, "\x1b")
    assert (window.front, list(scores(window))) == (table, ["Ann", "Bo", "Gran"])


def test_whoever_went_to_bed_is_not_called_to_the_tie_break(window, sit):
    sit(Rules(rounds=1), ["Ann", "Bo", "Cy"])
    press(window, "+9")
    run_command(window, "players")
    settle()
    click(window, "Leave the game: Ann")
    press(window, "\x1b +9 +9")
    click(window, "Tie-break: one round")
    assert list(scores(window)) == ["Bo", "Cy"]


@pytest.mark.parametrize(("same", "standings"), [(True, ["Annie", "Bo"]), (False, ["Ann", "Annie", "Bo"])])
def test_a_new_name_at_the_table_can_be_the_same_person_all_evening(window, sit, same, standings):
    sit(Rules(rounds=1))
    press(window, "+9 +2 r")
    from_menu(window, "Players and seats…")
    type_into(next(one for one in window.front.rows.values() if one.name == "Ann").field, "Annie")
    click(window, "Back to the game")
    assert "Is Annie the same person?" in words(window)
    if same:
        click(window, "Yes, the same")
    press(window, "+2 +8")
    evening = gather_evening(window, None)(lambda done, total: None)
    assert [one.player.name for one in evening.standings] == standings


def test_a_name_typed_in_haste_keeps_its_capital_in_the_standings(window, sit):
    for name in ("Mira", "mira"):
        sit(Rules(rounds=1), [name, "bo"])
        press(window, "+9 +2")
    evening = gather_evening(window, None)(lambda done, total: None)
    assert [one.player.name for one in evening.standings] == ["Mira", "bo"]


def test_the_menus_entries_keep_their_places_during_a_game(window, sit):
    sit()
    seen = []
    for keys in ("", "+5 +6 65411"):
        press(window, keys)
        click(window, "Menu")
        menu = QApplication.activePopupWidget()
        seen.append({action.text(): action.isEnabled() for action in menu.actions()})
        menu.close()
    assert list(seen[0]) == list(seen[1])
    assert [one["Skip this turn"] for one in seen] == [True, False]
