import random

from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from scc_companion import FAMILY, Game, Rules
from scc_companion.sheets.drawing.document import render
from scc_companion.ui.screens.evening.podium import Podium
from scc_companion.ui.services.summaries import gather_evening
from scripts.user import click, press, start, wait_for
from tests.documents import store_in
from tests.sheets.samples import request_of, texts
from tests.ui.helpers import type_into, words

RACE = Rules(target=50, crew=(1, 2, 3))


def choose_race(window):
    for name in ("House rules", "Race to a total, however many rounds", "Ship, Captain, Crew: 1-2-3"):
        click(window, name)
        QTest.qWait(60)  # The fold is laid out.
    return window.front.rules


def keep_as(window, name):
    type_into(window.front.rules.naming.field, name)
    press(window, "\n")
    QTest.qWait(60)


def test_only_sensible_rules_can_be_reached(window):
    controls, source, seen = choose_race(window).house_rules, random.Random(1), set()
    for _click in range(200):
        source.choice([one for one in controls.findChildren(QAbstractButton) if one.isVisible()]).click()
        rules = window.settings.table.rules
        assert (rules.points_needed or 0) <= rules.rounds
        seen |= {rules.best_cargo, rules.tied_round, bool(rules.target), rules.leader_caps and "capped"}
    assert seen >= {"low", "replay", True, "capped"}


def test_rules_are_named_renamed_changed_and_removed(launch):
    window = launch()
    choose_race(window)
    assert "Find the ship (1)" in words(window)
    keep_as(window, "match")
    assert ("Choose another name" in words(window), window.settings.named_rules) == (True, {})
    keep_as(window, "Opa")
    keep_as(window, "Grandpa’s")
    assert (window.settings.named_rules, window.host.game) == ({"Grandpa’s": RACE}, None)
    click(window, "Total to reach: 50, more")
    click(window, "Keep these rules")
    click(window, "House rules")
    QTest.qWait(60)
    click(window, "Family")
    window.close()

    window = launch()
    assert window.settings.table.rules == FAMILY
    click(window, "Grandpa’s")
    assert window.settings.table.rules == replace(RACE, target=51)
    click(window, "House rules")
    QTest.qWait(60)
    click(window, "Remove these named rules")
    assert window.settings.named_rules == {}


def test_named_rules_are_merged_between_windows(tmp_path):
    first = store_in(tmp_path)
    first.remember(replace(first.settings, named_rules={"Old": RACE}))
    second = store_in(tmp_path)
    second.remember(replace(second.settings, named_rules={"Old": RACE, "Theirs": Rules(rounds=2)}))
    first.remember(replace(first.settings, named_rules={"Ours": Rules(rounds=3)}))
    assert set(store_in(tmp_path).settings.named_rules) == {"Theirs", "Ours"}


def test_the_whole_table_gets_more_rolls_in_one_step(window):
    press(window, "Mia\nDad")
    for name in (
        "For a child: Mia",
        "Rolls per turn: 3, more",
        "House rules",
        "Rolls for everybody: 3, more",
        "Add a computer",
        "Start the game",
    ):
        click(window, name)
        QTest.qWait(60)  # The fold is laid out.
    assert [player.rolls for player in window.host.game.players] == [5, 4, 4]


def test_the_result_says_why_the_sunk_got_a_point(window):
    start(window, Game.new(Rules(scoring="points", rounds=1), ["Ann", "Bo"]))
    press(window, "+0+0")
    assert (
        "Everybody sank in round 1. That is a tie, so each got a point."
        in window.findChild(Podium).line.text()
    )


def test_rules_that_a_changed_set_replaces_can_be_brought_back(window):
    choose_race(window)
    keep_as(window, "Opa")
    click(window, "Total to reach: 50, more")
    click(window, "Keep these rules")
    assert "in place of the earlier ones" in words(window)
    click(window, window.bar.notice.offer)
    assert (window.settings.named_rules, window.settings.table.rules.target) == ({"Opa": RACE}, 51)


def test_a_name_typed_for_the_rules_is_kept_when_the_game_starts(window):
    field = choose_race(window).naming.field
    type_into(field, "Match")
    click(window, "Start the game")
    assert (window.host.game, "Choose another name" in words(window)) == (None, True)
    type_into(field, "Opa")
    click(window, "Start the game")
    assert (window.host.game.rules, window.settings.named_rules) == (RACE, {"Opa": RACE})


def test_tonights_treasure_is_explained_where_low_cargo_is_best(window, sit):
    sit(Rules(scoring="points", rounds=1, best_cargo="low"))
    press(window, "+2 +9")
    wait_for(lambda: "a 2 counts as 12" in words(window))
    evening = gather_evening(window, None)(lambda done, total: None)
    printed = render(request_of(sheet="evening", evening=evening))
    assert ("a 2 counts as 12" in texts(printed.pdf)[0], printed.overflows) == (True, ())
