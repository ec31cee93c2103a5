"""The names and the rules that ``play`` and ``print`` are given."""

import sys
from argparse import Namespace

from msgspec.structs import replace

from scc_companion.cli.console import open_document, remark, say
from scc_companion.game import FAMILY, Game, Player, RuleError, Rules
from scc_companion.game.named_rules import NamedRules, rules_called
from scc_companion.game.names import person_key, unique
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.people.name_lists.choice import (
    Choice,
    Name,
    Role,
    children_rows,
    first_choice,
    names,
    short_names,
)
from scc_companion.people.name_lists.tables import NameTable, read_table
from scc_companion.people.name_lists.text import read_text, table_from_text
from scc_companion.people.name_lists.text import remark as remark_on
from scc_companion.storage.settings import SETTINGS, Table


def table_and_entry(options: Namespace) -> tuple[Table, str | None]:
    """What ``play`` asks for."""
    players = [Player(name) for name in given_names(options)]
    for level in options.computer:
        players.append(Player(unique(level_name(level), [one.name for one in players]), computer=level))
    if not players:
        raise RuleError(_("Say who is playing, such as: --players Ann,Bo"))
    entry: str | None = options.entry or ("camera" if options.camera is not None else None)
    if options.camera is not None and entry != "camera":
        raise RuleError(_("--camera goes only with --entry camera."))
    if entry and options.dice == "virtual":
        raise RuleError(_("--entry is for real dice, and cannot go with --dice virtual."))
    settings = open_document(SETTINGS, options.data_dir).value
    game = Game.new(chosen_rules(options, settings.named_rules), players)
    return Table(game.players, game.rules, options.dice), entry


def chosen_rules(options: Namespace, named: NamedRules) -> Rules:
    rules = FAMILY if options.rules is None else rules_called(options.rules, named)
    if rules.target and options.rounds is not None:
        raise RuleError(_("A race has no fixed number of rounds, so leave out --rounds."))
    return rules if options.rounds is None else replace(rules, rounds=options.rounds)


def given_names(options: Namespace, in_class: bool = False) -> list[str]:
    """Remarks on whatever was assumed or left out. Raises ``RuleError``."""
    given: list[str] = []
    tables = []
    for text in options.players:
        if table := table_from_text(text):
            tables.append(("--players", table))
        else:
            readings = read_text(text)
            given += readings[0].names
            remark(remark_on(readings))
    tables += [(path.name, read_table(path)) for path in options.players_file]
    if options.name_columns is not None and not tables:
        raise RuleError(_("--name-columns needs a --players-file."))
    children: list[Name] = []
    for source, table in tables:
        choice = _choice(source, table, options.name_columns)
        if not (found := names(table, choice)):
            raise RuleError(_("There are no names in “{file}”.").format(file=source))
        children += found
        remark(table.sheet and _("Only the sheet “{sheet}” was read.").format(sheet=table.sheet))
        remark(table.warning, _left_out(table, choice))
    return [*given, *(short_names(children) if in_class else (one.whole for one in children))]


def _choice(source: str, table: NameTable, asked: str | None) -> Choice:
    if asked is None:
        if (choice := first_choice(table)).clear:
            return choice
        raise _which_columns(_("No header says where the names are in “{file}”.").format(file=source), table)
    # Each way to name a column, with the row that a heading stands in.
    known = {
        person_key(cell): (column, at)
        for at in reversed(range(len(table.rows)) if table.header is None else [table.header])
        for column, cell in reversed(list(enumerate(table.rows[at])))
        if cell
    } | {str(number): (column, -1) for column, number in enumerate(table.numbers)}
    keys = [person_key(asked)] if person_key(asked) in known else list(map(person_key, asked.split(",")))
    columns = dict(known[key] for key in keys if key in known)
    if len(columns) != len(keys) or len(keys) > 2:
        refusal = _("“{columns}” is not one or two columns of “{file}”.")
        raise _which_columns(refusal.format(columns=asked, file=source), table)
    parts: list[Role] = ["first", "last"] if len(columns) == 2 else ["whole"]
    chosen = dict(zip(columns, parts, strict=True))
    roles = tuple(chosen.get(column, "out") for column in range(len(table.numbers)))
    rows = children_rows(table, roles)
    return Choice(roles, frozenset(at for at in rows if at > max(columns.values())))


def _which_columns(cause: str, table: NameTable) -> RuleError:
    """Shows the start of each column, above the refusal."""
    advice = _(
        "Give --name-columns the first name’s column and then the last name’s, "
        "or the one column of whole names."
    )
    start = table.header or 0
    for number, *column in zip(table.numbers, *table.rows[start : start + 3], strict=True):
        say(f"{number:3}: " + " | ".join(cell[:24] for cell in column if cell), sys.stderr)
    return RuleError(f"{cause} {advice}")


def _left_out(table: NameTable, choice: Choice) -> str:
    """A row is known by its name, and a title by its start. No other cell is shown."""
    header = -1 if table.header is None else table.header
    lines = []
    for at, row in enumerate(table.rows):
        if at not in choice.ticked and at != header:
            named = [cell for cell, role in zip(row, choice.roles, strict=True) if cell and role != "out"]
            shown = next(filter(None, row)) if at < header else " ".join(named)
            lines.append(shown[:60] or _("a row with no name"))
    return _("Left out: “{lines}”.").format(lines="; ".join(lines)) if lines else ""
