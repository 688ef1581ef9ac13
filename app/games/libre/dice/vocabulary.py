"""What dice typed on a card or in chat can name: the GM's dice, and a character's values."""

from app.dice.spelling import Vocabulary
from app.games.libre.blueprint import blueprint_of
from app.games.libre.formulas.checks import checked_formula
from app.games.libre.formulas.profile import profile
from app.rules.hooks.dice import DiceRules
from app.world.campaign import Campaign


class LibreDice(DiceRules):
    outcomes = ("win", "lose")

    def vocabulary(self, campaign: Campaign, character: str = "", /) -> Vocabulary:
        one = campaign.characters.get(character)
        values = profile(campaign, one).values if one else {}
        return Vocabulary(blueprint_of(campaign).shapes, values)

    def check_expression(self, campaign: Campaign, expression: str, field: str, /) -> None:
        checked_formula(blueprint_of(campaign), expression, field)
