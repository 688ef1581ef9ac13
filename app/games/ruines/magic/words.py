"""Mots de pouvoir: a spell as it is spoken this time, and what its words add up to."""

import math
from collections.abc import Container, Iterator

from app.games.ruines.card_traits import SHAPING, Does, Spell, Word
from app.games.ruines.character.gear import Gear, Held, held_by
from app.world.campaign import Campaign
from app.world.entity import Model

LASTING = (Does.PENALTY, Does.BONUS, Does.PROTECTION, Does.CONDITION)
HARMFUL = (Does.PENALTY, Does.WOUND, Does.CONDITION)


class SpokenSpell(Model):
    words: tuple[Word, ...]
    """The first word, then those that were chosen."""
    mastery: int
    echo: int = 0
    """The turns that the feat Écho adds."""

    @property
    def name(self) -> str:
        return " ".join(word.name for word in self.words)

    @property
    def cost(self) -> int:
        """Page 35. The halves add up, and only then round up."""
        return math.ceil(sum(word.halves for word in self.words) / 2)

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
    def effects(self) -> tuple[tuple[Word, int], ...]:
        """Each word that does something, with its amount. Only the first can be made stronger."""
        first, *further = self.words
        strength = max((first.worth(self.mastery), *self._worths(Does.STRONGER)))
        worths = ((first, strength), *((word, word.worth(self.mastery)) for word in further))
        return tuple((word, amount) for word, amount in worths if word.does not in SHAPING)

    def _worths(self, does: Does) -> Iterator[int]:
        return (word.worth(self.mastery) for word in self.words if word.does is does)


def compose(spell: Spell, chosen: Container[str], mastery: int) -> SpokenSpell:
    """Page 35. The first word always, then any of the others."""
    further = (word for word in spell.words if word.name in chosen)
    return SpokenSpell(words=(spell.first, *further), mastery=mastery)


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
