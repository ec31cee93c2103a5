"""The game in words, for screen, voice and paper."""
