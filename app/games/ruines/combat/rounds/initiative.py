"""Initiative."""

from app.games.ruines.character.condition import Condition, is_down, stacks
from app.games.ruines.combat import narration
from app.games.ruines.sheet import sheet_of
from app.games.ruines.turn import Turn
from app.rules.hooks.turns import TurnRules
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.fights.fight import Fight
from app.world.text import Text


def initiative(fight: Fight) -> tuple[str, ...]:
    """Pages 22 and 30. The heroes go first, except in the first round of an ambush on them."""
    if fight.round == 1 and fight.ambush is Side.ADVERSARY:
        return Side.ADVERSARY, Side.HERO
    return Side.HERO, Side.ADVERSARY


def has_acted(campaign: Campaign, character: str) -> bool:
    """Its side's turn is under way, and its action is spent."""
    fight, turn = campaign.fight, Turn.of(campaign, character)
    own_turn = fight is not None and fight.turn == campaign.characters[character].side
    return own_turn and turn is not None and not turn.actions


def has_won(campaign: Campaign, side: Side) -> bool:
    foes = (one for one in campaign.fighters if one.side is not side and not one.hidden)
    return all(is_down(campaign, foe) for foe in foes)


def falls_next_round(campaign: Campaign, one: Character) -> bool:
    sheet = sheet_of(one)
    loss = stacks(campaign, one.id, Condition.BLEEDING) + stacks(
        campaign, one.id, Condition.BURNING
    )
    left = max(1, sheet.vaillance) + sheet.vaillance_temporary
    return loss >= left and not is_down(campaign, one)


class RuinesTurns(TurnRules):
    state = Turn
    order = staticmethod(initiative)
    has_acted = staticmethod(has_acted)

    def label(self, campaign: Campaign, turn: str) -> Text:
        return narration.turn_of(turn)

    def hint(self, campaign: Campaign) -> Text | None:
        heroes = (one for one in campaign.fighters if one.is_hero)
        falling = tuple(one.named for one in heroes if falls_next_round(campaign, one))
        return narration.turn_hint(has_won(campaign, Side.HERO), falling)
