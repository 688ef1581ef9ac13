"""The buttons for summoned creatures, familiars and fetishes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.aqua_somnia.archetypes.artefact.summoner.contract import SignPact
from app.games.aqua_somnia.archetypes.artefact.summoner.creatures import obeying, summoned_by
from app.games.aqua_somnia.archetypes.artefact.summoner.loss_of_control import SummonerControl
from app.games.aqua_somnia.archetypes.artefact.summoner.orders import Order
from app.games.aqua_somnia.archetypes.artefact.summoner.summoning import PV_TO_SUMMON, Summon
from app.games.aqua_somnia.archetypes.fetish import (
    DamageFetish,
    MakeFetish,
    MendFetish,
    has_right_to_a_fetish,
    is_damaged,
    is_low,
    owns_a_fetish,
    was_refilled,
)
from app.games.aqua_somnia.archetypes.kit.dresseur import TakeFamiliar, familiars_allowed
from app.games.aqua_somnia.card_traits import in_slot
from app.games.aqua_somnia.character.pv import allies_of
from app.games.aqua_somnia.character.traits import is_a, trait_for
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls.forms import fetish_input, form, on_the_tile, worded_field
from app.games.aqua_somnia.sheet import Creature, tile_of
from app.games.aqua_somnia.terms import Archetype, Knack, Slot
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def for_a_summoner(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if not is_a(campaign, one, Archetype.SUMMONER):
        return
    pacts = tile_of(one).pacts
    if here := summoned_by(campaign, one):
        whom = worded_field("target", "creature", Widget.ONE_OF, people(here))
        order = Order(character=one.id, target=here[0].id)
        yield form(
            order,
            "aqua-somnia.summoner",
            "bolt",
            whom,
            worded_field("dismiss", "dismiss", Widget.SWITCH),
        )
    if pacts:
        yield _summoning(campaign, Summon(character=one.id, creature=pacts[0].name))
    if bound := obeying(campaign, one):
        check = SummonerControl(character=one.id, creatures=(bound[0].id,))
        who = worded_field("creatures", "slighted", Widget.SOME_OF, people(bound))
        yield form(check, "aqua-somnia.summoner", "flame", who)
    if not (campaign.fight and pacts):
        ranks = (Choice(c.value, c.label) for c in (Colour.BLUE, Colour.RED, Colour.BLACK))
        earlier = (
            Choice("", Text("aqua-somnia.pact.none")),
            *(Choice(p.name, p.name) for p in pacts),
        )
        signing = form(
            SignPact(character=one.id),
            "aqua-somnia.summoner",
            "quill",
            *_texts("name"),
            worded_field("die", "rank", Widget.ONE_OF, ranks),
            *_texts("contract", "trait", "passive", "weakness"),
            *([worded_field("tear_up", "tear-up", Widget.ONE_OF, earlier)] if pacts else ()),
        )
        yield on_the_tile(signing) if pacts else signing


def for_a_hero(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Without the archetype for it, a hero asks for a familiar or a fetish, and not for both."""
    room, has_fetish = familiars_allowed(campaign, one), owns_a_fetish(campaign, one)
    has_neither = not has_fetish and not any(other.master == one.id for other in campaign.cast)
    if room and (has_neither or is_a(campaign, one, Archetype.DRESSEUR)):
        bonds = (Choice(bond.value, bond.label) for bond in room)
        inputs = [worded_field("bond", "bond", Widget.ONE_OF, bonds)] if len(room) > 1 else []
        texts = _texts("name", "trait", "passive", "weakness")
        yield form(TakeFamiliar(character=one.id), "aqua-somnia.familiar", "paw", *inputs, *texts)
    if has_neither or (not has_fetish and has_right_to_a_fetish(campaign, one)):
        texts = _texts("name", "passive", "condition")
        yield form(MakeFetish(character=one.id), "aqua-somnia.fetish", "gem", *texts)


def for_fetishes(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    own, has_craft = in_slot(campaign, one.id, Slot.FETISH), trait_for(campaign, one, Knack.CRAFT)
    if own and not is_damaged(own):
        yield on_the_tile(form(DamageFetish(character=one.id), "aqua-somnia.fetish", "broken"))
    worn = ((o, in_slot(campaign, o.id, Slot.FETISH)) for o in (one, *allies_of(campaign, one)))
    needy = [
        Choice(owner.id, Text("aqua-somnia.fetish.of", card=it.design.name, name=owner.named))
        for owner, it in (worn if one.is_hero and not one.master else ())
        if it
        if is_damaged(it) or (has_craft and is_low(it) and not was_refilled(it))
    ]
    if needy:
        mend = MendFetish(character=one.id, target=str(needy[0].value))
        yield form(
            mend,
            "aqua-somnia.fetish",
            "hammer",
            worded_field("target", "fetish", Widget.ONE_OF, needy),
        )


def _summoning(campaign: Campaign, command: Command) -> Proposal:
    """Its hint is the chosen creature's contract."""
    assert isinstance(command, Summon)
    one = campaign.characters[command.character]
    pacts = tile_of(one).pacts
    choices = (Choice(pact.name, _described(pact)) for pact in pacts)
    inputs = (
        worded_field("creature", "creature", Widget.ONE_OF, choices),
        *fetish_input(campaign, one),
    )
    proposal = replace(
        form(command, "aqua-somnia.summoner", "drop", *inputs), refit=partial(_summoning, campaign)
    )
    terms = next((pact.contract for pact in pacts if pact.name == command.creature), "")
    return replace(proposal, hint=Text("aqua-somnia.pact.terms", what=terms)) if terms else proposal


def _texts(*names: str) -> list[Input]:
    return [worded_field(name, name, Widget.TEXT) for name in names]


def _described(creature: Creature) -> Text:
    die, blood = Colour(creature.die).label, PV_TO_SUMMON[creature.die]
    return Text("aqua-somnia.pact.choice", creature=creature.name, die=die, n=blood)
