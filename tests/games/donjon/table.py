"""A table of Donjon on a bare grid, on which a test sets out its own position."""

from app.games.donjon.characters.profile import profile
from app.games.donjon.combat.armour_class import armour_class
from app.games.donjon.combat.taco import taco
from app.games.donjon.turns.movement import movement
from app.world.text import total
from tests.helpers.memory.table import Table


class DonjonTable(Table):
    """Everyone has 10 in each characteristic, and so no bonus, unless the test says otherwise."""

    def __init__(self, **options):
        super().__init__("donjon", **options)

    def hero(self, name="Aude", at=(0, 0), **sheet):
        return self._enter(name, at, "hero", {"step": "done", "capacity": 20, **sheet})

    def adversary(self, name="Orc", at=(1, 0), **sheet):
        return self._enter(name, at, "adversary", sheet)

    def give(self, character, name, kind, *, design=None, quantity=1, **traits):
        design = {"name": name, "kind": kind, "traits": traits, **(design or {})}
        self.do("card.create", character=character, design=design, quantity=quantity)
        return max(self.campaign.cards)

    def fight(self, *order):
        """They play in that order."""
        self.do("fight.start", fighters=order, dice=range(6, 6 - len(order), -1))
        assert self.campaign.fight.order == order

    def act(self, deed, character, *dice, **fields):
        return self.do(f"donjon.{deed}", character=character, dice=dice, **fields)

    def attack(self, character, target, *dice, **fields):
        return self.act("attack", character, *dice, target=target, **fields)

    def chance(self, deed, character, **fields):
        return self.odds(f"donjon.{deed}", character=character, **fields).of("win")

    def drag(self, character, column, row, by):
        token = self.campaign.placed[character].id
        self.do("token.move", token=token, x=column + 0.5, y=row + 0.5, by=by)

    def edit(self, character, by=None, **sheet):
        for field, value in sheet.items():
            self.do(
                "character.edit", character=character, field=f"sheet.{field}", value=value, by=by
            )

    def wound(self, character, amount, *dice):
        impact = {"kind": "wound", "amount": amount}
        self.do("character.affect", characters=[character], impact=impact, dice=dice)

    def add_row(self, table, **cells):
        self.do("table.add-row", table=table, cells=cells)

    def set_cell(self, table, row, **cells):
        for column, value in cells.items():
            self.do("table.edit-cell", table=table, row=str(row), column=column, value=value)

    def profile(self, character):
        return profile(self.campaign, self.campaign.characters[character])

    def armour_class(self, character):
        return total(armour_class(self.profile(character)))

    def taco(self, character, against):
        return total(taco(self.profile(character), against))

    def movement(self, character):
        return movement(self.profile(character))

    def hp(self, character):
        return self.sheet(character)["hp"]

    def cards(self, character):
        return [design.name for _, design in self.campaign.held_by(character)]

    def movement_left(self, character):
        return self.view().game.map.movement_left(
            self.campaign, self.campaign.characters[character]
        )

    def _enter(self, name, at, side, sheet):
        self.do("character.create", name=name, side=side, sheet={"hp_max": 20, **sheet})
        self.do("token.place", character=self.id(name), x=at[0] + 0.5, y=at[1] + 0.5)
        return self.id(name)
