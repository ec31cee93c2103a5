"""A class's saved lessons: choosing one, seeing its pack and printing it."""
