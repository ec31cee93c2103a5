from datetime import UTC, datetime, timedelta, timezone

from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.game import seating
from scc_companion.logbook.evenings import evenings
from scc_companion.logbook.summary import summarise
from scripts.samples import entered

SEVEN = datetime(2026, 3, 21, 19, tzinfo=UTC)


def begun(name, hours, rules=FAMILY, players=("Ann", "Bo"), zone=UTC):
    started = None if hours is None else (SEVEN + timedelta(hours=hours)).astimezone(zone)
    return summarise(name, replace(Game.new(rules, players), started=started))


def test_an_evening_lasts_while_each_game_begins_within_three_hours_of_the_one_before():
    games = [
        begun("c", 6, players=["Cy"]),
        begun("x", None),
        begun("d", 9.001),
        begun("a", 0),
        begun("y", None),
        begun("b", 3, MATCH, zone=timezone(timedelta(hours=-8))),
    ]
    assert ["".join(game.name for game in one.games) for one in evenings(games)] == ["d", "abc", "x", "y"]
    assert evenings(games)[1].started == SEVEN
    assert evenings([]) == []


def test_the_evening_is_won_by_wins_and_then_treasure_and_a_tie_break_decides_its_game():
    def winners(*games):
        named = (summarise(str(number), replace(game, started=SEVEN)) for number, game in enumerate(games))
        return [seat.name for seat in evenings(named)[0].winners()]

    new = Game.new(Rules(rounds=1), ["Ann", "Bo"])
    tied = entered(new, 7, 7)
    assert winners(entered(new, 3, 2), entered(new, 3, 2), entered(new, 0, 12)) == ["Ann"]
    assert winners(entered(new, 3, 2), entered(new, 0, 12), entered(new, 12)) == ["Bo"]
    assert winners(tied) == ["Ann", "Bo"]
    assert winners(tied, entered(seating.tie_break(tied, "0"), 2, 3)) == ["Bo"]
    assert winners(new) == []


def test_a_tie_break_decides_its_game_also_if_its_winner_is_renamed_in_it():
    tied = entered(Game.new(Rules(rounds=1), ["Ann", "Cy", "Bo"]), 7, 2, 7)
    decider = seating.tie_break(tied, "0")

    def winners(decider):
        named = (summarise(str(n), replace(game, started=SEVEN)) for n, game in enumerate((tied, decider)))
        return [seat.name for seat in evenings(named)[0].results()[0].seats if seat.won]

    assert winners(entered(seating.rename(decider, 1, "Bob"), 2, 3)) == ["Bo"]
    # Somebody who did not tie cannot win the game.
    assert winners(entered(seating.join(decider, Player("Di")), 2, 3, 12)) == ["Ann", "Bo"]
