"""The ways of playing. Each is one class behind ``Way``."""

from scc_companion.game import DiceKind
from scc_companion.table.input.camera import Camera
from scc_companion.table.input.dice import Dice
from scc_companion.table.input.scores import Scores
from scc_companion.table.input.virtual import Virtual
from scc_companion.table.input.way import Way

# In the order in which they are offered. The first for each kind of dice is its default.
_ALL: tuple[type[Way], ...] = (Dice, Scores, Camera, Virtual)
WAYS = {way.traits.name: way for way in _ALL}


def way_for(dice: DiceKind, name: str) -> type[Way]:
    """The way of that name if it is for these dice, or else their default."""
    fitting = [way for way in _ALL if way.traits.dice == dice]
    return next((way for way in fitting if way.traits.name == name.strip().lower()), fitting[0])
