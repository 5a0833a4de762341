"""Seating and standings, as pure functions."""
