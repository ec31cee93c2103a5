"""The rules and the game as immutable values. Nothing here reads a file, a clock or a screen."""

from scc_companion.game.errors import GameFileError, RuleError
from scc_companion.game.game import MAX_PLAYERS, DiceKind, Game
from scc_companion.game.house_rules import FACES, MAX_ROUNDS, USUAL_CREW, Crew
from scc_companion.game.player import LEVELS, MAX_ROLLS, Level, Player
from scc_companion.game.rules import FAMILY, MATCH, PRESETS, Rules
from scc_companion.game.turn import CREW_SIZE, DICE, ROLLS, SCORES, Hand, Roll, Turn
