"""What the templates draw of spells: on the sheet, and in the form that writes one."""

from app.games.ruines.gear import Held
from app.games.ruines.magic.incantation import halves_label, roll_label, spell_on, word_label
from app.games.ruines.skills import FAMILIES
from app.games.ruines.spell import MOST_WORDS, SHAPING, Does, Spell, Word
from app.rules.proposal import Choice
from app.world.text import Text

_EFFECTS = [Choice(does.value, Text(f"ruines.does.{does}")) for does in Does]

SPELL_FORM = {
    "blank": Spell(),
    "blank_word": Word(halves=1, does=Does.STRONGER),
    "most_words": MOST_WORDS,
    "skills": [Choice(skill.value, skill.label) for skill in FAMILIES["magic"]],
    "costs": [Choice(halves, halves_label(halves)) for halves in range(21)],
    "first_effects": [choice for choice in _EFFECTS if choice.value not in SHAPING],
    "effects": _EFFECTS,
}


def spell_lines(held: Held) -> tuple[Text, ...]:
    """Its roll, then each of its words."""
    spell = spell_on(held)
    return (roll_label(spell), *map(word_label, (spell.first, *spell.words))) if spell else ()
