"""The kinds of ground that a zone can have. They change the drawing, and no rule."""

from app.rules.hooks.map import Terrain
from app.world.text import Text

TERRAINS = tuple(
    Terrain(id, Text(f"aqua-somnia.terrain.{id}"))
    for id in ("meadow", "road", "water", "marsh", "hill", "forest", "rocks", "ruins", "floor")
)
