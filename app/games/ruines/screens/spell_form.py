"""What the form that writes a spell draws."""

from app.games.ruines.card_traits import MOST_WORDS, SHAPING, Does, Spell, Word
from app.games.ruines.magic.narration import halves_label
from app.games.ruines.skills import FAMILIES
from app.rules.book.labels import choices
from app.rules.proposal import Choice

EFFECTS = choices(Does)


class SpellForm:
    blank = Spell()
    blank_word = Word(halves=1, does=Does.STRONGER)
    most_words = MOST_WORDS
    skills = choices(FAMILIES["magic"])
    costs = tuple(Choice(halves, halves_label(halves)) for halves in range(21))
    first_effects = tuple(choice for choice in EFFECTS if choice.value not in SHAPING)
    effects = EFFECTS
