"""What must be true once play has stopped and all is synced."""

from operator import methodcaller

from scripts.sync_simulation.computer import Computer
from scripts.sync_simulation.household import Household


def check(home: Household) -> None:
    one, other = home.computers
    ours, theirs = (sorted(home.logbook(computer).values()) for computer in home.computers)
    if ours != theirs:
        home.fail("logbook", f"{ours} and {theirs}")
    for (name, first), second in zip(one.documents().items(), other.documents().values(), strict=True):
        if first != second:
            home.fail("documents", f"{name}: {first} and {second}")
    for computer in home.computers:
        _check_games(home, computer)
        _check_moves(home, computer)
        _check_documents(home, computer)


def _check_games(home: Household, computer: Computer) -> None:
    counting = {version.game: version for version in computer.logbook().values()}
    for game, record in home.games.items():
        version, allowed = counting.get(game), record.allowed()
        if version is None and (None not in allowed or record.restored_after_deletion):
            home.fail("present", f"{game} is missing on {computer.name}")
        elif version not in allowed:
            kind = "deleted" if allowed == {None} else "latest"
            home.fail(kind, f"{computer.name} counts {version}, and not one of {allowed}")
    if (table := computer.table) and table != counting.get(table.game, table):
        home.fail("table", f"{computer.name} shows {table}, but {counting[table.game]} counts")


def _check_moves(home: Household, computer: Computer) -> None:
    missing = home.moves - {(game, turn) for game, turns in computer.versions_in_reach() for turn in turns}
    if missing:
        lost = missing - {(game, turn) for game, turns in computer.versions_on_disk() for turn in turns}
        for kind, moves in (("kept", lost), ("found", missing - lost)):
            if moves:
                home.fail(kind, f"{computer.name} lacks {sorted(moves)}")


def _check_documents(home: Household, computer: Computer) -> None:
    for key, record in home.values.items():
        if (value := methodcaller(*key)(computer)) not in record.allowed():
            home.fail(
                "edits", f"{' '.join(key)} is {value} on {computer.name}, not one of {record.allowed()}"
            )
    for voyager, won in home.treasure_won.items():
        seen, has = home.treasure_seen[voyager], computer.treasure(voyager)
        if not seen <= has <= won:
            home.fail("treasure", f"{voyager} won {won}, once had {seen}, and has {has} on {computer.name}")
