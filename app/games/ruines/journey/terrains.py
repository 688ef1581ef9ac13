"""Pages 17 and 19: the tables of the plain and the forest. The GM can add more."""

from dataclasses import dataclass
from enum import StrEnum

from app.games.ruines.skills import Skill
from app.rules.book.labels import Labelled
from app.rules.proposal import Choice
from app.rules.tables import ChoiceColumn, NumberColumn, Row, TableKind, WordsColumn
from app.world.campaign import Campaign
from app.world.text import Text, Words


class Route(Labelled, prefix="ruines.route"):
    EASY = "easy"  # Sur les chemins, en lisière.
    ROUGH = "rough"  # À travers champs, dans les bois.
    GRUELLING = "gruelling"  # Dans un bourbier, au cœur de la forêt.

    @property
    def toll(self) -> int:
        """The food that each hero eats on it, and the fatigue that each gains."""
        return {Route.EASY: 1, Route.ROUGH: 2, Route.GRUELLING: 3}[self]


class Site(StrEnum):
    """Somewhere to forage."""

    HUNT = "hunt"
    GATHER = "gather"
    RUINS = "ruins"

    @property
    def skill(self) -> Skill:
        skills = {Site.HUNT: Skill.SURVIE, Site.GATHER: Skill.NATURE, Site.RUINS: Skill.PERCEPTION}
        return skills[self]


def _label(column: str) -> Text:
    return Text(f"ruines.terrains.{column}")


ICONS = ("leaf", "tree", "peak", "wave", "wall", "flame")
PLAIN_NUMBERS = {
    "orientation": 7,
    "easy_cost": 3,
    "rough_cost": 2,
    "hunt_cost": 3,
    "hunt_difficulty": 10,
    "gather_cost": 4,
    "gather_difficulty": 10,
    "ruins_cost": 8,
    "ruins_difficulty": 13,
}
"""Page 17. A new terrain starts out as a plain."""

FOREST_NUMBERS = {
    "orientation": 10,
    "easy_cost": 4,
    "rough_cost": 2,
    "hunt_cost": 3,
    "hunt_difficulty": 10,
    "gather_cost": 3,
    "gather_difficulty": 7,
    "ruins_cost": 7,
    "ruins_difficulty": 13,
}
"""Page 19."""

PLAIN = Row("plain", {"name": _label("plain"), "icon": "leaf", **PLAIN_NUMBERS})
FOREST = Row("forest", {"name": _label("forest"), "icon": "tree", **FOREST_NUMBERS})

TERRAINS = TableKind(
    id="terrains",
    title=_label("title"),
    columns=(
        WordsColumn("name", _label("name")),
        ChoiceColumn(
            "icon", _label("icon"), "peak", tuple(Choice(i, _label(f"icon.{i}")) for i in ICONS)
        ),
        *(NumberColumn(id, _label(id), number) for id, number in PLAIN_NUMBERS.items()),
    ),
    defaults=(PLAIN, FOREST),
    hint=_label("hint"),
    rule="ruines.progress",
)


@dataclass(frozen=True, slots=True)
class TravelTable:
    row: Row

    @property
    def name(self) -> Words:
        return self.row.words("name")

    @property
    def icon(self) -> str:
        return str(self.row.cells["icon"])

    @property
    def orientation(self) -> int:
        return self.row.number("orientation")

    def cost(self, of: Route | Site) -> int:
        """The worst route is always free, so that a lost party still gets through."""
        return 0 if of is Route.GRUELLING else self.row.number(f"{of}_cost")

    def difficulty(self, site: Site) -> int:
        return self.row.number(f"{site}_difficulty")


def terrain_of(campaign: Campaign, id: str) -> TravelTable:
    """One that was removed from the table in the middle of a journey counts as a plain."""
    return TravelTable(TERRAINS.rows(campaign).get(id, PLAIN))
