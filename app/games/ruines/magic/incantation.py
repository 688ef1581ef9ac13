"""A spell as it is spoken this time: which words, at what mastery, and what they add up to."""

from collections.abc import Container, Iterator

from app.games.ruines.conditions import Condition
from app.games.ruines.gear import Gear, Held, held_by
from app.games.ruines.skills import Skill, difficulty_label
from app.games.ruines.spell import SHAPING, Does, Spell, Word
from app.world.campaign import Campaign
from app.world.entity import Model
from app.world.text import Text

LASTING = (Does.PENALTY, Does.BONUS, Does.PROTECTION, Does.CONDITION)
HARMFUL = (Does.PENALTY, Does.WOUND, Does.CONDITION)


class Incantation(Model):
    words: tuple[Word, ...]
    """The first word, then those that were chosen."""
    mastery: int
    echo: int = 0

    @property
    def name(self) -> str:
        return " ".join(word.name for word in self.words)

    @property
    def cost(self) -> int:
        """The halves add up, and only then round up."""
        return (sum(word.halves for word in self.words) + 1) // 2

    @property
    def harmful(self) -> bool:
        return self.words[0].does in HARMFUL

    @property
    def lasting(self) -> bool:
        return any(word.does in LASTING for word in self.words)

    @property
    def turns(self) -> int:
        """0 when nothing prolongs it. Such a spell counts as one turn for Écho to add to."""
        prolonged = max(self._worths(Does.LONGER), default=0)
        return max(1, prolonged) + self.echo if self.echo else prolonged

    @property
    def more_targets(self) -> int:
        return sum(self._worths(Does.WIDER))

    @property
    def workings(self) -> tuple[tuple[Word, int], ...]:
        """Each word that does something, with its amount. Only the first can be made stronger."""
        first, *further = self.words
        strength = max((first.worth(self.mastery), *self._worths(Does.STRONGER)))
        worths = ((first, strength), *((word, word.worth(self.mastery)) for word in further))
        return tuple((word, amount) for word, amount in worths if word.does not in SHAPING)

    def told(self, word: Word, amount: int) -> Text:
        what = Text(f"ruines.working.{word.does}", n=amount, what=Condition(word.condition).label)
        if word.does in LASTING and self.turns:
            return Text("ruines.working.for-turns", what=what, n=self.turns)
        if word.does is Does.PENALTY:
            return Text("ruines.working.next-action", what=what)
        if word.does is Does.BONUS:
            return Text("ruines.working.next-roll", what=what)
        if word.does is Does.PROTECTION:
            return Text("ruines.working.for-turns", what=what, n=1)
        return what

    def _worths(self, does: Does) -> Iterator[int]:
        return (word.worth(self.mastery) for word in self.words if word.does is does)


def spells_of(campaign: Campaign, character: str) -> dict[str, Spell]:
    """By card."""
    cards = ((held.card.id, spell_on(held)) for held in held_by(campaign, character))
    return {card: spell for card, spell in cards if spell}


def spell_on(held: Held) -> Spell | None:
    """With its first word named, and its nameless further words left out."""
    spell = held.traits.spell
    if spell is None or held.design.kind != Gear.SPELL:
        return None
    first = spell.first.but(name=spell.first.name or held.design.name)
    return spell.but(first=first, words=tuple(word for word in spell.words if word.name))


def compose(spell: Spell, chosen: Container[str], mastery: int) -> Incantation:
    further = (word for word in spell.words if word.name in chosen)
    return Incantation(words=(spell.first, *further), mastery=mastery)


def roll_label(spell: Spell) -> Text:
    against = spell.against.label if spell.against else difficulty_label(spell.difficulty)
    key = "ruines.spell-roll.assumed" if spell.assumed else "ruines.spell-roll"
    return Text(key, skill=Skill(spell.skill).label, against=against)


def halves_label(halves: int) -> Text:
    return Text("ruines.cost.half" if halves % 2 else "ruines.cost.whole", n=halves // 2)


def word_label(word: Word) -> Text:
    """Its name, its cost and what it does, whoever speaks it."""
    key = "ruines.worth.mastery-least" if word.amount > 1 else "ruines.worth.mastery"
    worth = Text(key if word.mastery else "ruines.cost.whole", n=word.amount)
    does = Text(f"ruines.word-does.{word.does}", worth=worth, what=Condition(word.condition).label)
    return Text("ruines.word-label", name=word.name, cost=halves_label(word.halves), does=does)
