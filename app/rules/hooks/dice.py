"""A game's own dice, and how its odds are told."""

from collections.abc import Mapping
from typing import ClassVar

from app.dice.spelling import Vocabulary
from app.dice.tree import Shape
from app.rules.hooks.base import Hooks
from app.rules.rolls.expressions import parsed_dice
from app.rules.rolls.faces import Faces
from app.world.campaign import Campaign
from app.world.text import Words


class DiceRules(Hooks):
    outcomes: ClassVar[tuple[str, ...]] = ("win", "tie", "lose")
    """Those of a `Verdict`."""
    named: ClassVar[Mapping[str, Shape]] = {}
    """Its own dice, by the names that can be typed in any language."""

    def vocabulary(self, campaign: Campaign, character: str = "", /) -> Vocabulary:
        """The dice by name, and what `@name` is worth for that character."""
        return Vocabulary(self.named)

    def check_expression(self, campaign: Campaign, expression: str, field: str, /) -> None:
        """Raises `Invalid` for the dice of a card that no holder could roll."""
        parsed_dice(expression, field, self.vocabulary(campaign))

    def worded(self, campaign: Campaign, expression: str, /) -> Words:
        """The dice of a card as its face shows them."""
        return expression

    def faces(self, inputs: object, /) -> tuple[Faces, ...]:
        """The dice that an action with these inputs will roll, for its button to lay out."""
        return ()
