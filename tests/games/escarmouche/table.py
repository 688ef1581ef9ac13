"""An empty map on which a square is a metre, where a test sets out its own position."""

from app.world.line import latest
from tests.helpers.memory.table import Table


class EscarmoucheTable(Table):
    """An attack takes the dice in the order that they fall: the attacker's, then the defender's."""

    def __init__(self):
        super().__init__("escarmouche")
        self.do("scene.create", name="Field", width=200, height=60, metres=1, show=True)

    def hero(self, name="Aude", at=10, **sheet):
        return self._enter(name, at, "hero", sheet)

    def foe(self, name="Brute", at=12, hidden=False, **sheet):
        return self._enter(name, at, "adversary", sheet, hidden)

    def give(self, character, name, kind, design=None, quantity=1, **traits):
        design = {"name": name, "kind": kind, "traits": traits, **(design or {})}
        self.do("card.create", character=character, design=design, quantity=quantity)
        return max(self.campaign.cards)

    def spell(self, character, level="beginner", impact=None, **traits):
        impacts = [impact or {"kind": "wound", "amount": 3}]
        traits = {"level": level, "max_range": 30, **traits}
        return self.give(character, "Ring", "spell", {"impacts": impacts}, **traits)

    def patch(self, terrain, left=0, right=20):
        outline = [(left, 0), (right, 0), (right, 60), (left, 60)]
        self.do("zone.create", name=terrain, terrain=terrain, outline=outline)

    def put(self, character, at):
        self.do("token.place", character=character, x=at, y=10)

    def fight(self, **fields):
        self.do("fight.start", **fields)

    def line_up(self, *first):
        """Rolls the order, puts those named at its head, and begins the first turn."""
        if not self.campaign.fight:
            self.fight()
        self.until("order")
        self.do("fight.reorder", order=first)
        self.do("fight.next")

    def until(self, turn):
        while self.turn != turn:
            self.do("fight.next")

    def act(self, deed, character, *dice, **fields):
        return self.do(f"escarmouche.{deed}", character=character, dice=dice, **fields)

    def attack(self, character, target, *dice, **fields):
        return self.act("attack", character, *dice, target=target, **fields)

    def hurt(self, character, amount, kind="wound"):
        self.do("character.affect", characters=[character], impact={"kind": kind, "amount": amount})

    def edit(self, character, by=None, **sheet):
        for field, value in sheet.items():
            self.do(
                "character.edit", character=character, field=f"sheet.{field}", value=value, by=by
            )

    def drag(self, character, to, by):
        self.do("token.move", token=self.campaign.placed[character].id, x=to, y=10, by=by)

    def life(self, character):
        return self.sheet(character)["hit_points"]

    def coins(self, character):
        return self.campaign.purse(character).coins

    @property
    def turn(self):
        return self.campaign.fight.turn

    @property
    def totals(self):
        entries = [entry for entry in self.journal if entry.action == self.journal[-1].action]
        lines = latest([line for entry in entries for line in entry.lines])
        return [line.roll.total for line in lines if line.roll]

    def _enter(self, name, at, side, sheet, hidden=False):
        sheet = {"hit_points_max": 20, **sheet}
        self.do("character.create", name=name, side=side, sheet=sheet, hidden=hidden)
        if at is not None:
            self.put(self.id(name), at)
        return self.id(name)
