"""Everything that one character could do now, the likeliest first."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines import manoeuvres as do
from app.games.ruines.attacks import Assault
from app.games.ruines.checks import Check, GroupCheck, MutualAid, Opposed
from app.games.ruines.conditions import Condition, has, is_down
from app.games.ruines.dodge import Dodge
from app.games.ruines.flight import Flee
from app.games.ruines.gear import Gear, held_by, weapons_of
from app.games.ruines.ground import COVER, distance, terrain_under
from app.games.ruines.onslaught import targets_of
from app.games.ruines.proposals.fighting import attack, attacks, is_out_of_reach
from app.games.ruines.proposals.inputs import (
    DIFFICULTY,
    SKILLS,
    minor,
    one_of,
    people,
    switch,
    twists,
)
from app.games.ruines.proposals.moving import approach, moves
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import turn_of
from app.games.ruines.vaillance import first_burn
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one):
        return
    if turn_of(campaign, one.id):
        yield from _fighting(campaign, one)
    yield from _manoeuvres(campaign, one)
    yield from _items(campaign, one)
    yield from _rolls(campaign, one)
    if one.is_hero and turn_of(campaign, one.id):
        yield minor(Flee(character=one.id), "flee", "flag")


def quick_rolls(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    inputs = (DIFFICULTY, *twists(one))
    for skill in () if is_down(campaign, one) else Skill:
        label = Text("ruines.scored", skill=skill.label, n=sheet_of(one).score(skill))
        yield Proposal(Check(character=one.id, skill=skill), label, Check.type, inputs=inputs)


def _fighting(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    enemies = targets_of(campaign, one)
    distant = {enemy.id: enemy for enemy in enemies if is_out_of_reach(campaign, one, enemy)}
    for enemy in enemies:
        if enemy.id not in distant:
            yield from attacks(campaign, one, enemy)
    # Before any approach, as a drawer opens on the first proposal of its command's type.
    yield from moves(campaign, one)
    for enemy in distant.values():
        yield from approach(campaign, one, enemy)
        yield attack(campaign, one, enemy, Assault)
    dodge, label, hint = Dodge(character=one.id), Text("ruines.do.dodge"), Text("ruines.hint.dodge")
    rank = Rank.MAIN if enemies else Rank.FORM
    yield Proposal(dodge, label, dodge.type, "dodge", rank, hint, inputs=twists(one))


def _manoeuvres(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    id, turn = one.id, turn_of(campaign, one.id)
    cover = COVER.get(terrain_under(campaign, id))
    if turn and cover and not any(has(campaign, id, c) for c in (cover, Condition.SHELTER)):
        yield minor(do.TakeCover(character=id), cover, "shield")
    if has(campaign, id, Condition.PRONE) and not (turn and turn.rising):
        yield minor(do.StandUp(character=id), "stand-up", "up")
    if has(campaign, id, Condition.BURNING):
        loss = first_burn(campaign, id)
        name = "extinguish-burnt" if loss else "extinguish"
        yield minor(do.Extinguish(character=id), name, "flame", "ruines.burning", n=loss)
    for weapon in weapons_of(campaign, one):
        if not weapon.in_hand:
            swap = do.SwapWeapon(character=id, weapon=weapon.id)
            yield minor(swap, "draw", "swap", weapon=weapon.name)
    tied = {end for tie in campaign.effects_about(id) for end in (tie.character, tie.other)}
    for other in map(campaign.characters.get, sorted(tied - {id})):
        if other and do.releasable(campaign, id, other.id):
            release, rule = do.Release(character=id, target=other.id), "ruines.double-or-nothing"
            proposal = minor(release, "release", "dodge", rule, target=other.named)
            yield replace(proposal, target=other.id if turn else "")


def _items(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    id, cards = one.id, held_by(campaign, one.id)
    if items := [held for held in cards if held.design.kind == Gear.ITEM or held.design.impacts]:
        company = campaign.company_of(one)
        near = (other for other in company if distance(campaign, id, other.id) == 0)
        inputs = (
            one_of("card", (Choice(held.card.id, held.design.name) for held in items)),
            one_of("target", people((one, *near))),
        )
        use = do.UseItem(character=id, card=items[0].card.id, target=id)
        yield Proposal(use, Text("ruines.do.use-item"), use.type, "flask", Rank.FORM, inputs=inputs)


def _rolls(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    sheet, turn = sheet_of(one), turn_of(campaign, one.id)
    scored = (
        Choice(s.value, Text("ruines.scored", skill=s.label, n=sheet.score(s))) for s in Skill
    )
    skill = one_of("skill", scored)
    free = (switch("free"),) if turn else ()
    spent = turn is not None and not turn.actions

    def form(command: Command, name: str, *inputs: Input) -> Proposal:
        return Proposal(
            command, Text(f"ruines.do.{name}"), command.type, "die", Rank.FORM, inputs=inputs
        )

    yield form(Check(character=one.id, free=spent), "check", skill, DIFFICULTY, *twists(one), *free)
    others = campaign.company_of(one)
    others.sort(key=lambda other: (other.side is one.side, other.hidden))
    if others:
        opposed = Opposed(character=one.id, target=others[0].id, free=spent)
        rival = (one_of("target", people(others)), one_of("against", SKILLS), switch("unresisted"))
        yield form(opposed, "opposed", skill, *rival, *twists(one), *free)
    allies = [other for other in others if other.side is one.side and not is_down(campaign, other)]
    if allies:
        company = Input("others", Text("ruines.input.others"), Widget.SOME_OF, people(allies))
        ids = tuple(ally.id for ally in allies if not ally.hidden)
        together = (one_of("skill", SKILLS), DIFFICULTY, company, *twists(one))
        yield form(GroupCheck(character=one.id, others=ids), "group", *together)
        yield form(MutualAid(character=one.id, others=ids), "mutual-aid", *together, switch("aid"))
