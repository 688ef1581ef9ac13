"""Where the round stands, and what each fighter has done in it."""

from enum import StrEnum

from app.rules.hooks.turns import TurnState
from app.world.campaign import Campaign
from app.world.character import Character


class Phase(StrEnum):
    """The turns that are everyone's. The fighters' own come between the last two."""

    DECLARE = "declare"
    ORDER = "order"
    MOVE = "move"


PHASES = frozenset(Phase)


class Technique(StrEnum):
    CHARGE = "charge"
    COVER = "take-cover"
    BACK_TO_BACK = "back-to-back"

    @property
    def rule(self) -> str:
        return f"escarmouche.{self}"


class Turn(TurnState):
    """What one fighter has declared and done in this round."""

    technique: Technique | None = None
    declined: bool = False
    """It has said that it uses none, so the GM need not wait for it."""
    cover: int = 0
    """The defence dice that its cover adds."""
    initiative: int = 0
    """Its die for the order."""
    called: bool = False
    """Its turn has come."""
    out: bool = False
    """It cannot act, so its turn is skipped."""
    acted: bool = False
    """It has used a card, so what the card does begins with its next turn."""
    fought: bool = False
    """It has attacked, so it moves less far."""
    attacked: bool = False
    """Someone has attacked it."""
    walked: float = 0
    """In metres."""
    pace: int | None = None
    """The metres that the round allows it, settled where it took its first step."""


def is_at(campaign: Campaign, turn: str) -> bool:
    """Whether a fight is at that phase, or at that fighter's turn."""
    return campaign.fight is not None and campaign.fight.turn == turn


def technique_of(campaign: Campaign, fighter: Character) -> Technique | None:
    state = Turn.of(campaign, fighter.id)
    return state.technique if state else None
