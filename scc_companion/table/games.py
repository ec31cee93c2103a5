"""Which game comes to the table: a new one, a saved one, a rematch or a tie-break."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError, RuleError, seating
from scc_companion.i18n import _
from scc_companion.storage.games import read_from_elsewhere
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
        case actions.Open(wanted, version):
            news = _("That version is back. Undo reverses this.") if version else ""
            return Chosen(wanted, store.take_up(wanted), version and version.without_stamps(), news)
        case actions.OpenFile(path):
            return _from_file(path, store)
        case actions.Start(new):
            return Chosen(*store.begin(new))
        case actions.StartAt(table):
            new = table.new_game()
            store.remember(replace(store.settings, table=table))
            return Chosen(*store.begin(new))
        case actions.Rematch() if game:
            return Chosen(*store.begin(seating.rematch(_whole_table(game, store))))
        case actions.TieBreak() if game and name:
            return Chosen(*store.begin(seating.tie_break(game, name)))
    raise RuleError(_("No game is on the table."))


def _from_file(path: Path, store: Store) -> Chosen:
    game = read_from_elsewhere(path)
    name, known = (found, store.take_up(found)) if (found := store.find(game)) else store.begin(game)
    if known == (game := game.without_stamps()):
        return Chosen(name, known, news=_("This is the game from {file}.").format(file=path.name))
    news = _("This is the game as {file} has it. Undo brings back the logbook’s version.")
    return Chosen(name, known, game, news.format(file=path.name))


def _whole_table(game: Game, store: Store) -> Game:
    """After a tie-break everybody plays again, not only those who tied."""
    if game.tie_break_of and game.tie_break_of in store.names():
        with contextlib.suppress(GameFileError):
            return store.read(game.tie_break_of)
    return game
