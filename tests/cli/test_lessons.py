"""A saved lesson on the command line."""

import shutil
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from scc_companion.classroom.classes import CLASSES
from scc_companion.classroom.lessons import LESSONS, NO_CLASS, Lessons
from tests.documents import load, save
from tests.sheets.samples import texts

SAMPLES, DATA = Path(__file__).parents[1] / "samples", Path("data")


def test_a_lesson_keeps_its_pages_when_the_class_changes_and_a_new_one_has_others(run):
    def printed(flags=""):
        assert run(f"print class --class Otters -o out.pdf {flags}") == (0, "")
        return texts(Path("out.pdf").read_bytes())

    DATA.mkdir(exist_ok=True)
    for name in ("classes", "tallies"):
        shutil.copy(SAMPLES / f"{name}-1.json", DATA / f"{name}.json")
    classes, earlier = load(CLASSES, DATA), load(LESSONS, DATA).latest(NO_CLASS)
    key = classes.key_of("Otters")
    save(LESSONS, DATA, load(LESSONS, DATA).begun(key, "5-7", date(2020, 1, 7))[1])
    first, otters = printed(), classes.classes[key]
    assert printed("--seed 100000 --rules match") != first
    save(CLASSES, DATA, classes.with_class(key, replace(otters, children=otters.children[1:])))
    assert printed() == first
    save(CLASSES, DATA, classes)
    save(LESSONS, DATA, load(LESSONS, DATA).begun(key, "5-7", date(2020, 1, 7))[1])
    assert first != printed() == printed()
    assert load(LESSONS, DATA).latest(NO_CLASS) == earlier


def test_lessons_of_one_day_from_two_computers_all_stay(tmp_path):
    for computer in ("home", "school"):
        first, lessons = Lessons().begun("a", "9-12", date(2026, 1, 5))
        second, lessons = lessons.begun("a", "5-7", date(2026, 1, 5))
        assert sorted(lessons.of("a")) == [first, second]
        save(LESSONS, tmp_path / computer, lessons)
    shutil.copy(tmp_path / "home" / "tallies.json", tmp_path / "school" / "tallies (1).json")
    merged = load(LESSONS, tmp_path / "school").lessons["a"].values()
    assert [lesson.ages for lesson in merged] == ["9-12"] * 4
