"""Dice and hands drawn with numpy and Pillow, for the training scenes and the game videos."""
