"""``print``: one sheet as a PDF, or its first page as a picture."""

import sys
from argparse import Namespace
from dataclasses import replace

from scc_companion import i18n
from scc_companion.app.sheets import SHEETS
from scc_companion.cli.class_printing import with_classroom
from scc_companion.cli.console import CommandError, data_folder, open_document, say, writing
from scc_companion.cli.latest import latest_evening, latest_result
from scc_companion.cli.players import chosen_rules, given_names
from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.people.people import PEOPLE
from scc_companion.sheets.drawing.document import render
from scc_companion.sheets.request import Request, SheetError, local_paper
from scc_companion.storage.files import write_atomically
from scc_companion.storage.games import Logbook, read_game
from scc_companion.storage.settings import SETTINGS, Settings
from scc_companion.voyage.progress import VOYAGES


def run(options: Namespace) -> int:
    logbook = Logbook(data_folder(options.data_dir))
    settings = open_document(SETTINGS, logbook.data_dir).value
    i18n.set_language(
        i18n.best_language([options.lang or "", settings.language or "", *i18n.system_locales()])
    )
    ending = options.output.suffix.lower()
    with writing(options.output, logbook.data_dir):
        if ending not in ("", ".pdf", ".png"):
            refusal = _("A sheet cannot be saved as {ending}. End the file’s name in .pdf or .png.")
            raise CommandError(refusal.format(ending=options.output.suffix))
        try:
            printed = render(_request(options, logbook, settings), only=0 if ending == ".png" else None)
        except SheetError as error:
            raise CommandError(str(error)) from None
        write_atomically(options.output, _png(printed.pdf) if ending == ".png" else printed.pdf)
    for remark in (*printed.warnings, *_idle_flags(options)):
        say(f"scc-companion: {remark}", sys.stderr)
    return 0


def _png(pdf: bytes) -> bytes:
    # Imported here, since a PDF needs no Qt.
    from scc_companion.ui.platform.printing import picture, png

    return png(picture(pdf))


def _request(options: Namespace, logbook: Logbook, settings: Settings) -> Request:
    sheet = SHEETS[options.sheet]
    matters = sheet.options
    file, game = options.game, None
    winners: tuple[int, ...] = ()
    if "game" in matters:
        game, winners = (read_game(file), ()) if file else latest_result(logbook)
    elif file:
        raise CommandError(
            _("Only the result sheet takes a game file, and {file} was given.").format(file=file)
        )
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
        game=game,
        winners=winners,
        evening=latest_evening(logbook) if "evening" in matters else None,
        people=open_document(PEOPLE, logbook.data_dir).value,
    )
    request = with_classroom(request, options, logbook.data_dir)
    if "voyages" in matters:
        voyages = open_document(VOYAGES, logbook.data_dir).value
        latest = tuple(map(Player, voyages.names(request.people)[:1]))
        request = replace(request.with_extra(voyages), players=request.players or latest)
    if options.table_size is not None:
        request = replace(request, table_size=options.table_size, seating=())
    return request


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
