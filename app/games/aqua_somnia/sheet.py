"""Page 8. A character's tile. A hero's traits come from the kits in its slots."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from app.games.aqua_somnia.dice import Colour, CombatDie, TraitDie
from app.games.aqua_somnia.terms import Archetype, Bond, Feat, Knack, Spell
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Count, Label, Model, Prose, Title, parsed
from app.world.refusal import Invalid

RANK_PV: dict[str, int] = {Colour.WHITE: 1, Colour.BLUE: 5, Colour.RED: 7, Colour.BLACK: 10}
"""Page 21, "Création de PNJ". A white adversary can also have 2."""
MOST_SLOTS = 60
MOST_PACTS = 12

Knacks = Annotated[tuple[Knack, ...], Field(max_length=len(Knack))]


class OwnTrait(Model):
    """A trait that no kit gives: an adversary's, a familiar's. Without a name, there is none."""

    name: Label = ""
    die: TraitDie = "green"
    knacks: Knacks = ()
    """What it is good for."""


class Creature(Model):
    """What it takes to make a familiar's tile, or a summoned creature's."""

    name: Title
    die: Literal["blue", "red", "black"] = "blue"
    trait: Label = ""
    passive: Label = ""
    weakness: Label = ""
    contract: Label = ""


class Tile(Gauged):
    gauges = ("pv",)

    pv: Count = 5
    """5 by default or, for an adversary, those of its rank."""
    pv_max: Count = 5
    die: CombatDie = "white"
    """The combat die, before any kit or weapon."""
    archetype: Archetype = Archetype.NONE
    passive: Label = ""
    weakness: Label = ""
    heals_fast: bool = False
    """The passive doubles what a rest gives."""
    sleeps_badly: bool = False
    """The weakness halves what a night gives."""
    heroic: Label = ""
    """The name of the heroic ability."""
    feat: Feat = Feat.NONE
    """What the heroic ability does.

    If none is set, its first use in a fight chooses. Only the GM edits it.
    """
    first_trait: OwnTrait = OwnTrait()
    second_trait: OwnTrait = OwnTrait()
    major_die: TraitDie = "violet"
    """What the kit in the major slot rolls. An archetype may change it."""
    minor_die: TraitDie = "green"
    """The same, for the minor slot."""
    bond: Bond = Bond.NONE
    """What a familiar or a summoned creature is to its master."""
    contract: Label = ""
    """What a summoned creature asks in return."""
    pacts: Annotated[tuple[Creature, ...], Field(max_length=MOST_PACTS)] = ()
    """The creatures that a summoner has a contract with."""
    holder: Annotated[int, Field(ge=0, le=MOST_SLOTS)] = 5
    """The slots of its card holder."""
    notes: Prose = ""


class Reputation(Model):
    """Words, never a number. Without any, it is that of a stranger."""

    word: Label = ""
    nickname: Label = ""
    title: Label = ""
    circles: Annotated[tuple[Label, ...], Field(max_length=8)] = ()
    """The circles of relations that it belongs to."""


class PackShare(Model):
    """What a hero has had of its player's starter pack."""

    gold: Count = 0
    cards: Annotated[tuple[Spell, ...], Field(max_length=len(Spell))] = ()
    gear: bool = False
    """Whether it has had its basic gear."""

    def __or__(self, other: "PackShare") -> "PackShare":
        """Two records of the same draws, of which either may be behind."""
        cards = tuple(dict.fromkeys((*self.cards, *other.cards)))
        return PackShare(gold=max(self.gold, other.gold), cards=cards, gear=self.gear or other.gear)


class HeroTile(Tile):
    """The tile of a hero, or of a hero's familiar."""

    identity: Label = ""
    motto: Label = ""
    skills: Annotated[tuple[Label, ...], Field(max_length=20)] = ()
    """Common skills, which roll green. The house rule `common_skills` is their limit."""
    reputation: Reputation = Reputation()
    """Only the GM edits it."""
    proposed: Reputation | None = None
    """The reputation that awaits the GM's word. Only the GM edits it."""
    pack: PackShare = PackShare()
    """What it has had of the starter pack. Only the GM edits it."""
    pack_elsewhere: PackShare = PackShare()
    """What an avatar's player had given their other heroes of it, in the campaigns that it left."""
    out_of_place: bool = False
    """An avatar's passive or weakness cannot be played in this campaign. Only the GM edits it."""


class AdversaryTile(Tile):
    """Its `die` is its rank."""

    die: CombatDie = "blue"
    """Its rank, which is also its combat die."""
    monster: bool = False
    """Its card can give a cooking ingredient or, if red or black, a treasure."""

    @model_validator(mode="before")
    @classmethod
    def _with_the_pv_of_its_rank(cls, given: Any) -> Any:
        if not isinstance(given, dict) or "pv_max" in given:
            return given
        full, pv = RANK_PV.get(str(given.get("die", Colour.BLUE)), 0), given.get("pv")
        return {"pv": full, "pv_max": max(full, pv) if isinstance(pv, int) else full} | given


def tile_of(one: Character) -> Tile:
    return parsed(HeroTile if one.is_hero else AdversaryTile, one.sheet)


def hero_tile(one: Character) -> HeroTile:
    """Raises `Invalid` for an adversary or a familiar, which has no reputation and no pack."""
    if not one.is_hero or one.master:
        raise Invalid("aqua-somnia.heroes-only", field="character")
    return parsed(HeroTile, one.sheet)
