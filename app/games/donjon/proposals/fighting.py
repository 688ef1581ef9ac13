"""What a fighter is offered: blows and spells against each target, and the end of its turn."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.donjon import attacks, spells, turn
from app.games.donjon.classes import objection
from app.games.donjon.followers import camp_of
from app.games.donjon.gear import Held
from app.games.donjon.ground import gap
from app.games.donjon.health import State, state_of
from app.games.donjon.movement import Move, approach
from app.games.donjon.profile import Profile, profile
from app.games.donjon.proposals.forms import MODIFIER
from app.games.donjon.proposals.hints import gist
from app.games.donjon.turn import Turn
from app.games.donjon.weapons import Weapon, weapons_of
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total


def targets(campaign: Campaign, one: Character) -> list[Character]:
    """Those still standing first, from the nearest."""
    camp = camp_of(campaign, one)
    foes = (profile(campaign, each) for each in campaign.fighters)
    ranked = sorted(
        (f for f in foes if camp_of(campaign, f.character) is not camp and not state_of(f).is_over),
        key=lambda foe: (state_of(foe) is not State.STANDING, gap(campaign, one.id, foe.id)),
    )
    return [foe.character for foe in ranked]


def proposals(one: Profile, so_far: Turn) -> Iterator[Proposal]:
    """Once there is no action left to take, ending the turn leads."""
    playing, can_act = turn.is_playing(one), turn.is_able(one) and turn.may_act(one, so_far)
    end = Proposal(turn.EndTurn(character=one.id), Text("donjon.do.end-turn"), icon="arrow")
    if playing and not can_act:
        yield replace(end, rank=Rank.MAIN)
    for foe in targets(one.campaign, one.character):
        yield from _against(one, so_far, profile(one.campaign, foe))
    if playing and can_act:
        yield end


def _against(one: Profile, so_far: Turn, foe: Profile) -> Iterator[Proposal]:
    """What can reach comes first. An armed hero's fist is a small button, at close quarters."""
    away, weapons = gap(one.campaign, one.id, foe.id), weapons_of(one)
    armed = any(w.held and not objection(one, w.held) for w in weapons)
    fist = weapons.pop() if one.character.is_hero and armed else None
    ways = [
        *((h.traits.range, _spell(one, foe, h)) for h in spells.castable(one) if h.is_hostile),
        *((weapon.range, _blow(one, foe, weapon)) for weapon in weapons),
    ]
    within = [proposal for reach, proposal in ways if away <= max(1, reach)]
    yield from within
    if squares := approach(one, foe.id):
        move, rank = Move(character=one.id, target=foe.id), Rank.MINOR if within else Rank.MAIN
        acts = turn.may_act(one, so_far.but(moved=so_far.moved + squares))
        hint = Text("donjon.approach.then-act" if acts else "donjon.approach.only", n=squares)
        yield Proposal(move, Text("donjon.do.approach"), turn.RULE, "boot", rank, hint, foe.id)
    yield from (proposal for reach, proposal in ways if away > max(1, reach))
    if fist and away <= 1:
        yield replace(_blow(one, foe, fist), rank=Rank.MINOR)


def _blow(one: Profile, foe: Profile, weapon: Weapon) -> Proposal:
    hint = Text("donjon.fact.damage", n=weapon.damage)
    if not foe.character.veiled:
        needed = total(attacks.needed_against(one, foe))
        hint = Text("donjon.hint.blow", n=needed, damage=hint)
    blow = attacks.Attack(character=one.id, target=foe.id, weapon=weapon.id)
    label = Text("plain", text=weapon.name)
    return Proposal(blow, label, attacks.RULE, weapon.icon, Rank.MAIN, hint, foe.id, (MODIFIER,))


def _spell(one: Profile, foe: Profile, held: Held) -> Proposal:
    cast = spells.Cast(character=one.id, card=held.card.id, target=foe.id)
    label, icon, hint = Text("plain", text=held.design.name), held.design.icon, gist(one, held)
    return Proposal(cast, label, spells.RULE, icon, Rank.MAIN, hint, foe.id, (MODIFIER,))
