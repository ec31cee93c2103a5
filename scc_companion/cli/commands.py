"""The commands that play and print. Each imports only what it needs."""

import sys
from argparse import Namespace
from pathlib import Path

from scc_companion.cli.console import CommandError, data_folder, say
from scc_companion.game import Game, Player, names
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.storage.files import cannot_write
from scc_companion.storage.open_document import load
from scc_companion.storage.settings import SETTINGS, Table


def open_window(
    data_dir: Path | None, table: Table | None = None, entry: str | None = None, camera: str | None = None
) -> int:
    from scc_companion.app.start import run

    return run(data_folder(data_dir), table, entry, camera)


def play(options: Namespace) -> int:
    from scc_companion.cli.players import chosen_rules, given_names

    players = [Player(name) for name in given_names(options)]
    for level in options.computer:
        name = names.unique(level_name(level), [player.name for player in players])
        players.append(Player(name, computer=level))
    if not players:
        raise CommandError(_("Say who is playing, such as: --players Ann,Bo"))
    entry: str | None = options.entry or ("camera" if options.camera is not None else None)
    if options.camera is not None and entry != "camera":
        raise CommandError(_("--camera goes only with --entry camera."))
    if entry and options.dice == "virtual":
        raise CommandError(_("--entry is for real dice, and cannot go with --dice virtual."))
    named = load(SETTINGS, data_folder(options.data_dir)).named_rules
    game = Game.new(chosen_rules(options, named), players)
    return open_window(
        options.data_dir, Table(game.players, game.rules, options.dice or "real"), entry, options.camera
    )


def read_dice(options: Namespace) -> int:
    from scc_companion.cli.read_dice import run

    return run(options)


def print_sheet(options: Namespace) -> int:
    from scc_companion.cli.printing import run

    return run(options)


def install_desktop(options: Namespace) -> int:
    from scc_companion.ui.platform.desktop import install

    if not sys.platform.startswith("linux"):
        raise CommandError(_("A desktop entry is for Linux only."))
    try:
        say(_("Saved as {file}.").format(file=install()), sys.stdout)
    except OSError as error:
        raise CommandError(cannot_write(error.filename, error)) from None
    return 0
