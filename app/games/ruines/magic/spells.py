"""The spells that come ready: the book's two, and four of ours."""

from typing import Any

from app.games.ruines.gear import Gear
from app.games.ruines.skills import Skill
from app.games.ruines.spell import Does, Spell, Word
from app.world.text import Text, Translate

MAJOR = Word(name="major", halves=1, does=Does.STRONGER, amount=3, mastery=True)
PROLONGED = Word(name="prolonged", halves=1, does=Does.LONGER, amount=1, mastery=True)
SHARED = Word(name="shared", halves=1, does=Does.WIDER, amount=1)

SPELLS = {
    "distraction": Spell(
        against=Skill.DETERMINATION,
        first=Word(does=Does.PENALTY, amount=2),
        words=(MAJOR, PROLONGED),
    ),
    "rage": Spell(first=Word(halves=2, does=Does.TEMPORARY, mastery=True), assumed=True),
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
