"""Imported by the process that servers are forked from: what each would load for itself."""

import gc
import importlib

from scorepad.i18n.languages import codes, language
from scorepad.store.migrate import require_known
from scorepad.web.assets import release

for module in ("cli", "server", "papers", "services.heavy.inside", "services.activity.delivering"):
    importlib.import_module(f"scorepad.{module}")
for library in ("psycopg", "sqlalchemy.dialects.postgresql.psycopg", "alembic.command"):
    importlib.import_module(library)
for code in codes():
    language(code)
release()
require_known("0001", "The first format")
# A collection would touch every object, and so copy the memory that the forks share.
gc.freeze()
