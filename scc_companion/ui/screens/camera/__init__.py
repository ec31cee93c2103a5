"""The camera's live view, and the screen that sets it up."""
