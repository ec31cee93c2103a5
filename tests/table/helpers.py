def record(host):
    """Every turn that has begun, by name: its score, or while it goes on, its rolls."""

    def shown(turn):
        rolls = " ".join("".join(map(str, roll.faces)) for roll in turn.rolls)
        return turn.score if turn.done else rolls

    return {player.name: list(map(shown, player.turns)) for player in host.game.players if player.turns}
