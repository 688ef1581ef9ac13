"""Finding the heroine, who is the `character` of nearly every command."""

from app.games.xhoromag.sheet import sheet_of
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Invalid


def heroine_of(campaign: Campaign) -> Character | None:
    return next((one for one in campaign.cast if one.is_hero), None)


def the_heroine(draft: Draft, character: str) -> Character:
    """Raises `Invalid` for an enemy."""
    one = draft.character(character)
    if not one.is_hero:
        raise Invalid("invalid.choice", field="character")
    return one


def living_heroine(draft: Draft, character: str) -> Character:
    heroine = the_heroine(draft, character)
    require_alive(draft, heroine)
    return heroine


def require_alive(draft: Draft, one: Character) -> None:
    """Under "Statistiques": an Endurance of 0 is death."""
    draft.require(sheet_of(one).endurance, "xhoromag.dead", "xhoromag.assault", name=one.named)
