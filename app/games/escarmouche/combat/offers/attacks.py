"""One button for each weapon in a fight, and a form for an attack outside one."""

from collections.abc import Iterator

from app.games.escarmouche.buttons import INPUTS, form
from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.attack import Attack, attack_roll, defence_roll, weapons_against
from app.games.escarmouche.combat.placement.enemies import enemies_present
from app.games.escarmouche.combat.placement.range import metres_between
from app.games.escarmouche.combat.weapons_and_armour import HANDS, Weapon
from app.games.escarmouche.numbers import numbers_of
from app.rules.proposal import Choice, Proposal, Rank, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

MOST_WEAPONS = 3
GM_MODIFIERS = (INPUTS.number("modifier"), INPUTS.number("target_modifier"))


def weapon_buttons(
    campaign: Campaign, attacker: Character, target: Character
) -> Iterator[tuple[Proposal, bool]]:
    """Each with whether it reaches. Bare hands are left out when something better is at hand."""
    metres = metres_between(campaign, attacker, target)
    best, *others = weapons_against(campaign, attacker, target)
    for weapon in [best, *(other for other in others if other.id != HANDS)][:MOST_WEAPONS]:
        yield _button(campaign, attacker, target, weapon, metres), weapon.range.covers(metres)


def _button(
    campaign: Campaign, attacker: Character, target: Character, weapon: Weapon, metres: float | None
) -> Proposal:
    numbers = numbers_of(campaign)
    hint = Text(
        "escarmouche.hint.attack",
        attack=attack_roll(campaign, attacker, weapon).formula(numbers.die),
        defence="?" if target.veiled else defence_roll(campaign, target).formula(numbers.die),
    )
    if metres is not None:
        hint = Text("escarmouche.hint.at", what=hint, gap=narration.in_metres(metres))
    shoots = weapon.range.maximum > numbers.melee_reach
    icon = "grip" if weapon.id == HANDS else "bow" if shoots else "cross"
    command = Attack(character=attacker.id, target=target.id, weapon=weapon.id)
    label = Text("plain", text=weapon.name)
    return Proposal(command, label, weapon.rule, icon, Rank.MAIN, hint, target.id, GM_MODIFIERS)


def attack_form(campaign: Campaign, attacker: Character) -> Iterator[Proposal]:
    """For a single blow, which is not worth a fight."""
    if enemies := enemies_present(campaign, attacker):
        weapons = weapons_against(campaign, attacker, enemies[0])
        command = Attack(character=attacker.id, target=enemies[0].id, weapon=weapons[0].id)
        weapon = INPUTS.one_of("weapon", (Choice(each.id, each.name) for each in weapons))
        target = INPUTS.one_of("target", people(campaign.company_of(attacker)))
        choices = (weapon, target) if len(weapons) > 1 else (target,)
        yield form(command, "escarmouche.attack", "cross", *choices, *GM_MODIFIERS)
