"""One sheet for heroes, adversaries and vehicles."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from app.games.escarmouche.skill_names import skill_key
from app.rules.book.labels import Labelled
from app.rules.gauged import Gauged
from app.world.character import Character
from app.world.entity import Amount, Count, Label, Prose, Title, parsed
from app.world.user_input.search import alphabetical, folded

MOST_SKILLS = 60
SCORED = re.compile(r"(.*[^\s:+])[\s:+]+([0-9]{1,9})")

Score = Annotated[int, Field(ge=0, le=99)]
Lodging = Annotated[int, Field(ge=1, le=3)]
"""How well one eats and sleeps, as the points that a day gives back."""


class Level(Labelled, prefix="escarmouche.level"):
    """Of a spell, and of the skills that cast it and resist it."""

    BEGINNER = "beginner"
    COMMON = "common"
    ADVANCED = "advanced"
    EXPERT = "expert"


def read_skills(written: Any) -> Any:
    """A form or a spreadsheet gives them in one line: "Sword 3, Climbing 2"."""
    if not isinstance(written, str):
        return written
    items = filter(None, map(str.strip, re.split(r"[,;\n]", written[:4000])))
    found = ((item, SCORED.fullmatch(item[:100])) for item in items)
    return dict((scored[1], int(scored[2])) if scored else (item, 0) for item, scored in found)


SkillScores = Annotated[
    dict[Title, Score], Field(max_length=MOST_SKILLS), BeforeValidator(read_skills)
]


class Sheet(Gauged):
    """Heroes, adversaries and vehicles all have this sheet."""

    gauges = ("hit_points", "magic_points")

    force: Score = 5
    agility: Score = 5
    agility_loss: Score = 0
    """What the load takes off `agility`. Only the GM edits it."""
    hit_points: Amount = 15
    """They can be negative. Given only `hit_points_max`, a new sheet starts at that."""
    hit_points_max: Annotated[int, Field(ge=1, le=999)] = 15
    magic_points: Count = 0
    """Given only `magic_points_max`, a new sheet starts at that."""
    magic_points_max: Count = 0
    skills: SkillScores = Field(default_factory=dict)
    """Scores by name. A new sheet also takes them as text: `Sword 3, Climbing 2`."""

    magic_beginner: Score = 0
    """The magic skill of that level, or 0 without it. The next three are the same."""
    magic_common: Score = 0
    magic_advanced: Score = 0
    magic_expert: Score = 0
    resists_beginner: bool = False
    """Whether it resists the spells of that level. The next three are the same."""
    resists_common: bool = False
    resists_advanced: bool = False
    resists_expert: bool = False

    category: Annotated[int, Field(ge=0, le=20)] = 0
    """A vehicle's. 0 for anyone else."""
    weapon: Label = ""
    """The name of its own weapon, such as fangs or a ship's guns. It needs no card and no skill."""
    attack: Amount = 0
    """The bonus of its own weapon."""
    defence: Amount = 0
    """Added to any armour."""
    min_range: Count = 0
    """Of its own weapon, in metres."""
    max_range: Count = 0
    """Of its own weapon, in metres. 0 is melee."""

    lodging: Lodging = 2
    """The points that a day gives back. Only the GM edits it."""
    started: bool = False
    """Whether it has taken a starting profile. Only the GM edits it."""
    notes: Prose = ""

    @property
    def is_vehicle(self) -> bool:
        return self.category > 0

    @property
    def agility_under_load(self) -> int:
        return max(0, self.agility - self.agility_loss)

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
