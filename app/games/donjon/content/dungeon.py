"""The longer sample: a dark dungeon, with the party at its entrance."""

from collections.abc import Iterable, Sequence

from app.games.donjon.actions.check import Check
from app.games.donjon.content import dungeon_maps as maps
from app.games.donjon.content.characters import HEROES
from app.games.donjon.content.floor_plan import FloorPlan, pillar, walls_around
from app.games.donjon.content.library import library
from app.games.donjon.sheet import Characteristic
from app.rules.book.library import Figure
from app.rules.cards.moving import create_card
from app.rules.cards.ready_copies import add_character, add_pile, next_names
from app.rules.draft import Draft
from app.rules.features.arriving import enter
from app.rules.features.chests import add_chest
from app.rules.features.placing import add_feature
from app.rules.features.stairs import link_stairs
from app.rules.placing import place_token
from app.rules.torches import light_torch
from app.world.cards.card import STASH, Design
from app.world.effect import Impact, ImpactKind
from app.world.feature import Feature, FeatureKind, Mechanism
from app.world.save import Save
from app.world.scene import Door, DoorKind, Layout, Light, Point, Scene, Segment, Walls, Zone
from app.world.seats.note import Note
from app.world.text import Text, Translate
from app.world.torch import TORCH

PLAN = FloorPlan(maps.CELLARS)
DOORS = {"+": DoorKind.DOOR, "L": DoorKind.DOOR, "S": DoorKind.SECRET, "=": DoorKind.WINDOW}
HANDS = {
    "bertille": "great-axe mail gloves torch",
    "orsane": "fireball ember staff robe torch",
}
"""In place of their usual cards, which would leave no room for loot."""
DARTS = Mechanism(
    impact=Impact(kind=ImpactKind.WOUND, dice="1d3"),
    save=Save(roll={"type": Check.type, "characteristic": Characteristic.VITESSE.value, "d6": 3}),
)


def set_adventure(draft: Draft, translate: Translate) -> None:
    writer = DungeonWriter(draft, translate)
    down, up = _cellars(draft, writer), _cistern(draft, writer)
    draft.put(up.but(to=down.scene))
    link_stairs(draft, down, up.scene)
    for pile in writer.ready.piles.values():
        add_pile(draft, pile)
    title, text = writer.word("guide"), writer.word("guide.text")
    draft.put(Note(id=draft.new_id(), author=draft.campaign.gm.id, title=title, text=text))
    _party(draft, writer)
    draft.note(Text("donjon.dungeon.opening"), icon="quill")
    draft.note(Text("donjon.dungeon.see-guide", title=title), icon="book", secret=True)


class DungeonWriter:
    def __init__(self, draft: Draft, translate: Translate) -> None:
        self._draft, self._translate, self.ready = draft, translate, library(translate)

    def word(self, key: str) -> str:
        return self._translate(Text(f"donjon.dungeon.{key}"))

    def cards(self, keys: str) -> tuple[Design, ...]:
        return tuple(self.ready.designs[key] for key in keys.split())

    def scene(self, id: str, key: str, layout: Layout, width: int, height: int) -> Scene:
        scene = Scene(id=id, name=self.word(key), layout=layout, width=width, height=height)
        return self._draft.put(scene.but(fog=True, sight=True, dark=True))

    def walls(self, scene: str, walls: Iterable[Segment], pillars: Iterable[Point]) -> None:
        every = (*walls, *(side for point in pillars for side in pillar(point)))
        segments = {self._draft.new_id(): wall for wall in every}
        self._draft.put(Walls(id=f"{scene}-walls", scene=scene, segments=segments))

    def room(self, scene: str, key: str, outline: tuple[Point, ...]) -> None:
        id, name = self._draft.new_id(), self.word(key)
        self._draft.put(Zone(id=id, scene=scene, name=name, terrain="paving", outline=outline))

    def chest(self, scene: str, key: str, point: Point, cards: str, gold: int) -> None:
        add_chest(self._draft, scene, point, self.cards(cards), {"gold": gold}, name=self.word(key))

    def monsters(self, scene: str, figure: Figure, points: Sequence[Point]) -> None:
        """Those of another scene than the table's are out of play until it is shown."""
        shelf = "" if scene == self._draft.campaign.setup.scene else scene
        for name, point in zip(next_names(figure.name, (), len(points)), points, strict=True):
            one = add_character(self._draft, figure.but(name=name), shelf)
            place_token(self._draft, one.id, point=point, scene=scene)


def _cellars(draft: Draft, writer: DungeonWriter) -> Feature:
    """Returns the stairs down."""
    scene = draft.campaign.setup.scene
    writer.scene(scene, "cellars", Layout.GRID, PLAN.width, PLAN.height)
    writer.walls(scene, PLAN.walls(), PLAN.points("o"))
    for key, ((left, top), (right, bottom)) in maps.ROOMS.items():
        writer.room(scene, key, ((left, top), (right, top), (right, bottom), (left, bottom)))
    for sign, kind in DOORS.items():
        for ends in PLAN.openings(sign):
            draft.put(
                Door(id=draft.new_id(), scene=scene, ends=ends, kind=kind, locked=sign == "L")
            )
    for x, y in PLAN.points("*"):
        draft.put(Light(id=draft.new_id(), scene=scene, x=x, y=y, bright=2, dim=4))

    [entrance], [trap], [hoard], [till], [stairs] = map(PLAN.points, "E^Cc>")
    add_feature(draft, scene, FeatureKind.ENTRANCE, entrance)
    name, note = writer.word("trap"), writer.word("trap.note")
    add_feature(draft, scene, FeatureKind.TRAP, trap, name=name, note=note, mechanism=DARTS)
    writer.chest(scene, "hoard", hoard, "potion ring", gold=40)
    writer.chest(scene, "till", till, "lantern", gold=12)

    figures = writer.ready.figures
    founder = figures["bonecaller"].but(name=writer.word("founder"), coins={"gold": 25})
    writer.monsters(scene, founder.but(secret=writer.word("founder.text")), PLAN.points("B"))
    writer.monsters(scene, figures["skeleton"].but(coins={"gold": 2}), PLAN.points("s"))
    writer.monsters(scene, figures["rat"], PLAN.points("r"))
    return add_feature(draft, scene, FeatureKind.STAIRS, stairs)


def _cistern(draft: Draft, writer: DungeonWriter) -> Feature:
    """Returns the stairs up."""
    scene = writer.scene(draft.new_id(), "below", Layout.HEX, *maps.CISTERN_SIZE)
    snap = draft.campaign.geometry_of(scene).snap
    at = {sign: [snap(point) for point in points] for sign, points in maps.IN_THE_CISTERN.items()}
    writer.walls(scene.id, walls_around(maps.CISTERN), at["o"])
    writer.room(scene.id, "cistern", maps.CISTERN)
    writer.chest(scene.id, "bell", at["b"][0], "amulet sunbeam", gold=90)
    writer.monsters(scene.id, writer.ready.figures["ogre"], at["O"])
    return add_feature(draft, scene.id, FeatureKind.STAIRS, at["<"][0])


def _party(draft: Draft, writer: DungeonWriter) -> None:
    party = {}
    for key in HEROES:
        figure = writer.ready.figures[key].but(secret="")
        cards = writer.cards(HANDS[key]) if key in HANDS else figure.cards
        party[key] = add_character(draft, figure.but(cards=cards))
    draft.put(party["nilo"].but(darkvision=3))
    create_card(draft, writer.ready.designs["torch"], STASH, 3)
    enter(draft, PLAN.points("E")[0])
    light_torch(draft, party["bertille"].id, TORCH)
