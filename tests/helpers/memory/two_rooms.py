"""Two rooms on a grid with a door between them, a hero in one and a ghoul in the other."""

from tests.helpers.memory.table import Table

OUTER = [(1, 1), (19, 1), (19, 9), (1, 9), (1, 1)]
HALL, AT_THE_DOOR, CRYPT = (3.5, 4.5), (9.5, 4.5), (15.5, 4.5)


class TwoRooms(Table):
    def __init__(self, **fields):
        super().__init__()
        self.do("scene.edit", layout="grid", width=20, height=10)
        self.do("wall.create", points=OUTER)
        self.do("wall.create", points=[(10, 1), (10, 9)])
        self.do("door.create", ends=(10, 4, 10, 5))
        [self.door] = self.campaign.doors
        self.do("character.create", name="Aude")
        self.hero = self.id("Aude")
        self.do("token.place", character=self.hero, x=HALL[0], y=HALL[1])
        self.player = self.join("Inès", self.hero)
        self.do("scene.edit", **({"sight": True} | fields))
        self.do("character.create", name="Ghoul", side="adversary", place=True, point=CRYPT)
        self.ghoul = self.id("Ghoul")

    def move(self, character, point, by=None, **more):
        token = self.campaign.placed[character].id
        return self.do("token.move", token=token, x=point[0], y=point[1], by=by, **more)

    def fogged(self, point):
        return self.campaign.is_fogged(self.campaign.setup.scene, point)

    @property
    def known(self):
        return self.view(self.player).campaign

    @property
    def known_walls(self):
        return list(self.known.walls_of(self.known.scene).segments.values())
