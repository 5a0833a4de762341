"""Dates, as messages. The rules know no clock, so `scorepad.i18n` does not import this."""

from datetime import date
from functools import lru_cache

from babel.dates import format_date

from scorepad.i18n.messages import Message, Speaker, made


@lru_cache(maxsize=1024)
def long_day(day: date) -> Message:
    """Such as "24 December 2025"."""
    return made(format_date(day, "d MMMM y", "en"), _retell_day, day)


def _retell_day(speaker: Speaker, day: date) -> str:
    return format_date(day, "long", speaker.locale)


def short_day(day: str | None) -> str:
    """From "2025-12-24", which English keeps as it is."""
    return made(day, _retell_short_day, day) if day else ""


def _retell_short_day(speaker: Speaker, day: str) -> str:
    return format_date(date.fromisoformat(day), "medium", speaker.locale)
