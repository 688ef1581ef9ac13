"""A character's tile. A hero's traits are not on it: they come from the kits in its slots."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from app.games.aqua_somnia.dice import Colour, Rank, TraitDie
from app.games.aqua_somnia.words import Archetype, Bond, Feat, Knack, Spell
from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Count, Label, Model, Prose, Title, parsed
from app.world.refusal import Invalid

RANK_PV: dict[str, int] = {Colour.WHITE: 1, Colour.BLUE: 5, Colour.RED: 7, Colour.BLACK: 10}
MOST_SLOTS = 60
MOST_PACTS = 12
PACK_GOLD = 10
PACK_CARDS = (
    Spell.INFORMATION, Spell.CONTACT, Spell.VOYANCE, Spell.SOIN, Spell.BREVET, Spell.BLANK,
)  # fmt: skip
Knacks = Annotated[tuple[Knack, ...], Field(max_length=len(Knack))]


class OwnTrait(Model):
    """A trait that no kit gives: an adversary's, a familiar's. Without a name, there is none."""

    name: Label = ""
    die: TraitDie = "green"
    knacks: Knacks = ()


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
    pv_max: Count = 5
    die: Rank = "white"
    """The combat die, before any kit or weapon."""
    archetype: Archetype = Archetype.NONE
    passive: Label = ""
    weakness: Label = ""
    heals_fast: bool = False
    sleeps_badly: bool = False
    """What the passive and the weakness do to a rest."""
    heroic: Label = ""
    feat: Feat = Feat.NONE
    """What the heroic ability does. If none is set, its first use in a fight chooses."""
    first_trait: OwnTrait = OwnTrait()
    second_trait: OwnTrait = OwnTrait()
    major_die: TraitDie = "violet"
    minor_die: TraitDie = "green"
    """What the kit in each slot rolls. An archetype may change it."""
    bond: Bond = Bond.NONE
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


class Share(Model):
    """What a hero has had of its player's starter pack."""

    gold: Count = 0
    cards: Annotated[tuple[Spell, ...], Field(max_length=len(Spell))] = ()
    gear: bool = False

    def __or__(self, other: "Share") -> "Share":
        """Two records of the same draws, of which either may be behind."""
        cards = tuple(dict.fromkeys((*self.cards, *other.cards)))
        return Share(gold=max(self.gold, other.gold), cards=cards, gear=self.gear or other.gear)


class HeroTile(Tile):
    identity: Label = ""
    motto: Label = ""
    skills: Annotated[tuple[Label, ...], Field(max_length=20)] = ()
    """Common skills, which roll green."""
    reputation: Reputation = Reputation()
    proposed: Reputation | None = None
    """The reputation that awaits the GM's word."""
    pack: Share = Share()
    pack_elsewhere: Share = Share()
    """What an avatar's player had given their other heroes of it, in the campaigns that it left."""
    out_of_place: bool = False
    """An avatar's passive or weakness cannot be played in this campaign."""


class AdversaryTile(Tile):
    """Its `die` is its rank."""

    die: Rank = "blue"
    monster: bool = False

    @model_validator(mode="before")
    @classmethod
    def _with_the_pv_of_its_rank(cls, given: Any) -> Any:
        if not isinstance(given, dict) or "pv_max" in given:
            return given
        full, pv = RANK_PV.get(str(given.get("die", Colour.BLUE)), 0), given.get("pv")
        return {"pv": full, "pv_max": max(full, pv) if isinstance(pv, int) else full} | given


def tile_of(one: Character) -> Tile:
    return parsed(HeroTile if one.is_hero else AdversaryTile, one.sheet)


def is_black(one: Character) -> bool:
    """An adversary of that rank, whatever die it fights with just now."""
    return not one.is_hero and Colour(tile_of(one).die) is Colour.BLACK


def hero_tile(one: Character) -> HeroTile:
    """Raises `Invalid` for an adversary or a familiar, which has no reputation and no pack."""
    if not one.is_hero or one.master:
        raise Invalid("aqua-somnia.heroes-only", field="character")
    return parsed(HeroTile, one.sheet)


def write(draft: Draft, character: str, **fields: Any) -> None:
    one = draft.character(character)
    draft.put(one.but(sheet=tile_of(one).but(**fields).to_json()))
