"""The spells that come ready: the book's two, and four of ours."""

from typing import Any

from app.games.ruines.card_traits import Does, Spell, Word
from app.games.ruines.character.gear import Gear
from app.games.ruines.magic.distraction_and_rage import DISTRACTION, MAJOR, PROLONGED, RAGE
from app.games.ruines.skills import Skill
from app.world.text import Text, Translate

SHARED = Word(name="shared", halves=1, does=Does.WIDER, amount=1)
SPELLS = {
    "distraction": DISTRACTION,
    "rage": RAGE,
    "boldness": Spell(first=Word(halves=1, does=Does.BONUS, amount=2), words=(PROLONGED, SHARED)),
    "spark": Spell(
        skill="concept",
        against=Skill.ESQUIVE,
        first=Word(halves=1, does=Does.WOUND, amount=2),
        words=(MAJOR, Word(name="searing", halves=2, does=Does.CONDITION, condition="burning")),
    ),
    "bulwark": Spell(
        skill="concept",
        first=Word(does=Does.PROTECTION, amount=2),
        words=(MAJOR, PROLONGED),
    ),
    "sap": Spell(
        skill="instinct",
        first=Word(halves=2, does=Does.HEAL, amount=2, mastery=True),
        words=(Word(name="cleansing", halves=1, does=Does.CURE, condition="poisoned"), SHARED),
    ),
}
"""A word's name here is the end of its catalogue key."""


def ready_spells(translate: Translate) -> list[dict[str, Any]]:
    """Card designs, as `card.create` takes them."""

    def worded(spell: Spell) -> Spell:
        names = (translate(Text(f"ruines.word.{word.name}")) for word in spell.words)
        words = (word.but(name=name) for word, name in zip(spell.words, names, strict=True))
        return spell.but(words=tuple(words))

    return [
        {
            "name": translate(Text(f"ruines.spell.{id}")),
            "description": translate(Text(f"ruines.spell.{id}.description")),
            "kind": Gear.SPELL.value,
            "icon": "star",
            "traits": {"spell": worded(spell).to_json()},
        }
        for id, spell in SPELLS.items()
    ]
