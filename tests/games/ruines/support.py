"""A table of Ruines with six zones in a row, on which a test sets out its own position."""

from app.games.ruines.skills import Skill
from app.world.line import latest
from tests.helpers.memory.table import Table

TERRAINS = ("meadow", "meadow", "meadow", "forest", "ruins", "hill")
FOREST, RUINS, HILL = 3, 4, 5
SKILLS = {skill.value for skill in Skill}


class RuinesTable(Table):
    """Moves take the dice in the order that they fall: the attacker's, then the defender's."""

    def __init__(self):
        super().__init__()
        for place, terrain in enumerate(TERRAINS):
            left, right = 6 * place, 6 * place + 6
            outline = [(left, 0), (right, 0), (right, 6), (left, 6)]
            self.do("zone.create", name=f"Zone {place}", terrain=terrain, outline=outline)
        self.zones = list(self.campaign.zones)

    def hero(self, name="Aude", at=0, **sheet):
        """Skills are given as scores, over characteristics of 2."""
        levels = {skill: sheet.pop(skill) - 2 for skill in SKILLS & set(sheet)}
        return self._enter(name, at, "hero", {"levels": levels, **sheet})

    def foe(self, name="Wolf", at=0, hidden=False, **sheet):
        return self._enter(name, at, "adversary", {"damage": 0, **sheet}, hidden)

    def give(self, character, name, kind, *, design=None, quantity=1, **traits):
        design = {"name": name, "kind": kind, "traits": traits, **(design or {})}
        self.do("card.create", character=character, design=design, quantity=quantity)
        return max(self.campaign.cards)

    def arm(self, character, damage, reach="melee", ammunition=10, **traits):
        traits = {"damage": damage, "reach": reach, "ammunition": ammunition, **traits}
        return self.give(character, f"Weapon {reach}", "weapon", **traits)

    def fight(self, **fields):
        self.do("fight.start", **fields)

    def next_turn(self):
        self.do("fight.next")

    def next_round(self):
        current = self.campaign.fight.round
        while self.campaign.fight.round == current:
            self.next_turn()

    def next_day(self):
        self.do("time.next-day")

    def act(self, deed, character, *dice, **fields):
        return self.do(f"ruines.{deed}", character=character, dice=dice, **fields)

    def assault(self, character, target, *dice, **fields):
        return self.act("assault", character, *dice, target=target, **fields)

    def shoot(self, character, target, *dice, **fields):
        return self.act("shot", character, *dice, target=target, **fields)

    def move(self, character, to, *dice, **fields):
        return self.act("move", character, *dice, zone=self.zones[to], **fields)

    def accept(self):
        """Lets every open result stand."""
        while self.questions:
            self.answer("accept")

    def edit(self, character, **sheet):
        for field, value in sheet.items():
            self.do("character.edit", character=character, field=f"sheet.{field}", value=value)

    def affect(self, character, kind, **impact):
        self.do("character.affect", characters=[character], impact={"kind": kind, **impact})

    def afflict(self, character, condition):
        self.affect(character, "afflict", condition=condition)

    def lost(self, character):
        return self.sheet(character)["vaillance_max"] - self.sheet(character)["vaillance"]

    def conditions(self, character):
        return {effect.condition for effect in self.campaign.effects_on(character)} - {"engaged"}

    def counters(self, card):
        return self.campaign.cards[card].counters

    def left(self, character):
        """Its actions and its manoeuvres."""
        state = self.campaign.fight.states[character]
        return state["actions"], state["manoeuvres"]

    def where(self, character):
        return self.zones.index(self.campaign.zone_of(character).id)

    @property
    def stake(self):
        stakes = (e.stacks for e in self.campaign.effects.values() if e.condition == "stake")
        return next(stakes, 1)

    @property
    def lines(self):
        """The last action's lines as they now stand."""
        entries = [entry for entry in self.journal if entry.action == self.journal[-1].action]
        return latest([line for entry in entries for line in entry.lines])

    @property
    def margins(self):
        return [line.margin for line in self.lines if line.margin is not None]

    @property
    def totals(self):
        return [line.roll.total for line in self.lines if line.roll]

    def bonus(self, character, skill):
        """What the character adds to the die, found by rolling a free check."""
        self.act("check", character, 1, skill=skill, difficulty=0, free=True)
        self.accept()
        return self.totals[0] - 1

    def _enter(self, name, at, side, sheet, hidden=False):
        sheet = {"vaillance": 20, "vaillance_max": 20, **sheet}
        self.do("character.create", name=name, side=side, sheet=sheet, hidden=hidden)
        self.do("token.place", character=self.id(name), x=6 * at + 3, y=3)
        return self.id(name)
