"""Grinch Dice."""
