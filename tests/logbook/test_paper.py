import pytest

from scc_companion import FAMILY, MATCH, Game, Rules
from scc_companion.logbook.paper import Line, Pad, PadError, game_of, read_block


def pad(rules, *lines):
    return Pad(rules, [Line(name, cells) for name, *cells in (line.split(",") for line in lines)])


def test_cells_are_read_as_people_write_them_and_an_empty_line_did_not_play():
    game = game_of(pad(FAMILY, "Ann,x,-,Sunk,6+5, 7 ,１２", "Cy", "Bo,0,,–,O,2,09"))
    assert [[turn.score for turn in player.turns] for player in game.players] == [
        [0, 0, 0, 11, 7, 12],
        [0, None, 0, 0, 2, 9],
    ]
    assert (game.winners, game.ended_early, Game.from_json(game.to_json())) == ((0,), False, game)


def test_empty_last_rounds_end_the_game_early_unless_it_was_won():
    assert game_of(pad(FAMILY, "Ann,7,8", "Bo,9,9")).ended_early
    assert not game_of(pad(MATCH, "Ann,7,8,9", "Bo,2,2,2")).ended_early


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        (pad(FAMILY, "Ann,7", "Bo,7,13"), (1, 2), "Bo, round 2: “13” is not a score"),
        (pad(FAMILY, "Ann,-7"), (0, 1), "“-7” is not a score"),
        (pad(FAMILY, "Ann,7", ",7"), (1, 0), "needs a name"),
        (pad(FAMILY, "Ann,7", "ANN,7"), (1, 0), "Two players are called"),
        (pad(Rules(rounds=1), "Ann, ,7"), (0, 1), "Type the scores"),
        (pad(Rules(rounds=2), "Ann,7,8,15", "Bo,2,2,9"), (1, 2), "Bo has scores after round 2"),
        (pad(MATCH, "Ann,7,7,7", "Bo,2,2,2,9"), (1, 4), "won in round 3"),
    ],
)
def test_a_mistake_is_named_and_placed(typed, place, cause):
    with pytest.raises(PadError, match=cause) as caught:
        game_of(typed)
    assert (caught.value.line, caught.value.place) == place


@pytest.mark.parametrize("players_across", [False, True])
@pytest.mark.parametrize("text", ["Ann Lee\t7\tx\r\nBo\t9\t12\r\n", "Ann Lee\tBo\n\n7\t9\nx\t12"])
def test_a_pasted_table_is_read_either_way_round(text, players_across):
    assert read_block(text, players_across) == [Line("Ann Lee", ["7", "x"]), Line("Bo", ["9", "12"])]


@pytest.mark.parametrize("text", ["Ann\nBo", "Ann\tBo"])
def test_pasted_names_get_a_line_each(text):
    assert read_block(text, True) == [Line("Ann"), Line("Bo")]


@pytest.mark.parametrize(
    "text",
    [
        "Round\tAnn Lee\tBo\n1\t7\t9\n2\tx\t12\nTotal\t7\t21\n",
        "\tAnn Lee\tBo\nRunde 1\t7\t9\nRunde 2\tx\t12",
        "Name\t1\t2\tTotal\nAnn Lee\t7\tx\t7\nBo\t9\t12\t21",
        "Player,R1,R2\nAnn Lee, 7, x\nBo, 9, 12",
        "Ann Lee;Bo\n7;9\nx;12",
    ],
)
def test_a_pasted_table_may_number_its_rounds_and_have_commas(text):
    assert read_block(text, True) == [Line("Ann Lee", ["7", "x"]), Line("Bo", ["9", "12"])]


@pytest.mark.parametrize("text", ["Lee, Ann\nKim, Bo", "Ann\tPlayer 1", "Ann\nPlayer 1"])
def test_pasted_names_are_not_taken_for_headings_or_cells(text):
    assert read_block(text, True) == [Line(name) for name in text.replace("\t", "\n").splitlines()]
