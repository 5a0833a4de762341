"""Sets text in any script: finds fonts, shapes, fits to a box and embeds what was used."""
