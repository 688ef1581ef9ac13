"""The buttons for what a character keeps: summoned creatures, familiars and a fetish."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.aqua_somnia.abilities import is_a, trait_for
from app.games.aqua_somnia.archetypes import familiars, fetishes, orders, summoning
from app.games.aqua_somnia.archetypes.creatures import SUMMONER, obeying, summoned_by
from app.games.aqua_somnia.archetypes.guarding import FAMILIAR
from app.games.aqua_somnia.asking import allies_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.inputs import asked, fetish_input, form, on_the_tile, people
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import in_slot
from app.games.aqua_somnia.words import Archetype, Knack, Slot
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def for_a_summoner(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if not is_a(campaign, one, Archetype.SUMMONER):
        return
    pacts = tile_of(one).pacts
    if here := summoned_by(campaign, one):
        whom = asked("target", "creature", Widget.ONE_OF, people(here))
        order = orders.Order(character=one.id, target=here[0].id)
        yield form(order, SUMMONER, "bolt", whom, asked("dismiss", "dismiss", Widget.SWITCH))
    if pacts:
        yield _summoning(campaign, summoning.Summon(character=one.id, creature=pacts[0].name))
    if bound := obeying(campaign, one):
        check = orders.HoldSway(character=one.id, creatures=(bound[0].id,))
        who = asked("creatures", "slighted", Widget.SOME_OF, people(bound))
        yield form(check, SUMMONER, "flame", who)
    if not (campaign.fight and pacts):
        ranks = (Choice(c.value, c.label) for c in (Colour.BLUE, Colour.RED, Colour.BLACK))
        earlier = (
            Choice("", Text("aqua-somnia.pact.none")),
            *(Choice(p.name, p.name) for p in pacts),
        )
        signing = form(
            summoning.SignPact(character=one.id),
            SUMMONER,
            "quill",
            *_texts("name"),
            asked("die", "rank", Widget.ONE_OF, ranks),
            *_texts("contract", "trait", "passive", "weakness"),
            *([asked("tear_up", "tear-up", Widget.ONE_OF, earlier)] if pacts else ()),
        )
        yield on_the_tile(signing) if pacts else signing


def for_a_hero(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Without the archetype for it, a hero asks for a familiar or a fetish, and not for both."""
    room, has_fetish = familiars.room_for(campaign, one), fetishes.owns_one(campaign, one)
    has_neither = not has_fetish and not any(other.master == one.id for other in campaign.cast)
    if room and (has_neither or is_a(campaign, one, Archetype.DRESSEUR)):
        bonds = (Choice(bond.value, bond.label) for bond in room)
        inputs = [asked("bond", "bond", Widget.ONE_OF, bonds)] if len(room) > 1 else []
        texts = _texts("name", "trait", "passive", "weakness")
        yield form(familiars.Tame(character=one.id), FAMILIAR, "paw", *inputs, *texts)
    if has_neither or (not has_fetish and fetishes.is_a_maker(campaign, one)):
        texts = _texts("name", "passive", "condition")
        yield form(fetishes.MakeFetish(character=one.id), fetishes.RULE, "gem", *texts)


def for_fetishes(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    own, has_craft = in_slot(campaign, one.id, Slot.FETISH), trait_for(campaign, one, Knack.CRAFT)
    if own and not fetishes.is_damaged(own):
        yield on_the_tile(form(fetishes.DamageFetish(character=one.id), fetishes.RULE, "broken"))
    worn = ((o, in_slot(campaign, o.id, Slot.FETISH)) for o in (one, *allies_of(campaign, one)))
    needy = [
        Choice(owner.id, Text("aqua-somnia.fetish.of", card=it.design.name, name=owner.named))
        for owner, it in (worn if one.is_hero and not one.master else ())
        if it
        if fetishes.is_damaged(it)
        or (has_craft and fetishes.is_low(it) and not fetishes.was_refilled(it))
    ]
    if needy:
        mend = fetishes.MendFetish(character=one.id, target=str(needy[0].value))
        yield form(mend, fetishes.RULE, "hammer", asked("target", "fetish", Widget.ONE_OF, needy))


def _summoning(campaign: Campaign, command: Command) -> Proposal:
    """Its hint is the chosen creature's contract."""
    assert isinstance(command, summoning.Summon)
    one = campaign.characters[command.character]
    pacts = tile_of(one).pacts
    choices = (Choice(pact.name, summoning.described(pact)) for pact in pacts)
    inputs = (asked("creature", "creature", Widget.ONE_OF, choices), *fetish_input(campaign, one))
    proposal = replace(
        form(command, SUMMONER, "drop", *inputs), refit=partial(_summoning, campaign)
    )
    terms = next((pact.contract for pact in pacts if pact.name == command.creature), "")
    return replace(proposal, hint=Text("aqua-somnia.pact.terms", what=terms)) if terms else proposal


def _texts(*names: str) -> list[Input]:
    return [asked(name, name, Widget.TEXT) for name in names]
