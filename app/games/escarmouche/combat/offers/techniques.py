"""The three techniques, each with what it would change against the nearest enemy."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche.buttons import large_button
from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.attack import (
    AttackRolls,
    attack,
    attack_roll,
    defence_roll,
    weapons_against,
)
from app.games.escarmouche.combat.placement.enemies import enemies_of
from app.games.escarmouche.combat.placement.range import metres_between
from app.games.escarmouche.combat.placement.terrain import clutter_around
from app.games.escarmouche.combat.techniques.back_to_back import BackToBack
from app.games.escarmouche.combat.techniques.charge import CHARGE_DICE, Charge
from app.games.escarmouche.combat.techniques.declaring import Renounce
from app.games.escarmouche.combat.techniques.take_cover import TakeCover
from app.games.escarmouche.combat.turn import Technique, technique_of
from app.games.escarmouche.combat.weapons_and_armour import Weapon, weapons_of
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import sheet_of
from app.rules.odds import odds_of
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Percent, Term, Text

COMMANDS: dict[Technique, type[Charge | TakeCover | BackToBack]] = {
    Technique.CHARGE: Charge,
    Technique.COVER: TakeCover,
    Technique.BACK_TO_BACK: BackToBack,
}


def technique_buttons(campaign: Campaign, fighter: Character) -> Iterator[Proposal]:
    """Most rounds need no technique, so that answer leads. Each button keeps its place."""
    if sheet_of(fighter).is_vehicle:
        return
    declared = technique_of(campaign, fighter)
    label = Text("escarmouche.do.renounce" if declared else "escarmouche.do.decline")
    icon = "undo" if declared else "check"
    yield Proposal(Renounce(character=fighter.id), label, "escarmouche.round", icon, Rank.MAIN)
    for technique, command in COMMANDS.items():
        hint = _summary(campaign, fighter, technique)
        if not declared and (odds := _odds_with(campaign, fighter, technique)):
            hint = Text("escarmouche.hint.and", what=hint, more=odds)
        icon = narration.ICONS[technique]
        yield large_button(command(character=fighter.id), technique.rule, icon, hint)


def _summary(campaign: Campaign, fighter: Character, technique: Technique) -> Text:
    if technique is not Technique.COVER:
        return Text(f"escarmouche.hint.{technique}", n=numbers_of(campaign).back_to_back)
    if dice := clutter_around(campaign, fighter):
        return Text("escarmouche.hint.take-cover", n=dice)
    return Text("escarmouche.hint.take-cover.ask", n=0)


def _odds_with(campaign: Campaign, fighter: Character, technique: Technique) -> Text | None:
    enemy = next(iter(enemies_of(campaign, fighter)), None)
    if enemy is None or enemy.veiled or fighter.veiled:
        return None
    if technique is Technique.CHARGE:
        return _odds_of_hitting(campaign, fighter, enemy)
    if technique is Technique.BACK_TO_BACK:
        return _odds_of_being_hit(campaign, fighter, enemy, bonus=numbers_of(campaign).back_to_back)
    dice = clutter_around(campaign, fighter)
    return _odds_of_being_hit(campaign, fighter, enemy, dice=dice) if dice else None


def _odds_of_hitting(campaign: Campaign, fighter: Character, enemy: Character) -> Text | None:
    weapon = next((each for each in weapons_of(campaign, fighter) if each.is_contact), None)
    if weapon is None:
        return None
    if not weapon.range.covers(metres_between(campaign, fighter, enemy)):
        return Text("escarmouche.hint.nobody-in-reach")
    plain = _rolls(campaign, fighter, weapon, enemy)
    charging = replace(plain, attack=replace(plain.attack, dice=plain.attack.dice + CHARGE_DICE))
    return Text("escarmouche.hint.hits", name=enemy.named, odds=_hit(charging), plain=_hit(plain))


def _odds_of_being_hit(
    campaign: Campaign, fighter: Character, enemy: Character, dice: int = 0, bonus: int = 0
) -> Text:
    plain = _rolls(campaign, enemy, weapons_against(campaign, enemy, fighter)[0], fighter)
    terms = (*plain.defence.terms, Term("", bonus))
    defence = replace(plain.defence, dice=plain.defence.dice + dice, terms=terms)
    guarded = replace(plain, defence=defence)
    return Text("escarmouche.hint.is-hit", name=enemy.named, odds=_hit(guarded), plain=_hit(plain))


def _rolls(campaign: Campaign, attacker: Character, weapon: Weapon, to: Character) -> AttackRolls:
    sides = numbers_of(campaign).die
    return AttackRolls(sides, attack_roll(campaign, attacker, weapon), defence_roll(campaign, to))


def _hit(rolls: AttackRolls) -> Percent:
    odds = odds_of(attack, rolls)
    return Percent(float(odds.of("win")) if odds else 0)
