"""Familiars and summoned creatures: a tile of their own, played by their master's player."""

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.belongings.passing import leave_belongings
from app.games.aqua_somnia.dice import Rank
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.tile import Creature, OwnTrait, tile_of
from app.games.aqua_somnia.traits import held_by
from app.games.aqua_somnia.words import HARMLESS, Bond, Condition, Kind
from app.rules.content.copies import next_names
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.placing import place_token
from app.rules.turns import join_fight, leave_fight
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.text import Text

SUMMONER = "aqua-somnia.summoner"
PV = 3
ILLS = *HARMLESS, Condition.POISONED, Condition.SLOWED, Condition.POSSESSED


def bring(draft: Draft, master: Character, creature: Creature, bond: Bond) -> Character:
    """Beside its master, and into the same fight."""
    campaign, die = draft.campaign, creature.die
    trait = OwnTrait(name=creature.trait, die="green" if die == "blue" else "violet")
    told = creature.model_dump(include={"passive", "weakness", "contract"})
    tile = draft.game.sheet(master.side).model_validate(
        {"pv_max": PV, "die": die, "bond": bond, "first_trait": trait, **told}
    )
    [name] = next_names(creature.name, (one.name for one in campaign.cast))
    made = Character(id=draft.new_id(), name=name, master=master.id, sheet=tile.to_json())
    icon = "bolt" if bond is Bond.SUMMONED else "paw"
    made = draft.put(made.but(side=master.side, icon=icon, hidden=master.hidden))
    if token := campaign.placed.get(master.id):
        place_token(draft, made.id, near=token.point)
    if campaign.fight and master.id in campaign.fight.order:
        join_fight(draft, made.id)
    return made


def blood_for(die: Rank) -> int:
    return {"blue": 1, "red": 2, "black": 3}[die]


def followers(campaign: Campaign, master: Character, *bonds: Bond) -> list[Character]:
    return [one for one in campaign.cast if one.master == master.id and tile_of(one).bond in bonds]


def summoned_by(campaign: Campaign, master: Character) -> list[Character]:
    return followers(campaign, master, Bond.SUMMONED)


def obeying(campaign: Campaign, master: Character) -> list[Character]:
    return [one for one in summoned_by(campaign, master) if has(campaign, one.id, Condition.BOUND)]


def bind(draft: Draft, *creatures: str) -> None:
    """Each notes how its summoner is faring, and will doubt them if that gets worse."""
    for id in creatures:
        master = draft.character(draft.character(id).master)
        ills = str(ills_of(draft.campaign, master))
        set_condition(draft, id, Condition.BOUND, left=tile_of(master).pv, about=ills)


def ills_of(campaign: Campaign, one: Character) -> int:
    worn = (held for held in held_by(campaign, one.id) if held.card.place is Place.EQUIPPED)
    states = sum(held.card.quantity for held in worn if held.design.kind == Kind.STATE)
    return states + sum(has(campaign, one.id, ill) for ill in ILLS)


def is_spent(campaign: Campaign, creature: Character) -> bool:
    """At 0 PV it goes home, and so it does when its summoner is down or gone."""
    master = campaign.characters.get(creature.master)
    orphan = bool(creature.master) and (master is None or is_down(campaign, master))
    return orphan or is_down(campaign, creature)


def send_home(draft: Draft, creature: str) -> None:
    one = draft.character(creature)
    draft.note(Text("aqua-somnia.creature.gone", name=one.named), rule=SUMMONER, icon="fog")
    leave_fight(draft, one.id)
    leave_belongings(draft, one)
    draft.remove(one, *draft.campaign.belongings(one.id), *draft.campaign.ties_of(one.id))
