"""The buttons of an archetype's own powers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.archetypes.artefact.monk import LendDie
from app.games.aqua_somnia.archetypes.artefact.priest.prayer import (
    Boon,
    Pray,
    fallen_allies,
    wounded,
)
from app.games.aqua_somnia.archetypes.choosing import TakeArchetype
from app.games.aqua_somnia.archetypes.giving_pv import GivePv, PvUse, is_of_use, pv_uses
from app.games.aqua_somnia.archetypes.offers.creatures_and_fetishes import (
    for_a_hero,
    for_a_summoner,
    for_fetishes,
)
from app.games.aqua_somnia.archetypes.passive.berserker import Frenzy
from app.games.aqua_somnia.archetypes.passive.change_forme import ChangeForm
from app.games.aqua_somnia.archetypes.passive.loss_of_control import KeepControl
from app.games.aqua_somnia.archetypes.passive.symbiote import EnterHost, LeaveHost
from app.games.aqua_somnia.archetypes.stances import STANCES, TakeStance
from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.archetypes.passive.symbiote import host_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import allies_of, is_down
from app.games.aqua_somnia.character.traits import is_a, trait_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls.forms import FIELDS, fetish_input, form, on_the_tile, worded_field
from app.games.aqua_somnia.rolls.narration import DIFFICULTIES
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Command
from app.rules.effects import has
from app.rules.proposal import Choice, Input, Presentation, Proposal, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "aqua-somnia.archetypes"


def archetype_proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one) or has(campaign, one.id, Condition.FRENZY):
        return
    if Turn.of(campaign, one.id):
        yield from _in_a_fight(campaign, one)
    yield from _at_any_time(campaign, one)
    yield from for_a_summoner(campaign, one)
    yield from for_fetishes(campaign, one)
    if one.is_hero and not (one.master or campaign.fight):
        yield from map(on_the_tile, for_a_hero(campaign, one))


def _in_a_fight(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for condition, stance in STANCES.items():
        taken = has(campaign, one.id, condition)
        if not is_a(campaign, one, stance.archetype) or (taken and stance.final):
            continue
        command = TakeStance.model_validate({"character": one.id, "stance": condition.value})
        if stance.final:
            hint = Text("aqua-somnia.hint.stance")
            yield replace(
                form(command, stance.rule, narration.STANCE_ICONS[condition]),
                label=condition.label,
                hint=hint,
            )
        else:
            label = (
                Text("aqua-somnia.do.drop", stance=condition.label) if taken else condition.label
            )
            yield Proposal(
                command.but(drop=taken), label, stance.rule, narration.STANCE_ICONS[condition]
            )
    if is_a(campaign, one, Archetype.BERSERKER) and not has(campaign, one.id, Condition.FRENZY):
        yield form(Frenzy(character=one.id), "aqua-somnia.berserker", "flame")
    if is_a(campaign, one, Archetype.MONK) and not has(campaign, one.id, Condition.DEFENCELESS):
        fighting = (ally for ally in allies_of(campaign, one) if campaign.is_fighting(ally.id))
        if allies := [ally for ally in fighting if not is_down(campaign, ally)]:
            lend = LendDie(character=one.id, target=allies[0].id)
            yield form(lend, "aqua-somnia.monk", "ring", FIELDS.one_of("target", people(allies)))


def _at_any_time(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_a(campaign, one, Archetype.EXPERT) and not tile_of(one).archetype:
        # An Expert's kit cannot write 3 PV and a second violet on the tile by itself.
        become = TakeArchetype(character=one.id, archetype=Archetype.EXPERT)
        yield Proposal(become, Text("aqua-somnia.do.become-expert"), RULE, "scroll")
    if is_a(campaign, one, Archetype.CHANGE_FORME):
        yield from _shifting(campaign, one)
    if is_a(campaign, one, Archetype.SYMBIOTE):
        yield from _hosts(campaign, one)
    if ways := _ways(campaign, one):
        first = GivePv(character=one.id, target=ways[0].target.id, gift=ways[0].gift)
        yield _giving(campaign, first)
    if boons := _boons(campaign, one):
        yield _praying(campaign, Pray(character=one.id, boon=boons[0]))


def _shifting(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    shift = ChangeForm(character=one.id)
    if has(campaign, one.id, Condition.SECOND_FORM):
        yield Proposal(shift, Text("aqua-somnia.do.shift-back"), RULE, "user")
        yield form(KeepControl(character=one.id), RULE, "flame")
    else:
        yield form(shift, RULE, "wolf")


def _hosts(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if host := host_of(campaign, one):
        label = Text("aqua-somnia.do.leave-host", name=host.named)
        yield Proposal(LeaveHost(character=one.id), label, RULE, "eye")
    elif others := [other for other in campaign.company_of(one) if not is_down(campaign, other)]:
        inputs = (
            FIELDS.one_of("target", people(others)),
            worded_field("force", "force", Widget.SWITCH),
        )
        enter = EnterHost(character=one.id, target=others[0].id)
        yield form(enter, RULE, "eye", *inputs)


def _ways(campaign: Campaign, one: Character) -> list[PvUse]:
    return [way for way in pv_uses(campaign, one) if is_of_use(campaign, way)]


def _giving(campaign: Campaign, command: Command) -> Proposal:
    """Whom it can go to follows from what is given."""
    assert isinstance(command, GivePv)
    ways = _ways(campaign, campaign.characters[command.character])
    fitting = [way for way in ways if way.gift == command.gift] or ways
    way = next((each for each in fitting if each.target.id == command.target), fitting[0])
    kinds = dict.fromkeys(each.gift for each in ways)
    choices = [Choice(gift, Text(f"aqua-somnia.gift.{gift}")) for gift in kinds]
    inputs = (
        *([worded_field("gift", "gift", Widget.ONE_OF, choices)] if len(kinds) > 1 else ()),
        FIELDS.one_of("target", people({each.target.id: each.target for each in fitting}.values())),
        worded_field("amount", "pv-given", Widget.NUMBER),
    )
    proposal = form(command.but(target=way.target.id, gift=way.gift), way.rule, "drop", *inputs)
    hint = Text(f"aqua-somnia.hint.give-pv.{way.gift}")
    return replace(proposal, hint=hint, refit=partial(_giving, campaign))


def _boons(campaign: Campaign, one: Character) -> list[Boon]:
    """The most urgent first."""
    trait = trait_of(campaign, one, Archetype.PRIEST)
    if trait is None:
        return []
    apt: dict[Boon, object] = {
        "raising": fallen_allies(campaign, one),
        "healing": wounded(campaign, one),
        "miracle": trait.colour is Colour.VIOLET,
    }
    return [boon for boon in apt if apt[boon]]


_HOW_HARD = FIELDS.one_of(
    "difficulty", (Choice("", Text("aqua-somnia.difficulty.usual")), *DIFFICULTIES)
)


def _praying(campaign: Campaign, command: Command) -> Proposal:
    assert isinstance(command, Pray)
    one = campaign.characters[command.character]
    boons = (Choice(boon, Text(f"aqua-somnia.boon.{boon}")) for boon in _boons(campaign, one))
    inputs: list[Input] = [
        replace(worded_field("boon", "boon", Widget.ONE_OF, boons), presentation=Presentation.SCALE)
    ]
    targets = {
        "raising": fallen_allies(campaign, one),
        "miracle": [one, *campaign.company_of(one)],
    }.get(command.boon)
    if targets:
        known = command.target in (each.id for each in targets)
        command = command if known else command.but(target=targets[0].id)
        inputs.append(FIELDS.one_of("target", people(targets)))
    if command.boon == "miracle":
        inputs.append(worded_field("what", "wish", Widget.TEXT))
    proposal = form(
        command, "aqua-somnia.priest", "sun", *inputs, *fetish_input(campaign, one), _HOW_HARD
    )
    hint = Text(f"aqua-somnia.hint.pray.{command.boon}")
    return replace(proposal, hint=hint, refit=partial(_praying, campaign))
