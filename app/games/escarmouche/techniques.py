"""Ruade, Protection and Dos-à-dos: declared before the order is rolled, one for the round."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.escarmouche.gear import weapons_of
from app.games.escarmouche.ground import clutter_around, is_walled_off, metres_between
from app.games.escarmouche.nearby import fighters_around
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import (
    RULE,
    Phase,
    Technique,
    is_at,
    mark,
    part_of,
    require_able,
    require_fighter,
    technique_of,
)
from app.games.escarmouche.sheet import sheet_of
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

ICONS = {Technique.CHARGE: "bolt", Technique.COVER: "shield", Technique.BACK_TO_BACK: "user"}


class Charge(Deed):
    type = "escarmouche.charge"

    def run(self, draft: Draft) -> None:
        one = _declarer(draft, self.character, self.type)
        armed = any(weapon.charges for weapon in weapons_of(draft.campaign, one))
        draft.require(armed, "escarmouche.no-contact-weapon", self.type)
        _declare(draft, one.named, Technique.CHARGE)


@dataclass(frozen=True, slots=True)
class Shelter:
    name: Name
    dice: int | None = None
    """None where the map does not say."""


def take_cover(play: Play, shelter: Shelter) -> None:
    rule, dice = Technique.COVER.rule, shelter.dice
    if dice is None:
        options = tuple(Option(str(n), Text(f"escarmouche.clutter.{n}")) for n in (0, 1, 2))
        title = Text("escarmouche.clutter.ask", name=shelter.name)
        dice = int(play.ask("clutter", Prompt("", title, options, rule)).value)
    if dice:
        play.at_end(_declare, shelter.name, Technique.COVER, dice)
    else:
        play.at_end(Draft.note, Text("escarmouche.clutter.none", name=shelter.name), rule=rule)


class TakeCover(Action[Shelter]):
    type = "escarmouche.take-cover"
    inputs = Shelter
    rule = staticmethod(take_cover)

    def run(self, draft: Draft) -> Shelter:
        one = _declarer(draft, self.character, self.type)
        dice = clutter_around(draft.campaign, one.id)
        draft.require(dice != 0, "escarmouche.open-ground", self.type)
        return Shelter(one.named, 1 if dice == 0 else dice)


class BackToBack(Deed):
    """It counts once a neighbour has declared it too."""

    type = "escarmouche.back-to-back"

    def run(self, draft: Draft) -> None:
        one, metres = _declarer(draft, self.character, self.type), numbers_of(draft.campaign).huddle
        draft.require(neighbours(draft.campaign, one), "escarmouche.alone", self.type, n=metres)
        _declare(draft, one.named, Technique.BACK_TO_BACK)


class Renounce(Deed):
    """No technique this round, whether or not it had declared one."""

    type = "escarmouche.renounce"

    def run(self, draft: Draft) -> None:
        one = _declarer(draft, self.character, RULE)
        if (part := part_of(draft.campaign, one.id)) and part.declined:
            raise Conflict("escarmouche.already-declared")
        mark(draft, one.id, technique=None, declined=True, cover=0)
        draft.note(Text("escarmouche.renounced", name=one.named), rule=RULE, icon="undo")


def neighbours(campaign: Campaign, one: Character) -> list[Character]:
    """The allies who are standing, and near enough to guard its back."""
    huddle = numbers_of(campaign).huddle
    places = campaign.fight.places if campaign.fight else {}
    around = fighters_around(campaign, one.id, huddle)
    return [
        other
        for other in sorted(around, key=lambda each: places[each.id])
        if other.side is one.side and other.id != one.id and other.hidden == one.hidden
        if not (sheet_of(other).is_down or sheet_of(other).is_vehicle)
        if (metres_between(campaign, one.id, other.id) or 0) < huddle
        and not is_walled_off(campaign, one.id, other.id)
    ]


def backers(campaign: Campaign, one: Character) -> list[Character]:
    """Those with whom it stands back to back."""

    def is_willing(fighter: Character) -> bool:
        return technique_of(campaign, fighter.id) is Technique.BACK_TO_BACK

    if not is_willing(one) or sheet_of(one).is_down:
        return []
    return list(filter(is_willing, neighbours(campaign, one)))


def links(campaign: Campaign) -> Iterator[Link]:
    for one in campaign.fighters:
        later = (other for other in backers(campaign, one) if other.id > one.id)
        yield from (Link(one.id, other.id, icon="shield") for other in later)


def _declarer(draft: Draft, character: str, rule: str) -> Character:
    one = draft.character(character)
    require_fighter(draft, one)
    require_able(draft, one)
    draft.require(not sheet_of(one).is_vehicle, "escarmouche.vehicle", "escarmouche.vehicles")
    draft.require(is_at(draft.campaign, Phase.DECLARE), "escarmouche.declared-too-late", rule)
    if (declared := technique_of(draft.campaign, one.id)) and declared.rule == rule:
        raise Conflict("escarmouche.already-declared")
    return one


def _declare(draft: Draft, name: Name, technique: Technique, cover: int = 0) -> None:
    mark(draft, name.character, technique=technique, declined=False, cover=cover)
    told = Text(f"escarmouche.declared.{technique}", name=name, n=cover)
    draft.note(told, rule=technique.rule, icon=ICONS[technique])
