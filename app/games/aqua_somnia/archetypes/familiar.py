"""The tile of a familiar or of a summoned creature, which its master's player plays."""

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.sheet import Creature, OwnTrait, tile_of
from app.games.aqua_somnia.terms import Bond
from app.rules.cards.ready_copies import next_names
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.placing import place_token
from app.rules.turns import join_fight
from app.world.campaign import Campaign
from app.world.character import Character

FAMILIAR_PV = 3


def add_creature(draft: Draft, master: Character, creature: Creature, bond: Bond) -> Character:
    """Page 12, "Création du familier". It comes beside its master, and into the same fight."""
    campaign, die = draft.campaign, creature.die
    trait = OwnTrait(name=creature.trait, die="green" if die == "blue" else "violet")
    told = creature.model_dump(include={"passive", "weakness", "contract"})
    tile = (
        game_of(draft)
        .sheet(master.side)
        .model_validate(
            {"pv_max": FAMILIAR_PV, "die": die, "bond": bond, "first_trait": trait, **told}
        )
    )
    [name] = next_names(creature.name, (one.name for one in campaign.cast))
    made = Character(id=draft.new_id(), name=name, master=master.id, sheet=tile.to_json())
    icon = narration.creature_icon(bond)
    made = draft.put(made.but(side=master.side, icon=icon, hidden=master.hidden))
    if token := campaign.placed.get(master.id):
        place_token(draft, made.id, near=token.point)
    if campaign.fight and master.id in campaign.fight.order:
        join_fight(draft, made.id)
    return made


def followers(campaign: Campaign, master: Character, *bonds: Bond) -> list[Character]:
    return [one for one in campaign.cast if one.master == master.id and tile_of(one).bond in bonds]
