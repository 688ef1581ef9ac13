"""A reader at their table, and a duel from bare numbers."""

from app.games.xhoromag.combat.assault import offensive_advantage
from app.games.xhoromag.combat.damage_table import table_of
from app.games.xhoromag.combat.fighters import melee_of
from app.games.xhoromag.combat.melee import Fighter, Melee
from app.games.xhoromag.reading import reading_of
from app.world.text import Name, Term
from tests.helpers.memory.table import Table


class GamebookTable(Table):
    """Her sheet is 18, 10 and 50 unless it is given otherwise."""

    def __init__(self, **sheet):
        super().__init__("xhoromag")
        self.do("character.create", name="Aude", sheet=sheet)
        self.her = self.id("Aude")

    def play(self, deed, *numbers, **fields):
        """The card gives these numbers. Loaded dice count from 1."""
        dice = [number + 1 for number in numbers]
        return self.do(f"xhoromag.{deed}", character=self.her, dice=dice, **fields)

    def chance(self, deed, outcome="win", **fields):
        return self.odds(f"xhoromag.{deed}", character=self.her, **fields).of(outcome)

    def meet(self, name="Ogre", skill=18, endurance=50, **numbers):
        self.play("meet", name=name, skill=skill, endurance=endurance, **numbers)
        return self.id(name)

    def find(self, name, **numbers):
        self.play("find", name=name, **numbers)
        return self.card(name).id

    def card(self, name):
        return next(c for c, design in self.campaign.held_by(self.her) if design.name == name)

    def affect(self, kind, amount, one=None, **impact):
        impact |= {"kind": kind, "amount": amount}
        self.do("character.affect", characters=[one or self.her], impact=impact)

    def endurance(self, one=None):
        return self.sheet(one or self.her)["endurance"]

    @property
    def melee(self):
        return melee_of(self.campaign, self.campaign.characters[self.her])

    @property
    def advantage(self):
        return offensive_advantage(self.melee)

    @property
    def reading(self):
        return reading_of(self.campaign)


OURS = table_of(Table("xhoromag").campaign)


def duel(heroine, enemy, limit=0, psychic=0, table=OURS):
    """Each side is its Habileté, Endurance, Dommage and Protection."""

    def fighter(skill, *numbers, **more):
        return Fighter(Name("", ""), (Term("", skill),), *numbers, **more)

    return Melee(fighter(*heroine, psychic=psychic), (fighter(*enemy),), table, limit=limit)
