"""A tied game is shown and printed with the winner of its tie-break."""

import re

import pytest

from scc_companion import Rules
from scripts.user import button, click, open_past_game, press, wait_for
from tests.sheets.samples import texts
from tests.ui.helpers import listed, past_games, shortcut, words


@pytest.fixture
def decided(window, sit):
    """Ann and Cy tie, and tie again, and then Cy wins."""
    sit(Rules(rounds=1), ["Ann", "Bo", "Cy"])
    press(window, "+9 +2 +9")
    for keys in ("0 0", "+3 +4"):
        click(window, "Tie-break: one round")
        press(window, keys)
    return window


def printed(window):
    click(window, "Print")
    wait_for(lambda: window.front.up_to_date)
    return texts(window.front.printed.pdf)


def test_the_result_after_a_tie_break_is_the_whole_games(decided):
    sheet, certificate = printed(decided)
    assert all(word in sheet for word in ("Cy wins!", "Bo", "A tie-break decided it."))
    assert ("Cy" in certificate, "shared" in certificate) == (True, False)


def test_the_logbook_and_the_table_name_the_one_winner(decided):
    shortcut(decided, "Ctrl+L")
    assert [line.split(".")[0] for line in listed(decided)[1:]] == [
        "Cy wins!",
        "Ann and Cy share the win!",
        "Cy wins!",
    ]
    open_past_game(decided, past_games(decided)[-1].name)
    assert "Cy wins! | A tie-break decided it." in words(decided)
    click(decided, "Open at the table")
    wait_for(lambda: "A tie-break decided it." in words(decided))
    assert "Cy wins!" in words(decided)
    with pytest.raises(LookupError):
        button(decided, "Tie-break: one round")
    assert re.findall(r"\d\w\w · \d", words(decided))[-3:] == ["1st · 9", "2nd · 9", "3rd · 2"]
    assert len(printed(decided)) == 2


def test_a_game_is_deleted_and_brought_back_with_its_tie_breaks(decided):
    names = decided.store.names()
    shortcut(decided, "Ctrl+L")
    open_past_game(decided, names[-1])
    click(decided, "Delete")
    assert decided.store.names() == []
    click(decided, decided.bar.notice.offer)
    assert decided.store.names() == names


def test_a_tie_that_stands_is_printed_as_shared(window, sit):
    sit(Rules(rounds=1))
    press(window, "0 0")
    assert "Nobody found a crew." in words(window)
    sheet, *certificates = printed(window)
    assert ("share the win" in sheet, len(certificates)) == (True, 2)
