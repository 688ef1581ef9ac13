"""Checks a save as it is written on a card, a trap or the GM's effect."""

from app.referee.validation import validated
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.shared.saves import describe_save, proposal_of
from app.world.campaign import Campaign
from app.world.save import Save


def checked_save(draft: Draft, save: Save) -> Save:
    return checked_save_in(game_of(draft), draft.campaign, save)


def checked_save_in(game: Game, campaign: Campaign, save: Save, field: str = "save") -> Save:
    """Raises `Invalid`, or returns it as it is to be stored: a form sends numbers as text."""
    offered = proposal_of(game, campaign, save, field).command
    body = {**offered.to_json(), **save.roll}
    del body["type"]
    roll = validated(type(offered), body, f"{field}.roll").to_json()
    del roll["character"]
    describe_save(game, campaign, save := save.but(roll=roll), field)
    return save
