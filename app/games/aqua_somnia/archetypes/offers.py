"""The buttons that an archetype adds. Those of creatures and fetishes are in `keeping`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.aqua_somnia.abilities import has, host_of, is_a, trait_of
from app.games.aqua_somnia.archetypes import fury, gifts, prayers, symbiotes
from app.games.aqua_somnia.archetypes.guarding import MONK
from app.games.aqua_somnia.archetypes.miracles import PRIEST
from app.games.aqua_somnia.archetypes.presets import TakeArchetype
from app.games.aqua_somnia.archetypes.stances import STANCES, LendDie, TakeStance
from app.games.aqua_somnia.asking import allies_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.inputs import asked, fetish_input, form, one_of, people
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import DIFFICULTIES
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Presentation, Proposal, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def in_a_fight(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for condition, stance in STANCES.items():
        taken = has(campaign, one.id, condition)
        if not is_a(campaign, one, stance.archetype) or (taken and stance.final):
            continue
        command = TakeStance.model_validate({"character": one.id, "stance": condition.value})
        if stance.final:
            hint = Text("aqua-somnia.hint.stance")
            yield replace(form(command, stance.rule, stance.icon), label=condition.label, hint=hint)
        else:
            label = (
                Text("aqua-somnia.do.drop", stance=condition.label) if taken else condition.label
            )
            yield Proposal(command.but(drop=taken), label, stance.rule, stance.icon)
    if is_a(campaign, one, Archetype.BERSERKER) and not has(campaign, one.id, Condition.FRENZY):
        yield form(fury.Frenzy(character=one.id), fury.BERSERKER, "flame")
    if is_a(campaign, one, Archetype.MONK) and not has(campaign, one.id, Condition.DEFENCELESS):
        fighting = (ally for ally in allies_of(campaign, one) if campaign.is_fighting(ally.id))
        if allies := [ally for ally in fighting if not is_down(campaign, ally)]:
            lend = LendDie(character=one.id, target=allies[0].id)
            yield form(lend, MONK, "ring", one_of("target", people(allies)))


def at_any_time(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_a(campaign, one, Archetype.EXPERT) and not tile_of(one).archetype:
        # An Expert's kit cannot write 3 PV and a second violet on the tile by itself.
        become = TakeArchetype(character=one.id, archetype=Archetype.EXPERT)
        yield Proposal(become, Text("aqua-somnia.do.become-expert"), gifts.RULE, "scroll")
    if is_a(campaign, one, Archetype.CHANGE_FORME):
        yield from _shifting(campaign, one)
    if is_a(campaign, one, Archetype.SYMBIOTE):
        yield from _hosts(campaign, one)
    if ways := _ways(campaign, one):
        first = gifts.GivePv(character=one.id, target=ways[0].target.id, gift=ways[0].gift)
        yield _giving(campaign, first)
    if boons := _boons(campaign, one):
        yield _praying(campaign, prayers.Pray(character=one.id, boon=boons[0]))


def _shifting(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    shift = fury.Shift(character=one.id)
    if has(campaign, one.id, Condition.SECOND_FORM):
        yield Proposal(shift, Text("aqua-somnia.do.shift-back"), fury.SHIFTER, "user")
        yield form(fury.KeepControl(character=one.id), fury.SHIFTER, "flame")
    else:
        yield form(shift, fury.SHIFTER, "wolf")


def _hosts(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if host := host_of(campaign, one):
        label = Text("aqua-somnia.do.leave-host", name=host.named)
        yield Proposal(symbiotes.LeaveHost(character=one.id), label, symbiotes.RULE, "eye")
    elif others := [other for other in campaign.company_of(one) if not is_down(campaign, other)]:
        inputs = (one_of("target", people(others)), asked("force", "force", Widget.SWITCH))
        enter = symbiotes.EnterHost(character=one.id, target=others[0].id)
        yield form(enter, symbiotes.RULE, "eye", *inputs)


def _ways(campaign: Campaign, one: Character) -> list[gifts.Way]:
    return [way for way in gifts.ways_to_give(campaign, one) if gifts.is_of_use(campaign, way)]


def _giving(campaign: Campaign, command: Command) -> Proposal:
    """Whom it can go to follows from what is given."""
    assert isinstance(command, gifts.GivePv)
    ways = _ways(campaign, campaign.characters[command.character])
    fitting = [way for way in ways if way.gift == command.gift] or ways
    way = next((each for each in fitting if each.target.id == command.target), fitting[0])
    kinds = dict.fromkeys(each.gift for each in ways)
    choices = [Choice(gift, Text(f"aqua-somnia.gift.{gift}")) for gift in kinds]
    inputs = (
        *([asked("gift", "gift", Widget.ONE_OF, choices)] if len(kinds) > 1 else ()),
        one_of("target", people({each.target.id: each.target for each in fitting}.values())),
        asked("amount", "pv-given", Widget.NUMBER),
    )
    proposal = form(command.but(target=way.target.id, gift=way.gift), way.rule, "drop", *inputs)
    hint = Text(f"aqua-somnia.hint.give-pv.{way.gift}")
    return replace(proposal, hint=hint, refit=partial(_giving, campaign))


def _boons(campaign: Campaign, one: Character) -> list[prayers.Boon]:
    """The most urgent first."""
    trait = trait_of(campaign, one, Archetype.PRIEST)
    if trait is None:
        return []
    apt: dict[prayers.Boon, object] = {
        "raising": prayers.fallen(campaign, one),
        "healing": prayers.wounded(campaign, one),
        "miracle": trait.colour is Colour.VIOLET,
    }
    return [boon for boon in apt if apt[boon]]


_HOW_HARD = one_of("difficulty", (Choice("", Text("aqua-somnia.difficulty.usual")), *DIFFICULTIES))


def _praying(campaign: Campaign, command: Command) -> Proposal:
    assert isinstance(command, prayers.Pray)
    one = campaign.characters[command.character]
    boons = (Choice(boon, Text(f"aqua-somnia.boon.{boon}")) for boon in _boons(campaign, one))
    inputs: list[Input] = [
        replace(asked("boon", "boon", Widget.ONE_OF, boons), presentation=Presentation.SCALE)
    ]
    targets = {
        "raising": prayers.fallen(campaign, one),
        "miracle": [one, *campaign.company_of(one)],
    }.get(command.boon)
    if targets:
        known = command.target in (each.id for each in targets)
        command = command if known else command.but(target=targets[0].id)
        inputs.append(one_of("target", people(targets)))
    if command.boon == "miracle":
        inputs.append(asked("what", "wish", Widget.TEXT))
    proposal = form(command, PRIEST, "sun", *inputs, *fetish_input(campaign, one), _HOW_HARD)
    hint = Text(f"aqua-somnia.hint.pray.{command.boon}")
    return replace(proposal, hint=hint, refit=partial(_praying, campaign))
