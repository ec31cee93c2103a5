import re
import sys

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scc_companion import FAMILY, MATCH, Rules
from scc_companion.app.voyage import learn
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.visible import Phase
from scc_companion.ui.platform.audio import Sounds, Voice
from scripts.user import click, press, run_command, wait_for
from tests.ui.helpers import message, past_games, scores, shortcut, words


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


@pytest.mark.parametrize(
    ("rules", "keeps", "turns"),
    [(FAMILY, False, [5, 4, 0, 11]), (MATCH, True, [5, 8, 0, 7]), (Rules(reroll="none"), False, [5, 0, 7])],
)
def test_following_the_hand_walks_the_whole_lesson(window, sit, tmp_path, monkeypatch, rules, keeps, turns):
    monkeypatch.setattr("scc_companion.ui.screens.table.turn_panel._PIP_MS", 10)
    sit(rules)
    press(window, "+7 61")
    before = files(tmp_path)
    shortcut(window, "F1")
    click(window, "Learn to play")
    screen, said = window.front, []
    while (progress := screen.tutorial.progress) < 1:
        wait_for(lambda: screen.pointers[0].target)
        said.append(message(window))
        press(window, "\b" if screen.view.visible.phase is Phase.ADD else "9")  # A wrong key is never a step.
        assert screen.tutorial.progress == progress
        click(window, screen.pointers[keeps and len(screen.tutorial.pointers) > 1].target)
    assert [turn.score for turn in screen.host.game.players[0].turns] == turns
    assert any("last roll stands" in line for line in said) == (rules.reroll != "none")
    assert any("hold it" in line for line in said) == (rules.reroll == "either")
    assert any(f"your {rules.word}" in line for line in said)
    click(window, "Finish")
    assert (files(tmp_path), window.host.view.visible.typed) == (before, (6, 1))


def test_wrong_taps_in_the_lesson_get_hints_and_it_can_be_left(window):
    run_command(window, "help")
    click(window, "Learn to play")
    press(window, "\n")
    assert message(window) == "Nearly! The space bar rolls the dice. Tap the cup to roll your dice."
    press(window, "_")
    click(window, "2, in the tray")
    assert message(window) == "That is a 2. The ship is a 6."
    press(window, "6_\n_54 9")
    assert "Start at 3" in message(window)
    press(window, "5")
    assert "Pass the dice" in message(window)
    press(window, "\x1b")
    assert (window.bar.title.text(), window.store.names()) == ("A new game", [])


def test_the_switches_are_remembered_by_name(launch, window):
    press(window, "Mia\nGran")
    click(window, "For a child: Mia")
    click(window, "I add it up")
    click(window, "Start the game")
    window.close()
    settings = launch().settings
    assert (settings.child_tasks("MIA"), settings.child_tasks("Gran")) == (
        ChildTasks(adds=True),
        ChildTasks(),
    )


def test_i_find_them_myself(window, sit):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(finds=True)))
    sit()
    press(window, "51123")
    assert window.front.turn_panel.tray.accessibleName() == "This roll As entered:"
    click(window, "5, in the tray")
    assert message(window) == "The 5 doesn’t count without the ship."
    click(window, "None of them")
    press(window, "45663\n")
    assert ("Look again" in message(window), window.host.view.visible.hand.aboard) == (True, 0)
    click(window, "6, in the tray")
    for face, why in (("6", "One ship is enough."), ("4", "The 4 doesn’t count without the captain.")):
        click(window, f"{face}, in the tray")
        assert message(window) == why
    press(window, "54\n 65411")
    assert (scores(window)["Ann"], window.host.view.visible.phase) == ([9], Phase.THROW)


def all_that_shows(window):
    names = (one.accessibleName() for one in window.findChildren(QWidget) if one.isVisible())
    return " ".join([words(window), *(name for name in names if not name.startswith("Answer"))])


@pytest.mark.parametrize("rolls", ["65465", "11111 11111 65465"])
def test_i_add_it_up_hides_the_sum_everywhere_and_costs_nothing(window, sit, qtbot, rolls):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    table = sit(coach=True)
    said = []
    window.speak = said.append
    press(window, rolls)
    click(window, "Answer 9")
    wait_for(lambda: table.turn_panel.places.cargo.dice[1].look.counting == (6, 1))
    assert not re.search(r"\b11\b", f"{all_that_shows(window)} {said}")
    press(window, "11")
    assert "That’s right!" in message(window)
    press(window, "_\n")  # Without a pause, Enter would only end her answer.
    assert scores(window)["Ann"] == [11]


def test_enter_after_a_wrong_answer_does_not_give_the_sum_away(window, sit):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    sit()
    press(window, "65465 9\n 1\n")
    assert window.host.view.visible.phase is Phase.ADD


def test_an_adult_can_skip_the_sum(window, sit):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    sit()
    press(window, "65465")
    click(window, "Skip the sum")
    click(window, "Keep 11")
    assert scores(window)["Ann"] == [11]


def test_sounds_follow_the_turn_and_one_key_mutes_them_for_good(launch, window, sit):
    sit()
    press(window, "61111 5411\n m 65411")
    assert window.heard == ["board", "treasure"]
    window.close()
    assert launch().settings.muted


def test_the_voice_reads_the_table_and_the_lesson(window, sit):
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    window.speaker.voice = Voice(window, ("mock",))
    assert window.speaker.voice.problem() == ""
    spoken = []
    window.speaker.voice.speech.sayingWord.connect(lambda word, *place: spoken.append(word))
    sit()
    window.remember(replace(window.settings, voice=True))
    press(window, "+7")
    wait_for(lambda: "turn" in spoken)
    assert spoken[:3] == ["Ann", "scores", "7"]
    learn(window)
    wait_for(lambda: "example" in spoken)
    press(window, "m_")
    assert not window.speaker.voice.speaking


def test_without_the_libraries_the_app_is_silent_and_the_settings_say_why(window, sit, monkeypatch):
    for module in ("PySide6.QtMultimedia", "PySide6.QtTextToSpeech"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr("scc_companion.ui.platform.system.missing", lambda *groups: ["libpulse0"])
    window.speaker.sounds = Sounds(window)
    window.remember(replace(window.settings, voice=True))
    sit()
    press(window, "65411\n")
    run_command(window, "settings")
    wait_for(lambda: words(window).count("libpulse0") == 2)
    assert scores(window)["Ann"] == [2]


def test_with_virtual_dice_nobody_can_tap_themselves_a_twelve(window, sit):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    table = sit(dice="virtual")
    assert not table.turn_panel.scores.isVisible()
    press(window, "0")
    assert not table.turn_panel.scores.isVisible()


def test_the_logbook_keeps_a_secret_sum_too(window, sit):
    window.remember(window.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    sit()
    press(window, "11111 11111 65465")
    run_command(window, "logbook")
    assert tuple(seat.total for seat in past_games(window)[0].seats) == (0, 0)
