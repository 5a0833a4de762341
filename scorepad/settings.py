"""Settings, read from the environment."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from scorepad.errors import CannotStart

_SHORTEST_ADMIN_KEY = 20


@dataclass(frozen=True, slots=True)
class Settings:
    data: Path
    database_url: str | None = field(default=None, repr=False)
    admin_key: str | None = field(default=None, repr=False)
    public_url: str | None = None
    cors_origins: tuple[str, ...] = ()
    listens_everywhere: bool = False
    """Set by `scorepad serve`, so that links made on the laptop itself work on a tablet."""

    def __post_init__(self) -> None:
        key = self.admin_key
        if key is not None and not re.fullmatch(f"[!-~]{{{_SHORTEST_ADMIN_KEY},}}", key):
            raise CannotStart(
                "bad_setting",
                f"SCOREPAD_ADMIN_KEY needs at least {_SHORTEST_ADMIN_KEY} characters: ASCII, "
                "with no spaces. Choose another, or unset it to have one generated.",
            )
        if self.public_url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", self.public_url):
            raise CannotStart(
                "bad_setting",
                "SCOREPAD_PUBLIC_URL is not a web address. "
                "Give one such as https://scores.example.org, or unset it.",
            )

    @classmethod
    def from_environment(
        cls, data: Path | None = None, environ: Mapping[str, str] = os.environ
    ) -> Self:
        folder = data or environ.get("SCOREPAD_DATA") or user_data_path("scorepad", False)
        origins = environ.get("SCOREPAD_CORS_ORIGINS", "").replace(",", " ").split()
        return cls(
            data=Path(folder).expanduser().absolute(),
            database_url=environ.get("SCOREPAD_DATABASE_URL") or None,
            admin_key=environ.get("SCOREPAD_ADMIN_KEY") or None,
            public_url=environ.get("SCOREPAD_PUBLIC_URL", "").rstrip("/") or None,
            cors_origins=tuple(origin.rstrip("/") for origin in origins),
        )

    @property
    def sqlite_file(self) -> Path:
        return self.data / "scorepad.db"
