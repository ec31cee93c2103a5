"""What the classroom's flags and files add to a request of ``print``."""

from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec.structs import replace as changed

from scc_companion.classroom.classes import CLASSES, Classes, SchoolClass
from scc_companion.classroom.lessons import LESSONS, NO_CLASS, fresh_seed, shown_tally
from scc_companion.classroom.odds import Tallies
from scc_companion.classroom.sheets import whole_class
from scc_companion.classroom.sheets.whole_class import lesson_request
from scc_companion.classroom.sheets.worksheet import for_class, with_options
from scc_companion.cli.console import open_document, remark
from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.sheets.request import Request
from scc_companion.storage.files import cannot_write
from scc_companion.storage.games import system_time


def with_classroom(request: Request, options: Namespace, folder: Path) -> Request:
    classes, chosen = open_document(CLASSES, folder).value, None
    request = with_options(request, seed=fresh_seed())
    if options.school_class is not None:
        chosen = _class_key(options, classes, folder)
        request = for_class(request, classes.classes[chosen])
        if request.sheet is whole_class.SHEET:
            request = _lesson_pack(request, options, chosen, classes.classes[chosen])
    if "tallies" in request.sheet.options:  # The chosen class's, or else those that were typed last.
        saved = open_document(LESSONS, folder).value
        last = next((key for key in reversed(saved.lessons) if key in classes.classes), NO_CLASS)
        key = last if chosen is None else chosen
        shown = partial(shown_tally, key, saved.latest(key))
        request = request.with_extra(Tallies(shown("crews"), shown("sums")))
    if options.level:
        request = with_options(request, level=options.level, levels=())
    given = {"ages": options.ages, "seed": options.seed, "answers": not options.no_answers}
    return with_options(request, **{field: value for field, value in given.items() if value is not None})


def _lesson_pack(asked: Request, options: Namespace, key: str, school_class: SchoolClass) -> Request:
    """The latest lesson, or a first. It is saved as printed, to give the same pages next time."""
    asked.checked()
    opened = open_document(LESSONS, options.data_dir)
    saved = opened.value
    if not saved.of(key):
        _new, saved = saved.begun(key, school_class.ages, system_time().astimezone().date())
    lesson, lesson_key = saved.latest(key), max(saved.of(key))
    if lesson.printed_for is None:
        opened.change(saved.with_lesson(key, lesson_key, changed(lesson, printed_for=school_class)))
        try:
            opened.write()
        except OSError as error:
            remark(cannot_write(opened.path, error))
    pack = lesson_request(lesson, school_class, asked.paper)
    # A flag counts for this one print, and leaves the lesson as it is.
    rules = asked.rules if options.rules or options.rounds is not None else pack.rules
    ink_saver = pack.ink_saver if options.ink_saver is None else options.ink_saver
    return replace(pack, rules=rules, ink_saver=ink_saver, layout=asked.layout, pages=asked.pages)


def _class_key(options: Namespace, saved: Classes, folder: Path) -> str:
    if options.players or options.players_file:
        raise RuleError(_("A saved class has its own names, so give either --class or names."))
    if (found := saved.key_of(options.school_class)) is not None:
        return found
    known = ", ".join(one.name for one in saved.classes.values())
    if not known:
        raise RuleError(_("No class is saved in {folder}.").format(folder=folder))
    refusal = _("“{value}” is not one of: {choices}.")
    raise RuleError(refusal.format(value=options.school_class, choices=known))
