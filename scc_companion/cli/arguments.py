"""The command line's grammar."""

import argparse
import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NoReturn, get_args

from scc_companion.cli import commands, logbook
from scc_companion.cli.console import CommandError
from scc_companion.game import LEVELS, MAX_ROUNDS
from scc_companion.i18n import LANGUAGES
from scc_companion.table.input import WAYS
from scc_companion.version import APP_NAME, __version__

_SEPARATORS = {"semicolon": ";", "tab": "\t", "\\t": "\t"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def _word(text: str) -> str:
    return text.strip().lower()


def _path(text: str) -> Path:
    if text.strip() in ("", "-"):
        raise argparse.ArgumentTypeError("the path is empty: give a file's name")
    try:
        return Path(text).expanduser()
    except RuntimeError:  # ~nobody-of-that-name
        return Path(text)


def _output(text: str) -> Path:
    path = _path(text)
    # Path forgets a slash at the end. A folder that exists is refused when it is written.
    if os.path.basename(text) in ("", ".") and not os.path.isdir(path):  # noqa: PTH112, PTH119
        raise argparse.ArgumentTypeError(f"{text} is a folder's name: add a file's name to it")
    return path


def _separator(text: str) -> str:
    sign = _SEPARATORS.get(_word(text).strip("'\""), text.strip().strip("'\"") or text)
    if len(sign) != 1 or sign.isalnum() or sign in '"\r\n' or not (sign.isprintable() or sign == "\t"):
        raise argparse.ArgumentTypeError("give one sign, such as ';', or semicolon or tab")
    return sign


def _choice(parser: argparse.ArgumentParser, flag: str, choices: Collection[str], help: str) -> None:
    parser.add_argument(flag, type=_word, choices=list(choices), help=help)


def _add_sheet_flags(sheet: argparse.ArgumentParser) -> None:
    # Imported here, so that the window opens without them.
    from scc_companion.app.sheets import SHEETS
    from scc_companion.classroom.classes import WORKSHEET_LEVELS, Ages

    _choice(sheet, "sheet", SHEETS, "which sheet")
    sheet.add_argument(
        "--game", type=_path, metavar="FILE", help="result: a game file, else the latest finished game"
    )
    _choice(sheet, "--paper", ("a4", "letter"), "as last chosen in the app, or your country's, unless given")
    sheet.add_argument(
        "--ink-saver", action=argparse.BooleanOptionalAction, help="black outlines on white, as the map has"
    )
    _choice(sheet, "--part", ("fridge", "certificates", "all"), "evening: all unless given")
    _choice(sheet, "--lang", LANGUAGES, "the app's unless given")
    sheet.add_argument(
        "--per-child", action="store_true", help="guide, worksheets: one for each name, up to 40"
    )
    sheet.add_argument("--level", type=int, choices=WORKSHEET_LEVELS, help="worksheets: 2 unless given")
    _choice(sheet, "--layout", ("table", "child"), "pad: for the whole table, or for one child")
    sheet.add_argument(
        "--columns", type=int, default=4, metavar="N", help="pad: room for so many without names"
    )
    sheet.add_argument("--pages", type=int, default=1, metavar="N", help="pad: 1 to 50")
    sheet.add_argument(
        "--seed", type=int, metavar="N", help="worksheets: the same number gives the same sheet"
    )
    sheet.add_argument("--no-answers", action="store_true", help="worksheets: leave out the answer key")
    sheet.add_argument("--table-size", type=int, metavar="N", help="pad, kit, class: tables of up to 2 to 12")
    _choice(sheet, "--ages", get_args(Ages), "class: 5-7 (adding) unless given, or 9-12 (chance)")
    sheet.add_argument("--class", dest="school_class", metavar="NAME", help="a saved class, instead of names")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="scc-companion",
        description="Ship, Captain, Crew. Without a command: the window, where the last game stopped.",
    )
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    parser.add_argument("--data-dir", type=_path, metavar="DIR", help="where games and settings are kept")
    parser.set_defaults(run=lambda options: commands.open_window(options.data_dir))
    subparsers = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], help: str) -> argparse.ArgumentParser:
        made = subparsers.add_parser(name, help=help, description=help)
        # Suppressed, or its default would overwrite a --data-dir given before the command.
        made.add_argument("--data-dir", type=_path, metavar="DIR", default=argparse.SUPPRESS, help="as above")
        made.set_defaults(run=run)
        return made

    play = command("play", commands.play, "open straight at the table, with the first name to roll")
    sheet = command("print", commands.print_sheet, "write a sheet as a PDF")
    export = command("export", logbook.export, "write the logbook as FILE.xlsx, or else as CSV")
    backup = command("backup", logbook.backup, "write all games and settings as one zip file")
    restore = command("restore", logbook.restore, "add what a backup holds, and replace nothing")
    read = command("read-dice", commands.read_dice, "print the dice in photos and videos, as lines of JSON")
    command("install-desktop", commands.install_desktop, "add the app to a Linux desktop's menu")

    for one in (play, sheet):
        one.add_argument("--players", action="append", default=[], metavar="NAMES", help="such as Ann,Bo")
        one.add_argument(
            "--players-file",
            type=_path,
            action="append",
            default=[],
            metavar="FILE",
            help="names in a text, CSV, .xlsx, .xls or .ods file",
        )
        one.add_argument(
            "--name-columns",
            metavar="3,1",
            help="the file's columns of first and last names, or of whole names, by number or heading",
        )
        one.add_argument(
            "--rules", metavar="NAME", help="family (unless given), match, or the name of your house rules"
        )
        one.add_argument(
            "--rounds", type=int, metavar="N", help=f"1 to {MAX_ROUNDS}, instead of the usual number"
        )
    for one in (sheet, export, backup):
        one.add_argument("-o", "--output", type=_output, required=True, metavar="FILE")
    export.add_argument(
        "--separator", type=_separator, metavar="CHAR", help="CSV: such as ';' or tab; a comma unless given"
    )
    restore.add_argument("file", type=_path, metavar="FILE", help="a file written by backup")

    _choice(play, "--dice", ("real", "virtual"), "real unless given")
    _choice(
        play,
        "--entry",
        [name for name, way in WAYS.items() if way.traits.dice == "real"],
        "how real dice are entered; as last time unless given",
    )
    play.add_argument("--camera", metavar="SOURCE", help="a camera's name or number from 0, or a video file")
    read.add_argument("--count", type=int, choices=range(1, 21), metavar="N", help="how many dice to expect")
    read.add_argument("files", nargs="+", metavar="FILE", help="JPEG, PNG or MP4")
    play.add_argument(
        "--computer",
        type=_word,
        choices=LEVELS,
        action="append",
        default=[],
        help="add an opponent; repeatable",
    )

    if "print" in arguments:
        _add_sheet_flags(sheet)
    options, rest = parser.parse_known_args(arguments)
    if rest:
        parser.error(f"not understood: {' '.join(rest)}. Put commas between names, and quotes round spaces")
    return options
