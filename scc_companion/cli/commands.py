"""The commands that play and print. Each imports only what it needs."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from scc_companion import i18n
from scc_companion.cli.console import CommandError, data_folder, say, writing
from scc_companion.game import FAMILY, Game, Player, Rules, names
from scc_companion.game.named_rules import NamedRules, rules_called
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.storage.classes import USUAL_LEVEL
from scc_companion.storage.files import cannot_write, write_atomically
from scc_companion.storage.games import Logbook, read_all, read_game
from scc_companion.storage.people_file import PeopleFile
from scc_companion.storage.settings import Entry, SettingsFile, Table

if TYPE_CHECKING:
    from argparse import Namespace


def _rules(options: "Namespace", named: NamedRules) -> Rules:
    rules = FAMILY if options.rules is None else rules_called(options.rules, named)
    if rules.target and options.rounds is not None:
        raise CommandError(_("A race has no fixed number of rounds, so leave out --rounds."))
    return rules if options.rounds is None else replace(rules, rounds=options.rounds)


def open_window(
    data_dir: Path | None, table: Table | None = None, entry: Entry | None = None, camera: str | None = None
) -> int:
    from scc_companion.ui.shell.app import run

    return run(data_folder(data_dir), table, entry, camera)


def play(options: "Namespace") -> int:
    players = [Player(name) for name in options.players]
    for level in options.computer:
        name = names.unique(level_name(level), [player.name for player in players])
        players.append(Player(name, computer=level))
    if not players:
        raise CommandError(_("Say who is playing, such as: --players Ann,Bo"))
    entry: Entry | None = options.entry or ("camera" if options.camera is not None else None)
    if options.camera is not None and entry != "camera":
        raise CommandError(_("--camera goes only with --entry camera."))
    if entry and options.dice == "virtual":
        raise CommandError(_("--entry is for real dice, and cannot go with --dice virtual."))
    named = SettingsFile(data_folder(options.data_dir)).load().named_rules
    game = Game.new(_rules(options, named), players)
    return open_window(
        options.data_dir, Table(game.players, game.rules, options.dice or "real"), entry, options.camera
    )


def read_dice(options: "Namespace") -> int:
    from scc_companion.cli.read_dice import run

    return run(options)


def print_sheet(options: "Namespace") -> int:
    from scc_companion.cli.evening import latest_evening
    from scc_companion.sheets import SHEETS, Request, SheetError, fresh_seed, local_paper, render
    from scc_companion.storage.voyage_file import VoyageFile

    logbook = Logbook(data_folder(options.data_dir))
    settings = SettingsFile(logbook.data_dir).load()
    i18n.set_language(
        i18n.best_language([options.lang or "", settings.language or "", *i18n.system_locales()])
    )
    file, game = options.game, None
    if "game" in SHEETS[options.sheet].options:
        game = read_game(file) if file else _latest_result(logbook)
    elif file:
        raise CommandError(
            _("Only the result sheet takes a game file, and {file} was given.").format(file=file)
        )
    people, voyages = PeopleFile(logbook.data_dir).load(), VoyageFile(logbook.data_dir).load()
    latest_sailor = voyages.names(people)[:1] if "voyages" in SHEETS[options.sheet].options else []
    request = Request(
        sheet=options.sheet,
        paper=options.paper or settings.paper or local_paper(next(iter(i18n.system_locales()), "")),
        rules=_rules(options, settings.named_rules),
        named_rules=settings.named_rules,
        players=tuple(map(Player, options.players or latest_sailor)),
        columns=options.columns,
        ink_saver=options.ink_saver,
        per_child=options.per_child,
        layout=options.layout or "table",
        pages=options.pages,
        seed=fresh_seed() if options.seed is None else options.seed,
        answers=not options.no_answers,
        level=options.level or USUAL_LEVEL,
        game=game,
        evening=latest_evening(logbook) if "evening" in SHEETS[options.sheet].options else None,
        people=people,
        voyages=voyages,
    )
    try:
        printed = render(request)
    except SheetError as error:
        raise CommandError(str(error)) from None
    with writing(options.output, logbook.data_dir):
        write_atomically(options.output, printed.pdf)
    given = {
        "players": options.players,
        "per_child": options.per_child,
        "layout": options.layout,
        "level": options.level,
        "pages": options.pages != 1,
        "seed": options.seed is not None,
    }
    idle = [key for key, value in given.items() if value and key not in SHEETS[options.sheet].options]
    ignored = _("{option} makes no difference to this sheet.")
    for warning in (
        *printed.warnings,
        *(ignored.format(option=f"--{key.replace('_', '-')}") for key in idle),
    ):
        say(f"scc-companion: {warning}", sys.stderr)
    return 0


def _latest_result(logbook: Logbook) -> Game:
    for _name, game in read_all(logbook.names(), logbook.load, []):
        if game.over:
            return game
    raise CommandError(_("There is no finished game in {folder}.").format(folder=logbook.folder))


def install_desktop(options: "Namespace") -> int:
    from scc_companion.ui.platform.desktop import install

    if not sys.platform.startswith("linux"):
        raise CommandError(_("A desktop entry is for Linux only."))
    try:
        say(_("Saved as {file}.").format(file=install()), sys.stdout)
    except OSError as error:
        raise CommandError(cannot_write(error.filename, error)) from None
    return 0
