"""Checks a save as it is written on a card, a trap or the GM's effect."""

from app.referee.validation import read_command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.saves import describe_save, proposal_of
from app.world.refusal import Invalid
from app.world.save import Save


def checked_save(draft: Draft, save: Save, field: str = "save") -> Save:
    """Raises `Invalid`, or returns it as it is to be stored: a form sends numbers as text."""
    game, campaign = game_of(draft), draft.campaign
    offered = proposal_of(game, campaign, save, field).command.to_json()
    try:
        roll = read_command(draft.command_types, {**offered, **save.roll}).to_json()
    except Invalid as refusal:
        refusal.field = f"{field}.roll.{refusal.field}"
        raise
    del roll["character"]
    describe_save(game, campaign, save := save.but(roll=roll), field)
    return save
