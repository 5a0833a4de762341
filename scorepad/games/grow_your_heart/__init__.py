"""Grinch Grow Your Heart."""
