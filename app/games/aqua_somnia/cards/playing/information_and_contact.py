"""Page 3, "Cartes sorts". Each card leaves an effect on its caster: a line that awaits words."""

from collections.abc import Iterator
from typing import ClassVar

from app.games.aqua_somnia.cards.playing import narration
from app.games.aqua_somnia.cards.playing.play_card import cast_spell, whisper
from app.games.aqua_somnia.character.archetypes.presets import passive_of
from app.games.aqua_somnia.character.combat_die import combat_die, weapon_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import main_weakness, traits_of
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Spell
from app.rules.book.labels import Labelled
from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.entity import Id, Label, Prose
from app.world.refusal import Invalid, Missing
from app.world.text import Name, Text, Words


class Detail(Labelled, prefix="aqua-somnia.detail"):
    """What the GM can have the table read off a tile."""

    AURA = "aura"
    PV = "pv"
    TRAITS = "traits"
    PASSIVE = "passive"
    WEAKNESS = "weakness"
    HEROIC = "heroic"


class _OpenLine(Deed):
    """To a `target`, or to `what` is named instead: a place, an object, someone far away."""

    spell: ClassVar[Spell]
    condition: ClassVar[Condition]
    until: ClassVar[Until]

    card: Id
    target: Id = ""
    what: Label = ""
    """A place, an object or someone far away, in place of `target`."""

    def run(self, draft: Draft) -> None:
        one, other = draft.character(self.character), "" if self.what else self.target
        if not self.what and other in ("", one.id):
            raise Invalid("aqua-somnia.no-subject", field="what")
        subject = self.what or draft.character(other).named
        cast_spell(draft, one, self.card, self.spell)
        line = Effect(id=draft.new_id(), character=one.id, other=other, name=self.what)
        draft.put(line.but(condition=self.condition.value, until=self.until))
        draft.say(narration.line_opened(self.spell, one.named, subject))


class Information(_OpenLine):
    """Spends an Information card about `what`, or else `target`.

    It leaves an effect whose id is a `line`, which the GM answers with `aqua-somnia.reply`.
    """

    type = "aqua-somnia.information"
    spell, condition, until = Spell.INFORMATION, Condition.ASKING, Until.CLEARED


class Contact(_OpenLine):
    """Spends a Contact card to reach `what`, or else `target`.

    It leaves an effect for the day, whose id is a `line`.
    """

    type = "aqua-somnia.contact"
    spell, condition, until = Spell.CONTACT, Condition.IN_CONTACT, Until.DAY


class Speak(Command):
    """Speaks from either end of a Contact."""

    type = "aqua-somnia.speak"
    access = Access.OWNER

    character: Id
    line: Id
    """The id of the Contact's effect."""
    text: Prose = ""

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        line = _among(contacts_of(draft.campaign, self.character), self.line)
        if not self.text.strip():
            raise Invalid("aqua-somnia.no-words", field="text")
        _carry(draft, line, draft.character(self.character).named, self.text)


class Reply(Command):
    """Answers an Information, or speaks for whoever a Contact reached. Silence will do."""

    type = "aqua-somnia.reply"

    line: Id
    """The id of the card's effect."""
    text: Prose = ""
    details: tuple[Detail, ...] = ()
    """What to read off the tile of an Information's target."""

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        line = _among(lines_to_the_gm(campaign), self.line)
        subject, target = other_end(campaign, line), campaign.characters.get(line.other)
        words = self.text.strip()
        if line.condition == Condition.IN_CONTACT:
            return _carry(draft, line, subject, words or narration.SILENCE)
        told: list[Words] = [words] if words else []
        told += _read_off(campaign, target, self.details) if target else ()
        for each in told or [narration.SILENCE]:
            whisper(draft, narration.informed(subject, each), line.character)
        return draft.remove(line)


def contacts_of(campaign: Campaign, character: str) -> list[Effect]:
    lines = (each for each in campaign.effects.values() if each.condition == Condition.IN_CONTACT)
    return [line for line in lines if character in (line.character, line.other)]


def lines_to_the_gm(campaign: Campaign) -> list[Effect]:
    return [
        line
        for line in campaign.effects.values()
        if line.condition == Condition.ASKING
        or (line.condition == Condition.IN_CONTACT and campaign.controller(line.other).is_gm)
    ]


def other_end(campaign: Campaign, line: Effect, character: str = "") -> Name | str:
    """As seen by that character, or by default by its caster."""
    other = line.character if character and character == line.other else line.other
    return campaign.characters[other].named if other in campaign.characters else line.name


def _among(lines: list[Effect], id: str) -> Effect:
    for line in lines:
        if line.id == id:
            return line
    raise Missing("not-found")


def _carry(draft: Draft, line: Effect, speaker: Name | str, text: Words) -> None:
    whisper(draft, narration.spoken(speaker, text), line.character, line.other)


def _read_off(campaign: Campaign, one: Character, details: tuple[Detail, ...]) -> Iterator[Text]:
    tile = tile_of(one)
    traits = tuple(each.labelled for each in traits_of(campaign, one))
    facts: dict[Detail, Words | tuple[Text, ...]] = {
        Detail.AURA: combat_die(campaign, one, weapon_of(campaign, one)).label,
        Detail.PV: f"{tile.pv}/{tile.pv_max}",
        Detail.TRAITS: traits,
        Detail.PASSIVE: passive_of(tile),
        Detail.WEAKNESS: main_weakness(campaign, one),
        Detail.HEROIC: tile.heroic,
    }
    for detail, fact in facts.items():
        if detail in details:
            yield narration.detail(detail.label, fact)
