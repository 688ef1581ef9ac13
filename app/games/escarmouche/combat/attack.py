"""An attack against a defence: the defender loses the difference."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.escarmouche.card_traits import is_harmful
from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.placement.range import metres_between, require_range
from app.games.escarmouche.combat.rounds.round import pass_the_turn, require_turn
from app.games.escarmouche.combat.techniques.back_to_back import back_to_back_bonus, partners_of
from app.games.escarmouche.combat.techniques.charge import charge_dice, gives_up_defence_dice
from app.games.escarmouche.combat.techniques.take_cover import cover_dice, require_out_of_cover
from app.games.escarmouche.combat.turn import Technique, Turn, technique_of
from app.games.escarmouche.combat.unarmed import counts_as_unarmed
from app.games.escarmouche.combat.vehicles import base_dice
from app.games.escarmouche.combat.weapons_and_armour import (
    HANDS,
    Weapon,
    armour_bonuses,
    weapons_of,
)
from app.games.escarmouche.dice import Throw, roll_line
from app.games.escarmouche.effects import count_a_roll, modifiers
from app.games.escarmouche.hit_points.wounds import wound
from app.games.escarmouche.numbers import numbers_of
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Handful, Play, Verdict
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.entity import Amount, Id
from app.world.line import Line
from app.world.refusal import Invalid

RULE = "escarmouche.attack"


@dataclass(frozen=True, slots=True)
class AttackRolls:
    sides: int
    attack: Throw
    defence: Throw
    rule: str = RULE
    notes: tuple[Line, ...] = ()
    """The techniques that weigh on either side."""


def attack(play: Play, rolls: AttackRolls) -> None:
    """Chapter 1, "Combattre"."""
    attacker, defender = rolls.attack.name, rolls.defence.name
    attack_dice, defence_dice = play.clash(
        rolls.sides,
        Handful("attack", rolls.attack.dice, attacker.character),
        Handful("defence", rolls.defence.dice, defender.character),
    )
    difference = rolls.attack.score(attack_dice) - rolls.defence.score(defence_dice)
    # Ruling: the attacker never loses anything.
    hit_points_lost = max(0, difference)
    play.conclude(Verdict("win" if hit_points_lost else "lose", difference, hit_points_lost))

    play.say(
        narration.attacks(attacker, defender, rolls.rule),
        *rolls.notes,
        roll_line(rolls.attack, rolls.sides, attack_dice),
        roll_line(rolls.defence, rolls.sides, defence_dice),
        narration.hit_or_miss(defender, difference),
    )
    play.at_end(_end_attack, attacker.character, defender.character, hit_points_lost)


def attack_roll(
    campaign: Campaign, attacker: Character, weapon: Weapon, gm_modifier: int = 0
) -> Throw:
    """Chapter 1, "Combattre": a die, the weapon's bonus, and the skill with it."""
    dice = base_dice(attacker) + charge_dice(campaign, attacker, weapon)
    terms = (*weapon.bonuses, *modifiers(campaign, attacker, "attack", gm_modifier))
    return Throw(attacker.named, not attacker.is_hero, dice, terms)


def defence_roll(campaign: Campaign, defender: Character, gm_modifier: int = 0) -> Throw:
    """Chapter 1, "Combattre": a die, the armour's bonus, and the skill with it."""
    if gives_up_defence_dice(campaign, defender):
        dice = 0
    else:
        dice = base_dice(defender) + cover_dice(campaign, defender)
    terms = (
        *armour_bonuses(campaign, defender),
        *modifiers(campaign, defender, "defence", gm_modifier),
        *back_to_back_bonus(campaign, defender),
    )
    return Throw(defender.named, not defender.is_hero, dice, terms)


def counts_as_attack(user: Character, target: Character, card: Design) -> bool:
    # Ruling: a spell or an item is one when it harms someone else, or does more than heal an enemy.
    if target.id == user.id:
        return False
    only_heals = {impact.kind for impact in card.impacts} == {ImpactKind.HEAL}
    return is_harmful(card) or (target.side is not user.side and not only_heals)


def _end_attack(draft: Draft, attacker: str, defender: str, hit_points_lost: int) -> None:
    Turn.write(draft, attacker, fought=True)
    Turn.write(draft, defender, attacked=True)
    count_a_roll(draft, attacker)
    count_a_roll(draft, defender)
    if hit_points_lost:
        wound(draft, defender, hit_points_lost)
    pass_the_turn(draft, attacker)


class Attack(Action[AttackRolls]):
    """Attacks `target`, who loses the difference between the two rolls. It takes the turn."""

    type = RULE
    gm_fields = ("modifier", "target_modifier")
    inputs = AttackRolls
    rule = staticmethod(attack)

    target: Id
    weapon: Id = ""
    """A card, `own` or `hands`. By default, the strongest that reaches."""
    modifier: Amount = 0
    """Added to the attack."""
    target_modifier: Amount = 0
    """Added to the defence."""

    def run(self, draft: Draft) -> AttackRolls:
        attacker, defender = draft.character(self.character), draft.character(self.target)
        if attacker is defender:
            raise Invalid("invalid.choice", field="target")
        weapon = self._weapon(draft.campaign, attacker, defender)
        require_turn(draft, attacker)
        require_out_of_cover(draft, attacker)
        require_range(draft, attacker, defender, weapon.range)
        draft.reveal(attacker.id)
        campaign, attacker = draft.campaign, draft.character(attacker.id)
        return AttackRolls(
            numbers_of(campaign).die,
            attack_roll(campaign, attacker, weapon, self.modifier),
            defence_roll(campaign, defender, self.target_modifier),
            weapon.rule,
            tuple(_technique_notes(campaign, attacker, weapon, defender)),
        )

    def _weapon(self, campaign: Campaign, attacker: Character, defender: Character) -> Weapon:
        weapons = weapons_against(campaign, attacker, defender)
        if not self.weapon:
            return weapons[0]
        by_id = {weapon.id: weapon for weapon in weapons}
        if self.weapon in by_id:
            return by_id[self.weapon]
        if HANDS in by_id and counts_as_unarmed(campaign, attacker, self.weapon):
            return by_id[HANDS]
        raise Invalid("invalid.choice", field="weapon")


def weapons_against(campaign: Campaign, attacker: Character, target: Character) -> list[Weapon]:
    """Those that reach come first, and among them, in a charge, those that gain its die."""
    metres = metres_between(campaign, attacker, target)

    def merit(weapon: Weapon) -> tuple[bool, int]:
        return weapon.range.covers(metres), charge_dice(campaign, attacker, weapon)

    return sorted(weapons_of(campaign, attacker), key=merit, reverse=True)


def _technique_notes(
    campaign: Campaign, attacker: Character, weapon: Weapon, defender: Character
) -> Iterator[Line]:
    technique = technique_of(campaign, defender)
    if charge_dice(campaign, attacker, weapon):
        yield narration.attacker_charges(attacker.named)
    if technique is Technique.CHARGE:
        yield narration.defender_charges(defender.named)
    elif technique is Technique.COVER:
        yield narration.defender_is_in_cover(defender.named)
    elif partners_of(campaign, defender):
        yield narration.defender_is_back_to_back(defender.named)
