"""Rosters and cards in; standings, results and cards out."""
