"""The buttons of the fallen, of those who help them, and of sanctuaries."""

from collections.abc import Iterator
from functools import partial

from app.games.aqua_somnia.character.coins import COPPER, GOLD, SILVER, TOKEN
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import allies_of, is_down, needs_care
from app.games.aqua_somnia.character.traits import is_a, traits_of
from app.games.aqua_somnia.falling.care import Care, best_care
from app.games.aqua_somnia.falling.countdown import Wait, in_countdown
from app.games.aqua_somnia.falling.fall import can_fade
from app.games.aqua_somnia.falling.getting_up import GetUp, Rally, trait_to_get_up
from app.games.aqua_somnia.falling.holding_the_body import HoldBody
from app.games.aqua_somnia.falling.sanctuaries.founding import Consecrate, Found, altars
from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.games.aqua_somnia.falling.sanctuaries.offering import MakeOffering
from app.games.aqua_somnia.falling.sanctuaries.visits import (
    NEW,
    OUTSIDE,
    EditSanctuary,
    Rejoin,
    Visit,
)
from app.games.aqua_somnia.falling.waking import Wake
from app.games.aqua_somnia.rolls.forms import (
    DIFFICULTY,
    FIELDS,
    fetish_input,
    form,
    trait_input,
    worded_field,
)
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.cards.money import balance
from app.rules.command import Command
from app.rules.effects import has
from app.rules.proposal import Choice, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "aqua-somnia.sanctuary"


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one):
        if can_fade(one):
            yield from _for_the_fallen(campaign, one)
    elif one.is_hero and not has(campaign, one.id, Condition.FRENZY):
        yield from _for_helpers(campaign, one)
        if can_fade(one):
            yield from _in_a_sanctuary(campaign, one)


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    if not campaign.fight and in_countdown(campaign):
        yield form(Wait(), "aqua-somnia.down", "glass")
    yield from _for_the_gm(campaign)


def _for_the_fallen(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if not has(campaign, one.id, Condition.ETHEREAL):
        label, hint = Text("aqua-somnia.do.get-up"), Text("aqua-somnia.hint.get-up")
        choices = [Choice("", trait_to_get_up(campaign, one).labelled)]
        others = (
            trait for trait in traits_of(campaign, one) if trait != trait_to_get_up(campaign, one)
        )
        choices += (Choice(trait.id, trait.labelled) for trait in others)
        inputs = (FIELDS.one_of("using", choices),) if choices[1:] else ()
        yield Proposal(
            GetUp(character=one.id), label, "aqua-somnia.down", "up", Rank.MAIN, hint, inputs=inputs
        )
        if balance(campaign, one.id, TOKEN.id):
            label, hint = Text("aqua-somnia.do.rally"), Text("aqua-somnia.hint.rally")
            yield Proposal(
                Rally(character=one.id), label, "aqua-somnia.down", "star", Rank.MAIN, hint
            )
    yield form(Wake(character=one.id), RULE, "lantern")


def _for_helpers(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """The worst off come first."""
    allies = allies_of(campaign, one)
    needy = (other for other in (*allies, one) if needs_care(campaign, other))
    hurt = (other for other in needy if not has(campaign, other.id, Condition.MENDING))
    if patients := sorted(hurt, key=lambda other: tile_of(other).pv):
        using = best_care(campaign, one)
        yield form(
            Care(character=one.id, target=patients[0].id, using=using),
            "aqua-somnia.healing",
            "heart",
            FIELDS.one_of("target", people(patients)),
            trait_input(campaign, one),
            *fetish_input(campaign, one),
            DIFFICULTY,
        )
    fading = (other for other in allies if has(campaign, other.id, Condition.FADING))
    if bodies := [other for other in fading if not has(campaign, other.id, Condition.HELD)]:
        inputs = (
            FIELDS.one_of("target", people(bodies)),
            worded_field("what", "means", Widget.TEXT),
        )
        yield form(
            HoldBody(character=one.id, target=bodies[0].id), "aqua-somnia.down", "lock", *inputs
        )


def _in_a_sanctuary(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    here = sanctuaries_of(campaign).here
    if one.id in sanctuaries_of(campaign).resting:
        yield Proposal(Rejoin(character=one.id), Text("aqua-somnia.do.rejoin"), RULE, "door-open")
    if here and one.id not in here.offerings:
        yield _offering(campaign, one)
    if here and not here.active and is_a(campaign, one, Archetype.PRIEST):
        yield form(Consecrate(character=one.id), RULE, "sun")
    if cards := altars(campaign, one.id):
        choices = (Choice(held.card.id, held.design.name) for held in cards)
        inputs = (worded_field("card", "altar", Widget.ONE_OF, choices), _NAME)
        yield form(Found(character=one.id, card=cards[0].card.id), RULE, "lantern", *inputs)


def _for_the_gm(campaign: Campaign) -> Iterator[Proposal]:
    sanctuaries = sanctuaries_of(campaign)
    if here := sanctuaries.here:
        yield _visit(campaign, Visit(sanctuary=OUTSIDE))
        heroes = {one.id: one for one in campaign.cast if can_fade(one)}
        donors = tuple(id for id in here.offerings if id in heroes)
        yield form(
            EditSanctuary(name=here.name, active=here.active, offerings=donors),
            RULE,
            "quill",
            _NAME,
            worded_field("active", "active", Widget.SWITCH),
            worded_field("offerings", "offerings", Widget.SOME_OF, people(heroes.values())),
            worded_field("forget", "forget", Widget.SWITCH),
        )
    elif not campaign.fight:
        yield _visit(campaign, Visit(sanctuary=next(reversed(sanctuaries.known), NEW)))


_NAME = worded_field("name", "name", Widget.TEXT)


def _visit(campaign: Campaign, command: Command) -> Proposal:
    """Only a new one has a name to give."""
    assert isinstance(command, Visit)
    sanctuaries = sanctuaries_of(campaign)
    outside = [Choice(OUTSIDE, Text("aqua-somnia.sanctuary.outside"))] if sanctuaries.here else []
    places = (
        *outside,
        *(Choice(id, s.name) for id, s in sanctuaries.known.items() if id != sanctuaries.inside),
        Choice(NEW, Text("aqua-somnia.sanctuary.new")),
    )
    details = (_NAME, worded_field("abandoned", "abandoned", Widget.SWITCH))
    inputs = (
        *([worded_field("sanctuary", "whereabouts", Widget.ONE_OF, places)] if places[1:] else ()),
        *(details if command.sanctuary == NEW else ()),
    )
    step = "leave" if command.sanctuary == OUTSIDE else "enter"
    label, hint = Text(f"aqua-somnia.do.visit.{step}"), Text(f"aqua-somnia.hint.visit.{step}")
    refit = partial(_visit, campaign)
    return Proposal(command, label, RULE, "lantern", Rank.FORM, hint, inputs=inputs, refit=refit)


def _offering(campaign: Campaign, one: Character) -> Proposal:
    """By default, the humblest coin that the hero has."""
    coins = (COPPER, SILVER, GOLD)
    owned = (c for c in coins if any(balance(campaign, one.id, c.id, b) for b in (False, True)))
    inputs = (
        worded_field("amount", "offered", Widget.NUMBER),
        worded_field(
            "coin", "coin", Widget.ONE_OF, (Choice(coin.id, coin.label) for coin in coins)
        ),
    )
    command = MakeOffering(character=one.id).but(coin=next(owned, GOLD).id)
    return form(command, RULE, "coin", *inputs)
