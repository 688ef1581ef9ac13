"""The forms for a spell, an item, a lone blow and coins, each open on the likeliest choice."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche import attacks, magic, money, rounds
from app.games.escarmouche.cards import UseItem
from app.games.escarmouche.gear import Gear, carried
from app.games.escarmouche.ground import metres_between
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.proposals import fighting
from app.games.escarmouche.proposals.inputs import field, form, one_of, someone
from app.games.escarmouche.sheet import sheet_of
from app.rules.cards.money import balance
from app.rules.proposal import Choice, Proposal, Widget
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.text import Text


def cards(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    company = sorted(campaign.company_of(one), key=lambda other: other.side is not one.side)
    spells = sorted(carried(campaign, one, Gear.SPELL), key=lambda pair: magic.is_harmful(pair[1]))
    items = [(c, d) for c, d in carried(campaign, one, Gear.ITEM) if d.impacts or d.dice]
    for deed, held, rule, icon in (
        (magic.Cast, spells, magic.RULE, "wand"),
        (UseItem, items, rounds.RULE, "flask"),
    ):
        if held and (target := _likeliest_target(campaign, one, held[0][1])):
            card = one_of("card", (Choice(card.id, design.name) for card, design in held))
            command = deed(character=one.id, card=held[0][0].id, target=target.id)
            yield form(command, rule, icon, card, someone("target", (one, *company)))


def _likeliest_target(campaign: Campaign, one: Character, design: Design) -> Character | None:
    """Harm is for the nearest enemy, and healing for the worst hurt of its side within reach.

    A remedy can be spent on a vehicle, but is not meant for one.
    """
    if magic.is_harmful(design):
        return next(iter(_foes(campaign, one) or campaign.company_of(one)), None)
    if not any(impact.kind is ImpactKind.HEAL for impact in design.impacts):
        return one
    reach = magic.range_of(campaign, one, design)
    friends = (
        other
        for other in campaign.company_of(one)
        if other.side is one.side and not (sheet_of(other).is_dead or sheet_of(other).is_vehicle)
        if (metres_between(campaign, one.id, other.id) or 0) <= reach
    )
    return min((one, *friends), key=lambda each: sheet_of(each).vigour)


def _foes(campaign: Campaign, one: Character) -> list[Character]:
    """Those at hand who still stand, in a fight or not, the nearest first."""
    others = campaign.company_of(one)
    standing = (foe for foe in others if foe.side is not one.side and not sheet_of(foe).is_down)
    return sorted(standing, key=lambda foe: metres_between(campaign, one.id, foe.id) or 0)


def attack(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """For a lone blow, which is not worth a fight."""
    if foes := _foes(campaign, one):
        weapons = attacks.ranked_weapons(campaign, one, foes[0])
        blow = attacks.Attack(character=one.id, target=foes[0].id, weapon=weapons[0].id)
        arms = one_of("weapon", (Choice(weapon.id, weapon.name) for weapon in weapons))
        target = someone("target", campaign.company_of(one))
        choices = (arms, target) if weapons[1:] else (target,)
        yield form(blow, attacks.RULE, "cross", *choices, *fighting.TWISTS)


def exchange(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """It opens on the way round that the purse allows."""
    rate = numbers_of(campaign).copper_to_gold
    if money.wealth(campaign, one) >= rate:
        invest = not balance(campaign, one.id, money.GOLD.id)
        inputs = field("gold"), field("invest", Widget.SWITCH)
        change = form(money.Exchange(character=one.id, invest=invest), money.RULE, "coin", *inputs)
        yield replace(change, hint=Text("escarmouche.hint.exchange", rate=money.COPPER.of(rate)))
