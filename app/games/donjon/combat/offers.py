"""What a fighter is offered against each enemy, and the form of an attack outside a fight."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.games.donjon.actions.cast import Cast
from app.games.donjon.actions.offers import MODIFIER, PICK, castable_spells
from app.games.donjon.actions.spell_hints import spell_hint
from app.games.donjon.actions.targets import enemies_of, likeliest_enemy
from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.combat.attack import Attack
from app.games.donjon.combat.taco import needed_against
from app.games.donjon.combat.weapons import Weapon, weapons_of
from app.games.donjon.health.hit_points import HealthState, can_fight, state_of
from app.games.donjon.turns.action import may_act
from app.games.donjon.turns.distances import reach, squares_between
from app.games.donjon.turns.movement import Move, squares_towards
from app.games.donjon.turns.turn import EndTurn, Turn, is_playing
from app.rules.proposal import Choice, Proposal, Rank, people
from app.rules.shared.lengths import squares_word
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one = profile(campaign, character)
    if turn := Turn.of(campaign, one.id):
        yield from _in_a_fight(one, turn)
    elif state_of(one) is HealthState.STANDING and (others := campaign.company_of(character)):
        yield _attack_form(one, others)


def _attack_form(one: Profile, others: Iterable[Character]) -> Proposal:
    weapons = weapons_of(one)
    command = Attack(character=one.id, target=likeliest_enemy(one), weapon=weapons[0].id)
    inputs = (
        PICK.one_of("weapon", (Choice(weapon.id, weapon.name) for weapon in weapons)),
        PICK.one_of("target", people(others)),
        MODIFIER,
    )
    label = Text("donjon.do.attack")
    return Proposal(command, label, "donjon.to-hit", "cross", Rank.FORM, inputs=inputs)


def _in_a_fight(one: Profile, turn: Turn) -> Iterator[Proposal]:
    """Once there is no action left to take, ending the turn leads."""
    playing, can_act = is_playing(one), can_fight(one) and may_act(one, turn)
    end = Proposal(EndTurn(character=one.id), Text("donjon.do.end-turn"), icon="arrow")
    if playing and not can_act:
        yield replace(end, rank=Rank.MAIN)
    for enemy in enemies_of(one.campaign, one.character):
        yield from _against(one, turn, profile(one.campaign, enemy))
    if playing and can_act:
        yield end


def _against(one: Profile, turn: Turn, enemy: Profile) -> Iterator[Proposal]:
    """What can reach comes first. An armed hero's fist is a small button, at close quarters."""
    away, weapons = squares_between(one.campaign, one.id, enemy.id), weapons_of(one)
    is_armed = any(w.held and not why_forbidden(one, w.held) for w in weapons)
    fist = weapons.pop() if one.is_hero and is_armed else None
    spells = (spell for spell in castable_spells(one) if spell.is_offensive)
    by_reach = [
        *((_reach_of(spell), _spell(one, enemy, spell)) for spell in spells),
        *((reach(weapon.range), _attack(one, enemy, weapon)) for weapon in weapons),
    ]
    within_reach = [proposal for most, proposal in by_reach if away <= most]
    yield from within_reach
    if squares := squares_towards(one, enemy.id):
        yield _approach(one, turn, enemy, squares, Rank.MINOR if within_reach else Rank.MAIN)
    yield from (proposal for most, proposal in by_reach if away > most)
    if fist and away <= 1:
        yield replace(_attack(one, enemy, fist), rank=Rank.MINOR)


def _approach(one: Profile, turn: Turn, enemy: Profile, squares: int, rank: Rank) -> Proposal:
    then_acts = may_act(one, turn.but(moved=turn.moved + squares))
    key = "donjon.approach.then-act" if then_acts else "donjon.approach.only"
    hint = Text(key, n=squares, squares=squares_word(one.campaign, squares))
    command, label = Move(character=one.id, target=enemy.id), Text("donjon.do.approach")
    return Proposal(command, label, "donjon.movement", "boot", rank, hint, enemy.id)


def _attack(one: Profile, enemy: Profile, weapon: Weapon) -> Proposal:
    hint = Text("donjon.fact.damage", n=weapon.damage)
    if not enemy.character.veiled:
        hint = Text("donjon.hint.blow", n=total(needed_against(one, enemy)), damage=hint)
    command = Attack(character=one.id, target=enemy.id, weapon=weapon.id)
    label, icon = Text("plain", text=weapon.name), _icon(weapon)
    return Proposal(command, label, "donjon.to-hit", icon, Rank.MAIN, hint, enemy.id, (MODIFIER,))


def _icon(weapon: Weapon) -> str:
    if weapon.held:
        return weapon.held.design.icon
    return "bow" if weapon.range else "cross"


def _reach_of(spell: HeldCard) -> float:
    """How far away it can catch somebody."""
    area = spell.design.area
    if area and area.is_directed:
        return area.size
    return reach(spell.traits.range) + (area.size if area else 0)


def _spell(one: Profile, enemy: Profile, spell: HeldCard) -> Proposal:
    command = Cast(character=one.id, card=spell.card.id, target=enemy.id)
    label, icon = Text("plain", text=spell.design.name), spell.design.icon
    hint = spell_hint(one, spell)
    return Proposal(command, label, "donjon.spell", icon, Rank.MAIN, hint, enemy.id, (MODIFIER,))
