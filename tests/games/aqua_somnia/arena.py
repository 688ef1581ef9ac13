"""A fight of Aqua Somnia, with dice named by the face that they show."""

from tests.games.aqua_somnia.dream import Dream, pips
from tests.support import LoadedDice


def dice(text):
    """ "blue 3, green nul, d6 4" as the numbers of plain dice."""
    pairs = (each.split() for each in text.split(",") if each.strip())
    return [
        int(face) if die == "d6" else pips(die, int(face) if face.isdigit() else face)
        for die, face in pairs
    ]


def trait(*knacks, die="green"):
    return {"name": "Trait", "die": die, "knacks": knacks}


class Arena(Dream):
    def fight(self, *order):
        """In that order, whatever the initiative would be."""
        self.do("fight.start", fighters=order)
        fight = self.campaign.fight.but(order=order, turn=order[0])
        self.campaign = self.campaign.with_entity("fights", fight.id, fight)

    def play(self, deed, character, rolled="", **fields):
        """To its end: nobody rerolls, and every other question gets its default answer."""
        faces = dice(rolled)
        self.dice.script = faces
        self.act(deed, character, **fields)
        self.accept()
        assert not faces, "some loaded dice were not rolled"

    def next_round(self):
        round = self.campaign.fight.round
        while self.campaign.fight.round == round:
            self.do("fight.next")
            self.accept()

    def order(self):
        return [one.name for one in self.campaign.fighters]

    def actions(self, character):
        return self.campaign.fight.states[character]["actions"]

    def three_ways(self, deed, character, **fields):
        odds = self.odds(f"aqua-somnia.{deed}", character=character, **fields)
        return tuple(str(odds.of(outcome)) for outcome in ("win", "tie", "lose"))

    def __init__(self, **options):
        super().__init__(**options)
        self.dice = Scripted()


class Scripted(LoadedDice):
    """Its script lasts through the questions of an action."""

    script = ()

    def below(self, size):
        return self.script.pop(0) - 1 if self.script else super().below(size)
