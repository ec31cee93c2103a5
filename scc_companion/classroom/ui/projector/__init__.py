"""A lesson on the projector: the rules, a turn played together, and the class's charts."""
