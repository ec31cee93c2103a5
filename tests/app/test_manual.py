"""Every key, command and sheet that the manual names works, and so does each of an earlier release."""

import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from scc_companion import MATCH, Rules, cli
from scc_companion.app.sheets import SHEETS
from scripts.samples import fill_logbook
from scripts.user import click, press, wait_for
from tests.ui.helpers import at_table, scores, shortcut, words

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "\n".join(page.read_text("utf-8") for page in sorted(DOCS.glob("*.md")))
# From the manual of version 1.1.
OLD_KEYS = {"F1", "F10", "F11", *(f"Ctrl+{letter}" for letter in "JKZYNLPSOQ")}
OLD_COMMANDS = {"play", "read-dice", "print", "export", "backup", "restore", "install-desktop"}
OLD_SHEETS = {
    "guide", "pad", "rules", "result", "evening", "map", "kit", "tray",
    "adding", "chance", "lesson-plan", "class", "pooled",
}  # fmt: skip


def first_column(page, heading):
    """The first word of each piece of code in the first column of the table with this heading."""
    table = (DOCS / page).read_text("utf-8").split(f"\n| {heading} |")[1].split("\n\n")[0]
    return {
        word for cell in re.findall(r"^\|(.*?)\|", table, re.M) for word in re.findall(r"`(\w[\w-]*)", cell)
    }


def test_every_shortcut_does_what_the_manual_says(window, sit, answer_dialog, tmp_path, monkeypatch):
    file, ways = tmp_path / "game.json", []
    answer_dialog(file)
    monkeypatch.setattr(window, "choose_way", ways.append)
    sit()
    press(window, "+5")
    outcomes = {
        "Ctrl+Z": lambda: window.host.game.totals == (0, 0),
        "Ctrl+Y": lambda: window.host.game.totals == (5, 0),
        "Ctrl+J": lambda: ways == ["scores"],
        "Ctrl+K": lambda: ways == ["scores", "camera"],
        "Ctrl+S": lambda: wait_for(lambda: "Saved as" in words(window)) or file.exists(),
        "Ctrl+O": lambda: "Saved as" not in words(window) and window.host.game.totals == (5, 0),
        "Ctrl+N": lambda: window.front.title() == "A new game",
        "Ctrl+L": lambda: window.front.title() == "Logbook",
        "Ctrl+P": lambda: window.front.title() == "Print shop",
        "F1": lambda: window.front.title() == "Help",
        "M": lambda: window.settings.muted,
        "F11": window.isFullScreen,
        "F10": lambda: QApplication.activePopupWidget().close(),
        "Ctrl+Q": window.isHidden,
    }
    assert OLD_KEYS | set(re.findall(r"Ctrl\+\w\b|\bF\d+\b", MANUAL)) - {"Ctrl+C", "Ctrl+V"} <= set(outcomes)
    for key, happened in outcomes.items():
        window.activateWindow()
        wait_for(window.isActiveWindow, 5)
        shortcut(window, key)
        assert happened(), key
        if not at_table(window):
            press(window, "\x1b")
            assert at_table(window), key


def test_the_keys_of_a_turn_and_the_rematch(window, sit):
    sit(Rules(rounds=2))
    press(window, "651\b423\n 0 9\n +7")
    assert scores(window) == {"Ann": [5, 9], "Bo": [0, 7]}
    press(window, "r")
    assert not window.host.game.over
    sit(MATCH)
    press(window, "65462 <")
    assert window.host.game.turn.held == (True, False)
    sit(dice="virtual")
    press(window, "_")
    assert len(window.host.game.players[0].turns[0].rolls) == 1


@pytest.mark.parametrize("path", sorted(set(re.findall(r"\*\*Menu → ([^*\n]+)\*\*", MANUAL))))
def test_every_way_through_the_menu_is_there(window, sit, path):
    sit()
    click(window, "Menu")
    menu = top = QApplication.activePopupWidget()
    for label in path.split(" → "):
        entries = {action.text().rstrip("…"): action for action in menu.actions()}
        assert entries[label].isEnabled()
        menu = next((one for one in menu.findChildren(type(top)) if one.title() == label), None)
    top.close()


@pytest.mark.parametrize("command", sorted(OLD_COMMANDS | first_column("reference.md", "`scc-companion`")))
def test_every_command_is_known(command, capsys):
    with pytest.raises(SystemExit) as ending:
        cli.main([command, "--help"])
    assert ending.value.code == 0 and command in capsys.readouterr().out


def test_every_sheet_is_known():
    assert OLD_SHEETS <= first_column("printing.md", "Sheet") == set(SHEETS)


@pytest.mark.parametrize("sheet", sorted(OLD_SHEETS - {"pooled"}))  # It needs a class's tallies.
def test_every_sheet_prints(sheet, tmp_path):
    fill_logbook(tmp_path, 1, ["Ann", "Bo"])
    output = tmp_path / "sheet.pdf"
    names = [] if sheet in ("result", "evening", "tray", "lesson-plan") else ["--players", "Ann,Bo"]
    assert cli.main(["--data-dir", str(tmp_path), "print", sheet, "-o", str(output), *names]) == 0
    assert output.read_bytes().startswith(b"%PDF")
