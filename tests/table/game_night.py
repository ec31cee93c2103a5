"""A seeded family that plays whole games in every way, and checks the table at each step."""

import copy
import random

from msgspec.structs import replace

from scc_companion import Player, Rules
from scc_companion.classroom.classes import CLASSES, Child, SchoolClass, save_class
from scc_companion.game import SCORES
from scc_companion.i18n import LANGUAGES, language, set_language
from scc_companion.people.people import PEOPLE
from scc_companion.storage.backup import back_up
from scc_companion.storage.restore import restore
from scc_companion.storage.settings import ChildTasks, Table
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scc_companion.voyage.progress import VOYAGES
from scc_companion.voyage.visit import Stage, Visit
from scripts.headless import headless_host, type_keys
from tests import edits
from tests.table.true_game import Seat, TrueGame

CHILDREN = {"Fay": ChildTasks(finds=True), "Ada": ChildTasks(adds=True), "Mia": ChildTasks(True, True)}
_MOST_STEPS = 3000


def any_table(source):
    pick = source.choice
    if pick([True, False]):
        ending = {"target": pick([None, 15])}
    else:
        ending = {"scoring": "points", "points_needed": pick([None, 2])}
        ending |= {"best_cargo": pick(["high", "low"]), "tied_round": pick(["share", "replay"])}
    turn = {"reroll": pick(["both", "either", "none"]), "crew": pick([(6, 5, 4), (1, 2, 3)])}
    rules = Rules(rounds=pick([2, 3]), leader_caps=pick([True, False]), **turn, **ending)
    names = source.sample(["Ann", "Bo", *CHILDREN], source.randint(1, 3))
    players = [Player(name, rolls=pick([3, 4, 5]) if name in CHILDREN else 3) for name in names]
    for level in source.sample(["deckhand", "bosun"], source.randint(0, 2)):
        players.insert(source.randint(0, len(players)), Player(level.title(), computer=level))
    return Table(tuple(players), rules, pick(["real", "real", "virtual"]), coach=source.random() < 0.2)


