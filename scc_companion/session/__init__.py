"""The game in play, run by the host without Qt: actions go in, and one complete view comes out."""
