"""The window, navigation between screens, the table of commands and background jobs."""
