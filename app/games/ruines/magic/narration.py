"""The wording of magic: in the journal, in the form that composes a spell, and on its card."""

from collections.abc import Iterator

from app.games.ruines.card_traits import Does, Spell, Word
from app.games.ruines.character.condition import Condition
from app.games.ruines.character.gear import Held
from app.games.ruines.magic.words import LASTING, SpokenSpell, spell_on
from app.games.ruines.rolls.values.difficulty import difficulty_label
from app.games.ruines.skills import Skill
from app.rules.narration import note, title
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name, Text


def casting_begins(
    caster: Character, spell: Spell, spoken: SpokenSpell, targets: list[Character], paid: int
) -> Iterator[Line]:
    on_itself = [target.id for target in targets] == [caster.id]
    key = "ruines.title.cast-self" if on_itself else "ruines.title.cast"
    names = tuple(target.named for target in targets)
    yield title(key, "ruines.spell", "flame", name=caster.named, spell=spoken.name, target=names)
    if paid:
        yield note("ruines.power-spent", "ruines.spell", name=caster.named, n=paid)
    if spell.assumed:
        yield note("ruines.spell-assumed", "ruines.rage")


def spell_lost() -> Line:
    return note("ruines.spell-lost", "ruines.spell")


def spell_takes(name: Name, spoken: SpokenSpell, word: Word, amount: int) -> Line:
    return note(
        "ruines.spell-takes",
        "ruines.spell",
        "star",
        name=name,
        what=effect_of(spoken, word, amount),
    )


def effect_of(spoken: SpokenSpell, word: Word, amount: int) -> Text:
    what = Text(f"ruines.working.{word.does}", n=amount, what=Condition(word.condition).label)
    if word.does in LASTING and spoken.turns:
        return Text("ruines.working.for-turns", what=what, n=spoken.turns)
    if word.does is Does.PENALTY:
        return Text("ruines.working.next-action", what=what)
    if word.does is Does.BONUS:
        return Text("ruines.working.next-roll", what=what)
    if word.does is Does.PROTECTION:
        return Text("ruines.working.for-turns", what=what, n=1)
    return what


def resists_too(name: Name) -> Line:
    return note("ruines.resists-too", "ruines.spell", "shield", name=name)


def spell_total(total: int) -> Text:
    return Text("ruines.spell-total", n=total)


def feat_hint(id: str, amount: int) -> Text:
    return Text(f"ruines.feat-hint.{id}", n=amount)


def meditation_begins(name: Name) -> Line:
    return title("ruines.title.meditate", "ruines.meditate", "moon", name=name)


def regains_power(name: Name, before: int, after: int) -> Line:
    return note(
        "ruines.power-back", "ruines.meditate", "flame", name=name, before=before, after=after
    )


def spell_lines(held: Held) -> tuple[Text, ...]:
    """Its roll, then each of its words."""
    spell = spell_on(held)
    return (roll_label(spell), *map(word_label, (spell.first, *spell.words))) if spell else ()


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
