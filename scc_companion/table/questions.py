"""The questions for a child who finds or adds. The game has the roll, so no answer can cost a point."""

from scc_companion.game import Hand, Turn
from scc_companion.storage.settings import ChildTasks
from scc_companion.table.visible import Phase


class Questions:
    """How far a child has got with the latest roll of one turn."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._before = turn.hands[-2] if turn.rolls else Hand()
        self._faces = turn.rolls[-1].faces if turn.rolls else ()
        # The places in the roll of the dice that were picked, in order.
        self.picked: list[int] = []
        # The turn records a first answer for each of its sums, so also for this one.
        self.answered = len(turn.first_answers) >= sum(bool(hand.cargo) for hand in turn.hands)
        self.found = not turn.rolls or bool(self._before.cargo or (turn.hand.cargo and self.answered))
        self.added = not turn.hand.cargo or (self.answered and turn.first_answers[-1])
        self.helped = False
        self.wrong_answers: frozenset[int] = frozenset()

    def phase(self, child_tasks: ChildTasks) -> Phase | None:
        """The question that is open for this child, if any."""
        if child_tasks.finds and not self.found:
            return Phase.FIND
        return Phase.ADD if child_tasks.adds and not self.added else None

    def close(self) -> None:
        """The next roll is being entered, so this one is behind her."""
        self.found = self.added = True

    @property
    def aboard(self) -> int:
        return self._before.aboard + len(self.picked)

    @property
    def wanted(self) -> int | None:
        """The place of a die that can go aboard next."""
        return (
            self._faces.index(self._turn.crew[self.aboard]) if self.aboard < self._turn.hand.aboard else None
        )

    def pick(self, place: int) -> bool:
        """Put the die at ``place`` aboard, if it is the next in order."""
        if self.wanted is None or self._faces[place] != self._faces[self.wanted]:
            return False
        self.picked.append(place)
        self.found = self.wanted is None
        return True

    def gone(self, phase: Phase) -> set[int]:
        """The places of the dice that have left the tray."""
        if phase is Phase.FIND:
            return set(self.picked)
        if self._turn.hand.cargo:
            return set(range(len(self._faces)))
        return {*self.picked, *self._before.boarding(self._faces, self._turn.crew)[len(self.picked) :]}

    def hand(self, phase: Phase) -> Hand:
        """The dice that are in their places."""
        return Hand(self.aboard) if phase is Phase.FIND else self._turn.hand
