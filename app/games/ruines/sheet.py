"""Page 9: a hero's sheet. An adversary has a short one, which is ours."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from app.games.ruines.skills import Characteristic, Skill
from app.rules.book.labels import Labelled
from app.rules.card_rules import Currency
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Count, Id, Label, Model, Prose, parsed
from app.world.text import Text
from app.world.waiting.question import Cost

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


class Stance(Labelled, prefix="ruines.stance"):
    """How a character meets an attack while it still has its action."""

    ASK = "ask"
    FIGHT = "fight"
    DODGE = "dodge"
    ENDURE = "endure"


class Reach(Labelled, prefix="ruines.reach"):
    MELEE = "melee"
    BOW = "bow"
    CROSSBOW = "crossbow"
    THROWN = "thrown"
    SLING = "sling"


class CommonSheet(Gauged):
    gauges: ClassVar[tuple[str, ...]] = ("vaillance",)

    vaillance: Count = 12
    vaillance_max: Count = 12
    vaillance_temporary: Count = 0
    """It is lost before `vaillance`."""
    protection: Score = 0
    """Besides any armour cards."""
    fatigue: Count = 0
    adresse: Score = 2
    prediction: Faces = ()
    """The faces last predicted, offered again next time."""
    notes: Prose = ""
    """Only its player and the GM read them."""
    fatigue_checks: Count = 0
    """How many have been made since the last rest."""
    tended_on: Count = 0
    """The day on which Médecine was last tried on its wounds."""
    need_sight: tuple[Skill, ...] = Field(default=(), max_length=len(Skill))
    """Those that blindness hinders besides Combat, Esquive, Tir, Perception and Artisanat."""
    power: Score = 0


class Resources(Model):
    """What a hero has gathered. Gold is in its purse."""

    solvant: Count = 0
    reactif: Count = 0
    souple: Count = 0
    robuste: Count = 0
    dur: Count = 0


class HeroSheet(CommonSheet):
    """A skill's score is its characteristic plus its level."""

    carrure: Score = 2
    empathie: Score = 2
    esprit: Score = 2
    ame: Score = 2
    levels: Levels = Field(default_factory=lambda: dict.fromkeys(Skill, 0))
    """By skill. One that is left out is at 0."""
    destiny: Count = 0
    power_max: Score = 0
    rested_on: Count = 0
    """The day of its last rest, on which it may meditate, or 0 once it has spent power."""
    meditated_on: Count = 0
    """The day on which it last meditated."""
    first_flaw: Label = ""
    second_flaw: Label = ""
    food: Count = 0
    food_lacking: Count = 0
    """The food that it has gone without in this stage of a journey."""
    fatigue_spared: Count = 0
    """What its travel gear has already spared it in this stage."""
    servants: Score = 0
    """Each helps in a group roll."""
    farmer: bool = False
    """One farmer in the party raises everyone's provisions from 4 to 6."""
    resources: Resources = Resources()
    stance: Stance = Stance.ASK
    """How it meets an attack while it still has its action."""

    @property
    def mastery(self) -> int:
        """Page 34."""
        return self.levels[Skill.ETHER]

    def characteristic(self, name: Characteristic) -> int:
        return int(getattr(self, name))

    def score(self, skill: Skill) -> int:
        """Page 9."""
        return self.characteristic(skill.characteristic) + self.levels[skill]


class AdversarySheet(CommonSheet):
    """A short sheet, of ready-made scores."""

    gauges = (*CommonSheet.gauges, "ammunition")

    combat: Score = 5
    esquive: Score = 4
    tir: Score = 4
    athletisme: Score = 4
    perception: Score = 4
    discretion: Score = 4
    determination: Score = 4
    other_skills: Score = 3
    """Its score in every skill that has no field."""
    mastery: Score = 1
    """For its spells. A hero's is its level in Éther."""
    weapon: Label = ""
    """The name of its melee weapon."""
    damage: Score = 2
    """That of its melee weapon."""
    missile: Label = ""
    """The name of its ranged weapon, or empty for none."""
    missile_damage: Score = 2
    missile_reach: Reach = Reach.BOW
    ammunition: Count = 0
    """What is left of its stock."""
    ammunition_max: Count = 0
    """Its stock for the ranged weapon. At 0, nobody counts."""
    thrown: Count = 0
    """How much of that stock lies on the ground, to be picked up after the fight."""
    wielding: Literal["melee", "missile"] = "melee"
    """The weapon in its hand."""
    barred_feats: tuple[Id, ...] = Field(default=(), max_length=20)
    """The feats that cannot be used on it, among `brutal`, `parry`, `stun`, `trip`, `grab`,
    `arm-lock`, `volley` and `improvise`.
    """
    stance: Stance = Stance.FIGHT
    """How it meets an attack while it still has its action."""

    def score(self, skill: Skill) -> int:
        return int(getattr(self, skill, self.other_skills))


Sheet = HeroSheet | AdversarySheet


def sheet_of(character: Character) -> Sheet:
    if character.is_hero:
        return parsed(HeroSheet, character.sheet)
    return parsed(AdversarySheet, character.sheet)


def sheet_cost(character: str, field: str, amount: int) -> Cost:
    return Cost("characters", character, ("sheet", field), amount, Text(f"ruines.unit.{field}"))
