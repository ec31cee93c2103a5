"""The request for a saved lesson's pages."""

from scc_companion.classroom.classes import SchoolClass
from scc_companion.classroom.lessons import Lesson
from scc_companion.classroom.sheets import whole_class
from scc_companion.classroom.worksheet_options import for_class, with_options
from scc_companion.sheets.request import Paper, Request


def lesson_request(lesson: Lesson, school_class: SchoolClass, paper: Paper) -> Request:
    """Nothing of the family's is in it, and ``school_class`` counts only until the lesson is printed."""
    request = Request(sheet=whole_class.SHEET, paper=paper, rules=lesson.rules, ink_saver=lesson.ink_saver)
    request = for_class(request, lesson.printed_for or school_class)
    return with_options(
        request, ages=lesson.ages, seed=lesson.seed, own_mats=lesson.own_mats, own_sums=lesson.own_sums
    )
