"""From bytes to text: a byte-order mark, then UTF-16 or UTF-8 if either fits, then a guess."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from scorepad.errors import RuleBroken
from scorepad.spreadsheets.reading.code_pages import CODE_PAGES, likely_code_pages
from scorepad.spreadsheets.reading.grid import excerpt

ENCODINGS = (
    "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", *CODE_PAGES,
    "cp437", "cp852", "cp866", "cp874", "cp1258", "iso8859-1", "iso8859-2", "iso8859-15", "koi8-r",
)  # fmt: skip
_ACCEPTED = {*ENCODINGS, "utf-8-sig", "utf-16", "utf-32", "ascii", "shift_jis", "euc_kr", "gb18030"}
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKED = ("utf-32-le", "utf-32-be", "utf-8", "utf-16-le", "utf-16-be")
_UTF8_ACCENT = re.compile(rb"[a-z][\xc3-\xc5][\x80-\xbf](?![\x80-\xbf])")
_SAVE_AGAIN = 'Choose another encoding, or save the file again as "CSV UTF-8" or .xlsx.'


class Decoded(NamedTuple):
    text: str
    encoding: str
    guessed: bool = False


def decode(data: bytes, encoding: str | None) -> Decoded:
    chosen = _known(encoding) if encoding else _declared(data) or _unmarked_utf16(data)
    try:
        return Decoded(data.decode(chosen or "utf-8").lstrip("\ufeff"), chosen or "utf-8")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(chosen or "utf-8", "replace").count("\n") + 1
    if chosen:
        detail = f"Line {line} is not {chosen} text. {_SAVE_AGAIN}"
        raise RuleBroken("wrong_encoding", detail, line=line, encoding=chosen)
    if not _partly_utf8(data):
        for page in likely_code_pages(data):
            with suppress(UnicodeDecodeError):
                return Decoded(data.decode(page), page, guessed=True)
    raise RuleBroken(
        "mixed_encodings",
        f"The file is partly UTF-8, but line {line} is not, as when two lists are joined. "
        "Retype the accented letters from that line on, or import the lists one at a time.",
        line=line,
    )


def _known(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        if (name := codecs.lookup(encoding).name) in _ACCEPTED:
            return name
    raise RuleBroken(
        "unknown_encoding",
        f'"{excerpt(encoding)}" is not an encoding that Scorepad reads. '
        f"Choose one of: {', '.join(ENCODINGS)}.",
    )


def _declared(data: bytes) -> str | None:
    return next((name for name in _MARKED if data.startswith("\ufeff".encode(name))), None)


def _unmarked_utf16(data: bytes) -> str | None:
    """In any script, the spaces and line ends of UTF-16 put zero bytes on one side."""
    sample = data[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) < max(2, len(sample) // 50) or min(even, odd) * 2 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _partly_utf8(data: bytes) -> bool:
    found = _UTF8_ACCENT.search(data)
    if not found:
        return False
    start = data.rfind(b"\n", 0, found.start()) + 1
    line = data[start : found.end()]
    return "\ufffd" not in line.decode("utf-8", "replace")
