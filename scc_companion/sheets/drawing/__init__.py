"""Drawing code that all sheets share. Lengths are millimetres from the top left; type is in points."""
