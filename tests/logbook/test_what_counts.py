"""The three rules of what counts, in the standings, the awards, the records and on paper."""

import io
import random
from datetime import timedelta

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.game.dice import throw
from scc_companion.game.rewind import step_back
from scc_companion.logbook.awards import awards, feats
from scc_companion.logbook.evening_sentences import champions_line, news_lines
from scc_companion.logbook.evenings import evenings
from scc_companion.logbook.export import rows_of, write_csv
from scc_companion.logbook.person import Profile
from scc_companion.logbook.stats import League
from scc_companion.logbook.summary import as_known, summarise
from scc_companion.people.people import People
from scripts.samples import entered, played
from tests.evenings import DUSK, evening_of, one_round
from tests.sheets.samples import printed_texts

BOSUN = Player("Bosun", computer="bosun")
ALONE = Game.new(Rules(rounds=1), ["Mia", BOSUN])
MIXED = Game.new(Rules(rounds=1), ["Ann", "Bo", BOSUN])


def league_of(*games):
    league = League()
    for game in games:
        league.add(summarise("game", game))
    return league


def records(*games):
    return {feat: record[:2] for feat, record in league_of(*games).records.items()}


def thrown(rules, *scores):
    """Ann and Bo with virtual dice, which make these scores."""
    game = replace(Game.new(rules, ["Ann", "Bo"]), dice="virtual")
    for score in scores:
        if score:
            game = game.roll(6, 5, 4, score // 2, score - score // 2, virtual=True).keep()
        for _roll in range(0 if score else 3):
            game = game.roll(1, 1, 2, 2, 3, virtual=True)
    return game


def test_a_game_belongs_to_the_evening_on_which_it_was_last_played():
    game, week = one_round(Ann=5, Bo=3), timedelta(days=7)
    games = {
        "then": replace(game, started=DUSK - week),
        "resumed": replace(game, started=DUSK - week + timedelta(minutes=9), played=DUSK),
        "rematch": replace(game, started=DUSK + timedelta(minutes=1), played=DUSK + timedelta(minutes=20)),
    }
    found = evenings(summarise(*entry) for entry in games.items())
    assert [([one.name for one in evening.games], evening.started) for evening in found] == [
        (["resumed", "rematch"], DUSK),
        (["then"], DUSK - week),
    ]
    assert all("March 14" in page for page in printed_texts(sheet="result", game=games["resumed"]))
    assert league_of(games["resumed"]).records["best_game"].played == DUSK


def test_practice_wins_no_evening_and_no_record_but_stays_on_the_persons_page():
    games = one_round(Ann=5, Mia=3), entered(ALONE, 9, 2), one_round(Mia=12)
    evening = evening_of(*games)
    assert [(one.player.name, one.wins, one.treasure) for one in evening.standings] == [
        ("Ann", 1, 5),
        ("Mia", 0, 3),
    ]
    assert (evening.finished, records(*games)["best_game"]) == (1, (5, ("Ann",)))
    assert news_lines(evening.news[-1:]) == ["A new personal best for Mia (12)!"]
    assert league_of(*games).careers["mia"].wins == 0
    page = Profile([summarise(str(number), game) for number, game in enumerate(games)], "mia")
    assert (page.games, page.wins, page.best_turn) == (3, 2, 12)
    assert evening_of(*games[1:]) is None


def test_two_spellings_of_one_person_are_practice():
    (game,) = as_known([summarise("", one_round(Mia=5, Mimi=3))], People().merged("Mimi", into="Mia"))
    assert evenings([game])[0].winners() == []


def test_where_a_computer_wins_no_person_does():
    game = entered(MIXED, 5, 3, 12)
    evening = evening_of(game)
    assert [(one.player.name, one.wins) for one in evening.standings] == [("Ann", 0), ("Bo", 0)]
    assert (champions_line(evening), evenings([summarise("", game)])[0].winners()) == (
        "Well sailed, all!",
        [],
    )
    assert records(game) == {"best_game": (5, ("Ann",)), "afloat": (1, ("Ann", "Bo"))}
    assert list(league_of(game).careers) == ["ann", "bo"]


@pytest.mark.parametrize(
    ("game", "certified", "champion"),
    [
        (entered(ALONE, 2, 9), ["Mia"], False),
        (entered(ALONE, 9, 2), ["Mia"], False),
        (entered(MIXED, 5, 3, 12), [], False),
        (entered(MIXED, 12, 3, 12), ["Ann"], True),
    ],
)
def test_certificates_are_for_people(game, certified, champion):
    _result, *pages = printed_texts(sheet="result", game=game)
    assert [page.split("goes to")[1].split()[0] for page in pages] == certified
    assert all(("Champion" in page, "win" in page) == (champion, 0 in game.winners) for page in pages)


def test_an_altered_turn_counts_in_its_game_and_earns_nothing():
    game = thrown(Rules(rounds=3), 3, 2, 0, 2, 4, 0).correct(1, 0, 12)
    assert (game.totals, evening_of(game).standings[0].treasure) == ((19, 4), 19)
    assert records(game) == {"best_game": (4, ("Bo",)), "afloat": (2, ("Bo",))}
    earned = {"perfect", "haul", "dry", "streak", "collector", "leader", "rising", "bounce", "dolphins"}
    assert not earned & feats(game)[0].keys()
    page = Profile([summarise("", game)], "ann")
    assert (page.wins, page.best_turn, page.twelves, page.best_games) == (1, 4, 0, {})
    sheet = printed_texts(sheet="result", game=game)[0]
    assert ("12*" in sheet, sheet.count("*")) == (True, 2)


def test_lowering_a_rivals_score_makes_no_lead_and_no_points_for_the_records():
    assert "margin" not in records(thrown(Rules(rounds=1), 5, 9).correct(0, 1, 0))
    assert "best_game" not in records(thrown(Rules(scoring="points", rounds=1), 5, 9).correct(0, 1, 0))


def test_only_virtual_turns_are_altered_whatever_the_dice_are_later():
    def altered(game):
        return [seat.altered for seat in summarise("", Game.from_json(game.to_json())).seats]

    virtual, real = thrown(FAMILY), Game.new(FAMILY, ["Ann", "Bo"])
    for typed in (virtual.enter(12), virtual.skip().correct(0, 0, 12), thrown(FAMILY, 0).correct(0, 0, 12)):
        assert altered(typed) == altered(replace(typed, dice="real").correct(0, 0, 11)) == [(0,), ()]
    assert altered(thrown(FAMILY, 5).correct(0, 0, 12).correct(0, 0, 5)) == [(), ()]
    assert altered(replace(real.enter(5), dice="virtual").correct(0, 0, 12)) == [(), ()]
    assert step_back(virtual.enter(12)) == virtual


def random_game(source):
    rules = source.choice([Rules(rounds=1), Rules(rounds=3), MATCH, replace(MATCH, best_cargo="low")])
    table = source.sample(["Ann", "Bo", "Cy", "Di", BOSUN], source.randint(1, 4))
    turns = source.choice([None, None, source.randrange(2 * len(table))])
    game = played(rules, table, source.randrange(999), turns)
    if not game.over and game.round and source.random() < 0.5:
        return game.roll(*throw(game)).finish()
    if game.over and source.random() < 0.3:
        return game.correct(0, source.randrange(len(table)), source.choice([0, 12]))
    return game


def test_every_figure_in_an_award_agrees_with_the_standings_beside_it():
    of_scores, seen = {"haul", "bounce", "start", "finale", "echo"}, set()
    # The least treasure that each stands for.
    least = {"perfect": 12, "seven": 7, "streak": 2, "harbour": 2, "dry": 2, "doubles": 2, "quick": 2}
    least |= dict.fromkeys(["alone", "round_best", "matched", "rising", "bold", "steady", "last_roll"], 2)
    for seed in range(400):
        source = random.Random(seed)
        games = [random_game(source) for _game in range(source.randint(1, 3))]
        evening = evening_of(*games, name="0")
        for one in evening.standings:
            (kind, figure), where = one.award, (seed, one)
            seen.add(kind)
            assert not one.player.computer and one.wins <= evening.finished, where
            assert one.treasure >= least.get(kind, 0) * figure, where
            if kind in of_scores:
                worth = min(figure, 14 - figure) if evening.counts_low_cargo else figure
                assert one.treasure >= worth * (1 + (kind == "echo")), where
            expected = {"collector": one.treasure, "crew": len(evening.standings)}
            assert figure == expected.get(kind, figure), where
            assert kind != "dry" or figure <= evening.finished, where
            assert kind != "leader" or one.treasure or any(game.rules.gives_points for game in games), where
        for game in games:
            for seat, (kind, figure) in enumerate(awards(game)):
                assert kind != "collector" or game.rules.gives_points or figure == game.totals[seat], seed
    assert len(seen) > 20 and "collector" in seen


def test_turns_past_the_end_are_not_part_of_a_career():
    league = League()
    league.add(
        summarise("game", entered(Game.new(MATCH, ["Ann", "Bo"]), 9, 2, 3, 8, 9, 2, 11, 7).correct(1, 0, 12))
    )
    assert (league.careers["ann"].turns, league.careers["ann"].scored) == (3, 30)


@pytest.mark.parametrize("name", ["＝SUM(A1)", "＠Ann"])
def test_a_full_width_formula_stays_text_in_a_spreadsheet(name):
    write_csv(file := io.BytesIO(), rows_of("game", Game.new(FAMILY, [name]).enter(5)))
    assert f'"\'{name}"' in file.getvalue().decode()


@pytest.mark.parametrize(
    ("names", "mark"),
    [
        ("MAR1|1 Jan|Sept-2|May 4, 2020|1. März|3 août|2 de enero|DIC24|Okt 3|févr.5|5 PM|1E5|12%|3 €", "'"),
        ("#N/A|#NV|#¡VALOR!|#DIV/0!|TRUE|wahr|Falso|VRAI|'Al", "'"),
        ("May|April|Mars|Mark 2|Jan B|Emma 1|R2D2|O'Neil|Zoë|2Pac", ""),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet_of_any_of_our_languages(names, mark):
    for name in names.split("|"):
        write_csv(file := io.BytesIO(), rows_of("game", Game.new(FAMILY, [name]).enter(5)))
        assert f'"{mark}{name}"' in file.getvalue().decode()
