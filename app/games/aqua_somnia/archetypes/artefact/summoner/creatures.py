"""The creatures that a summoner has called, and when they go home."""

from app.games.aqua_somnia.archetypes.artefact.summoner import narration
from app.games.aqua_somnia.archetypes.familiar import followers
from app.games.aqua_somnia.card_traits import held_by
from app.games.aqua_somnia.cards.removing_a_creature import send_away
from app.games.aqua_somnia.character.conditions import CANNOT_STRIKE, Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Bond, CardKind
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character

ILLS = *CANNOT_STRIKE, Condition.POISONED, Condition.SLOWED, Condition.POSSESSED


def summoned_by(campaign: Campaign, master: Character) -> list[Character]:
    return followers(campaign, master, Bond.SUMMONED)


def obeying(campaign: Campaign, master: Character) -> list[Character]:
    return [one for one in summoned_by(campaign, master) if has(campaign, one.id, Condition.BOUND)]


def bind_creatures(draft: Draft, *creatures: str) -> None:
    """Each records its summoner's PV and ill effects, to tell later if they have got worse."""
    for id in creatures:
        master = draft.character(draft.character(id).master)
        ills = str(ills_of(draft.campaign, master))
        set_condition(draft, id, Condition.BOUND, left=tile_of(master).pv, about=ills)


def ills_of(campaign: Campaign, one: Character) -> int:
    worn = (held for held in held_by(campaign, one.id) if held.card.place is Place.EQUIPPED)
    states = sum(held.card.quantity for held in worn if held.design.kind == CardKind.STATE)
    return states + sum(has(campaign, one.id, ill) for ill in ILLS)


def must_go_home(campaign: Campaign, creature: Character) -> bool:
    """Page 12, "L'Invocateur". At 0 PV."""
    # Ruling: also when its summoner is down or gone.
    master = campaign.characters.get(creature.master)
    orphan = bool(creature.master) and (master is None or is_down(campaign, master))
    return orphan or is_down(campaign, creature)


def send_home(draft: Draft, creature: str) -> None:
    one = draft.character(creature)
    draft.say(narration.goes_home(one.named))
    send_away(draft, one)
