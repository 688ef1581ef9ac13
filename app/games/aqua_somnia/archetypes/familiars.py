"""Taking a familiar. A Dresseur's trait says how many, and anyone else asks the GM."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.abilities import trait_of
from app.games.aqua_somnia.archetypes.creatures import bring, followers
from app.games.aqua_somnia.archetypes.guarding import FAMILIAR
from app.games.aqua_somnia.asking import agrees
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.tile import Creature, tile_of
from app.games.aqua_somnia.words import Archetype, Bond
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Label
from app.world.line import Line
from app.world.text import Name, Text

CARE_NEEDED = {Bond.ORDINARY: 1, Bond.MAGICAL: 2}


def room_for(campaign: Campaign, one: Character) -> list[Bond]:
    """A violet Dresseur can look after twice as much as anyone else."""
    trait = trait_of(campaign, one, Archetype.DRESSEUR)
    most = 2 if trait and trait.colour is Colour.VIOLET else 1
    taken = sum(CARE_NEEDED[tile_of(pet).bond] for pet in followers(campaign, one, *CARE_NEEDED))
    return [bond for bond, needed in CARE_NEEDED.items() if taken + needed <= most]


@dataclass(frozen=True, slots=True)
class Taming:
    master: Name
    creature: Creature
    bond: Bond
    allowed: bool


def tame(play: Play, it: Taming) -> None:
    question = Text("aqua-somnia.familiar.ask", name=it.master, familiar=it.creature.name)
    if it.allowed or agrees(play, "familiar", "", question, FAMILIAR):
        play.at_end(_adopt, it)
    else:
        play.say(Line(Text("aqua-somnia.gm-declines", name=it.master), rule=FAMILIAR, icon="close"))


class Tame(Action[Taming]):
    type = "aqua-somnia.tame"
    inputs = Taming
    rule = staticmethod(tame)

    name: Label = ""
    bond: Literal["ordinary", "magical"] = "ordinary"
    trait: Label = ""
    passive: Label = ""
    weakness: Label = ""

    def run(self, draft: Draft) -> Taming:
        one, bond, campaign = draft.character(self.character), Bond(self.bond), draft.campaign
        require_standing(draft, one)
        has_room = bond in room_for(campaign, one) and not one.master
        draft.require(has_room, "aqua-somnia.no-more-familiars", FAMILIAR, name=one.named)
        creature = Creature(
            name=self.name or draft.translate(bond.label),
            trait=self.trait or draft.translate(Text("aqua-somnia.creature.trait")),
            passive=self.passive,
            weakness=self.weakness,
        )
        by_right = trait_of(campaign, one, Archetype.DRESSEUR) is not None
        return Taming(one.named, creature, bond, by_right or draft.seat.is_gm)


def _adopt(draft: Draft, it: Taming) -> None:
    familiar = bring(draft, draft.character(it.master.character), it.creature, it.bond)
    told = Text("aqua-somnia.familiar.taken", name=it.master, familiar=familiar.named)
    draft.note(told, rule=FAMILIAR, icon="paw")
