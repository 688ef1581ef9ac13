"""The three techniques, each with what it would change against the nearest enemy."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche.attacks import Bout, attack, attack_of, defence_of, ranked_weapons
from app.games.escarmouche.enemies import enemies_of
from app.games.escarmouche.gear import Weapon, weapons_of
from app.games.escarmouche.ground import clutter_around, metres_between
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.proposals.inputs import main
from app.games.escarmouche.rounds import RULE, Technique, technique_of
from app.games.escarmouche.techniques import ICONS, BackToBack, Charge, Renounce, TakeCover
from app.rules.odds import odds_of
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Percent, Term, Text

DEEDS: dict[Technique, type[Charge | TakeCover | BackToBack]] = {
    Technique.CHARGE: Charge,
    Technique.COVER: TakeCover,
    Technique.BACK_TO_BACK: BackToBack,
}


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Most rounds need no technique, so that answer leads. Each button keeps its place."""
    declared = technique_of(campaign, one.id)
    label = Text("escarmouche.do.renounce" if declared else "escarmouche.do.decline")
    yield Proposal(
        Renounce(character=one.id), label, RULE, "undo" if declared else "check", Rank.MAIN
    )
    for technique, deed in DEEDS.items():
        hint = _gist(campaign, one, technique)
        if not declared and (gain := _gain(campaign, one, technique)):
            hint = Text("escarmouche.hint.and", what=hint, more=gain)
        yield main(deed(character=one.id), technique.rule, ICONS[technique], hint)


def _gist(campaign: Campaign, one: Character, technique: Technique) -> Text:
    if technique is not Technique.COVER:
        return Text(f"escarmouche.hint.{technique}", n=numbers_of(campaign).back_to_back)
    dice = clutter_around(campaign, one.id)
    return Text("escarmouche.hint.take-cover" + ("" if dice else ".ask"), n=dice or 0)


def _gain(campaign: Campaign, one: Character, technique: Technique) -> Text | None:
    enemy = next(iter(enemies_of(campaign, one)), None)
    if enemy is None or enemy.veiled or one.veiled:
        return None
    if technique is Technique.CHARGE:
        weapon = next((each for each in weapons_of(campaign, one) if each.charges), None)
        if weapon is None:
            return None
        if not weapon.reaches(metres_between(campaign, one.id, enemy.id)):
            return Text("escarmouche.hint.nobody-in-reach")
        plain = _bout(campaign, one, weapon, enemy)
        bold = replace(plain, attack=replace(plain.attack, dice=plain.attack.dice + 1))
        return Text("escarmouche.hint.hits", name=enemy.named, odds=_hit(bold), plain=_hit(plain))
    plain = _bout(campaign, enemy, ranked_weapons(campaign, enemy, one)[0], one)
    guard, bonus = plain.defence, Term("", numbers_of(campaign).back_to_back)
    if technique is Technique.BACK_TO_BACK:
        wary = replace(plain, defence=replace(guard, terms=(*guard.terms, bonus)))
    elif dice := clutter_around(campaign, one.id):
        wary = replace(plain, defence=replace(guard, dice=guard.dice + dice))
    else:
        return None
    return Text("escarmouche.hint.is-hit", name=enemy.named, odds=_hit(wary), plain=_hit(plain))


def _bout(campaign: Campaign, one: Character, weapon: Weapon, target: Character) -> Bout:
    sides = numbers_of(campaign).die
    return Bout(sides, attack_of(campaign, one, weapon), defence_of(campaign, target))


def _hit(bout: Bout) -> Percent:
    odds = odds_of(attack, bout)
    return Percent(float(odds.of("win")) if odds else 0)
