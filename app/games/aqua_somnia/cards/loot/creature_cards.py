"""A beaten adversary becomes a card, and such a card can be put back into play."""

from app.games.aqua_somnia.card_traits import CardTraits, HeldCard
from app.games.aqua_somnia.cards.carrying import (
    carried_card,
    require_card_form,
    require_free_time,
    use_up,
)
from app.games.aqua_somnia.cards.loot import narration
from app.games.aqua_somnia.cards.removing_a_creature import remove_from_play
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.traits import is_a, traits_of
from app.games.aqua_somnia.fights.adversaries import give_artefact
from app.games.aqua_somnia.sheet import AdversaryTile, OwnTrait, tile_of
from app.games.aqua_somnia.terms import Archetype, CardKind
from app.rules.cards.moving import create_card, exceeded_load, relocate, require_approved
from app.rules.cards.ready_copies import next_names
from app.rules.command import Access, Deed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.placing import place_token
from app.rules.turns import join_fight
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character, Side
from app.world.entity import Id
from app.world.refusal import Invalid

RULE = "aqua-somnia.loot"
WELL_EQUIPPED = (Archetype.TANK, Archetype.ASSASSIN, Archetype.EXPERT)


def capture(draft: Draft, one: Character, foe: Character) -> None:
    """Page 36, "Butin PNJ et créatures". The card must go straight into the holder."""
    before = draft.campaign
    create_card(draft, _card_of(before, foe), Spot(Place.HAND, one.id))
    fits = not exceeded_load(game_of(draft), before, draft.campaign, one.id)
    draft.require(fits, "aqua-somnia.holder-full", "aqua-somnia.holder", name=one.named)
    # Ruling: its own cards go to the discards, and its coins to the stash.
    for card, _ in before.held_by(foe.id):
        relocate(draft, card, Spot(Place.DISCARD))
    remove_from_play(draft, foe)
    draft.say(narration.captured(one.named, foe.named))
    draft.revealing |= foe.veiled


def beaten(campaign: Campaign, one: Character) -> list[Character]:
    return [foe for foe in campaign.company_of(one) if not foe.is_hero and is_down(campaign, foe)]


def _card_of(campaign: Campaign, foe: Character) -> Design:
    tile, trait = tile_of(foe), next(iter(traits_of(campaign, foe)), None)
    archetype = next((each for each in WELL_EQUIPPED if is_a(campaign, foe, each)), tile.archetype)
    traits = CardTraits(
        die=tile.die,
        archetype=archetype,
        monster=isinstance(tile, AdversaryTile) and tile.monster,
        trait=trait.label if trait and isinstance(trait.label, str) else "",
        knacks=trait.knacks if trait else (),
    )
    own = {"icon": foe.icon, "picture": foe.portrait, "traits": traits.to_json()}
    return Design(id="", name=foe.name, kind=CardKind.CREATURE.value).but(**own)


def spend_for_loot(draft: Draft, character: str, card: str, *kinds: CardKind) -> HeldCard:
    """A card serves once."""
    held = carried_card(draft, character, card, *kinds)
    require_free_time(draft, draft.character(character), RULE)
    require_card_form(draft, held)
    require_approved(draft, held.card)
    use_up(draft, character, [card])
    return held


class Capture(Deed):
    """Turns a beaten adversary into a card.

    It needs a free slot of the holder, and in a fight it takes the action.
    """

    type = "aqua-somnia.capture"

    target: Id

    def run(self, draft: Draft) -> None:
        one, foe = draft.character(self.character), draft.character(self.target)
        if foe.is_hero or foe.id == one.id:
            raise Invalid("adversaries-only", field="target")
        draft.require(is_down(draft.campaign, foe), "aqua-somnia.unbeaten", RULE, name=foe.named)
        spend_action(draft, one)
        capture(draft, one, foe)


class Release(Deed):
    """Makes an adversary of a creature's card, with the PV of its rank."""

    type = "aqua-somnia.release"
    access = Access.GM

    card: Id

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        held = carried_card(draft, self.character, self.card, CardKind.CREATURE)
        traits = held.traits
        trait = OwnTrait(name=traits.trait, knacks=traits.knacks)
        tile = AdversaryTile(
            die=traits.die, archetype=traits.archetype, monster=traits.monster, first_trait=trait
        )
        [name] = next_names(held.design.name, (each.name for each in campaign.cast))
        foe = Character(id=draft.new_id(), name=name, side=Side.ADVERSARY, sheet=tile.to_json())
        foe = draft.put(foe.but(icon=held.design.icon, portrait=held.design.picture))
        use_up(draft, self.character, [self.card])
        give_artefact(draft, foe)
        if token := campaign.placed.get(self.character):
            place_token(draft, foe.id, near=token.point)
        if campaign.fight:
            join_fight(draft, foe.id)
        draft.say(narration.released(foe.named))
