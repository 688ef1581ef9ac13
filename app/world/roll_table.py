"""A roll table of the GM's own. Players learn only what is rolled on it."""

from pydantic import Field

from app.world.entity import Entity, Json, Label, Title
from app.world.visibility import GmOnly


class RollTable(Entity):
    collection = "roll_tables"
    visibility = GmOnly()

    name: Title
    expr: Label = ""
    """Its dice. By default, one die with as many faces as its rows name."""
    rows: Json = Field(default_factory=dict)
