"""One sheet for heroes, adversaries and vehicles."""

import re
from enum import StrEnum
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from app.games.escarmouche.skill_names import skill_key
from app.rules.draft import Draft
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Amount, Count, Label, Prose, Title, parsed
from app.world.search import alphabetical, folded
from app.world.text import Text

BEYOND_REST = -5
DEATH = -10
MOST_SKILLS = 60
SCORED = re.compile(r"(.*[^\s:+])[\s:+]+([0-9]{1,9})")

Score = Annotated[int, Field(ge=0, le=99)]
Lodging = Annotated[int, Field(ge=1, le=3)]
"""How well one eats and sleeps, as the points that a day gives back."""


class Level(StrEnum):
    BEGINNER = "beginner"
    COMMON = "common"
    ADVANCED = "advanced"
    EXPERT = "expert"

    @property
    def cost(self) -> int:
        return list(Level).index(self) + 1

    @property
    def label(self) -> Text:
        return Text(f"escarmouche.level.{self}")


def read_skills(written: Any) -> Any:
    """A form or a spreadsheet gives them in one line: "Sword 3, Climbing 2"."""
    if not isinstance(written, str):
        return written
    items = filter(None, map(str.strip, re.split(r"[,;\n]", written[:4000])))
    found = ((item, SCORED.fullmatch(item[:100])) for item in items)
    return dict((scored[1], int(scored[2])) if scored else (item, 0) for item, scored in found)


Skills = Annotated[dict[Title, Score], Field(max_length=MOST_SKILLS), BeforeValidator(read_skills)]


class Sheet(Gauged):
    gauges = ("hit_points", "magic_points")

    force: Score = 5
    agility: Score = 5
    agility_loss: Score = 0
    """What the GM takes off for the load."""
    hit_points: Amount = 15
    hit_points_max: Annotated[int, Field(ge=1, le=999)] = 15
    magic_points: Count = 0
    magic_points_max: Count = 0
    skills: Skills = Field(default_factory=dict)

    magic_beginner: Score = 0
    magic_common: Score = 0
    magic_advanced: Score = 0
    magic_expert: Score = 0
    resists_beginner: bool = False
    resists_common: bool = False
    resists_advanced: bool = False
    resists_expert: bool = False

    category: Annotated[int, Field(ge=0, le=20)] = 0
    """A vehicle's. 0 for anyone else."""
    weapon: Label = ""
    """A beast's fangs or a ship's guns: it needs no card and no skill."""
    attack: Amount = 0
    defence: Amount = 0
    min_range: Count = 0
    max_range: Count = 0

    lodging: Lodging = 2
    started: bool = False
    """It has had its starting numbers, and the coins that go with them."""
    notes: Prose = ""

    @property
    def is_vehicle(self) -> bool:
        return self.category > 0

    @property
    def dice(self) -> int:
        return self.category or 1

    @property
    def nimbleness(self) -> int:
        """Agilité under the load."""
        return max(0, self.agility - self.agility_loss)

    @property
    def vigour(self) -> float:
        """The share of its hit points that it has left."""
        return self.hit_points / self.hit_points_max

    @property
    def is_down(self) -> bool:
        return self.hit_points <= 0

    @property
    def is_dead(self) -> bool:
        return self.hit_points <= DEATH

    @property
    def listed_skills(self) -> list[tuple[str, int]]:
        return sorted(self.skills.items(), key=lambda skill: alphabetical(skill[0]))

    def skill(self, name: str) -> int | None:
        """Its score, or None for a skill that it lacks."""
        return self.skills.get(self.own_name(name))

    def own_name(self, skill: str) -> str:
        """What this sheet calls it. If it has it in two languages, the one that is asked for."""
        same = (own for own in self.skills if skill_key(own) == skill_key(skill))
        return min(same, key=lambda own: folded(own) != folded(skill), default=skill)

    def magic(self, level: Level) -> int:
        return int(getattr(self, f"magic_{level}"))

    def resists(self, level: Level) -> bool:
        return bool(getattr(self, f"resists_{level}"))


def sheet_of(character: Character) -> Sheet:
    return parsed(Sheet, character.sheet)


def write(draft: Draft, character: str, **fields: object) -> Character:
    one = draft.character(character)
    return draft.put(one.but(sheet=sheet_of(one).but(**fields).to_json()))
