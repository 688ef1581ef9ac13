"""Rolls what a card or a roll table says, with the game's own dice."""

from app.dice.rolling import Result, roll
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls.expressions import explained, parsed_dice, shown
from app.world.line import Line


def rolled(draft: Draft, expression: str, field: str, character: str = "") -> tuple[Result, Line]:
    """With the line that shows its dice and its working. `@values` are that character's."""
    node = parsed_dice(expression, field, game_of(draft).dice.vocabulary(draft.campaign, character))
    with explained(field):
        result, draft.revealing = roll(node, draft.chance), True
    return result, shown(node, result, draft.character(character).named if character else None)
