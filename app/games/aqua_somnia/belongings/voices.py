"""Information and Contact. Each leaves an effect on its caster: a line that awaits words."""

from collections.abc import Iterator
from typing import ClassVar

from app.games.aqua_somnia.abilities import combat_die, traits_of, weakness_in_play, weapon_of
from app.games.aqua_somnia.archetypes.presets import passive_of
from app.games.aqua_somnia.belongings.holding import worded
from app.games.aqua_somnia.belongings.using import RULE, cast, whisper
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.words import Condition, Listed, Spell
from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.entity import Id, Label, Prose
from app.world.refusal import Invalid, Missing
from app.world.text import Name, Text, Words


class Detail(Listed):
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

    def run(self, draft: Draft) -> None:
        one, other = draft.character(self.character), "" if self.what else self.target
        if not self.what and other in ("", one.id):
            raise Invalid("aqua-somnia.no-subject", field="what")
        subject = self.what or draft.character(other).named
        cast(draft, one, self.card, self.spell)
        line = Effect(id=draft.new_id(), character=one.id, other=other, name=self.what)
        draft.put(line.but(condition=self.condition.value, until=self.until))
        told = worded(f"opened.{self.spell}", name=one.named, subject=subject)
        draft.note(told, rule=RULE, icon="feather")


class Information(_OpenLine):
    type = "aqua-somnia.information"
    spell, condition, until = Spell.INFORMATION, Condition.ASKING, Until.CLEARED


class Contact(_OpenLine):
    type = "aqua-somnia.contact"
    spell, condition, until = Spell.CONTACT, Condition.IN_CONTACT, Until.DAY


class Speak(Command):
    """From either end of a Contact."""

    type = "aqua-somnia.speak"
    access = Access.OWNER

    character: Id
    line: Id
    text: Prose = ""

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        line = _among(contacts_of(draft.campaign, self.character), self.line)
        if not self.text.strip():
            raise Invalid("aqua-somnia.no-words", field="text")
        _carry(draft, line, draft.character(self.character).named, self.text)


class Reply(Command):
    """The GM answers an Information, or speaks for whoever a Contact reached. Silence will do."""

    type = "aqua-somnia.reply"

    line: Id
    text: Prose = ""
    details: tuple[Detail, ...] = ()

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        line = _among(lines_to_the_gm(campaign), self.line)
        subject, target = far_end(campaign, line), campaign.characters.get(line.other)
        words = self.text.strip()
        if line.condition == Condition.IN_CONTACT:
            return _carry(draft, line, subject, words or worded("silence"))
        told: list[Words] = [words] if words else []
        told += _read_off(campaign, target, self.details) if target else ()
        for each in told or [worded("silence")]:
            said = worded("informed", subject=subject, words=each)
            whisper(draft, said, line.character, icon="book")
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


def far_end(campaign: Campaign, line: Effect, character: str = "") -> Name | str:
    """As seen by that character, or by default by its caster."""
    other = line.character if character and character == line.other else line.other
    return campaign.characters[other].named if other in campaign.characters else line.name


def _among(lines: list[Effect], id: str) -> Effect:
    for line in lines:
        if line.id == id:
            return line
    raise Missing("not-found")


def _carry(draft: Draft, line: Effect, speaker: Name | str, text: Words) -> None:
    said = worded("spoken", name=speaker, words=text)
    whisper(draft, said, line.character, line.other, icon="feather")


def _read_off(campaign: Campaign, one: Character, details: tuple[Detail, ...]) -> Iterator[Text]:
    tile = tile_of(one)
    traits = tuple(each.labelled for each in traits_of(campaign, one))
    facts: dict[Detail, Words | tuple[Text, ...]] = {
        Detail.AURA: combat_die(campaign, one, weapon_of(campaign, one)).label,
        Detail.PV: f"{tile.pv}/{tile.pv_max}",
        Detail.TRAITS: traits,
        Detail.PASSIVE: passive_of(tile),
        Detail.WEAKNESS: weakness_in_play(campaign, one),
        Detail.HEROIC: tile.heroic,
    }
    for detail, fact in facts.items():
        if detail in details:
            yield worded("detail", what=detail.label, fact=fact or worded("detail.none"))
