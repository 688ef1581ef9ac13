"""A table of Aqua Somnia, on which a test sets out its own position."""

from app.games.aqua_somnia.dice import FACES, Colour
from app.rules.cards.money import balance
from tests.helpers.memory.table import ENGLISH, Table


def pips(colour, face):
    """The first number of a plain d6 that reads as that face: a grade's id, or 1 to 3."""
    colour = Colour(colour)
    return next(
        n for n, score in enumerate(FACES[colour], 1) if face in (colour.face(score), score)
    )


class AquaTable(Table):
    def __init__(self, **options):
        super().__init__("aqua-somnia", **options)

    def hero(self, name="Ondine", tokens=0, **sheet):
        self.do("character.create", name=name, sheet=sheet)
        if tokens:
            self.grant(self.id(name), token=tokens)
        return self.id(name)

    def hero_of(self, archetype, name=None, **sheet):
        """With that archetype's kit as its major trait."""
        hero = self.hero(name or archetype.title(), **sheet)
        self.give(hero, archetype.title(), "kit", archetype=archetype)
        return hero

    def foe(self, name="Ringer", die="blue", **sheet):
        self.do("character.create", name=name, side="adversary", sheet={"die": die, **sheet})
        return self.id(name)

    def give(self, character, name, kind, *, design=None, quantity=1, **traits):
        """Gear goes to its first free slot."""
        design = {"name": name, "kind": kind, "traits": traits, **(design or {})}
        self.do("card.create", character=character, design=design, quantity=quantity)
        return max(self.campaign.cards)

    def grant(self, character, **coins):
        self.do("money.grant", characters=[character], coins=coins)

    def act(self, deed, character, *dice, **fields):
        return self.do(f"aqua-somnia.{deed}", character=character, dice=dice, **fields)

    def chance(self, deed, character, outcome="win", **fields):
        return self.odds(f"aqua-somnia.{deed}", character=character, **fields).of(outcome)

    def accept(self):
        """Gives every open question its default answer."""
        while self.questions:
            self.answer(self.options[-1])

    def keep(self):
        """Declines rerolls, until another kind of question comes up."""
        while self.questions and self.questions[0].prompt.rule == "aqua-somnia.reroll":
            self.answer("accept")

    def edit(self, character, **sheet):
        for field, value in sheet.items():
            self.do("character.edit", character=character, field=f"sheet.{field}", value=value)

    def wound(self, character, amount, *dice):
        impact = {"kind": "wound", "amount": amount}
        return self.do("character.affect", characters=[character], impact=impact, dice=dice)

    def chips(self, character):
        chips = self.view().status(self.campaign.characters[character]).chips
        return [ENGLISH(chip.label) for chip in chips]

    def pv(self, character):
        return self.sheet(character)["pv"]

    def coins(self, character, currency="token", banked=False):
        return balance(self.campaign, character, currency, banked)

    def conditions(self, character):
        return {effect.condition for effect in self.campaign.effects_on(character)}
