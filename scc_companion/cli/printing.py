"""``print``: one sheet as a PDF."""

import sys
from argparse import Namespace
from dataclasses import replace

from scc_companion import i18n
from scc_companion.classroom.classes import CLASSES, Classes
from scc_companion.classroom.lessons import LESSONS, NO_CLASS
from scc_companion.classroom.tallies import Tallies
from scc_companion.cli.console import CommandError, data_folder, say, writing
from scc_companion.cli.latest import latest_evening, latest_result
from scc_companion.cli.players import chosen_rules, given_names
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.people import PEOPLE
from scc_companion.sheets import SHEETS, Request, SheetError, fresh_seed, local_paper, render
from scc_companion.storage.document import Document, T
from scc_companion.storage.files import write_atomically
from scc_companion.storage.games import Logbook, read_game
from scc_companion.storage.open_document import OpenDocument
from scc_companion.storage.settings import SETTINGS, Settings
from scc_companion.voyage.progress import VOYAGES


def run(options: Namespace) -> int:
    logbook = Logbook(data_folder(options.data_dir))
    settings = _read(SETTINGS, logbook)
    i18n.set_language(
        i18n.best_language([options.lang or "", settings.language or "", *i18n.system_locales()])
    )
    try:
        printed = render(_request(options, logbook, settings))
    except SheetError as error:
        raise CommandError(str(error)) from None
    with writing(options.output, logbook.data_dir):
        write_atomically(options.output, printed.pdf)
    for remark in (*printed.warnings, *_idle_flags(options)):
        say(f"scc-companion: {remark}", sys.stderr)
    return 0


def _read(document: Document[T], logbook: Logbook) -> T:
    opened = OpenDocument(document, logbook.data_dir)
    for problem in opened.problems:
        say(f"scc-companion: {problem}", sys.stderr)
    return opened.value


def _request(options: Namespace, logbook: Logbook, settings: Settings) -> Request:
    matters = SHEETS[options.sheet].options
    file, game = options.game, None
    winners: tuple[int, ...] = ()
    if "game" in matters:
        game, winners = (read_game(file), ()) if file else latest_result(logbook)
    elif file:
        raise CommandError(
            _("Only the result sheet takes a game file, and {file} was given.").format(file=file)
        )
    people, voyages = _read(PEOPLE, logbook), _read(VOYAGES, logbook)
    classes = _read(CLASSES, logbook)
    chosen = None if options.school_class is None else _class_key(options, classes, logbook)
    latest_voyager = voyages.names(people)[:1] if "voyages" in matters else []
    request = Request(
        sheet=options.sheet,
        paper=options.paper or settings.paper or local_paper(next(iter(i18n.system_locales()), "")),
        rules=chosen_rules(options, settings.named_rules),
        named_rules=settings.named_rules,
        players=tuple(map(Player, given_names(options) or latest_voyager)),
        columns=options.columns,
        ink_saver=options.ink_saver,
        per_child=options.per_child,
        pages=options.pages,
        seed=fresh_seed() if options.seed is None else options.seed,
        answers=not options.no_answers,
        game=game,
        winners=winners,
        evening=latest_evening(logbook) if "evening" in matters else None,
        people=people,
        voyages=voyages,
        tallies=_tallies(chosen, classes, logbook) if "tallies" in matters else Tallies(),
    )
    if chosen is not None:
        request = request.for_class(classes.classes[chosen])
    if options.level:
        request = replace(request, level=options.level, levels=())
    if options.table_size is not None:
        request = replace(request, table_size=options.table_size, seating=())
    given = {field: getattr(options, field) for field in ("layout", "ages")}
    return replace(request, **{field: value for field, value in given.items() if value is not None})


def _tallies(chosen: str | None, classes: Classes, logbook: Logbook) -> Tallies:
    """The chosen class's, or else those that were typed last."""
    saved = _read(LESSONS, logbook)
    last = next((key for key in reversed(saved.lessons) if key in classes.classes), NO_CLASS)
    return saved.latest(last if chosen is None else chosen).tallies


def _class_key(options: Namespace, saved: Classes, logbook: Logbook) -> str:
    if options.players or options.players_file:
        raise CommandError(_("A saved class has its own names, so give either --class or names."))
    if (found := saved.key_of(options.school_class)) is not None:
        return found
    known = ", ".join(one.name for one in saved.classes.values())
    if not known:
        raise CommandError(_("No class is saved in {folder}.").format(folder=logbook.data_dir))
    refusal = _("“{value}” is not one of: {choices}.")
    raise CommandError(refusal.format(value=options.school_class, choices=known))


def _idle_flags(options: Namespace) -> list[str]:
    """A remark on each flag that was given in vain."""
    matters = SHEETS[options.sheet].options
    given = {
        "--players": ("players", options.players),
        "--players-file": ("players", options.players_file),
        "--class": ("tallies" if "tallies" in matters else "players", options.school_class),
        "--per-child": ("per_child", options.per_child),
        "--layout": ("layout", options.layout),
        "--level": ("level", options.level),
        "--table-size": ("table_size", options.table_size),
        "--ages": ("ages", options.ages),
        "--pages": ("pages", options.pages != 1),
        "--seed": ("seed", options.seed is not None),
    }
    idle = [flag for flag, (field, value) in given.items() if value and field not in matters]
    remarks = [_("{option} makes no difference to this sheet.").format(option=flag) for flag in idle]
    named = any(value for field, value in given.values() if field == "players")
    if named and {"level", "per_child"} <= matters and not options.per_child:
        remarks.append(_("Add --per-child to give each name a worksheet."))
    return remarks
