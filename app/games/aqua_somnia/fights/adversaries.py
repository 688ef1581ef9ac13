"""The four ranks of adversary, extras who merge, and the elite's ultimate ability."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.card_traits import FETISH_ICON, CardTraits, in_slot
from app.games.aqua_somnia.character.conditions import CANNOT_STRIKE, Condition
from app.games.aqua_somnia.character.pv import lose_pv
from app.games.aqua_somnia.character.ranks import is_black_adversary, is_elite, is_extra
from app.games.aqua_somnia.dice import D3, Colour, CombatDie
from app.games.aqua_somnia.falling.sanctuaries.peace import require_peace
from app.games.aqua_somnia.fights import narration
from app.games.aqua_somnia.fights.melee.targets import enemies_of
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn, take_turn
from app.games.aqua_somnia.sheet import RANK_PV, tile_of
from app.games.aqua_somnia.terms import CardKind, Slot
from app.rules.cards.money import credit
from app.rules.cards.moving import give, relocate
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.rules.turns import leave_fight
from app.world import limits
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import MAX_COUNT, Id
from app.world.refusal import Conflict, Invalid

ARTEFACT_TRAITS = 2
Several = Annotated[tuple[Id, ...], Field(max_length=limits.CAST)]


def set_rank(draft: Draft, one: Character, rank: Colour) -> None:
    """Page 21. Its combat die, its PV, the die of its first trait, and its artefact."""
    pv = RANK_PV[rank]
    trait = tile_of(one).first_trait.but(die="green" if rank is Colour.WHITE else "violet")
    draft.write_sheet(one.id, die=rank.value, pv=pv, pv_max=pv, first_trait=trait)
    draft.say(narration.ranked(one.named, rank, pv))
    give_artefact(draft, draft.character(one.id))


def give_artefact(draft: Draft, one: Character) -> None:
    """Page 21. A red one has two traits of 2 + d3 points, and a black one has no limit."""
    # Ruling: an artefact is a fetish whose reserve is the sum of its two traits.
    if one.is_hero or in_slot(draft.campaign, one.id, Slot.FETISH):
        return
    if is_black_adversary(one):
        # The card shows the most that a red one could have. Its dice are never spent.
        _give_reserve(draft, one, ARTEFACT_TRAITS * (2 + D3.size))
    elif Colour(tile_of(one).die) is Colour.RED:
        points = [2 + D3.face_at(draft.chance.below(D3.size)) for _ in range(ARTEFACT_TRAITS)]
        _give_reserve(draft, one, sum(points))
        draft.say(narration.artefact_rolled(*points))


def _give_reserve(draft: Draft, one: Character, reserve: int) -> None:
    name, traits = draft.translate(narration.ARTEFACT), CardTraits(reserve=reserve).to_json()
    artefact = Design(id="", name=name, kind=CardKind.FETISH, icon=FETISH_ICON, traits=traits)
    give(draft, artefact, one.id)


def merge_extras(draft: Draft, one: Character, others: list[Character]) -> None:
    """Page 25, "Résolution des combats". They become one attacker with the sum of their PV."""
    tiles = [tile_of(each) for each in (one, *others)]
    pv, most = sum(tile.pv for tile in tiles), sum(tile.pv_max for tile in tiles)
    draft.write_sheet(one.id, pv=min(pv, MAX_COUNT), pv_max=min(most, MAX_COUNT))
    for other in others:
        _absorb(draft, one, other)
    draft.say(narration.merged(one.named, len(tiles), pv))


def fellow_extras(campaign: Campaign, one: Character) -> list[Character]:
    """Those that could merge with it."""
    extras = (each for each in campaign.company_of(one) if is_extra(campaign, each))
    return [each for each in extras if tile_of(each).pv] if is_extra(campaign, one) else []


def _absorb(draft: Draft, band: Character, extra: Character) -> None:
    for card, _ in draft.campaign.held_by(extra.id):
        relocate(draft, card, Spot(Place.BAG, band.id))
    for banked in (False, True):
        credit(draft, draft.campaign.purse(band.id), draft.campaign.purse(extra.id, banked).coins)
    leave_fight(draft, extra.id)
    draft.remove(extra, *draft.campaign.attached_to(extra.id), *draft.campaign.belongings(extra.id))


def ultimate_ability(draft: Draft, elite: Character, victims: Iterable[Character]) -> None:
    """Page 21, "Capacité Héroïque Ultime". It knocks lesser fighters out, without a roll."""
    # Ruling: it takes an action, once a game night.
    draft.reveal(elite.id)
    draft.say(narration.ultimate(elite.named))
    set_condition(draft, elite.id, Condition.ULTIMATE_SPENT, until=Until.NIGHT)
    for victim in victims:
        lose_pv(draft, victim.id, tile_of(victim).pv)
    draft.then(PassTurn())


def has_ultimate(campaign: Campaign, one: Character) -> bool:
    unable = has(campaign, one.id, Condition.ULTIMATE_SPENT, *CANNOT_STRIKE)
    return not one.is_hero and is_elite(campaign, one) and not unable


def non_elite_enemies(campaign: Campaign, one: Character) -> list[Character]:
    return [e for e in enemies_of(campaign, one) if not is_elite(campaign, e)]


class SetRank(Command):
    """Gives an adversary the die and the PV of a rank, and a red or black one its artefact.

    It works in the bestiary too.
    """

    type = "aqua-somnia.rank"
    open_to_the_shelved = True

    character: Id
    rank: CombatDie = "blue"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if one.is_hero:
            raise Invalid("invalid.choice", field="character")
        set_rank(draft, one, Colour(self.rank))


class Merge(Command):
    """Makes several extras into one attacker."""

    type = "aqua-somnia.merge"

    character: Id
    others: Several = ()
    """They become part of the character, with their PV and belongings."""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        others = [each for each in fellow_extras(draft.campaign, one) if each.id in self.others]
        if not others or len(others) < len({*self.others}):
            raise Invalid("aqua-somnia.not-extras", field="others")
        if draft.campaign.pauses:
            raise Conflict("question-open")
        merge_extras(draft, one, others)


class Ultimate(Deed):
    """An elite adversary knocks out its `targets` without a roll, once a game night."""

    type = "aqua-somnia.ultimate"

    targets: Several | None = None
    """By default, every enemy but the elite."""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        take_turn(draft, one)
        require_peace(draft)
        draft.require(
            has_ultimate(draft.campaign, one),
            "aqua-somnia.no-ultimate",
            "aqua-somnia.adversaries",
            name=one.named,
        )
        lesser = {each.id: each for each in non_elite_enemies(draft.campaign, one)}
        chosen = dict.fromkeys(lesser if self.targets is None else self.targets)
        if not chosen or chosen.keys() - lesser.keys():
            raise Invalid("invalid.choice", field="targets")
        ultimate_ability(draft, one, [lesser[id] for id in chosen])
