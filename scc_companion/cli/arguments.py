"""The command line's grammar."""

import argparse
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn, get_args

from scc_companion.game import LEVELS, MAX_ROUNDS, RuleError
from scc_companion.i18n import LANGUAGES, _
from scc_companion.storage.games import default_data_dir
from scc_companion.table.input import WAYS
from scc_companion.version import APP_NAME, __version__

_SEPARATORS = {"semicolon": ";", "tab": "\t", "\\t": "\t"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RuleError(f"{message} (see {self.prog} --help)")

    def choice(self, flag: str, choices: Collection[str], help: str, **more: Any) -> None:
        self.add_argument(flag, type=_word, choices=list(choices), help=help, **more)

    def number(self, flag: str, help: str, **more: Any) -> None:
        self.add_argument(flag, type=int, metavar="N", help=help, **more)

    def switch(self, flag: str, help: str) -> None:
        self.add_argument(flag, action="store_true", help=help)

    def file(self, flag: str, help: str, **more: Any) -> None:
        self.add_argument(flag, type=_path, metavar="FILE", help=help, **more)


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


def _add_sheet_flags(sheet: _Parser) -> None:
    # Imported here, so that the window opens without them.
    from scc_companion.app.sheets import SHEETS
    from scc_companion.classroom.classes import WORKSHEET_LEVELS, Ages

    sheet.choice("sheet", SHEETS, "which sheet")
    sheet.file("--game", "result: a game file, else the latest finished game")
    sheet.choice("--paper", ("a4", "letter"), "as last chosen in the app, or your country's, unless given")
    sheet.add_argument("--ink-saver", action=argparse.BooleanOptionalAction, help="black outlines on white")
    sheet.choice("--part", ("fridge", "certificates", "all"), "evening: all unless given")
    sheet.choice("--lang", LANGUAGES, "the app's unless given")
    sheet.switch("--per-child", "guide, worksheets: one for each name, up to 40")
    sheet.number("--level", "worksheets: 1 to 3; 2 unless given", choices=WORKSHEET_LEVELS)
    sheet.choice("--layout", ("table", "child"), "pad: for the whole table, or for one child")
    sheet.number("--columns", "pad: room for so many without names", default=4)
    sheet.number("--pages", "pad: 1 to 50", default=1)
    sheet.number("--seed", "worksheets: the same number gives the same sheet")
    sheet.switch("--no-answers", "worksheets: leave out the answer key")
    sheet.number("--table-size", "pad, kit, class: tables of up to 2 to 12")
    sheet.choice("--ages", get_args(Ages), "class: 5-7 (adding) unless given, or 9-12 (chance)")
    sheet.add_argument("--class", dest="school_class", metavar="NAME", help="a saved class, instead of names")


def parse(arguments: list[str]) -> argparse.Namespace:
    about = "Ship, Captain, Crew. Without a command: the window, where the last game stopped."
    parser = _Parser("scc-companion", description=about)
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    parser.add_argument("--data-dir", type=_path, metavar="DIR", help="where games and settings are kept")
    parser.set_defaults(data_dir=default_data_dir())
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str) -> _Parser:
        one = subparsers.add_parser(name, help=help, description=help)
        # Suppressed, or its default would overwrite a --data-dir given before the command.
        one.add_argument("--data-dir", type=_path, metavar="DIR", default=argparse.SUPPRESS)
        return one

    play = command("play", "open straight at the table, with the first name to roll")
    sheet = command("print", "write a sheet as a PDF")
    export = command("export", "write the logbook as FILE.xlsx, or else as CSV")
    backup = command("backup", "write all games and settings as one zip file")
    restore = command("restore", "add what a backup holds, and replace nothing")
    read = command("read-dice", "print the dice in photos and videos, as lines of JSON")
    command("install-desktop", "add the app to a Linux desktop's menu")

    columns = "the file's columns of first and last names, or of whole names, by number or heading"
    for one in (play, sheet):
        one.add_argument("--players", action="append", default=[], metavar="NAMES", help="such as Ann,Bo")
        one.file("--players-file", "a text, CSV, .xlsx, .xls or .ods file", action="append", default=[])
        one.add_argument("--name-columns", metavar="3,1", help=columns)
        one.add_argument("--rules", metavar="NAME", help="family (unless given), match, or your house rules")
        one.number("--rounds", f"1 to {MAX_ROUNDS}, instead of the usual number")
    for one in (sheet, export, backup):
        one.add_argument("-o", "--output", type=_output, required=True, metavar="FILE")
    export.add_argument("--separator", type=_separator, metavar="CHAR", help="CSV: ';' or tab for the comma")
    restore.file("file", "a file written by backup")
    read.number("--count", "how many dice to expect", choices=range(1, 21))
    read.add_argument("files", nargs="+", metavar="FILE", help="JPEG, PNG or MP4")
    entries = [name for name, way in WAYS.items() if way.traits.dice == "real"]
    play.choice("--dice", ("real", "virtual"), "real unless given", default="real")
    play.choice("--entry", entries, "how real dice are entered; as last time unless given")
    play.add_argument("--camera", metavar="SOURCE", help="a camera's name or number from 0, or a video file")
    play.choice("--computer", LEVELS, "add an opponent; repeatable", action="append", default=[])
    if "print" in arguments:
        _add_sheet_flags(sheet)
    options, rest = parser.parse_known_args(arguments)
    if rest:
        parser.error(f"not understood: {' '.join(rest)}. Put commas between names, and quotes round spaces")
    if os.path.isfile(options.data_dir):  # noqa: PTH113 (Path.is_file raises on a forbidden folder)
        raise RuleError(_("{file} is a file, and --data-dir needs a folder.").format(file=options.data_dir))
    return options
