"""How one server is set up. Each field is also a `TABLEE_*` variable."""

import os
import re
import secrets
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from filelock import FileLock
from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_PUBLIC_URL = re.compile(
    r"https?://([\w.-]+|\[[0-9a-f:]+\])(:(?P<port>\d{1,5}))?(/[\w~-][\w.~-]*)*/?",
    re.ASCII | re.IGNORECASE,
)


class CannotStart(Exception):
    """Its message is the one line that the host is shown."""


def cause_of(error: BaseException) -> str:
    """What the driver or the system said, on one line."""
    while error.__cause__:
        error = error.__cause__
    return str(getattr(error, "strerror", None) or error).strip().partition("\n")[0]


class Synchronous(StrEnum):
    NORMAL = "NORMAL"
    """Survives a killed process. A power cut can lose the last commits."""
    FULL = "FULL"
    """Survives a power cut too, since nothing is answered before the disk has it."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TABLEE_", env_ignore_empty=True, frozen=True)

    data: Path = Field(default_factory=lambda: user_data_path("tablee", appauthor=False))
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    public_url: str = ""
    database: str = Field(default="", repr=False)
    synchronous: Synchronous = Synchronous.FULL
    open: bool = True
    proxies: str = "127.0.0.1,::1"
    rate_limit: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 1
    backups: bool = True
    host_key: str = Field(default="", repr=False)
    show_key: bool = True
    """Off where the output goes to a log."""

    @field_validator("data")
    @classmethod
    def _absolute(cls, data: Path) -> Path:
        return Path(os.path.expanduser(data)).absolute()  # noqa: PTH111 (pathlib's can raise)

    @field_validator("synchronous", mode="before")
    @classmethod
    def _in_any_case(cls, mode: str) -> str:
        return mode.upper()

    @field_validator("public_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        found = _PUBLIC_URL.fullmatch(url)
        if url and (not found or int(found["port"] or 0) > 65535):
            raise ValueError("expected an address such as https://example.org/jdr/")
        return url.rstrip("/")


def prepare_data(folder: Path) -> None:
    """Raises `CannotStart` unless the folder exists, or can be made, and takes new files."""
    probe = folder / f".probe-{secrets.token_hex(4)}"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise CannotStart(
            f"cannot write to the data folder {folder} ({error.strerror}). "
            "Choose another with --data."
        ) from None


def host_key(settings: Settings) -> str:
    """The key that was set, or else the one kept in the data folder, made on first use."""
    if settings.host_key:
        return settings.host_key
    file = settings.data / "host-key"
    try:
        with FileLock(f"{file}.lock", mode=0o600):  # Servers may share the folder.
            file.touch(mode=0o600)
            if not (key := file.read_text("ascii", "ignore").strip()):
                file.write_text(f"{(key := secrets.token_urlsafe(24))}\n")
    except OSError as error:
        raise CannotStart(f"cannot keep the host key in {file} ({error.strerror}).") from None
    return key
