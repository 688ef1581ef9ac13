"""A beaten adversary becomes a card, and such a card can be put back into play."""

from app.games.aqua_somnia.abilities import is_a, traits_of
from app.games.aqua_somnia.belongings.holding import in_hand, use_up, worded
from app.games.aqua_somnia.belongings.passing import leave_belongings
from app.games.aqua_somnia.fights.adversaries import outfit
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.tile import AdversaryTile, OwnTrait, tile_of
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Kind
from app.rules.cards.moving import mint, relocate, strained
from app.rules.command import Access, Deed
from app.rules.content.copies import next_names
from app.rules.draft import Draft
from app.rules.placing import place_token
from app.rules.turns import join_fight, leave_fight
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character, Side
from app.world.entity import Id
from app.world.journal.change import strings_in
from app.world.refusal import Conflict, Invalid

RULE = "aqua-somnia.loot"
WELL_EQUIPPED = (Archetype.TANK, Archetype.ASSASSIN, Archetype.EXPERT)


def beaten(campaign: Campaign, one: Character) -> list[Character]:
    return [foe for foe in campaign.company_of(one) if not foe.is_hero and is_down(campaign, foe)]


class Capture(Deed):
    type = "aqua-somnia.capture"

    target: Id

    def run(self, draft: Draft) -> None:
        one, foe = draft.character(self.character), draft.character(self.target)
        if foe.is_hero or foe.id == one.id:
            raise Invalid("adversaries-only", field="target")
        draft.require(is_down(draft.campaign, foe), "aqua-somnia.unbeaten", RULE, name=foe.named)
        spend_action(draft, one)
        before = draft.campaign
        mint(draft, _card_of(before, foe), Spot(Place.HAND, one.id))
        fits = not strained(draft.game, before, draft.campaign, one.id)
        draft.require(fits, "aqua-somnia.holder-full", "aqua-somnia.holder", name=one.named)
        for card, _ in before.held_by(foe.id):
            relocate(draft, card, Spot(Place.DISCARD))
        take_off_the_table(draft, foe)
        draft.note(worded("captured", name=one.named, foe=foe.named), rule=RULE, icon="cards")
        draft.revealing |= foe.veiled


class Release(Deed):
    type = "aqua-somnia.release"
    access = Access.GM

    card: Id

    def run(self, draft: Draft) -> None:
        campaign, held = draft.campaign, in_hand(draft, self.character, self.card, Kind.CREATURE)
        traits = held.traits
        trait = OwnTrait(name=traits.trait, knacks=traits.knacks)
        tile = AdversaryTile(
            die=traits.die,
            archetype=traits.archetype,
            monster=traits.monster,
            first_trait=trait,
        )
        [name] = next_names(held.design.name, (each.name for each in campaign.cast))
        foe = Character(id=draft.new_id(), name=name, side=Side.ADVERSARY, sheet=tile.to_json())
        foe = draft.put(foe.but(icon=held.design.icon, portrait=held.design.picture))
        use_up(draft, self.character, [self.card])
        outfit(draft, foe)
        if token := campaign.placed.get(self.character):
            place_token(draft, foe.id, near=token.point)
        if campaign.fight:
            join_fight(draft, foe.id)
        draft.note(worded("released", name=foe.named), rule="aqua-somnia.cards", icon="cards")


def take_off_the_table(draft: Draft, one: Character) -> None:
    """Raises `Conflict` while an open question is about it."""
    for pause in draft.campaign.pauses.values():
        if one.id in (*pause.cast, *strings_in([pause.command, pause.inputs])):
            raise Conflict("deciding", name=one.named)
    leave_fight(draft, one.id)
    leave_belongings(draft, one)
    draft.remove(one, *draft.campaign.belongings(one.id), *draft.campaign.ties_of(one.id))


def _card_of(campaign: Campaign, foe: Character) -> Design:
    tile, trait = tile_of(foe), next(iter(traits_of(campaign, foe)), None)
    archetype = next((each for each in WELL_EQUIPPED if is_a(campaign, foe, each)), tile.archetype)
    traits = Traits(
        die=tile.die,
        archetype=archetype,
        monster=isinstance(tile, AdversaryTile) and tile.monster,
        trait=trait.label if trait and isinstance(trait.label, str) else "",
        knacks=trait.knacks if trait else (),
    )
    own = {"icon": foe.icon, "picture": foe.portrait, "traits": traits.to_json()}
    return Design(id="", name=foe.name, kind=Kind.CREATURE.value).but(**own)
