"""Taking a familiar."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.archetypes.familiar import add_creature, followers
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.questions import agrees
from app.games.aqua_somnia.character.traits import trait_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.sheet import Creature, tile_of
from app.games.aqua_somnia.terms import Archetype, Bond
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Label
from app.world.text import Name

RULE = "aqua-somnia.familiar"
CARE_NEEDED = {Bond.ORDINARY: 1, Bond.MAGICAL: 2}


def familiars_allowed(campaign: Campaign, one: Character) -> list[Bond]:
    """Page 12, "Le Dresseur". Violet has one magical or two ordinary, and green one ordinary."""
    trait = trait_of(campaign, one, Archetype.DRESSEUR)
    most = 2 if trait and trait.colour is Colour.VIOLET else 1
    taken = sum(CARE_NEEDED[tile_of(pet).bond] for pet in followers(campaign, one, *CARE_NEEDED))
    return [bond for bond, needed in CARE_NEEDED.items() if taken + needed <= most]


@dataclass(frozen=True, slots=True)
class NewFamiliar:
    master: Name
    creature: Creature
    bond: Bond
    allowed: bool


def take_familiar(play: Play, new: NewFamiliar) -> None:
    """Page 8, "Familier et Objet fétiche"."""
    # Ruling: any other hero can have one ordinary familiar, if the GM agrees.
    question = narration.ask_familiar(new.master, new.creature.name)
    if new.allowed or agrees(play, "familiar", "", question, RULE):
        play.at_end(_adopt, new)
    else:
        play.say(narration.gm_declines(new.master, RULE))


def _adopt(draft: Draft, new: NewFamiliar) -> None:
    master = draft.character(new.master.character)
    familiar = add_creature(draft, master, new.creature, new.bond)
    draft.say(narration.familiar_taken(new.master, familiar.named))


class TakeFamiliar(Action[NewFamiliar]):
    """Gives the character a familiar, with a tile of its own.

    A Dresseur's trait says how many it can have. Anyone else asks the GM.
    """

    type = "aqua-somnia.tame"
    inputs = NewFamiliar
    rule = staticmethod(take_familiar)

    name: Label = ""
    bond: Literal["ordinary", "magical"] = "ordinary"
    trait: Label = ""
    passive: Label = ""
    weakness: Label = ""

    def run(self, draft: Draft) -> NewFamiliar:
        one, bond, campaign = draft.character(self.character), Bond(self.bond), draft.campaign
        require_standing(draft, one)
        has_room = bond in familiars_allowed(campaign, one) and not one.master
        draft.require(has_room, "aqua-somnia.no-more-familiars", RULE, name=one.named)
        creature = Creature(
            name=self.name or draft.translate(bond.label),
            trait=self.trait or draft.translate(narration.CREATURE_TRAIT),
            passive=self.passive,
            weakness=self.weakness,
        )
        by_right = trait_of(campaign, one, Archetype.DRESSEUR) is not None
        return NewFamiliar(one.named, creature, bond, by_right or draft.seat.is_gm)
