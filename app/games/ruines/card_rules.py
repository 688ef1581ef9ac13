"""What Ruines says about cards: no limit on what is carried, and a cost for using it in a fight."""

from collections.abc import Iterator

from app.games.ruines.card_traits import Traits
from app.games.ruines.character.condition import AFFLICTIONS
from app.games.ruines.character.gear import Gear, Held
from app.games.ruines.character.weapons import in_hand
from app.games.ruines.combat.manoeuvres.swap_weapon import SwapWeapon
from app.games.ruines.combat.manoeuvres.use_item import UseItem
from app.games.ruines.combat.manoeuvres.wear import Wear
from app.games.ruines.magic.narration import spell_lines
from app.games.ruines.sheet import GOLD, Reach
from app.games.ruines.turn import spend_manoeuvre
from app.rules.book.labels import choices
from app.rules.card_rules import CardRules
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Widget
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.entity import parsed
from app.world.text import Text


def _number(name: str, label: str) -> Input:
    return Input(name, Text(label), Widget.NUMBER)


INFLICTED = (
    Choice("", Text("table.kind.none")),
    *choices(AFFLICTIONS),
)
FEAT = (
    Input("feat.name", Text("ruines.card.feat-name"), Widget.TEXT),
    Input("feat.condition", Text("ruines.card.inflicts"), Widget.ONE_OF, INFLICTED),
    _number("feat.damage", "ruines.card.feat-damage"),
    _number("feat.protection", "ruines.card.feat-protection"),
)
TRAIT_FIELDS: dict[str, tuple[Input, ...]] = {
    Gear.WEAPON: (
        _number("damage", "ruines.field.damage"),
        Input("reach", Text("ruines.card.reach"), Widget.ONE_OF, choices(Reach)),
        _number("ammunition", "ruines.card.shots"),
        *FEAT,
    ),
    Gear.ARMOUR: (_number("protection", "ruines.field.protection"), *FEAT),
    Gear.TRAVEL: (_number("value", "ruines.card.travel-value"),),
    Gear.TALENT: FEAT,
}


class RuinesCards(CardRules):
    kinds = choices(Gear)
    traits = Traits
    currencies = (GOLD,)

    # Ruling: a search is a manoeuvre, as using an item is.
    pay_for_search = staticmethod(spend_manoeuvre)

    def is_loot(self, card: Card, design: Design) -> bool:
        return design.kind not in (Gear.TALENT, Gear.SPELL)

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

    def is_usable(self, campaign: Campaign, design: Design) -> bool:
        return design.kind == Gear.ITEM or super().is_usable(campaign, design)

    def fields(self, campaign: Campaign, design: Design) -> tuple[Input, ...]:
        return TRAIT_FIELDS.get(design.kind, ())

    def facts(self, campaign: Campaign, design: Design, card: Card | None) -> Iterator[Chip]:
        card = card or Card(id="", design="", place=Place.STASH, counters=self.counters(design))
        held = Held(card, design, traits := parsed(Traits, design.traits))
        if design.kind in (Gear.WEAPON, Gear.ARMOUR):
            key = "damage" if design.kind == Gear.WEAPON else "protection"
            points = Text(f"ruines.card.{key}", n=held.points)
            worn = Text("ruines.card.worn", points=points, n=held.full_points)
            yield Chip(worn if held.points < held.full_points else points, "")
        if design.kind == Gear.WEAPON and traits.reach is not Reach.MELEE:
            yield Chip(Text("ruines.card.ammunition", n=card.counters.get("ammunition", 0)), "")
        if design.kind == Gear.TRAVEL:
            yield Chip(Text("ruines.ready.spares", n=traits.value), "")
        if held.broken:
            yield Chip(Text("ruines.card.broken"), "broken", Tone.BAD)
        if traits.feat.name:
            yield Chip(traits.feat.name, "star")
        yield from (Chip(line, "") for line in spell_lines(held))
