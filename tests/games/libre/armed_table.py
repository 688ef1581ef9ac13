"""The small game of `game_table`, with weapons, spells and potions."""

from app.games.libre.blueprint.blueprint import Blueprint, save_blueprint
from app.games.libre.card_traits import traits_of
from app.rules.draft import Draft
from app.web.cards.faces import face_of
from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import ENGLISH

CARD_FIELDS = [
    {"name": "damage", "label": "Damage", "kind": "roll", "formula": "1d4"},
    {"name": "reach", "label": "Reach", "start": 1, "least": 0, "most": 30},
    {"name": "keen", "label": "Keen", "kind": "switch"},
    {"name": "circle", "label": "Circle", "kind": "choice", "options": ["1", "2", "3"]},
    {"name": "focus", "label": "Focus", "kind": "die", "start": 6},
    {"name": "maker", "label": "Maker", "kind": "text"},
]
SWING = {
    "name": "swing",
    "label": "Swing",
    "card": "weapon",
    "target": "one",
    "range": "@card.reach",
    "steps": [
        {
            "roll": "attack",
            "dice": "1d20 + @might",
            "bands": [
                {"name": "critical", "when": "@attack.natural >= 20 - @card.keen"},
                {"name": "hit", "when": "@attack >= @target.guard"},
                {"name": "miss"},
            ],
        },
        {"if": "@attack.miss", "offer": "attack", "cost": {"luck": 1}, "reroll": "all"},
        {
            "if": "not @attack.miss",
            "change": "target.health",
            "by": "-(@card.damage + if(@attack.critical, @card.damage, 0))",
        },
    ],
}
SMASH = {
    "name": "smash",
    "label": "Smash",
    "card": "weapon",
    "target": "one",
    "steps": [
        {
            "roll": "blow",
            "dice": "@card.damage",
            "bands": [{"name": "through", "when": "@blow >= @target.speed + 5"}, {"name": "held"}],
        }
    ],
}
CAST = {
    "name": "cast",
    "label": "Cast",
    "card": "power",
    "cost": {"health": "@card.circle + 1"},
    "steps": [
        {
            "roll": "spell",
            "dice": "1d(@card.focus)",
            "bands": [{"name": "works", "when": "@spell >= 4"}, {"name": "fizzles"}],
        }
    ],
}
DRINK = {
    "name": "drink",
    "label": "Drink",
    "card": "item",
    "target": "one",
    "steps": [{"change": "target.health", "by": "@card.damage"}],
}
ACTIONS = [SWING, SMASH, CAST, DRINK]


def fields_without(name):
    return [field for field in CARD_FIELDS if field["name"] != name]


def design(name="Axe", kind="weapon", actions=("swing",), more=None, **values):
    texts = {name: value for name, value in values.items() if isinstance(value, str)}
    numbers = {name: value for name, value in values.items() if name not in texts}
    traits = {"actions": list(actions), "numbers": numbers, "texts": texts}
    return {"name": name, "kind": kind, "traits": traits, **(more or {})}


class ArmedTable(GameTable):
    def __init__(self):
        super().__init__()
        self.redesign(card_fields=CARD_FIELDS)
        for action in ACTIONS:
            self.do("libre.save-action", action=action)
        self.ines = self.join("Inès", self.aude)

    def redesign(self, **parts):
        """As a new game file would, with no regard for the cards."""
        draft = Draft(self.campaign, self.view().game, self.campaign.gm, self.dice)
        save_blueprint(draft, Blueprint.model_validate(self.blueprint.to_json() | parts))
        self.campaign = draft.campaign

    def give(self, *named, to=None, quantity=1, **values):
        card = design(*named, **values)
        self.do("card.give", character=to or self.aude, design=card, quantity=quantity)
        return max(self.campaign.cards)

    def design_of(self, card):
        return self.campaign.designs[self.campaign.cards[card].design]

    def traits(self, card):
        return traits_of(self.design_of(card))

    def facts(self, card, say=ENGLISH):
        return [say(fact.label) for fact in face_of(self.view(), self.design_of(card)).facts]

    def place(self, **columns):
        for name, column in columns.items():
            self.do("token.place", character=getattr(self, name), x=column + 0.5, y=0.5)
