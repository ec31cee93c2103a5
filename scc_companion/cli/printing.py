"""``print``: one sheet as a PDF, or its first page as a picture."""

from argparse import Namespace
from dataclasses import replace

from scc_companion import i18n
from scc_companion.app.sheets import SHEETS
from scc_companion.cli.class_printing import with_classroom
from scc_companion.cli.console import open_document, remark
from scc_companion.cli.players import chosen_rules, given_names
from scc_companion.game import Player, RuleError
from scc_companion.i18n import _
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.evenings import latest_outcome
from scc_companion.logbook.summary import as_known
from scc_companion.logbook.tonight import tonight
from scc_companion.people.people import PEOPLE
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Request, local_paper
from scc_companion.storage.files import write_atomically, writing
from scc_companion.storage.games import Logbook, read_game
from scc_companion.storage.outputs import check_output
from scc_companion.storage.settings import SETTINGS, Settings
from scc_companion.voyage.progress import VOYAGES


def print_sheet(options: Namespace) -> None:
    settings, output = open_document(SETTINGS, options.data_dir).value, options.output
    languages = [options.lang or "", settings.language or "", *i18n.system_locales()]
    i18n.set_language(i18n.best_language(languages))
    with writing(output):
        check_output(output, options.data_dir)
        if (ending := output.suffix.lower()) not in ("", ".pdf", ".png"):
            refusal = _("A sheet cannot be saved as {ending}. End the file’s name in .pdf or .png.")
            raise RuleError(refusal.format(ending=output.suffix))
        printed = render(_request(options, settings), only=0 if ending == ".png" else None)
        data = printed.pdf
        if ending == ".png":
            from scc_companion.ui.platform.printing import png  # A PDF needs no Qt.

            data = png(data)
        write_atomically(output, data)
    remark(*printed.warnings, *_idle_flags(options))


def _request(options: Namespace, settings: Settings) -> Request:
    sheet, folder = SHEETS[options.sheet], options.data_dir
    if options.game and "game" not in sheet.options:
        refusal = _("Only the result sheet takes a game file, and {file} was given.")
        raise RuleError(refusal.format(file=options.game))
    request = Request(
        sheet=sheet,
        paper=options.paper or settings.paper or local_paper(next(iter(i18n.system_locales()), "")),
        rules=chosen_rules(options, settings.named_rules),
        named_rules=settings.named_rules,
        players=tuple(map(Player, given_names(options, in_class=options.sheet == "class"))),
        columns=options.columns,
        ink_saver=sheet.to_colour_in if options.ink_saver is None else options.ink_saver,
        part=options.part or "all",
        per_child=options.per_child,
        layout=options.layout or "table",
        pages=options.pages,
        game=options.game and read_game(options.game),
        people=open_document(PEOPLE, folder).value,
    )
    if {"game", "evening"} & sheet.options and not options.game:
        request = _with_latest(request, Logbook(folder))
    request = with_classroom(request, options, folder)
    if "voyages" in sheet.options:
        voyages = open_document(VOYAGES, folder).value
        latest = tuple(map(Player, voyages.names(request.people)[:1]))
        request = replace(request.with_extra(voyages), players=request.players or latest)
    if options.table_size is not None:
        request = replace(request, table_size=options.table_size, seating=())
    return request


def _with_latest(request: Request, logbook: Logbook) -> Request:
    """With the latest finished game, or the latest evening with one that was not practice."""
    games = as_known(summaries(logbook, logbook.names(), {}, [], lambda done, total: None), request.people)
    if not (result := latest_outcome(games, logbook.load)):
        raise RuleError(_("There is no finished game in {folder}.").format(folder=logbook.folder))
    if "game" in request.sheet.options:
        return replace(request, game=result.game, winners=result.winners)
    if not (evening := tonight(games, None, logbook.load)):
        raise RuleError(_("There is no evening to print. Finish a game of two or more people first."))
    return replace(request, evening=evening)


def _idle_flags(options: Namespace) -> list[str]:
    """A remark on each flag that was given in vain."""
    matters = SHEETS[options.sheet].options
    given = {
        "--players": ("players", options.players),
        "--players-file": ("players", options.players_file),
        "--class": ("tallies" if "tallies" in matters else "players", options.school_class),
        "--per-child": ("own_sheets" if "own_sheets" in matters else "per_child", options.per_child),
        "--layout": ("layout", options.layout),
        "--part": ("evening", options.part),
        "--level": ("level", options.level),
        "--table-size": ("table_size", options.table_size),
        "--ages": ("ages", options.ages),
        "--pages": ("pages", options.pages != 1),
        "--seed": ("seed", options.seed is not None),
    }
    idle = [flag for flag, (field, value) in given.items() if value and field not in matters]
    remarks = [_("{option} makes no difference to this sheet.").format(option=flag) for flag in idle]
    named = any(value for field, value in given.values() if field == "players")
    if named and "own_sheets" in matters and not options.per_child:
        remarks.append(_("Add --per-child to give each name a worksheet."))
    return remarks
