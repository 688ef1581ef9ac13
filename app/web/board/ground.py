"""The layer of the map that only the GM's tools change."""

from dataclasses import dataclass, field
from itertools import count

from app.referee.view import View
from app.rules.game import Terrain
from app.web.board.borders import Passage, barriers, passages
from app.web.board.regions import Region, regions
from app.world.scene import Scene
from app.world.text import Words

NO_SCENE = Scene(id="", name="?")


@dataclass(frozen=True, slots=True)
class Ground:
    scene: Scene = NO_SCENE
    weather: Words | None = None
    regions: tuple[Region, ...] = ()
    passages: tuple[Passage, ...] = ()
    barriers: tuple[str, ...] = ()
    terrains: dict[str, Terrain] = field(default_factory=dict)

    @property
    def traits(self) -> list[str]:
        """What a control's `data-needs` can ask of the scene."""
        scene = self.scene
        has = {"picture": scene.picture, "fog": scene.fog, "zoned": self.regions}
        return [scene.layout, *(trait for trait, present in has.items() if present)]

    @property
    def next_number(self) -> int:
        """For the default name of the next zone: one that no name ends with."""
        taken = {region.zone.name.split()[-1] for region in self.regions}
        return next(n for n in count(len(self.regions) + 1) if str(n) not in taken)


def ground(view: View) -> Ground:
    zones, game = view.campaign.zone_map, view.game
    if zones is None:
        return Ground()
    weathers = {weather.value: weather.label for weather in game.weathers if weather.value}
    hinted = frozenset(terrain.id for terrain in game.terrains if terrain.hint)
    return Ground(
        scene=zones.scene,
        weather=weathers.get(zones.scene.weather),
        regions=regions(tuple(zones.zones.values()), hinted),
        passages=tuple(passages(view, zones)),
        barriers=tuple(barriers(zones)),
        terrains={terrain.id: terrain for terrain in game.terrains},
    )
