"""The two computers, and everything that their users and the sync program can do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from datetime import UTC, datetime, timedelta
from itertools import count
from operator import methodcaller
from pathlib import Path
from random import Random

from scripts.sync_simulation.computer import AVATARS, ISLANDS, SETTINGS, Computer
from scripts.sync_simulation.ledger import Failure, Record, Turn, Version
from scripts.sync_simulation.sync import CONFLICT_NAMES, SyncProgram, files

_SCORES = (0, *range(2, 13))
_CLOCK_ERRORS = (0, 0, 5, -5, 3600, -3600, 3 * 86400, -3 * 86400, -400 * 86400)
_ROUNDS_TO_SETTLE = 10


class Household:
    def __init__(self, root: Path, random: Random) -> None:
        self._root, self._numbers = root, count(1)
        evening = datetime(2026, 12, 24, 18, 30, tzinfo=UTC)
        self.computers = [
            Computer(name, root / name, evening + timedelta(seconds=random.choice(_CLOCK_ERRORS)))
            for name in "AB"
        ]
        brand = random.choice(list(CONFLICT_NAMES))
        self._sync = SyncProgram(brand, {one.name: one.folder for one in self.computers})
        self._backups: list[tuple[Path, list[Record]]] = []
        self.story = [f"{brand}; " + "; ".join(f"{one.name}'s clock: {one.time}" for one in self.computers)]
        self.failures: list[Failure] = []
        self.games: dict[str, Record] = defaultdict(Record)
        self.moves: set[tuple[str, Turn]] = set()
        # By the method of ``Computer`` that reads the value, and its arguments.
        self.values: dict[tuple[str, ...], Record] = defaultdict(Record)
        self.treasure_won: Counter[str] = Counter()
        self.treasure_seen: Counter[str] = Counter()

    def fail(self, check: str, detail: str) -> None:
        self.failures.append(Failure(check, detail))

    def _tell(self, computer: Computer, what: str) -> None:
        self.story.append(f"{computer.name} {what}")

    def pass_time(self, seconds: float) -> None:
        for computer in self.computers:
            computer.time += timedelta(seconds=seconds)

    def logbook(self, computer: Computer) -> dict[str, Version]:
        logbook = computer.logbook()
        for game, times in Counter(version.game for version in logbook.values()).items():
            if times > 1:
                self.fail("twice", f"{game} counts {times} times on {computer.name}")
        return logbook

    # At the table

    def _play(self, computer: Computer, what: str, move: Callable[[], bool]) -> None:
        before = computer.table
        accepted = move()
        after = computer.table
        self._tell(computer, f"{what}: {after if accepted else 'refused'}")
        # An unchanged table can hide a change: the window may have followed the disk, and then undone that.
        if accepted and after:
            self.games[after.game].change(computer.name, before, after)
            self.moves.update((after.game, turn) for turn in after.scores)

    def _new_score(self, game: str, round: int, seat: int, random: Random) -> Turn:
        """One that this turn has never had, so that no other move can stand in for it."""
        turns = [Turn(round, seat, score) for score in _SCORES]
        return random.choice([turn for turn in turns if (game, turn) not in self.moves] or turns)

    def start(self, computer: Computer, random: Random) -> None:
        number = next(self._numbers)
        self._play(computer, "starts", lambda: computer.start(f"Player {number}", number))
        self.score(computer, random)

    def score(self, computer: Computer, random: Random) -> None:
        if not computer.table:
            self.open(computer, random)
        if computer.table and computer.next_turn:
            turn = self._new_score(computer.table.game, *computer.next_turn, random)
            self._play(computer, f"scores {turn.score}", lambda: computer.score(turn.score))

    def correct(self, computer: Computer, random: Random) -> None:
        if (table := computer.table) and table.scores:
            round, seat, _ = random.choice(table.scores)
            turn = self._new_score(table.game, round, seat, random)
            self._play(computer, f"corrects {turn}", lambda: computer.correct(turn))

    def undo(self, computer: Computer, random: Random) -> None:
        if computer.table:
            self._play(computer, "undoes", computer.undo)

    def put_away(self, computer: Computer, random: Random) -> None:
        self._tell(computer, "clears the table")
        computer.put_away()

    # In the logbook

    def _pick(self, computer: Computer, random: Random) -> tuple[str, Version] | None:
        entries = sorted(self.logbook(computer).items(), key=lambda entry: entry[1])
        return random.choice(entries) if entries else None

    def open(self, computer: Computer, random: Random) -> None:
        if picked := self._pick(computer, random):
            self._tell(computer, f"opens {picked[0]}: {picked[1]}")
            computer.open(picked[0])

    def delete(self, computer: Computer, random: Random) -> None:
        if picked := self._pick(computer, random):
            file, version = picked
            self._tell(computer, f"deletes {file}: {version}")
            computer.delete(file, version.game)
            self.games[version.game].delete(computer.name, version)
            if any(left.game == version.game for left in self.logbook(computer).values()):
                self.fail(
                    "deleted", f"{version.game} is in {computer.name}'s logbook just after its deletion"
                )

    def back_up(self, computer: Computer, random: Random) -> None:
        games = [self.games[version.game] for version in self.logbook(computer).values()]
        if not games:
            return
        path = self._root / f"backup-{len(self._backups)}.zip"
        self._tell(computer, f"writes {path.name}")
        computer.back_up(path)
        # A value may be in the folder before the window shows it.
        self._backups.append((path, [*games, *self.values.values()]))

    def restore(self, computer: Computer, random: Random) -> None:
        if self._backups:
            path, records = random.choice(self._backups)
            self._tell(computer, f"restores {path.name}")
            computer.restore(path)
            for record in records:
                record.restore(computer.name)

    # The documents

    def _edit(
        self, computer: Computer, key: tuple[str, ...], value: Hashable, edit: Callable[[], None]
    ) -> None:
        before = methodcaller(*key)(computer)
        self._tell(computer, f"changes {' '.join(key)} from {before} to {value}")
        edit()
        if value is None:
            self.values[key].delete(computer.name, before)
        elif value != before:
            self.values[key].change(computer.name, before, value)

    def choose_setting(self, computer: Computer, random: Random) -> None:
        field = random.choice(list(SETTINGS))
        value = random.choice(SETTINGS[field])
        self._edit(computer, ("setting", field), value, lambda: computer.set_setting(field, value))

    def choose_avatar(self, computer: Computer, random: Random) -> None:
        person, avatar = random.choice(("Kim", "Lou")), random.choice(AVATARS)
        self._edit(computer, ("avatar", person), avatar, lambda: computer.set_avatar(person, avatar))

    def rename(self, computer: Computer, random: Random) -> None:
        person = random.choice(("Mia", "Ned"))
        new = f"{person} {next(self._numbers)}"
        self._edit(computer, ("shown_name", person), new, lambda: computer.rename(person, new))

    def edit_class(self, computer: Computer, random: Random) -> None:
        keys = [key[1] for key in self.values if key[0] == "class_name" and computer.class_name(key[1])]
        number = next(self._numbers)
        key, name = random.choice([*keys, *keys, f"key{number}"]), f"Class {number}"
        if key in keys and random.random() < 0.4:
            self._edit(computer, ("class_name", key), None, lambda: computer.delete_class(key))
        else:
            self._edit(computer, ("class_name", key), name, lambda: computer.name_class(key, name))

    def sail(self, computer: Computer, random: Random) -> None:
        voyager, island, won = random.choice(("Pia", "Rex")), random.choice(ISLANDS), random.randint(2, 40)
        self._edit(computer, ("has_star", voyager, island), True, lambda: computer.sail(voyager, island, won))
        self._tell(computer, f"adds {won} to {voyager}'s treasure: {computer.treasure(voyager)}")
        self.treasure_won[voyager] += won
        self.treasure_seen[voyager] = max(self.treasure_seen[voyager], computer.treasure(voyager))

    # What happens to a computer

    def look(self, computer: Computer, random: Random) -> None:
        computer.look()
        self._tell(computer, f"looks at the disk: {computer.table}")

    def kill(self, computer: Computer, random: Random) -> None:
        computer.launch()
        self._tell(computer, f"is killed and opens again: {computer.table}")

    def set_clock(self, computer: Computer, random: Random) -> None:
        computer.time += timedelta(seconds=random.choice([error for error in _CLOCK_ERRORS if error]))
        self._tell(computer, f"has its clock set to {computer.time}")

    def sync_some(self, computer: Computer, random: Random, share: float = 0.5) -> None:
        """Some of the waiting files, in any order. The window may look at the disk between two."""
        waiting = self._sync.waiting(computer.name)
        random.shuffle(waiting)
        for name in waiting:
            if random.random() < share:
                self._tell(computer, self._sync.move(computer.name, name))
                if random.random() < 0.15:
                    self.look(computer, random)

    def sync_across(self, computer: Computer, random: Random) -> None:
        """This computer sends all that it has, and the other gets some or all of it."""
        self.sync_some(computer, random, share=1)
        other = next(one for one in self.computers if one is not computer)
        self.sync_some(other, random, share=random.choice((0.6, 1)))

    def settle(self, computer: Computer, random: Random) -> None:
        """Nobody plays until the windows have twice found nothing to write, and nothing is left to sync."""
        self.story.append("Play stops, and all is synced")
        quiet = 0
        for _ in range(_ROUNDS_TO_SETTLE):
            self._sync_all(computer)
            before = self._written()
            self.pass_time(3)
            for one in self.computers:
                one.look()
            written = {name for name, _ in self._written() ^ before}
            quiet = 0 if written else quiet + 1
            if quiet == 2:
                for record in (*self.games.values(), *self.values.values()):
                    record.settle()
                return
        self.fail("quiet", f"still writing after {_ROUNDS_TO_SETTLE} rounds: {sorted(written)[:4]}")

    def _sync_all(self, first: Computer) -> None:
        order = sorted(self.computers, key=lambda one: one is not first)
        moved = True
        while moved:
            moved = [
                self._sync.move(one.name, name) for one in order for name in self._sync.waiting(one.name)
            ]

    def _written(self) -> set[tuple[str, tuple[int, int, int]]]:
        return {
            (f"{one.name}/{name}", ((stat := path.stat()).st_ino, stat.st_mtime_ns, stat.st_size))
            for one in self.computers
            for name, path in files(one.folder).items()
        }
