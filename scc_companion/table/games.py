"""Which game comes to the table: a new one, a saved one, a rematch or a tie-break."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError, Player, RuleError, names, seating
from scc_companion.i18n import _
from scc_companion.narration.rules import level_name
from scc_companion.people.ship_layout import ISLANDER_TOKEN, voyager_of
from scc_companion.storage.game_store import Found
from scc_companion.storage.games import read_from_elsewhere
from scc_companion.storage.settings import Table
from scc_companion.storage.store import Store
from scc_companion.table import actions


class Chosen(NamedTuple):
    # The logbook's name for the game, and the game as the logbook has it.
    name: str
    game: Game
    # Another version of it to go on from, and what to say about that.
    version: Game | None = None
    news: str = ""


def chosen_game(choice: actions.GameChoice, store: Store, name: str | None, game: Game | None) -> Chosen:
    """What follows ``game``, which is called ``name``. Raises ``RuleError``."""
    match choice:
        case actions.Open(wanted):
            return Chosen(wanted, store.take_up(wanted))
        case actions.BringBack(wanted, version):
            news = _("That version is back. Undo reverses this.")
            return Chosen(wanted, store.take_up(wanted), version.without_stamps(), news)
        case actions.OpenFile(path):
            return _from_file(path, store)
        case actions.Start(new):
            return Chosen(*store.begin(new))
        case actions.StartAt(table):
            new = table.new_game()
            store.remember(replace(store.settings, table=table))
            return Chosen(*store.begin(new))
        case actions.PlayComputer(table, who):
            return Chosen(*store.begin(_against_the_bosun(table, who, store)))
        case actions.Rematch() if game:
            return Chosen(*store.begin(seating.rematch(_whole_table(game, store))))
        case actions.TieBreak() if game and name:
            return Chosen(*store.begin(seating.tie_break(game, name)))
    raise RuleError(_("No game is on the table."))


def earlier_version_line() -> str:
    return _("Another copy of this game has other scores. It is kept on the game’s page in the logbook.")


def outside_news(found: Found) -> str:
    """What to say about the game on the table, after a look at the disk."""
    if found.deleted:
        return _("This game was deleted somewhere else. Playing on brings it back.")
    if found.displaced:
        return _("Another program replaced this game’s file. The game is kept beside it.")
    later = _("This game was changed somewhere else. This is the latest version.") if found.later else ""
    return f"{later} {earlier_version_line() if found.earlier else ''}".strip()


def is_quick_game(game: Game, choice: actions.GameChoice | None, store: Store) -> bool:
    """A game that is taken up again is known by who plays it."""
    if not isinstance(choice, actions.Open | None):
        return isinstance(choice, actions.PlayComputer)
    voyagers = {store.people.key(name) for name in (*store.voyagers(), _("Sailor"))}
    people = [store.people.key(one.name) for one in game.players if not one.computer]
    return game.dice == "virtual" and len(game.players) == 2 and len(people) == 1 and people[0] in voyagers


def waits_for_voyager(game: Game, store: Store) -> bool:
    """Whether ``game`` is a half-played quick game of whoever sailed last."""
    voyager = store.people.key(next(iter(store.voyagers()), ""))
    people = [one for one in game.players if not one.computer]
    begun = not game.over and any(one.turns for one in people)
    if game.dice != "virtual" or len(game.players) != 2 or len(people) != 1:
        return False
    return begun and voyager in ("", store.people.key(people[0].name))


def _from_file(path: Path, store: Store) -> Chosen:
    game = read_from_elsewhere(path)
    if name := store.find(game):
        known = store.take_up(name)
    else:
        name, known = store.begin(game)
    if known == (game := game.without_stamps()):
        return Chosen(name, known, news=_("This is the game from {file}.").format(file=path.name))
    news = _("This is the game as {file} has it. Undo brings back the logbook’s version.")
    return Chosen(name, known, game, news.format(file=path.name))


def _against_the_bosun(table: Table, name: str | None, store: Store) -> Game:
    from scc_companion.voyage.islands import ISLANDS

    seated = [one for one in table.players if not one.computer]
    name = name or next(iter([*store.voyagers(), *(one.name for one in seated)]), _("Sailor"))
    people, known = store.people, ISLANDS[store.progress(name).furthest_played or "lesson"]
    person = next((one for one in seated if people.key(one.name) == people.key(name)), Player(name))
    colour = voyager_of(person.name, people.with_avatars_for([person.name])).token
    person = replace(person, name=people.name_of(person.name), token=colour)
    bosun = Player(names.unique(level_name("bosun"), [person.name]), computer="bosun", token=ISLANDER_TOKEN)
    return Table((person, bosun), known.preset or known.rules, "virtual", table.coach).new_game()


def _whole_table(game: Game, store: Store) -> Game:
    """After a tie-break everybody plays again, not only those who tied."""
    if game.tie_break_of and game.tie_break_of in store.names():
        with contextlib.suppress(GameFileError):
            return store.read(game.tie_break_of)
    return game
