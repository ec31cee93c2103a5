import json

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Player, RuleError
from scc_companion.game.dice import throw
from scc_companion.people.people import PEOPLE
from scc_companion.people.stored import people_in
from scc_companion.storage.settings import Table
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scc_companion.voyage.islands import ISLANDS, voyager_seat
from scc_companion.voyage.progress import ISLAND_KEYS, REWARDS, STARS
from scc_companion.voyage.quick_game import quick_start
from scc_companion.voyage.visit import Stage, Visit
from scc_companion.voyage.voyagers import begin_voyage, change_progress, progress_of
from scripts.headless import headless_host, type_keys
from scripts.voyage_length import next_move, play_out
from tests import edits


@pytest.fixture
def family(tmp_path):
    return headless_host(tmp_path)


def visit_to(family, key, seed=0, stage=None):
    """Mia's visit, after the islands before it."""
    for earlier in ISLAND_KEYS[: ISLAND_KEYS.index(key)]:
        change_progress(family.store, "Mia", lambda one, key=earlier: one.with_island(key, played=True))
    visit = Visit(family.store, family.runtime, "Mia", key, seed)
    if stage:
        visit.begin(stage)
    return visit


def follow_the_example(visit):
    while visit.host.view.visible.phase is not Phase.OVER:
        visit.host.act((visit.host.view.tutorial.pointers or [actions.Cancel()])[0])


def answer_riddles(visit):
    """She tries the answers from the left. Returns whether each first try was right."""
    at_once = []
    while visit.stage is Stage.RIDDLES:
        asked = visit.riddle
        for option in range(asked.correct + 1):
            visit.go_on()
            assert (visit.riddle, visit.solved) == (asked, False)
            visit.answer(option)
            assert visit.solved == (option == asked.correct)
        at_once.append(len(visit.tried) == 1)
        visit.go_on()
    return at_once


def sail(family, key, seed):
    """A whole visit."""
    visit, stages = Visit(family.store, family.runtime, "Mia", key, seed), []
    stages.append(visit.stage)
    visit.on_change = lambda: stages.append(visit.stage)
    before = progress_of(family.store, "Mia")
    follow_the_example(visit)
    after = progress_of(family.store, "Mia")
    assert (after.treasure, after.star_count) == (before.treasure, before.star_count + (key == "lesson"))
    visit.go_on()
    answers = answer_riddles(visit)
    visit.go_on()
    play_out(visit)
    game = visit.host.game
    visit.go_on()
    assert list(dict.fromkeys(stages)) == [Stage.IDEA, Stage.RIDDLES, Stage.GAME, Stage.RESULT]
    return answers, visit.result, game


def test_the_whole_voyage_with_wrong_answers_and_lost_games_leaves_the_family_alone(family, tmp_path):
    family.act(actions.StartAt(Table((Player("Ann"), Player("Mia")))))
    family.act(actions.Score(9))

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*.json*") if path.name != "voyage.json"}

    before, view, results, answers = files(), family.view, [], []
    for seed, (key, later) in enumerate(zip(ISLAND_KEYS, [*ISLAND_KEYS[1:], None], strict=True)):
        if later:
            with pytest.raises(RuleError, match="before this one"):
                Visit(family.store, family.runtime, "Mia", later)
        given, result, game = sail(family, key, seed)
        have = {"played": True, "riddles": True, "won": result.won}
        assert (
            result.new_stars == progress_of(family.store, "Mia").stars(key) == tuple(filter(have.get, STARS))
        )
        assert result.opened == later
        assert result.won == (voyager_seat(game) in game.winners)
        assert len(game.standings.by_round) in ((2, 3, 4) if key == "race" else (3, 4))
        results.append(result)
        answers += given
    assert {one.won for one in results} == set(answers) == {True, False}
    progress = progress_of(headless_host(tmp_path).store, "mia")
    assert progress.treasure == sum(one.treasure for one in results) > 0
    assert sorted(new for one in results for new in one.new_rewards) == sorted(progress.earned)
    assert files() == before and family.view is view and family.runtime.clock.idle


@pytest.mark.slow
def test_every_star_and_reward_can_be_earned_by_coming_back(family):
    for key in ISLAND_KEYS:
        for seed in range(40):
            visit = Visit(family.store, family.runtime, "Mia", key, seed)
            stars = progress_of(family.store, "Mia").stars(key)
            if "riddles" not in stars:
                visit.begin(Stage.RIDDLES)
                answer_riddles(visit)
            if "won" not in stars:
                visit.begin(Stage.GAME)
                play_out(visit)
            visit.close()
    progress = progress_of(family.store, "Mia")
    assert (progress.star_count, progress.earned, progress.next_rewards) == (24, REWARDS, {})


def test_the_lesson_alone_opens_the_next_island_and_earns_a_sail(family):
    follow_the_example(visit_to(family, "lesson"))
    progress = progress_of(family.store, "Mia")
    assert (progress.next_island, progress.owns("sail", "stripes")) == ("adding", True)


def test_riddles_get_harder_when_right_and_easier_when_wrong_at_the_first_try(family):
    visit, level, moves = visit_to(family, "adding"), 1, set()
    for _ in range(15):
        if visit.stage is not Stage.RIDDLES:
            visit.begin(Stage.RIDDLES)
        assert len(visit.riddle.options) == level + 1
        visit.answer(99)
        visit.answer(0)
        visit.answer(visit.riddle.correct)
        moves.add((level, level := min(level + 1, 3) if len(visit.tried) == 1 else max(level - 1, 1)))
        visit.go_on()
    assert {(1, 2), (2, 1)} <= moves


