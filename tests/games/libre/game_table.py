"""A campaign under a small game with actions, a hero and two adversaries."""

from tests.games.libre.table import BlankTable

STRIKE = {
    "name": "strike",
    "label": "Strike",
    "target": "one",
    "range": 1,
    "inputs": [{"name": "edge", "label": "Edge", "kind": "switch"}],
    "steps": [
        {
            "roll": "attack",
            "label": "Attack",
            "dice": "if(@edge, 2d20kh1, 1d20) + @might",
            "bands": [
                {"name": "critical", "label": "Critical", "when": "@attack.natural = 20"},
                {"name": "hit", "label": "Hit", "when": "@attack >= @target.guard"},
                {"name": "miss", "label": "Miss"},
            ],
        },
        {"if": "@attack.miss", "offer": "attack", "cost": {"luck": 1}, "reroll": "all"},
        {"if": "not @attack.miss", "change": "target.health", "by": "-(1d8 + @might)"},
        {"if": "@attack.critical", "mark": "dazed", "who": "target", "lasts": 1, "until": "turn"},
    ],
}
BLAST = {
    "name": "blast",
    "label": "Blast",
    "target": "many",
    "range": 8,
    "cost": {"luck": 1},
    "verdict": "dodge",
    "steps": [
        {"roll": "flames", "dice": "3d6"},
        {
            "each": True,
            "who": "target",
            "roll": "dodge",
            "dice": "1d20 + @target.speed",
            "bands": [{"name": "half", "when": "@dodge >= 15"}, {"name": "burnt"}],
        },
        {
            "each": True,
            "change": "target.health",
            "by": "-if(@dodge.half, floor(@flames/2), @flames)",
        },
    ],
}


class GameTable(BlankTable):
    def __init__(self):
        super().__init__()
        self.field("Health", "gauge", "health", start=12)
        self.field("Luck", "gauge", start=1)
        self.field("Might", start=3)
        self.field("Speed", start=4)
        self.field("Guard", "computed", formula="10 + @speed")
        dazed = {"label": "Dazed", "modifiers": {"might": -2, "speed": -2}}
        self.do("libre.save-condition", condition=dazed)
        self.do("libre.save-action", action=STRIKE)
        self.do("libre.save-action", action=BLAST)
        self.aude, self.ogre = self.make("Aude", "hero"), self.make("Ogre", health=20)
        self.imp = self.make("Imp", speed=8)

    def make(self, name, side="adversary", **numbers):
        self.do("character.create", name=name, side=side, sheet={"numbers": numbers})
        return self.id(name)

    def action(self, *steps, name="it", **more):
        return self.do("libre.save-action", action={"name": name, "steps": steps, **more})

    def act(self, action, *targets, dice=(), character=None, **more):
        fields = {"character": character or self.aude, "action": action, "targets": targets}
        return self.do("libre.act", dice=dice, **fields, **more)

    def chances(self, action, *targets, **more):
        odds = self.odds("libre.act", character=self.aude, action=action, targets=targets, **more)
        return odds and {each.name: str(odds.of(each.name)) for each in odds.outcomes}

    def number(self, character, name="health"):
        return self.sheet(character)["numbers"][name]

    def set(self, character, **numbers):
        for name, value in numbers.items():
            self.do(
                "character.edit", character=character, field=f"sheet.numbers.{name}", value=value
            )

    def values(self, character):
        return self.view().game.dice.vocabulary(self.campaign, character).values
