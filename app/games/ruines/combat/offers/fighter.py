"""All that one fighter could do now, the likeliest first."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.character.gear import Gear, held_by
from app.games.ruines.character.weapons import weapons_of
from app.games.ruines.combat.dodge import Dodge
from app.games.ruines.combat.manoeuvres.cover import COVER, TakeCover
from app.games.ruines.combat.manoeuvres.stand_up import StandUp
from app.games.ruines.combat.manoeuvres.swap_weapon import SwapWeapon
from app.games.ruines.combat.manoeuvres.use_item import UseItem
from app.games.ruines.combat.movement.flee import Flee
from app.games.ruines.combat.offers.attacks import (
    assault_proposal,
    attack_proposals,
    is_out_of_reach,
)
from app.games.ruines.combat.offers.buttons import small_button
from app.games.ruines.combat.offers.moves import approach_proposal, move_proposals
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.combat.zones.engagement import Release, releasable, targets_of
from app.games.ruines.combat.zones.terrain import terrain_under
from app.games.ruines.conditions.vaillance.burning import Extinguish, first_loss
from app.games.ruines.rolls.offers import FIELDS, roll_options
from app.games.ruines.turn import Turn
from app.rules.effects import has
from app.rules.proposal import Choice, Proposal, Rank, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def fighter_proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one):
        return
    is_fighting = Turn.of(campaign, one.id) is not None
    if is_fighting:
        yield from _fighting(campaign, one)
    yield from _manoeuvres(campaign, one)
    yield from _items(campaign, one)
    if is_fighting and one.is_hero:
        yield small_button(Flee(character=one.id), "flee", "flag")


def _fighting(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    enemies = targets_of(campaign, one)
    distant = {enemy.id: enemy for enemy in enemies if is_out_of_reach(campaign, one, enemy)}
    for enemy in enemies:
        if enemy.id not in distant:
            yield from attack_proposals(campaign, one, enemy)
    # Before any approach, as a drawer opens on the first proposal of its command's type.
    yield from move_proposals(campaign, one)
    for enemy in distant.values():
        yield from approach_proposal(campaign, one, enemy)
        yield assault_proposal(campaign, one, enemy)
    dodge, label, hint = Dodge(character=one.id), Text("ruines.do.dodge"), Text("ruines.hint.dodge")
    rank = Rank.MAIN if enemies else Rank.FORM
    yield Proposal(dodge, label, dodge.type, "dodge", rank, hint, inputs=roll_options(one))


def _manoeuvres(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    id, turn = one.id, Turn.of(campaign, one.id)
    cover = COVER.get(terrain_under(campaign, id))
    if turn and cover and not has(campaign, id, cover, Condition.SHELTER):
        yield small_button(TakeCover(character=id), cover, "shield")
    if has(campaign, id, Condition.PRONE) and not (turn and turn.rising):
        yield small_button(StandUp(character=id), "stand-up", "up")
    if has(campaign, id, Condition.BURNING):
        loss = first_loss(campaign, id)
        name = "extinguish-burnt" if loss else "extinguish"
        yield small_button(Extinguish(character=id), name, "flame", "ruines.burning", n=loss)
    for weapon in weapons_of(campaign, one):
        if not weapon.in_hand:
            swap = SwapWeapon(character=id, weapon=weapon.id)
            yield small_button(swap, "draw", "swap", weapon=weapon.name)
    linked = {end for each in campaign.effects_about(id) for end in (each.character, each.other)}
    for other in map(campaign.characters.get, sorted(linked - {id})):
        if other and releasable(campaign, id, other.id):
            release, rule = Release(character=id, target=other.id), "ruines.double-or-nothing"
            proposal = small_button(release, "release", "dodge", rule, target=other.named)
            yield replace(proposal, target=other.id if turn else "")


def _items(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    id, cards = one.id, held_by(campaign, one.id)
    if items := [held for held in cards if held.design.kind == Gear.ITEM or held.design.impacts]:
        company = campaign.company_of(one)
        near = (other for other in company if distance(campaign, id, other.id) == 0)
        inputs = (
            FIELDS.one_of("card", (Choice(held.card.id, held.design.name) for held in items)),
            FIELDS.one_of("target", people((one, *near))),
        )
        use = UseItem(character=id, card=items[0].card.id, target=id)
        yield Proposal(use, Text("ruines.do.use-item"), use.type, "flask", Rank.FORM, inputs=inputs)
