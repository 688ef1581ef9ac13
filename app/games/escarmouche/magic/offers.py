"""One button for each spell that harms an enemy, and a form for any spell on anyone."""

from collections.abc import Iterator

from app.games.escarmouche.buttons import INPUTS, form
from app.games.escarmouche.card_traits import Gear, is_harmful, traits_of
from app.games.escarmouche.combat.placement.enemies import enemies_present
from app.games.escarmouche.combat.placement.range import metres_between
from app.games.escarmouche.held_cards import carried
from app.games.escarmouche.hit_points.thresholds import is_dead
from app.games.escarmouche.magic import narration
from app.games.escarmouche.magic.casting import Cast
from app.games.escarmouche.magic.concentration import can_concentrate
from app.games.escarmouche.magic.spell_effects import spell_range
from app.games.escarmouche.sheet import sheet_of
from app.rules.proposal import Choice, Input, Proposal, Rank, people
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.text import Text

RULE = "escarmouche.magic"


def spell_buttons(
    campaign: Campaign, caster: Character, target: Character
) -> Iterator[tuple[Proposal, bool]]:
    """Each with whether it looks possible."""
    for card, spell in carried(campaign, caster, Gear.SPELL):
        level = traits_of(spell).level
        if is_harmful(spell) and sheet_of(caster).magic(level):
            command = Cast(character=caster.id, card=card.id, target=target.id)
            label, hint = Text("plain", text=spell.name), narration.cost_of(level)
            button = Proposal(command, label, RULE, "wand", Rank.MAIN, hint, target.id)
            metres = metres_between(campaign, caster, target)
            reaches = spell_range(campaign, caster, spell).covers(metres)
            yield button, reaches and can_concentrate(campaign, caster)


def cast_form(campaign: Campaign, caster: Character) -> Iterator[Proposal]:
    spells = sorted(carried(campaign, caster, Gear.SPELL), key=lambda held: is_harmful(held[1]))
    if spells and (target := likeliest_target(campaign, caster, spells[0][1])):
        command = Cast(character=caster.id, card=spells[0][0].id, target=target.id)
        yield form(command, RULE, "wand", *card_and_target(campaign, caster, spells))


def card_and_target(
    campaign: Campaign, user: Character, cards: list[tuple[Card, Design]]
) -> tuple[Input, Input]:
    """The user comes first among the targets, then its own side."""
    company = sorted(campaign.company_of(user), key=lambda other: other.side is not user.side)
    return (
        INPUTS.one_of("card", (Choice(card.id, design.name) for card, design in cards)),
        INPUTS.one_of("target", people((user, *company))),
    )


def likeliest_target(campaign: Campaign, user: Character, card: Design) -> Character | None:
    """Harm is for the nearest enemy, and healing for the worst hurt of its side within reach.

    A remedy can be spent on a vehicle, but is not meant for one.
    """
    if is_harmful(card):
        return next(iter(enemies_present(campaign, user) or campaign.company_of(user)), None)
    if not any(impact.kind is ImpactKind.HEAL for impact in card.impacts):
        return user
    reach = spell_range(campaign, user, card)
    allies = (
        other
        for other in campaign.company_of(user)
        if other.side is user.side and not (is_dead(other) or sheet_of(other).is_vehicle)
        if reach.covers(metres_between(campaign, user, other))
    )
    return min((user, *allies), key=_share_of_hit_points)


def _share_of_hit_points(one: Character) -> float:
    sheet = sheet_of(one)
    return sheet.hit_points / sheet.hit_points_max
