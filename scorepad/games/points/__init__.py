"""Any other game, scored by its final totals."""
