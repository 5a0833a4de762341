"""Idempotency: a request that is sent twice creates its thing once."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from scorepad.errors import RuleBroken
from scorepad.fields import Json
from scorepad.store.database import insert_if_new
from scorepad.store.models import receipts


@dataclass(frozen=True, slots=True)
class Receipt:
    id: str
    """A digest of the caller and the Idempotency-Key."""
    digest: str
    """A digest of the request."""


def once(
    connection: Connection,
    receipt: Receipt | None,
    create: Callable[[], Json],
    tournament_id: str | None = None,
) -> Json:
    """What `create` answers, or what it answered the first time.

    The receipt is deleted with `tournament_id`, or with the answer's own "tournament".
    """
    if receipt is None:
        return create()
    # On PostgreSQL this waits for a twin that is still under way.
    claim = insert_if_new(connection, receipts).values(id=receipt.id, digest=receipt.digest)
    if connection.execute(claim.returning(receipts.c.id)).first():
        created = create()
        connection.execute(
            update(receipts)
            .filter_by(id=receipt.id)
            .values(created=created, tournament_id=tournament_id or created.get("tournament"))
        )
        return created
    earlier = connection.execute(select(receipts).filter_by(id=receipt.id)).one()
    if earlier.digest != receipt.digest:
        raise key_reused()
    return dict(earlier.created)


def key_reused() -> RuleBroken:
    return RuleBroken(
        "idempotency_key_reused",
        "This Idempotency-Key was used for a different request. Give each request its own.",
    )