@pytest.mark.parametrize("key", ["adding", "admiral"])
def test_a_half_played_game_is_picked_up_after_a_kill_and_a_rename(family, tmp_path, key):
    visit = visit_to(family, key, stage=Stage.GAME)
    while visit.host.game.round < 2:
        computer = visit.host.view.visible.player.computer
        visit.host.act(actions.Go() if computer else next_move(visit.host.view.visible)[0])
        family.runtime.clock.advance(1)
    game, again = visit.host.game, headless_host(tmp_path)
    again.store.change(PEOPLE, people_in(again.store).renamed("Mia", "Amelia"))
    resumed = Visit(again.store, again.runtime, "Amelia", key)
    seat = voyager_seat(game)
    assert resumed.stage is Stage.GAME
    assert resumed.host.game == game.with_player(seat, replace(game.players[seat], name="Amelia"))
    play_out(resumed)
    treasure = progress_of(again.store, "Mia").treasure
    resumed.host.refresh()
    third = headless_host(tmp_path)
    assert progress_of(third.store, "Amelia").treasure == treasure > 0
    assert Visit(third.store, third.runtime, "Mia", key).stage is Stage.IDEA


@pytest.mark.parametrize(
    "damage", [{"rules": {"rounds": 1}}, {"players": []}, {"seed": None}, {"format": 99}, {"players": 7}]
)
def test_a_damaged_half_played_game_gives_way_to_a_new_one(family, tmp_path, damage):
    visit_to(family, "adding", stage=Stage.GAME).host.act(actions.Roll())
    document = json.loads((path := tmp_path / "voyage.json").read_text())
    document["sailors"]["mia"]["islands"]["adding"]["game"] |= damage
    path.write_text(json.dumps(document))
    again = headless_host(tmp_path)
    assert Visit(again.store, again.runtime, "Mia", "adding").stage is Stage.IDEA


@pytest.mark.parametrize(
    "action",
    [
        actions.Score(12),
        actions.Undo(),
        actions.Skip(),
        actions.Correct(0, 0, 12),
        edits.options(dice="real"),
        actions.HandOver(1),
        edits.join("Bo"),
        actions.Rematch(),
    ],
    ids=lambda action: type(action).__name__,
)
def test_only_the_dice_decide_an_islands_game(family, action):
    host = visit_to(family, "keep_or_roll", stage=Stage.GAME).host
    fair = throw(host.game)
    host.act(actions.Roll())
    family.runtime.clock.advance(2)
    game = host.game
    assert game.turn.rolls[0].faces == fair and host.view.visible.phase is Phase.THROW
    assert "every roll stands" in host.act(action)
    type_keys(host, "+12\n\b")
    assert (host.game, family.store.names(), host.view.can_undo) == (game, [], False)


def test_every_sum_can_be_typed_and_adding_never_asks_keep_or_roll(family):
    sums = set()
    for seed in range(9):
        host = visit_to(family, "adding", seed, Stage.GAME).host
        while (visible := host.view.visible).phase is not Phase.OVER:
            assert not (visible.phase is Phase.THROW and visible.hand.cargo)
            if visible.phase is Phase.ADD:
                sums.add(total := sum(visible.hand.cargo))
                type_keys(host, str(total))
                assert host.view.visible.phase is Phase.REST
            else:
                host.act(actions.Go() if visible.player.computer else next_move(visible)[0])
                family.runtime.clock.advance(1)
    assert min(sums) < 10 <= max(sums)


def test_a_child_with_the_islanders_name_can_play(family):
    visit = Visit(family.store, family.runtime, "pepi", "lesson")
    visit.begin(Stage.GAME)
    assert [one.name for one in visit.host.game.players] == ["pepi", "Pepi 2"]


@pytest.mark.parametrize(
    ("furthest", "rules"),
    [("lesson", FAMILY), ("holding", ISLANDS["holding"].rules), ("admiral", MATCH), (None, FAMILY)],
)
def test_a_quick_game_is_by_the_rules_that_she_knows(family, furthest, rules):
    begin_voyage(family.store, "Mia")
    if furthest:
        change_progress(family.store, "Mia", lambda one: one.with_island(furthest, played=True))
    table = Table((Player("Grandad"), Player("mia", rolls=4)), MATCH)
    family.act(quick_start(family.store, table))
    assert (family.game.rules, family.game.players[0].name, family.game.players[0].rolls) == (rules, "mia", 4)
    begin_voyage(family.store, "Leo")
    family.act(quick_start(family.store, table))
    assert (family.game.rules, family.game.players[0].name) == (FAMILY, "Leo")


@pytest.mark.parametrize("name", ["Mia", "Leo", "Grandad", "Zoë"])
def test_her_ship_has_the_same_colour_in_a_quick_game_as_on_the_voyage(family, name):
    family.act(quick_start(family.store, Table((Player(name, token=1), Player("Bo")))))
    visit = Visit(family.store, family.runtime, name, "lesson")
    visit.begin(Stage.GAME)
    assert [one.token for one in family.game.players] == [one.token for one in visit.host.game.players]
