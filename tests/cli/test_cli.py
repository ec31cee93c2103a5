import configparser
import csv
import shlex
import sys

import pdfplumber
import pytest

from scc_companion import FAMILY, MATCH
from scc_companion.app import start as app
from scc_companion.app.sheets import SHEETS
from scc_companion.storage.games import Logbook
from scc_companion.storage.settings import Settings
from scc_companion.ui.platform import system
from scripts.samples import fill_logbook, played
from tests.documents import store_in


def first_page(path):
    with pdfplumber.open(path) as pdf:
        return pdf.pages[0].extract_text(), round(pdf.pages[0].width)


@pytest.mark.slow
def test_every_sheet_prints(run, tmp_path):
    fill_logbook(tmp_path / "data", 2)
    for sheet in SHEETS:
        assert run(f"print {sheet} -o out.pdf --paper a4") == (0, "")
        assert first_page("out.pdf")[1] == 595


def test_options_as_people_type_them(run):
    assert run("print PAD -o out.pdf --paper ' Letter' --rules Match --players ' Ann ; Łucja,<b>A&B, '") == (
        0,
        "",
    )
    text, width = first_page("out.pdf")
    assert width == 612
    assert all(word in text for word in ("Ann", "Łucja", "<b>A&B", "point"))


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 612), ("de_DE.UTF-8", 595)])
def test_the_paper_follows_the_locale(run, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    run("print guide -o out.pdf")
    assert first_page("out.pdf")[1] == width


@pytest.mark.parametrize("language", ["de", "DE"])
def test_the_language_can_be_chosen(run, language):
    run(f"print guide -o out.pdf --lang {language}")
    assert "Kapitän" in first_page("out.pdf")[0]


def test_an_option_that_does_not_apply_is_pointed_out(run):
    assert run("print adding -o out.pdf --pages 25") == (
        0,
        "scc-companion: --pages makes no difference to this sheet.\n",
    )


def test_the_paper_chosen_in_the_app_comes_before_the_locale(run, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    store_in(tmp_path / "data").remember(Settings(paper="letter"))
    run("print guide -o out.pdf")
    assert first_page("out.pdf")[1] == 612


def test_the_ink_saver_prints_in_black(run):
    run("print rules -o out.pdf --ink-saver")
    with pdfplumber.open("out.pdf") as pdf:
        assert {letter["non_stroking_color"] for letter in pdf.pages[0].chars} == {(0, 0, 0)}


def test_the_export_begins_with_the_oldest_game(run, tmp_path):
    fill_logbook(tmp_path / "data", 3)
    run("export -o out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        started = [row["started"] for row in csv.DictReader(file)]
    assert (started, len(set(started))) == (sorted(started), 3)


def test_a_seed_repeats_a_worksheet(run, tmp_path):
    for name, seed in (("a", 7), ("b", 7), ("c", 8)):
        run(f"print adding -o {name} --seed {seed}")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()


def test_the_result_is_of_a_file_or_else_the_latest_finished_game(run, tmp_path):
    logbook = Logbook(tmp_path / "data")
    for game in (
        played(FAMILY, ["Old"], 1),
        played(FAMILY, ["Newer"], 2),
        played(FAMILY, ["Unfinished"], 3, 2),
    ):
        logbook.save(logbook.new_name(game), game)
    (tmp_path / "other.json").write_bytes(played(FAMILY, ["Other"], 1).to_json())
    for extra, name in (("", "Newer"), ("--game other.json", "Other")):
        assert run(f"print result -o out.pdf {extra}") == (0, "")
        assert name in first_page("out.pdf")[0]


def test_export_names_a_damaged_file_and_goes_on(run, tmp_path):
    fill_logbook(tmp_path / "data", 2)
    (tmp_path / "data" / "games" / "broken.json").write_text("{")
    status, said = run("export -o out.csv")
    assert (status, "broken.json cannot be opened" in said) == (0, True)
    assert (tmp_path / "out.csv").read_text("utf-8-sig").count('"family"') == 30


def test_play_opens_the_table_that_was_asked_for(run, monkeypatch):
    opened = []
    monkeypatch.setattr(
        app, "run", lambda folder, table, entry, camera: opened.append((folder.name, table.new_game())) or 0
    )
    assert (
        run("play --players Red,Bosun --rules MATCH --dice Virtual --computer bosun --computer Admiral")[0]
        == 0
    )
    folder, game = opened[0]
    assert (folder, game.rules, game.dice) == ("data", MATCH, "virtual")
    assert [(one.name, one.computer) for one in game.players] == [
        ("Red", None),
        ("Bosun", None),
        ("Bosun 2", "bosun"),
        ("Admiral", "admiral"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("play", "who is playing"),
        ("play --players A --camera 0 --entry scores", "--entry camera"),
        ("play --players A --dice virtual --entry scores", "real dice"),
        ("play --players A,a", "Two players"),
        ("play --players 1,2,3,4,5,6,7,8,9,10,11,12 --computer bosun", "up to 12"),
        (f"play --players {'x' * 41}", "up to 40"),
        ("print guide", "--output"),
        ("print poster -o x.pdf", "guide"),
        ("print guide -o x.pdf --paper a3", "letter"),
        ("print guide -o x.pdf --lang tlh", "fr"),
        ("print pad -o x.pdf --layout wide", "child"),
        ("print pad -o x.pdf --pages 51", "1 to 50"),
        ("print pad -o x.pdf --rounds 0", "1 to 20"),
        ("print pad -o x.pdf --players Ann Bo", "Bo"),
        ("print guide -o nowhere/x.pdf", "cannot be written"),
        ("print guide -o .", "cannot be written"),
        ("print result -o x.pdf", "no finished game"),
        ("print result -o x.pdf --game gone.json", "gone.json cannot be opened"),
        ("print result -o x.pdf game.json", "not understood: game.json"),
        ("export -o ''", "empty"),
    ],
)
def test_a_wrong_call_gets_one_clear_line(run, tmp_path, line, cause):
    status, said = run(line)
    assert (status, said.count("\n"), cause in said) == (2, 1, True), said
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="Linux only")
class TestLinux:
    def test_the_desktop_entry(self, run, tmp_path, monkeypatch):
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        assert run("install-desktop") == (0, "")
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(tmp_path / "applications" / "scc-companion.desktop")
        assert shlex.split(entry["Desktop Entry"]["Exec"]) == [sys.executable, "-m", "scc_companion"]
        assert (tmp_path / "icons/hicolor/scalable/apps/scc-companion.svg").exists()

    def test_a_missing_library_is_named_by_its_package(self, monkeypatch):
        monkeypatch.setitem(system.WINDOW, "libnot-there.so.1", "libnot-there1")
        assert "libnot-there1" in system.no_window_line("could not load xcb")
