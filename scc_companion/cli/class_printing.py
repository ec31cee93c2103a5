"""What the classroom's flags and files add to a request of ``print``."""

from argparse import Namespace
from pathlib import Path

from scc_companion.classroom.classes import CLASSES, Classes
from scc_companion.classroom.lessons import LESSONS, NO_CLASS
from scc_companion.classroom.worksheet_options import for_class, fresh_seed, with_options
from scc_companion.cli.console import CommandError, open_document
from scc_companion.i18n import _
from scc_companion.sheets.request import Request


def with_classroom(request: Request, options: Namespace, folder: Path) -> Request:
    classes, chosen = open_document(CLASSES, folder).value, None
    seed = fresh_seed() if options.seed is None else options.seed
    request = with_options(request, seed=seed, answers=not options.no_answers)
    if options.school_class is not None:
        chosen = _class_key(options, classes, folder)
        request = for_class(request, classes.classes[chosen])
    if "tallies" in request.sheet.options:  # The chosen class's, or else those that were typed last.
        saved = open_document(LESSONS, folder).value
        last = next((key for key in reversed(saved.lessons) if key in classes.classes), NO_CLASS)
        request = request.with_extra(saved.latest(last if chosen is None else chosen).tallies)
    if options.level:
        request = with_options(request, level=options.level, levels=())
    return with_options(request, ages=options.ages) if options.ages else request


def _class_key(options: Namespace, saved: Classes, folder: Path) -> str:
    if options.players or options.players_file:
        raise CommandError(_("A saved class has its own names, so give either --class or names."))
    if (found := saved.key_of(options.school_class)) is not None:
        return found
    known = ", ".join(one.name for one in saved.classes.values())
    if not known:
        raise CommandError(_("No class is saved in {folder}.").format(folder=folder))
    refusal = _("“{value}” is not one of: {choices}.")
    raise CommandError(refusal.format(value=options.school_class, choices=known))
