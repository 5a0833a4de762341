"""The database: models, connections and migrations."""
