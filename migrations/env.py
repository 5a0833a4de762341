"""Runs on the connection, and in the transaction, that scorepad.store.migrate hands over."""

from alembic import context

from scorepad.store.models import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
)
context.run_migrations()
