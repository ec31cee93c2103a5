"""A teacher: classes, lessons, tallies, worksheets, their sentences and their screens."""
