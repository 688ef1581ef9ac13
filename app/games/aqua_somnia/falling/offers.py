"""The buttons of the fallen, of those who help them, and of sanctuaries."""

from collections.abc import Iterator
from functools import partial

from app.games.aqua_somnia.abilities import has, is_a, traits_of
from app.games.aqua_somnia.asking import allies_of
from app.games.aqua_somnia.coins import COPPER, GOLD, SILVER, TOKEN
from app.games.aqua_somnia.falling import care, fall
from app.games.aqua_somnia.falling.rising import GetUp, HoldBody, Rally, grit_of
from app.games.aqua_somnia.falling.rites import Consecrate, Found, MakeOffering, altars
from app.games.aqua_somnia.falling.sanctuaries import RULE, sanctuaries_of
from app.games.aqua_somnia.falling.visits import NEW, OUTSIDE, EditSanctuary, Rejoin, Visit
from app.games.aqua_somnia.falling.waking import Wake
from app.games.aqua_somnia.health import needs_care
from app.games.aqua_somnia.inputs import (
    DIFFICULTY,
    ability_input,
    asked,
    fetish_input,
    form,
    one_of,
    people,
)
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.cards.money import balance
from app.rules.command import Command
from app.rules.proposal import Choice, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def for_the_fallen(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if not has(campaign, one.id, Condition.ETHEREAL):
        label, hint = Text("aqua-somnia.do.get-up"), Text("aqua-somnia.hint.get-up")
        choices = [Choice("", grit_of(campaign, one).labelled)]
        others = (trait for trait in traits_of(campaign, one) if trait != grit_of(campaign, one))
        choices += (Choice(trait.id, trait.labelled) for trait in others)
        inputs = (one_of("using", choices),) if choices[1:] else ()
        yield Proposal(
            GetUp(character=one.id), label, fall.RULE, "up", Rank.MAIN, hint, inputs=inputs
        )
        if balance(campaign, one.id, TOKEN.id):
            label, hint = Text("aqua-somnia.do.rally"), Text("aqua-somnia.hint.rally")
            yield Proposal(Rally(character=one.id), label, fall.RULE, "star", Rank.MAIN, hint)
    yield form(Wake(character=one.id), RULE, "lantern")


def for_helpers(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """The worst off come first."""
    allies = allies_of(campaign, one)
    needy = (other for other in (*allies, one) if needs_care(campaign, other))
    hurt = (other for other in needy if not has(campaign, other.id, Condition.MENDING))
    if patients := sorted(hurt, key=lambda other: tile_of(other).pv):
        using = care.best_care(campaign, one)
        yield form(
            care.Care(character=one.id, target=patients[0].id, using=using),
            care.RULE,
            "heart",
            one_of("target", people(patients)),
            ability_input(campaign, one),
            *fetish_input(campaign, one),
            DIFFICULTY,
        )
    fading = (other for other in allies if has(campaign, other.id, Condition.FADING))
    if bodies := [other for other in fading if not has(campaign, other.id, Condition.HELD)]:
        inputs = (one_of("target", people(bodies)), asked("what", "means", Widget.TEXT))
        yield form(HoldBody(character=one.id, target=bodies[0].id), fall.RULE, "lock", *inputs)


def for_pilgrims(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    here = sanctuaries_of(campaign).here
    if one.id in sanctuaries_of(campaign).resting:
        yield Proposal(Rejoin(character=one.id), Text("aqua-somnia.do.rejoin"), RULE, "door-open")
    if here and one.id not in here.offerings:
        yield _offering(campaign, one)
    if here and not here.active and is_a(campaign, one, Archetype.PRIEST):
        yield form(Consecrate(character=one.id), RULE, "sun")
    if cards := altars(campaign, one.id):
        choices = (Choice(held.card.id, held.design.name) for held in cards)
        inputs = (asked("card", "altar", Widget.ONE_OF, choices), _NAME)
        yield form(Found(character=one.id, card=cards[0].card.id), RULE, "lantern", *inputs)


def for_the_gm(campaign: Campaign) -> Iterator[Proposal]:
    sanctuaries = sanctuaries_of(campaign)
    if here := sanctuaries.here:
        yield _visit(campaign, Visit(sanctuary=OUTSIDE))
        heroes = {one.id: one for one in campaign.cast if fall.can_fade(one)}
        donors = tuple(id for id in here.offerings if id in heroes)
        yield form(
            EditSanctuary(name=here.name, active=here.active, offerings=donors),
            RULE,
            "quill",
            _NAME,
            asked("active", "active", Widget.SWITCH),
            asked("offerings", "offerings", Widget.SOME_OF, people(heroes.values())),
            asked("forget", "forget", Widget.SWITCH),
        )
    elif not campaign.fight:
        yield _visit(campaign, Visit(sanctuary=next(reversed(sanctuaries.known), NEW)))


_NAME = asked("name", "name", Widget.TEXT)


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
    details = (_NAME, asked("abandoned", "abandoned", Widget.SWITCH))
    inputs = (
        *([asked("sanctuary", "whereabouts", Widget.ONE_OF, places)] if places[1:] else ()),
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
        asked("amount", "offered", Widget.NUMBER),
        asked("coin", "coin", Widget.ONE_OF, (Choice(coin.id, coin.label) for coin in coins)),
    )
    command = MakeOffering(character=one.id).but(coin=next(owned, GOLD).id)
    return form(command, RULE, "coin", *inputs)
