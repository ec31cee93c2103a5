import random

from hypothesis import given
from hypothesis import strategies as st

from scc_companion import FAMILY, MATCH, Game, Player
from scc_companion.session.history import History
from scc_companion.session.moment import Moment
from tests import strategies


@given(strategies.rules, st.integers(0, 10**6))
def test_undo_and_redo_retrace_every_value_and_save_each(rules, seed):
    source, saved = random.Random(seed), []
    values = [strategies.new_game(rules, source)]
    history = History(values[0], saved.append)
    for _move in range(40):
        history.apply(Moment(strategies.any_move(history.moment.game, source)))
        history.save()
        values += [history.moment.game] * (history.moment.game != values[-1])
    assert saved == values[1:]
    for expected in reversed(values[:-1]):
        history.undo()
        history.save()
        assert history.moment.game == saved[-1] == expected
    assert not history.can_undo
    for expected in values[1:]:
        history.redo()
        history.save()
        assert history.moment.game == saved[-1] == expected
    assert not history.can_redo


def test_undo_reaches_back_through_a_game_that_was_opened_from_a_file():
    values = [Game.new(MATCH, ["Ann", "Bo"])]
    for move, *faces in (
        ("roll", 6, 5, 4, 6, 1),
        ("hold", 6),
        ("roll", 2),
        ("keep",),
        ("enter", 7),
        ("skip",),
    ):
        values.append(getattr(values[-1], move)(*faces))
    history = History(values[-1], lambda game: None)
    for expected in reversed(values[:-1]):
        history.undo()
        assert history.moment.game == expected
    assert not history.can_undo


def test_undo_passes_over_the_computer_also_after_opening():
    start = Game.new(FAMILY, [Player("Bosun", computer="bosun"), "Ann"]).roll(6, 5, 4, 6, 6).keep()
    history = History(start.enter(5).roll(6, 5, 4, 6, 6).keep(), lambda game: None)
    history.undo()
    assert (history.moment.game, history.can_undo) == (start, False)
    history.redo()
    assert history.moment.game.totals == (24, 5)
