"""Reads an attack off the campaign: what the attacker brings, and how the target can answer."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.attempt import Attempt, Strike, Victim, attempt, by_gm, flaws_of
from app.games.ruines.conditions import is_down, is_grappling
from app.games.ruines.contest import Bar
from app.games.ruines.exchange import Attack, Reaction, defence_bar, defence_of
from app.games.ruines.feats import feats_for
from app.games.ruines.gear import BARE_HANDS, Weapon, bonuses, in_hand, protection_of, weapons_of
from app.games.ruines.ground import cover_of, shot_modifiers
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import unresisting
from app.games.ruines.sheet import Stance, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.ties import MELEE, SHOT, ally_in_the_way, can_engage, can_shoot, stake_between
from app.games.ruines.turn import is_surprised, turn_cost, turn_of
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term, Text


def armed_attempt(
    campaign: Campaign,
    attacker: Character,
    target: Character,
    weapon: Weapon,
    modifier: int = 0,
    free: bool = False,
) -> Attempt:
    terms: list[Term] = []
    blade = Term(weapon.name, weapon.damage)
    damage = (blade, *bonuses(campaign, attacker.id, "damage"))
    strike = Strike(_victim(campaign, target, weapon), damage)
    if weapon.ranged:
        terms += shot_modifiers(campaign, attacker.id, target.id, weapon.reach)
        if ally := ally_in_the_way(campaign, attacker, target.id):
            terms.append(Term(Text("ruines.term.into-melee"), numbers_of(campaign).into_melee))
            strike = replace(
                strike, bystander=_victim(campaign, ally, weapon), stray_damage=(blade,)
            )
    skill = Skill.TIR if weapon.ranged else Skill.COMBAT
    base = attempt(campaign, attacker, skill, *terms, by_gm(modifier), free=free)
    return replace(base, strike=strike, feats=feats_for(campaign, attacker, target, weapon))


def size_up(campaign: Campaign, own: Attempt, target: Character, modifier: int = 0) -> Attack:
    """A defence score if the target has one that applies; else a reaction, or a free attack."""
    attacker, melee = campaign.characters[own.id], own.skill is Skill.COMBAT
    kind, icon = ("assault", "cross") if melee else ("shot", "bow")
    told = title(f"ruines.title.{kind}", f"ruines.{kind}", icon, name=own.name, target=target.named)
    attack = Attack(told, own, target.named, bare_score(target, melee, modifier), modifier=modifier)
    turn = turn_of(campaign, target.id)
    if is_surprised(campaign, target):
        return replace(attack, bar=replace(attack.bar, rule="ruines.surprise"))
    if turn is None or is_down(campaign, target):
        return attack
    if (defence := defence_of(attack, campaign)) is not None:
        return replace(attack, bar=defence_bar(attack, defence))
    if not turn.actions:
        return attack
    reactions = tuple(_reactions(campaign, target, attacker, melee, modifier))
    stake = stake_between(campaign, own.id, target.id, MELEE if melee else SHOT)
    return replace(attack, reactions=_by_stance(reactions, sheet_of(target).stance), stake=stake)


def bare_score(target: Character, melee: bool, modifier: int = 0) -> Bar:
    sheet = sheet_of(target)
    skill = max((Skill.COMBAT, Skill.ESQUIVE), key=sheet.score) if melee else Skill.ESQUIVE
    return unresisting(target, skill, modifier, "ruines.free-attack")


def ready_blade(campaign: Campaign, character: Character) -> Weapon:
    """What it can strike with, without changing weapons. Drawing one is free."""
    if is_grappling(campaign, character.id):
        return BARE_HANDS
    held = in_hand(campaign, character)
    sheathed = (weapon for weapon in weapons_of(campaign, character) if not weapon.ranged)
    return next(sheathed, BARE_HANDS) if held is None or not held.ranged else BARE_HANDS


def _victim(campaign: Campaign, character: Character, weapon: Weapon) -> Victim:
    armour = Term(Text("ruines.term.protection"), protection_of(campaign, character))
    return Victim(
        character.named, (armour, *(cover_of(campaign, character.id) if weapon.ranged else ()))
    )


def _reactions(
    campaign: Campaign, defender: Character, attacker: Character, melee: bool, modifier: int
) -> Iterator[Reaction]:
    """From the most passive to the most aggressive."""
    action, flaw = turn_cost(defender.id, "actions"), bool(flaws_of(defender))
    yield Reaction("endure")
    dodge = attempt(campaign, defender, Skill.ESQUIVE, by_gm(modifier))
    yield Reaction("dodge", dodge, (action,), has_flaw=flaw)
    weapon = _answering_weapon(campaign, defender, attacker, melee)
    if weapon:
        answer = armed_attempt(campaign, defender, attacker, weapon, modifier)
        sheet, turn = sheet_of(defender), turn_of(campaign, defender.id)
        can_aim = turn is not None and turn.manoeuvres > 0
        faces = sheet.prediction[: sheet.faces(answer.skill)] if can_aim else ()
        costs = (action, *weapon.shot_costs())
        yield Reaction("fight" if melee else "shoot", answer, costs, faces, flaw, can_aim)


def _answering_weapon(
    campaign: Campaign, defender: Character, attacker: Character, melee: bool
) -> Weapon | None:
    if melee:
        able = can_engage(campaign, defender, attacker.id)
        return ready_blade(campaign, defender) if able else None
    held = in_hand(campaign, defender)
    return held if held and held.loaded and can_shoot(campaign, defender.id) else None


def _by_stance(reactions: tuple[Reaction, ...], stance: Stance) -> tuple[Reaction, ...]:
    endure, dodge, boldest = reactions[0], reactions[1], reactions[-1]
    chosen = {Stance.ENDURE: (endure,), Stance.DODGE: (dodge,), Stance.FIGHT: (boldest,)}
    return chosen.get(stance, reactions)
