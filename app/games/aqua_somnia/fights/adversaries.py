"""The four ranks of adversary, extras who merge, and the elite's ultimate ability."""

from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia import health
from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.dice import D3, Colour, Rank
from app.games.aqua_somnia.falling.sanctuaries import require_peace
from app.games.aqua_somnia.fights.gear import is_extra
from app.games.aqua_somnia.fights.initiative import PassTurn, take_turn
from app.games.aqua_somnia.fights.melee import enemies_of
from app.games.aqua_somnia.tile import RANK_PV, is_black, tile_of, write
from app.games.aqua_somnia.traits import Traits, in_slot
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.turn import is_elite
from app.games.aqua_somnia.words import HARMLESS, Condition, Kind, Slot
from app.rules.cards.money import credit
from app.rules.cards.moving import give, relocate
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.turns import leave_fight
from app.world import limits
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import MAX_COUNT, Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "aqua-somnia.adversaries"
ARTEFACT_TRAITS = 2

Several = Annotated[tuple[Id, ...], Field(max_length=limits.CAST)]


class SetRank(Command):
    """Gives an adversary the die, the PV and the artefact of a rank."""

    type = "aqua-somnia.rank"
    edits_a_sheet = True

    character: Id
    rank: Rank = "blue"

    def run(self, draft: Draft) -> None:
        one, colour = draft.character(self.character), Colour(self.rank)
        if one.is_hero:
            raise Invalid("invalid.choice", field="character")
        pv, die = RANK_PV[colour], "green" if colour is Colour.WHITE else "violet"
        trait = tile_of(one).first_trait.but(die=die)
        write(draft, one.id, die=self.rank, pv=pv, pv_max=pv, first_trait=trait)
        told = Text("aqua-somnia.ranked", name=one.named, die=colour.label, n=pv)
        draft.note(told, rule=RULE, icon="crown", secret=True)
        outfit(draft, draft.character(one.id))


class Merge(Command):
    """The `others` become part of the character, which takes over their PV."""

    type = "aqua-somnia.merge"

    character: Id
    others: Several = ()

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        others = [each for each in fellow_extras(draft.campaign, one) if each.id in self.others]
        if not others or len(others) < len({*self.others}):
            raise Invalid("aqua-somnia.not-extras", field="others")
        if draft.campaign.pauses:
            raise Conflict("question-open")
        tiles = [tile_of(each) for each in (one, *others)]
        pv, most = sum(tile.pv for tile in tiles), sum(tile.pv_max for tile in tiles)
        write(draft, one.id, pv=min(pv, MAX_COUNT), pv_max=min(most, MAX_COUNT))
        for other in others:
            _absorb(draft, one, other)
        told = Text("aqua-somnia.merged", name=one.named, n=len(tiles), pv=pv)
        draft.note(told, rule=RULE, icon="several", secret=True)


class Ultimate(Deed):
    """Knocks out its `targets` without a roll: by default, every enemy but the elite."""

    type = "aqua-somnia.ultimate"

    targets: Several | None = None

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        take_turn(draft, one)
        require_peace(draft)
        draft.require(
            has_ultimate(draft.campaign, one), "aqua-somnia.no-ultimate", RULE, name=one.named
        )
        lesser = {each.id: each for each in lesser_enemies(draft.campaign, one)}
        chosen = dict.fromkeys(lesser if self.targets is None else self.targets)
        if not chosen or chosen.keys() - lesser.keys():
            raise Invalid("invalid.choice", field="targets")
        draft.reveal(one.id)
        draft.say(title("aqua-somnia.title.ultimate", RULE, "skull", name=one.named))
        set_condition(draft, one.id, Condition.ULTIMATE_SPENT, until=Until.NIGHT)
        for id in chosen:
            health.hurt(draft, id, tile_of(lesser[id]).pv)
        draft.then(PassTurn())


def outfit(draft: Draft, one: Character) -> None:
    """A red or black adversary has an artefact. A red one rolls the points of its two traits."""
    if one.is_hero or in_slot(draft.campaign, one.id, Slot.FETISH):
        return
    if is_black(one):
        _give_an_artefact(draft, one, ARTEFACT_TRAITS * (2 + D3.size))
    elif Colour(tile_of(one).die) is Colour.RED:
        points = [2 + D3.face_at(draft.chance.below(D3.size)) for _ in range(ARTEFACT_TRAITS)]
        _give_an_artefact(draft, one, sum(points))
        told = Text("aqua-somnia.artefact.rolled", first=points[0], second=points[1])
        draft.note(told, rule=RULE, icon="gem", secret=True)


def has_ultimate(campaign: Campaign, one: Character) -> bool:
    unable = has(campaign, one.id, Condition.ULTIMATE_SPENT, *HARMLESS)
    return not one.is_hero and is_elite(campaign, one) and not unable


def lesser_enemies(campaign: Campaign, one: Character) -> list[Character]:
    return [e for e in enemies_of(campaign, one) if not is_elite(campaign, e)]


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
    draft.remove(extra, *draft.campaign.ties_of(extra.id), *draft.campaign.belongings(extra.id))


def _give_an_artefact(draft: Draft, one: Character, reserve: int) -> None:
    name, traits = draft.translate(Text("aqua-somnia.artefact")), Traits(reserve=reserve).to_json()
    give(draft, Design(id="", name=name, kind=Kind.FETISH, icon="gem", traits=traits), one.id)
