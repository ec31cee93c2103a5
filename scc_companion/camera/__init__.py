"""Pictures to dice, and dice to throws. Nothing here uses Qt."""
