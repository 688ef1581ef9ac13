"""What a card or the GM can put on a character of a game."""

from typing import ClassVar

from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.hooks.base import Hooks
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.effect import Impact, Until


class EffectRules(Hooks):
    conditions: ClassVar[tuple[Choice, ...]] = ()
    modifier_targets: ClassVar[tuple[Choice, ...]] = ()

    def conditions_in(self, campaign: Campaign, /) -> tuple[Choice, ...]:
        """The `conditions`, for a game in which they differ between campaigns."""
        return self.conditions

    def usual_duration(self, campaign: Campaign, condition: str, /) -> tuple[Until, int] | None:
        """An `until` and a `lasts`, for an impact that puts the condition on and gives none."""
        return None

    def modifiable(self, campaign: Campaign, /) -> tuple[Choice, ...]:
        """The `modifier_targets`, for a game in which they differ between campaigns."""
        return self.modifier_targets

    def afflict(self, draft: Draft, character: str, condition: str, /) -> None:
        set_condition(draft, character, condition)

    def before_modifier(self, draft: Draft, character: str, impact: Impact, /) -> None:
        """Runs before a card or the GM puts a modifier on a character."""
