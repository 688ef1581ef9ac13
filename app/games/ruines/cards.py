"""What Ruines says about cards: no limit on what is carried, and a cost for using it in a fight."""

from app.games.ruines.gear import Gear, Traits, in_hand
from app.games.ruines.manoeuvres import SwapWeapon, UseItem, Wear
from app.games.ruines.sheet import GOLD
from app.rules.card_rules import CardRules
from app.rules.command import Command
from app.world.campaign import Campaign
from app.world.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.entity import parsed


class RuinesCards(CardRules):
    currencies = (GOLD,)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        """Worn or in force at once, except an item, or a weapon when the hands are full."""
        armed = in_hand(campaign, one) is not None
        stowed = design.kind == Gear.ITEM or (design.kind == Gear.WEAPON and armed)
        return Spot(Place.BAG if stowed else Place.EQUIPPED, one.id)

    def counters(self, design: Design) -> dict[str, int]:
        return {"wear": 0, "ammunition": parsed(Traits, design.traits).ammunition, "thrown": 0}

    def equipping(self, campaign: Campaign, card: Card, to: Spot) -> Command | None:
        """Putting a weapon away is free."""
        worn = to.place is Place.EQUIPPED
        if campaign.designs[card.design].kind != Gear.WEAPON:
            return Wear(character=card.holder, card=card.id, worn=worn)
        return SwapWeapon(character=card.holder, weapon=card.id) if worn else None

    def using(self, campaign: Campaign, card: Card, target: str) -> Command:
        return UseItem(character=card.holder, card=card.id, target=target)

    def is_usable(self, design: Design) -> bool:
        return design.kind == Gear.ITEM or super().is_usable(design)
