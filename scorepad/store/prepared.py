"""Core statements for saves and polls: compiled once, and run on the driver's own cursor.

`Connection.execute` takes several times as long as SQLite does to find a row by its key.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, Dialect, PoolProxiedConnection, Select, UpdateBase, exc

from scorepad.store.database import Database
from scorepad.store.long_json import LongText

_Statement = Select[*tuple[Any, ...]] | UpdateBase
Source = Connection | Database
"""A transaction, or the database itself for one read that need not agree with any other."""


class _Compiled:
    """A statement in one dialect, with the conversions that SQLAlchemy would have applied."""

    def __init__(self, statement: _Statement, sets: list[str], dialect: Dialect):
        sql: Any = statement.compile(dialect=dialect, column_keys=sets)
        binds = {name: bind for bind, name in sql.bind_names.items()}
        self.width = len(statement.exported_columns)
        self.is_sqlite = dialect.name == "sqlite"
        self.packed = self.is_sqlite and isinstance(statement, Select)
        self.sql = sql.string
        columns = list(statement.exported_columns)
        self.apart = [index for index, it in enumerate(columns) if isinstance(it.type, LongText)]
        """The columns that are too long to be worth packing."""
        if self.packed:
            # Each row as one JSON array: sqlite3 gives way to other threads at every column.
            names = [f"c{index}" for index in range(self.width)]
            packed = ("NULL" if index in self.apart else it for index, it in enumerate(names))
            found = [f"json_array({', '.join(packed)})", *(names[index] for index in self.apart)]
            self.sql = (
                f"WITH found({', '.join(names)}) AS ({self.sql}) "
                f"SELECT {', '.join(found)} FROM found"
            )
        self.constants = {name: it.value for name, it in binds.items() if it.value is not None}
        self.order: Sequence[str] | None = sql.positiontup
        """The parameters' order, where the driver takes them by position."""
        self.to_driver = [
            (name, convert)
            for name, bind in binds.items()
            if (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        ]
        self.from_driver = [
            (index, convert)
            for index, column in enumerate(statement.exported_columns)
            if (convert := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]

    def execute(self, pooled: PoolProxiedConnection, values: object) -> list[Any]:
        driver: Any = pooled.driver_connection
        if self.is_sqlite:
            cursor = driver.execute(self.sql, values)
            return cursor.fetchall() if self.width else []
        # A cursor of psycopg's that keeps to one statement keeps its adapters for it.
        if (cursor := pooled.info.get(self)) is None:
            cursor = pooled.info[self] = driver.cursor()
        cursor.execute(self.sql, values)
        rows = cursor.fetchall() if self.width else []
        cursor.pgresult.clear()
        return rows


class Prepared:
    """Rows come back as bare values, in the order of the statement's columns."""

    def __init__(self, statement: _Statement, sets: Sequence[str] = ()) -> None:
        """`sets` names every column that an INSERT or UPDATE is given; no default is filled in."""
        self._statement, self._sets = statement, list(sets)
        self._compiled: dict[str, _Compiled] = {}

    def first(self, source: Source, /, **parameters: object) -> Sequence[Any] | None:
        found = self.run(source, **parameters)
        return found[0] if found else None

    def run(self, source: Source, /, **parameters: object) -> list[Sequence[Any]]:
        if isinstance(source, Database):
            with source.pooled() as pooled:
                return self._run(pooled, source.engine.dialect, parameters)
        return self._run(source.connection, source.dialect, parameters)

    def _run(
        self, pooled: PoolProxiedConnection, dialect: Dialect, parameters: Mapping[str, object]
    ) -> list[Sequence[Any]]:
        if (compiled := self._compiled.get(dialect.name)) is None:
            compiled = self._compiled[dialect.name] = _Compiled(
                self._statement, self._sets, dialect
            )
        values = {**compiled.constants, **parameters}
        for name, convert in compiled.to_driver:
            values[name] = convert(values[name])
        sent = values if compiled.order is None else [values[name] for name in compiled.order]
        try:
            rows = compiled.execute(pooled, sent)
            if compiled.packed and compiled.apart:
                rows = [_unpacked(row, compiled.apart) for row in rows]
            elif compiled.packed:
                rows = [orjson.loads(row) for (row,) in rows]
        except dialect.loaded_dbapi.Error as error:
            raise exc.DBAPIError.instance(
                compiled.sql, None, error, dialect.loaded_dbapi.Error
            ) from error
        if compiled.from_driver:
            rows = [list(row) for row in rows]
            for index, convert in compiled.from_driver:
                for row in rows:
                    row[index] = convert(row[index])
        return rows


def _unpacked(row: Sequence[str], apart: list[int]) -> list[object]:
    values: list[object] = orjson.loads(row[0])
    for index, value in zip(apart, row[1:], strict=True):
        values[index] = value
    return values
