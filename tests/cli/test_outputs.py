import csv
import os
from pathlib import Path

import pytest

from scc_companion import FAMILY
from scripts.samples import fill_logbook, played

WRITERS = ["print result", "export", "backup"]


@pytest.fixture(autouse=True)
def logbook(tmp_path):
    fill_logbook(tmp_path / "data", 2)
    (tmp_path / "g.json").write_bytes(played(FAMILY, ["Ann"], 1).to_json())


def everything():
    return {
        path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and "cache" not in path.parts
    }


def refused(run, line, cause):
    before = everything()
    status, said = run(line)
    assert (status, said.count("\n"), cause in said) == (2, 1, True), said
    assert everything() == before


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_never_destroys_anything(run, command):
    game = next(Path("data/games").iterdir()).name
    Path("protected").write_text("keep")
    Path("protected").chmod(0o444)
    for output, cause in {
        "g.json": "is a saved game",
        f"data/games/{game}": "belongs to the logbook",
        f"data/games/../games/{game}": "belongs to the logbook",
        "data/games/new.json": "belongs to the logbook",
        "data/settings.json": "belongs to the logbook",
        "newdir/": "folder",
        "newdir/.": "folder",
        "protected": "write-protected",
    }.items():
        refused(run, f"{command} -o {output}", cause)
    assert run(f"{command} -o data/beside") == (0, "")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_result_is_not_written_over_its_game(run):
    Path("link.pdf").symlink_to("g.json")
    for output in ("g.json", "link.pdf"):
        refused(run, f"print result --game g.json -o {output}", "is a saved game")


@pytest.mark.parametrize("command", WRITERS)
def test_an_unreadable_logbook_is_not_an_empty_one(run, command):
    Path("good").write_text("keep")
    Path("data/games").rename("elsewhere")
    Path("data/games").write_text("not a folder")
    refused(run, f"{command} -o good", "cannot be read")


@pytest.mark.parametrize("output", ["good.csv", "good.xlsx"])
def test_an_export_in_which_no_game_opens_keeps_the_old_file(run, output):
    for path in (Path(output), *Path("data/games").iterdir()):
        path.write_text("{")
    refused(run, f"export -o {output}", "Nothing was exported")


@pytest.mark.parametrize(
    ("typed", "sign"),
    [("';'", ";"), ("Semicolon", ";"), ("tab", "\t"), (r"'\t'", "\t"), ("'\t'", "\t"), ("\"';'\"", ";")],
)
def test_a_separator_as_people_type_it(run, typed, sign):
    assert run("export -o plain.csv") == run(f"export -o other.csv --separator {typed}") == (0, "")
    plain, other = (Path(name).read_text("utf-8-sig").splitlines() for name in ("plain.csv", "other.csv"))
    assert list(csv.reader(other, delimiter=sign)) == list(csv.reader(plain))


@pytest.mark.parametrize("typed", ["''", "';;'", "'\"'", "5", "semi"])
def test_a_separator_that_cannot_work_is_refused(run, typed):
    refused(run, f"export -o out.csv --separator {typed}", "one sign")


def test_a_backup_is_restored_into_another_folder(run):
    assert run("backup -o all.zip") == run("restore all.zip --data-dir new") == (0, "")
    old, new = ({one.name: one.read_bytes() for one in Path(at, "games").iterdir()} for at in ("data", "new"))
    assert new == old
    refused(run, "restore g.json", "not a backup")
    refused(run, "backup -o all.zip --data-dir mistyped", "no games")


@pytest.mark.parametrize("command", ["play", "print guide -o x.pdf"])
def test_a_name_of_endless_accents_is_refused(run, command):
    status, said = run(f"{command} --players", "e" + "\u0323\u0301" * 1_000_000)
    assert (status, "up to 40" in said) == (2, True)


@pytest.mark.parametrize("file", ["out.csv", "out.xlsx"])
def test_a_mistyped_data_folder_does_not_empty_an_earlier_export(run, file):
    assert run(f"export -o {file}")[0] == 0
    refused(run, f"export -o {file} --data-dir dtaa", "no games in dtaa")


def test_an_empty_logbook_can_be_exported_again_and_again(run):
    assert [run("export -o out.csv --data-dir new")[0] for _time in range(2)] == [0, 0]


def test_a_copy_with_a_short_name_does_not_take_the_place_of_its_game(run):
    run("export -o before.csv")
    Path("data/games/copy.json").write_bytes(next(Path("data/games").iterdir()).read_bytes())
    run("export -o after.csv")
    assert Path("after.csv").read_bytes() == Path("before.csv").read_bytes()


@pytest.mark.parametrize("command", WRITERS)
def test_only_a_backup_replaces_a_backup(run, command):
    assert run("backup -o all.zip") == (0, "")
    if command == "backup":
        assert run("backup -o all.zip") == (0, "")
    else:
        refused(run, f"{command} -o all.zip", "is a backup")
