"""A hall, a crypt behind a door, and a vault that nobody opens, in any game."""

from tests.helpers.memory.table import Table
from tests.helpers.memory.two_rooms import AT_THE_DOOR, CRYPT, OUTER

BESIDE_THE_HERO, VAULT = (8.5, 4.5), (15.5, 8.5)
ALIVE = {"donjon": {"hp_max": 9}}


class Crypt(Table):
    """Aude and a rat are in the hall, a ghoul is in the crypt, and a lich in the vault."""

    def __init__(self, game="donjon", **fields):
        super().__init__(game, starter="d20" if game == "libre" else None)
        self.do("scene.edit", layout="grid", width=20, height=10)
        for points in (OUTER, [(10, 1), (10, 9)], [(10, 7), (19, 7)]):
            self.do("wall.create", points=points)
        self.do("door.create", ends=(10, 4, 10, 5))
        [self.door] = self.campaign.doors
        self.hero = self.add("Aude", AT_THE_DOOR, side="hero")
        self.player = self.join("Inès", self.hero)
        self.do("scene.edit", **({"sight": True} | fields))
        self.rat = self.add("Rat", BESIDE_THE_HERO)
        self.ghoul, self.lich = self.add("Ghoul", CRYPT), self.add("Lich", VAULT)

    def add(self, name, point, side="adversary", **fields):
        sheet = ALIVE.get(self.campaign.setup.game, {})
        self.do("character.create", name=name, side=side, sheet=sheet, **fields)
        self.do("token.place", character=self.id(name), x=point[0], y=point[1])
        return self.id(name)

    def move(self, character, point, **more):
        token = self.campaign.placed[character].id
        return self.do("token.move", token=token, x=point[0], y=point[1], **more)

    def swing(self, open=True, **more):
        return self.do("door.set", door=self.door, open=open, **more)

    def wound(self, character, amount, kind="wound", **more):
        impact = {"kind": kind, "amount": amount}
        return self.do("character.affect", characters=[character], impact=impact, **more)

    @property
    def order(self):
        return [one.name for one in self.campaign.fighters]

    @property
    def known(self):
        return self.view(self.player).campaign
