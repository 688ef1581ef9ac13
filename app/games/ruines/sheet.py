"""A hero's sheet, and an adversary's short one."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from app.games.ruines.skills import Characteristic, Skill
from app.rules.card_rules import Currency
from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Count, Id, Label, Model, Prose, parsed
from app.world.text import Text

GOLD = Currency("gold", Text("ruines.field.gold"))

Score = Annotated[int, Field(ge=0, le=99)]
Levels = Annotated[
    dict[Skill, Score], AfterValidator(lambda given: {s: given.get(s, 0) for s in Skill})
]
Faces = Annotated[
    tuple[Annotated[int, Field(ge=1, le=12)], ...],
    Field(max_length=12),
    AfterValidator(lambda faces: tuple(sorted(set(faces)))),
]


class Stance(StrEnum):
    """How a character meets an attack while it still has its action."""

    ASK = "ask"
    FIGHT = "fight"
    DODGE = "dodge"
    ENDURE = "endure"


class Reach(StrEnum):
    MELEE = "melee"
    BOW = "bow"
    CROSSBOW = "crossbow"
    THROWN = "thrown"
    SLING = "sling"


class Vitals(Gauged):
    gauges: ClassVar[tuple[str, ...]] = ("vaillance",)

    vaillance: Count = 12
    vaillance_max: Count = 12
    vaillance_temporary: Count = 0
    protection: Score = 0
    """Besides any armour cards."""
    fatigue: Count = 0
    adresse: Score = 2
    prediction: Faces = ()
    """The faces last predicted, offered again next time."""
    notes: Prose = ""
    fatigue_checks: Count = 0
    """How many have been made since the last rest."""
    tended_on: Count = 0
    """The day on which Médecine was last tried on its wounds."""
    need_sight: tuple[Skill, ...] = Field(default=(), max_length=len(Skill))
    """The skills that blindness hinders, besides those that it always does."""
    power: Score = 0


class Resources(Model):
    solvant: Count = 0
    reactif: Count = 0
    souple: Count = 0
    robuste: Count = 0
    dur: Count = 0


class HeroSheet(Vitals):
    carrure: Score = 2
    empathie: Score = 2
    esprit: Score = 2
    ame: Score = 2
    levels: Levels = Field(default_factory=lambda: dict.fromkeys(Skill, 0))
    destiny: Count = 0
    power_max: Score = 0
    rested_on: Count = 0
    meditated_on: Count = 0
    first_flaw: Label = ""
    second_flaw: Label = ""
    food: Count = 0
    food_lacking: Count = 0
    fatigue_spared: Count = 0
    """In this stage of a journey: the meals missed, and what travel gear has already spared."""
    servants: Score = 0
    farmer: bool = False
    """One farmer in the party gives the refuge granaries, and everyone more provisions."""
    resources: Resources = Resources()
    stance: Stance = Stance.ASK

    @property
    def mastery(self) -> int:
        return self.levels[Skill.ETHER]

    def characteristic(self, name: Characteristic) -> int:
        return int(getattr(self, name))

    def score(self, skill: Skill) -> int:
        return self.characteristic(skill.characteristic) + self.levels[skill]

    def faces(self, skill: Skill) -> int:
        """How many faces a prediction may name."""
        return max(1, self.levels[skill])


class AdversarySheet(Vitals):
    gauges = (*Vitals.gauges, "ammunition")

    combat: Score = 5
    esquive: Score = 4
    tir: Score = 4
    athletisme: Score = 4
    perception: Score = 4
    discretion: Score = 4
    determination: Score = 4
    other_skills: Score = 3
    mastery: Score = 1
    weapon: Label = ""
    damage: Score = 2
    missile: Label = ""
    """Without a name, it has no ranged weapon."""
    missile_damage: Score = 2
    missile_reach: Reach = Reach.BOW
    ammunition: Count = 0
    ammunition_max: Count = 0
    """Its stock for the ranged weapon. At 0, nobody counts."""
    thrown: Count = 0
    """How much of that stock lies on the ground, to be picked up after the fight."""
    wielding: Literal["melee", "missile"] = "melee"
    barred_feats: tuple[Id, ...] = Field(default=(), max_length=20)
    stance: Stance = Stance.FIGHT

    def score(self, skill: Skill) -> int:
        return int(getattr(self, skill, self.other_skills))

    def faces(self, skill: Skill) -> int:
        """A short sheet has no levels, so it gets the least."""
        return 1


Sheet = HeroSheet | AdversarySheet


def sheet_of(character: Character) -> Sheet:
    if character.is_hero:
        return parsed(HeroSheet, character.sheet)
    return parsed(AdversarySheet, character.sheet)


def write(draft: Draft, character: str, **fields: Any) -> None:
    before = draft.character(character)
    draft.put(before.but(sheet=sheet_of(before).but(**fields).to_json()))
