"""For a game that its GM designs: what a game file means. The server reads and writes the TOML."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from app.rules.command import Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.text import Text

Read = TypeVar("Read")
Document = dict[str, Any]
"""A TOML document, as `tomllib` gives it."""


class Headed(Document):
    """A table that is written under a heading of its own, and not between braces."""


@dataclass(frozen=True, slots=True)
class Heading:
    name: str
    pitch: str


@dataclass(frozen=True, slots=True)
class FilePreview:
    counts: dict[str, int]
    """Of what the file has, by kind."""
    summary: Text
    """The same, in words."""
    warnings: tuple[Text, ...]
    """What importing it would replace, set aside or take away."""


class GameFiles(ABC, Generic[Read]):
    """A game that has these offers each file of its folder `starters` to new campaigns."""

    @abstractmethod
    def read(self, document: Document, language: str, /) -> Read:
        """Raises `Invalid` for any fault. It runs in another process, so its answer is pickled."""

    @abstractmethod
    def heading(self, file: Read, /) -> Heading: ...

    @abstractmethod
    def preview(self, campaign: Campaign, file: Read, /) -> FilePreview: ...

    @abstractmethod
    def command(self, file: Read, /) -> Command:
        """It puts a campaign under the file."""

    @abstractmethod
    def open_campaign(self, draft: Draft, file: Read, sample: bool, /) -> None:
        """The same for a new campaign, which may open on the file's sample."""

    @abstractmethod
    def name_in(self, campaign: Campaign, /) -> str:
        """That of the campaign's game, for its file."""

    @abstractmethod
    def write(self, campaign: Campaign, language: str, ready: bool, /) -> Document:
        """Without `ready`, the rules alone."""
