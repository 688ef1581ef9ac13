"""What becomes of a sheet when it is shown, edited, copied or taken to another campaign."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from app.rules.draft import Draft
from app.rules.hooks.base import Hooks
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json
from app.world.journal.change import Path
from app.world.text import Words


class Holds(Enum):
    NUMBER = auto()
    WORDS = auto()
    SWITCH = auto()
    CHOICE = auto()
    """One of its `choices`."""
    USUAL_CHOICE = auto()
    """One of its `choices`, or any other number."""
    ROWS = auto()


@dataclass(frozen=True, slots=True)
class OwnField:
    """A field that one campaign's sheets have, and that the game's model does not name."""

    label: Words
    holds: Holds = Holds.NUMBER
    choices: tuple[Choice, ...] = ()
    """The words for its values."""
    is_for_adversaries: bool = True
    starts_empty: bool = False
    """It is a gauge that is not full by default."""

    def said(self, value: int) -> Words | int:
        return next((choice.label for choice in self.choices if choice.value == value), value)


class SheetRules(Hooks):
    upgrades: ClassVar[tuple[Callable[[Json, Side], Json], ...]] = ()
    """Each release that reshapes its sheets adds one step, from the shape before to its own."""
    travelling_fields: ClassVar[tuple[str, ...]] = ()
    """Those that go with a character to another campaign."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def own_fields(self, campaign: Campaign, /) -> Mapping[Path, OwnField]:
        """By their paths within a sheet."""
        return {}

    def own_field(self, campaign: Campaign, character: Character, path: Path, /) -> OwnField | None:
        """The one at that path, which may be a part of one of the `own_fields`."""
        return self.own_fields(campaign).get(path)

    def check_new(self, campaign: Campaign, sheet: Json, replaced: Json, within: str, /) -> None:
        """Raises `Invalid`, with a field under `within`, if this campaign cannot take the sheet."""

    def starting_gear(self, draft: Draft, character: Character, /) -> None:
        """Gives a character that has just been made from a sheet what that sheet comes with."""

    def check_edit(self, draft: Draft, character: Character, path: Path, /) -> None:
        """Raises a `Refusal` if the seat may not leave that field of the sheet as it now is."""

    def veiled(self, campaign: Campaign, character: Character, /) -> Json | None:
        """What stands in for a veiled sheet, so that offers can be tried. None is a blank one."""
        return None

    def shared(self, campaign: Campaign, character: Character, /) -> Json:
        """The sheet as the rest of the table reads it: without its player's notes."""
        sheet = character.sheet
        return {**sheet, "notes": ""} if sheet.get("notes") else sheet

    def rested(self, character: Character, /) -> Json:
        """The sheet without what play has done to it, for the bestiary."""
        return character.sheet

    def rested_in(self, campaign: Campaign, character: Character, /) -> Json:
        """The same, for a game in which that depends on the campaign."""
        return self.rested(character)

    def departing(self, campaign: Campaign, character: Character, /) -> Json:
        """The sheet from which its `travelling_fields` are taken, as it leaves the campaign."""
        return character.sheet

    def returning(self, left: Json, brought: Json, /) -> Json:
        """The sheet that it had left in this campaign, with the fields that it brings back."""
        return {**left, **brought}
