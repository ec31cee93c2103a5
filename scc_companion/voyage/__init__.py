"""A child alone: islands, riddles, progress, its sentences, its map and its screens."""
