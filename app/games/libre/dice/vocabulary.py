"""What dice typed on a card or in chat can name: the GM's dice, and a character's values."""

from contextlib import suppress

from app.dice.notation import parse
from app.dice.spelling import Vocabulary
from app.dice.tree import DiceError
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.formulas.checks import check_sheet_name, made_up
from app.games.libre.formulas.labelling import with_labels
from app.games.libre.formulas.names import value_names_in
from app.games.libre.formulas.profile import profile
from app.rules.hooks.dice import DiceRules
from app.rules.rolls.expressions import parsed_dice
from app.world.campaign import Campaign
from app.world.refusal import Invalid
from app.world.text import Words


class LibreDice(DiceRules):
    outcomes = ("win", "lose")

    def vocabulary(self, campaign: Campaign, character: str = "", /) -> Vocabulary:
        one = campaign.characters.get(character)
        values = profile(campaign, one).values if one else {}
        return Vocabulary(dict(blueprint_of(campaign).shapes), values)

    def worded(self, campaign: Campaign, expression: str, /) -> Words:
        return with_labels(blueprint_of(campaign), expression)

    def check_expression(self, campaign: Campaign, expression: str, field: str, /) -> None:
        check_typed_dice(blueprint_of(campaign), expression, field)


def check_typed_dice(blueprint: Blueprint, expression: str, field: str = "") -> None:
    """It passes if some sheet could roll it: `@a/@b` only fails where `@b` is 0."""
    names = value_names_in(expression)
    try:
        for name in names:
            check_sheet_name(blueprint, name)
    except Invalid as refusal:
        refusal.field = field
        raise
    *others, last = (Vocabulary(dict(blueprint.shapes), each) for each in made_up(names))
    for vocabulary in others:
        with suppress(DiceError):
            parse(expression, vocabulary)
            return
    parsed_dice(expression, field, last)
