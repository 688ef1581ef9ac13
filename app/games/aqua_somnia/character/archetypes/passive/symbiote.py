"""Page 12, "Le Symbiote". It finds a host in `archetypes/passive/symbiote.py`."""

from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.terms import Archetype
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect

SYMBIOTE = Preset(Archetype.SYMBIOTE, has_passive=True)
BY_FORCE = "by-force"
"""What a symbiote's tie to its host is `about`, when it was not welcome."""


def hosting(campaign: Campaign, symbiote: Character) -> Effect | None:
    ties = campaign.effects_on(symbiote.id)
    return next((tie for tie in ties if tie.condition == Condition.HOSTED), None)


def host_of(campaign: Campaign, symbiote: Character) -> Character | None:
    tie = hosting(campaign, symbiote)
    return campaign.characters.get(tie.other) if tie else None
