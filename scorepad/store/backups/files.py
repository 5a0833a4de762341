"""A backup's file: written whole or not at all, with a checksum that shows later damage."""

import mmap
import os
import struct
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import Connection

PARTIAL = "scorepad-*.partial"

# SQLite notices broken structure, but not a flipped bit in a name or a score. So the two fields
# that its header leaves to applications hold checksums: of the header before them, and of
# everything after the header. SQLite alters that header whenever it writes, so a backup that has
# since been used as a database is merely unsealed.
_USER_VERSION, _APPLICATION_ID, _HEADER = 60, 68, 100
_CHUNK = 2**20


@contextmanager
def written_whole(file: Path) -> Iterator[Path]:
    """Yield an empty, private file, which is renamed to `file` once it is safely on disk."""
    # Always the same name, so that trying again clears what a killed attempt left.
    partial = file.with_name(PARTIAL.replace("*", f"{zlib.crc32(os.fsencode(file.name)):08x}"))
    try:
        remove_partial_files(file.parent, partial.name)
        partial.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    try:
        yield partial
        with partial.open("r+b") as written:
            _flush_in_pieces(written.fileno())
            _flush(written.fileno())
        partial.replace(file)
        _sync_names(file.parent)
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def remove_partial_files(folder: Path, pattern: str = PARTIAL) -> None:
    """Delete what a killed process left, with its journals. The caller keeps other writers out."""
    for file in folder.glob(f"{pattern}*"):
        file.unlink(missing_ok=True)


def seal(file: Path) -> None:
    with file.open("r+b") as stream:
        seal_stream(stream)


def seal_stream(stream: BinaryIO) -> None:
    header = stream.read(_HEADER)
    marks = {_USER_VERSION: _checksum(stream), _APPLICATION_ID: _mark_of(header)}
    for offset, mark in marks.items():
        stream.seek(offset)
        stream.write(mark)


def seal_is_broken(file: Path) -> bool:
    with file.open("rb") as stream:
        header = stream.read(_HEADER)
        sealed = header[_APPLICATION_ID:][:4] == _mark_of(header)
        return sealed and header[_USER_VERSION:][:4] != _checksum(stream)


def unseal(connection: Connection) -> bool:
    """Clear a backup's checksums from an SQLite database, and say whether it had any."""
    if sealed := bool(connection.exec_driver_sql("PRAGMA application_id").scalar_one()):
        connection.exec_driver_sql("PRAGMA application_id=0")
        connection.exec_driver_sql("PRAGMA user_version=0")
    return sealed


def _mark_of(header: bytes) -> bytes:
    return struct.pack(">I", zlib.crc32(header[:_USER_VERSION]))


def _checksum(stream: BinaryIO) -> bytes:
    crc = 0
    while chunk := stream.read(_CHUNK):
        crc = zlib.crc32(chunk, crc)
    return struct.pack(">I", crc)


def _flush_in_pieces(handle: int) -> None:
    """A save's own flush would wait behind the whole file. This only gives `_flush` less to do."""
    with suppress(OSError, ValueError), mmap.mmap(handle, 0) as whole:
        for start in range(0, len(whole) - _CHUNK, _CHUNK):
            whole.flush(start, _CHUNK)


def _flush(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, `fsync` leaves the data in the drive's cache. Network shares refuse this call.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_names(folder: Path) -> None:
    # Windows cannot open a folder.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)
