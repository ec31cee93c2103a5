from scc_companion import MATCH, Rules
from scripts.user import button, click, press, run_command, settle, wait_for
from tests.ui.helpers import choose, message, scores, shortcut, type_into, words


def test_the_last_table_is_one_key_away(launch):
    window = launch()
    click(window, "Match")
    click(window, "Virtual dice")
    press(window, "Ann\nBo\nCy\n")
    click(window, window.front.starter)
    choose("Bo")
    click(window, "Start the game")
    press(window, "000" * 3)
    window.close()

    window = launch()
    press(window, "\n")
    assert (list(scores(window)), window.host.game.rules, window.host.game.dice) == (
        ["Bo", "Cy", "Ann"],
        MATCH,
        "virtual",
    )


def test_blank_and_repeated_names_are_put_right_in_place(window):
    press(window, "Sam\nsam\n")
    assert window.front.roster.rows[1].field.text() == "sam 2"
    assert "There is a sam already" in words(window)
    click(window, "Add a player")
    click(window, "Start the game")
    assert list(scores(window)) == ["Sam", "sam 2", "Player 3"]


def test_a_name_too_long_is_refused_and_kept(window):
    field = window.front.roster.rows[0].field
    type_into(field, "x" * 41)
    click(window, "Start the game")
    assert (window.host.game, field.text(), "up to 40 characters" in words(window)) == (None, "x" * 41, True)


def test_a_thirteenth_player_is_refused(window):
    for _player in range(11):
        click(window, "Add a player")
    assert (len(window.front.roster.rows), "up to 12" in words(window)) == (12, True)


def test_house_rules_are_folded_away_followed_and_remembered(window, qtbot):
    assert "Rounds" not in words(window)
    press(window, "Mia\nDad")
    click(window, "For a child: Mia")
    click(window, "Rolls per turn: 3, more")
    click(window, "House rules")
    qtbot.wait(60)
    for name in (
        "Rounds: 6, fewer",
        "Dice to roll again: Neither",
        "The two dice are: Cargo",
        "Start the game",
    ):
        click(window, name)
    rules = Rules(rounds=5, reroll="none", word="cargo")
    assert window.host.game.rules == window.settings.table.rules == rules
    press(window, "11111 11111 11111 65433")
    assert ("Roll 4 of 4" in words(window), "Well sailed" in message(window)) == (True, True)
    shortcut(window, "F1")
    assert all(line in words(window) for line in ("Mia may roll 4 times", "after 5 rounds", "your cargo"))


def test_a_new_game_never_destroys_the_old_one(window, sit):
    sit()
    press(window, "+9")
    old = window.host.name
    shortcut(window, "Ctrl+N")
    press(window, "\x1b")
    assert window.host.name == old
    shortcut(window, "Ctrl+N")
    click(window, "Start the game")
    assert (window.host.name != old, window.store.logbook.load(old).totals) == (True, (9, 0))


def test_a_computer_can_take_any_seat(window):
    press(window, "Ann\nBo")
    click(window, "Add a computer")
    click(window, "Level: Bosun")
    choose("Admiral")
    click(window, window.front.starter)
    choose("Admiral")
    click(window, "Start the game")
    assert window.host.game.player.computer == "admiral"
    press(window, "\n")
    wait_for(lambda: "Ann’s turn" in words(window))
    assert all(roll.virtual for roll in window.host.game.players[0].turns[0].rolls)


def test_rows_keep_their_columns_with_computers_and_absent_players(window):
    def widths(rows):
        settle()
        return {row.field.width() for row in rows}

    press(window, "Ann\nBo")
    click(window, "Add a computer")
    assert len(widths(window.front.roster.rows)) == 1
    click(window, "Start the game")
    run_command(window, "players")
    settle()
    click(window, "Leave the game: Bo")
    assert window.host.game.players[1].away and len(widths(window.front.rows.values())) == 1


def test_the_match_card_names_its_limit(window):
    assert (MATCH.points_needed, MATCH.rounds) == (3, 5)
    assert button(window, "Match").accessibleDescription() == "First to three of five rounds wins."