class GameNight:
    def __init__(self, folder, seed):
        self.folder, self.source = folder, random.Random(seed)
        self.host = headless_host(folder)
        sailors = {name.lower(): tasks for name, tasks in CHILDREN.items()}
        self.host.store.remember(replace(self.host.store.settings, sailors=sailors))
        save_class(self.host.store, "a", SchoolClass("2b", (Child("Mia"), Child("Leo", 3))))
        # By the logbook's name.
        self.finished = {}
        self.log, self._thrown = [], set()

    @property
    def visible(self):
        return self.host.view.visible

    def act(self, action):
        self.log.append(action)
        assert self.host.act(action) is None

    def type(self, keys):
        self.log.append(keys)
        type_keys(self.host, keys, pause=0)

    def wait(self, seconds):
        self.host.runtime.clock.advance(seconds)

    def chance(self, share):
        return self.source.random() < share

    def play(self, choice):
        """One whole game."""
        self.act(choice)
        self.true, self._known = TrueGame(self.host.game), {}
        self.switch_way()
        for _step in range(_MOST_STEPS):
            self.check()
            if self.chance(0.25):
                self.source.choice([*self.asides, *self.changes])()
            elif self.visible.phase is Phase.OVER:
                self.finished[self.host.name] = self.true
                return
            else:
                self.move()
        raise AssertionError("the game does not end")

    def check(self):
        true, game = self.true, self.host.game
        self._watch_computers()
        scores = [
            (one.name, {round: turn.score for round, turn in enumerate(one.turns) if turn.done})
            for one in game.players
        ]
        assert scores == [
            (seat.name, {round: turn.score for round, turn in seat.turns.items() if turn.done})
            for seat in true.seats
        ]
        assert (list(game.totals), game.over) == (true.totals, true.over)
        if not true.over:
            hand, turn = game.turn.hand, true.turn
            assert (game.round, game.player.name) == (true.round, true.waiting[0].name)
            assert (len(game.turn.rolls), hand.aboard) == (turn.rolls, turn.aboard)
            assert sorted(hand.cargo) == sorted(turn.cargo)
        assert not self.visible.player.away or self.visible.phase is Phase.OVER
        assert self.host.view.message or self.visible.phase is Phase.TUMBLE
        self._known[replace(game, coach=False)] = copy.deepcopy(true)

    def _watch_computers(self):
        while not self.true.over and self.true.waiting[0].computer and self._watch():
            pass

    def _watch(self):
        """Take in the virtual dice that have been rolled in this turn. True if it is over."""
        true, seat = self.true, self.true.waiting[0]
        shown = self.host.game.players[true.seats.index(seat)].turn(round := true.round)
        for number in range(true.turn.rolls, len(shown.rolls) if shown else 0):
            roll, cargo = shown.rolls[number], shown.hands[number].cargo
            true.roll(roll.faces, [face for face, stays in zip(cargo, roll.held, strict=False) if stays])
        if shown and shown.done and not seat.has_done(round):
            assert true.turn.cargo
            true.keep()
        return seat.has_done(round)

    # The turn in play

    def move(self):
        visible, true = self.visible, self.true
        if visible.player.computer:
            if self._sees and self.chance(0.2):
                self._throw_early()
            elif self.chance(0.2):
                self.type("\n")
            self.wait(self.source.choice([0.6, 2, 30]))
            return
        self.wait(6)
        visible = self.visible
        if visible.player.computer or visible.phase is Phase.OVER:
            return
        asked = visible.phase in (Phase.FIND, Phase.ADD)
        if visible.changeable and not self._sees and self.chance(0.1):
            self._retype_last_die()
        elif asked and self._sees and not visible.turn.done and self.chance(0.3):
            faces = self._dice(5 - true.turn.aboard)
            true.roll(faces)
            self._see(faces, ())
        elif asked:
            self._answer(true.seats[visible.seat].turns[visible.round])
        elif visible.phase is Phase.REST:
            self._pass_on()
        elif self.host.way == "scores" and not true.virtual:
            self._just_score(self.source.choice(["{}", "{}\n", "+{}", None]))
        elif not true.turn.rolls and self.chance(0.1):
            self._just_score(self.source.choice(["+{}", None, *([] if true.virtual else ["{}\n"])]))
        elif true.turn.cargo and self.chance(0.5):
            true.keep()
            self._pass_on()
        else:
            self._roll()

    def _throw_early(self):
        """The camera sees the next person throw while a computer is still playing."""
        faces, true = self._dice(5), self.true
        people = [seat for seat in true.waiting if not seat.computer]
        if people and true.round not in people[0].turns:
            self.act(actions.Seen(faces))
            self.wait(60)
            self._watch_computers()
            if not true.over:
                true.roll(faces)

    def _retype_last_die(self):
        face, place = self.visible.changeable[-1], len(self.visible.changeable) - 1
        if self.visible.turn.held == self.visible.turn.rolls[-1].held and self.host.way == "dice":
            if self.chance(0.5):
                self.type(f"\b{face}")
                self.wait(1.4)
                return
            for shown in (7 - face, face):
                self.act(actions.Select(actions.EnteredDie("latest", place)))
                self.act(actions.Face(shown))

    def _answer(self, turn):
        visible, tapping = self.visible, self.chance(0.5)
        if visible.phase is Phase.ADD:
            if sum(turn.cargo) != 7 and self.chance(0.2):
                self.act(actions.Score(7))
                self.wait(2)
            self.act(actions.Score(sum(turn.cargo))) if tapping else self.type(str(sum(turn.cargo)))
        elif visible.hand.aboard < turn.aboard:
            face = self.true.rules.crew[visible.hand.aboard]
            self.act(actions.Pick(visible.loose.index(face))) if tapping else self.type(str(face))
        else:
            self.type("\n")
        assert (self.visible.phase, self.visible.hand) != (visible.phase, visible.hand)

    def _pass_on(self):
        """With the camera, the next person's throw is enough. At the keypad, Enter is sometimes forgotten."""
        true, spot = self.true, (self.visible.round, self.visible.seat)
        next_throws = not (true.virtual or true.over or true.waiting[0].computer or true.turn.rolls)
        if next_throws and self.host.way != "scores" and self.chance(0.8 if self._sees else 0.2):
            faces = self._dice(5)
            true.roll(faces)
            self._enter(faces)
            if self.host.view.asking:
                self.source.choice(self.asides)()
                assert self.host.view.asking
                self.act(actions.Choose([", " in label for label in self.host.view.offers].index(True)))
        else:
            self.type("\n")
        assert self.visible.phase is Phase.OVER or (self.visible.round, self.visible.seat) != spot

    def _just_score(self, keys):
        score = self.source.choice(SCORES)
        self.true.score(score)
        self.type(keys.format(score)) if keys else self.act(actions.Score(score))

    @property
    def _sees(self):
        return self.host.way == "camera" and not self.true.virtual

    def _dice(self, count):
        """Loaded, so that most turns have cargo."""
        faces = [1, 2, 3, 4, 5, 6, *self.true.rules.crew * 2]
        return tuple(self.source.choice(faces) for _die in range(count))

    def _roll(self):
        true, turn, seat = self.true, self.true.turn, self.true.waiting[0]
        holds = turn.cargo and true.rules.reroll == "either" and self.chance(0.5)
        held, had_cargo = (self.source.choice(turn.cargo),) if holds else (), bool(turn.cargo)
        by_camera = self._sees and self.chance(0.85)
        wanted = self.visible.turn.places_of(held)
        for place in range(2) if not by_camera else ():
            if self.visible.turn.held[place] != wanted[place]:
                self.type("<>"[place])
        if true.virtual:
            self.type("_")
            self.wait(1.6)
            self._watch()
        else:
            faces = self._dice(5 - turn.aboard - len(held))
            stayed = (*true.rules.crew[: turn.aboard], *held)
            self._see(faces, stayed) if by_camera else self._key_in(faces)
            true.roll(faces, held)
        again = self.visible.turn.rolls in self._thrown  # After an undo, she has found these already.
        self._thrown.add(self.visible.turn.rolls)
        if (
            not again
            and self.host.way != "scores"
            and CHILDREN.get(seat.name, ChildTasks()).finds
            and not had_cargo
        ):
            assert self.visible.phase is Phase.FIND

    def _enter(self, faces):
        self._see(faces, ()) if self._sees else self._key_in(faces, in_one_go=True)

    def _see(self, faces, stayed):
        if self.chance(0.8):
            self.act(actions.Seen(faces, stayed=stayed))
        else:
            self.act(actions.Seen((7 - faces[0], *faces[1:]), frozenset([0]), stayed))
            self.wait(4)
            self.source.choice([self.language, self.coach, self.rename])()
            self.type(str(faces[0]))

    def _key_in(self, faces, in_one_go=False):
        tapping = self.chance(0.3)
        for place, face in enumerate(faces):
            if place and not in_one_go and self.chance(0.05):
                self.source.choice(self.asides)()
                assert self.visible.typed == faces[:place]
            self.wait(0.2)
            self.act(actions.Face(face) if tapping else actions.Digit(face))
        self.wait(1.4)

    # What leaves the turn in play as it is

    @property
    def asides(self):
        return [self.relaunch, self.language, self.coach, self.voyage, self.new_computer, self.rename]

    def relaunch(self):
        self.log.append("relaunch")
        self.host.close()
        self._take_up(headless_host(self.folder))

    def _take_up(self, host):
        before, self.host = self.host, host
        if before.view.visible.phase is Phase.OVER:
            self.act(actions.Open(before.name))
        else:
            assert host.resume() is None
        then, now = before.view.visible, self.visible
        assert (host.game, host.way) == (before.game, before.way)
        assert (now.round, now.seat, now.typed) == (then.round, then.seat, then.typed)

    def new_computer(self):
        """Back up, and go on in another folder."""
        self.log.append("restore")
        self.host.close()
        archive, before = self.folder.with_suffix(".zip"), self.host.store
        back_up(self.folder, archive, {}, lambda done, total: None)
        self.folder = self.folder.with_name(f"{len(self.log)}")
        restore(archive, self.folder, lambda done, total: None)
        self._take_up(headless_host(self.folder))
        after = self.host.store
        for document in (VOYAGES, PEOPLE, CLASSES):
            assert after.open(document).value == before.open(document).value

    def language(self):
        self.log.append("language")
        set_language(self.source.choice([code for code in LANGUAGES if code != language()]))
        self.host.refresh()
        assert not self.host.view.news

    def coach(self):
        self.act(edits.options(coach=not self.host.game.coach))

    def rename(self):
        place, seat = self.source.choice(list(enumerate(self.true.seats)))
        if seat.name not in CHILDREN:
            seat.name += "x"
            self.act(edits.rename(place, seat.name))

    def voyage(self):
        """A child borrows the laptop for a few moves of the lesson or of an island's game."""
        game = self.host.game
        self.act(actions.Pause(True))
        visit = Visit(self.host.store, self.host.runtime, "Mia", "lesson", 1)
        visit.begin(self.source.choice([Stage.IDEA, Stage.GAME]))
        type_keys(visit.host, "_ 654\n _")
        visit.close()
        self.act(actions.Pause(False))
        assert self.host.game == game

    # What may change it

    @property
    def changes(self):
        always = [self.switch_way, self.switch_way, self.undo, self.undo, self.correct, self.reseat]
        in_play = [self.join, self.leave_or_return, self.leave_or_return, self.skip, self.hand_over, self.end]
        return always + in_play * (not self.true.over)

    def switch_way(self):
        way = self.source.choice(["dice", "dice", "scores", "camera", "virtual"])
        self.true.virtual = way == "virtual"
        self.act(actions.SetWay(way))

    def undo(self):
        steps = 0
        while self.host.view.can_undo and (steps < 1 or self.chance(0.5)):
            self.act(actions.Undo())
            steps += 1
        if self.chance(0.3) and self.visible.phase is not Phase.OVER:
            self.relaunch()
        if known := self.chance(0.4) and self._known.get(replace(self.host.game, coach=False)):
            self.true = copy.deepcopy(known)
            return
        for _step in range(steps):
            self.act(actions.Redo())

    def correct(self):
        true = self.true
        cells = [
            (round, place)
            for place, seat in enumerate(true.seats)
            for round in range(true.round + 1)
            if seat.has_done(round) or (seat.away and round < true.round)
        ]
        if cells:
            (round, place), score = self.source.choice(cells), self.source.choice(SCORES)
            true.seats[place].miss_until(round + 1)
            true.seats[place].turns[round].score = score
            self.act(actions.Correct(round, place, score))

    def reseat(self):
        seats = self.true.seats
        place = self.source.randrange(len(seats))
        if place:
            seats.insert(place - 1, seats.pop(place))
            self.act(edits.move(place, -1))

    def join(self):
        if len(self.true.seats) < 5:
            seat = Seat(f"Late{len(self.log)}", computer=self.source.choice([None, "deckhand"]))
            self.true.come(seat)
            self.act(edits.join(seat.name, seat.computer))

    def leave_or_return(self):
        place, seat = self.source.choice(list(enumerate(self.true.seats)))
        if seat.away:
            self.true.come(seat)
            self.act(edits.come_back(place))
        elif sum(not other.away for other in self.true.seats) > 1:
            self.true.leave(seat)
            self.act(edits.leave(place))

    def skip(self):
        if self.host.view.can_skip:
            self.true.skip()
            self.act(actions.Skip())

    def hand_over(self):
        if self.visible.can_take_dice:
            place = self.source.choice(self.visible.can_take_dice)
            if self.true.seats[place] is not self.true.waiting[0]:
                self.true.handed = self.true.seats[place]
            self.act(actions.HandOver(place))

    def end(self):
        true, view = self.true, self.host.view
        if view.can_make_last and self.chance(0.3):
            true.stops_after = true.round + 1
            self.act(actions.LastRound())
            assert self.visible.round + 1 == true.stops_after
        elif view.can_finish and self.chance(0.3):
            if true.turn.cargo:
                true.keep()
            true.stops_after, true.handed = true.stops_after if true.over else true.round, None
            self.act(actions.Finish())
