"""The screens of a child's voyage."""
