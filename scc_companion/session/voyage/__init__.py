"""The voyage: eight islands, each with one new idea, three riddles and a game against its host."""
