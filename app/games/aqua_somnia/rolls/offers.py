"""The buttons that roll an action, an opposition, a weakness or the chaos die."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.traits import (
    GENERAL,
    UNTRAINED,
    best_trait,
    main_weakness,
    rollable_traits,
)
from app.games.aqua_somnia.rolls.action import Act
from app.games.aqua_somnia.rolls.chaos import Chaos
from app.games.aqua_somnia.rolls.forms import DIFFICULTY, FIELDS, fetish_input, trait_input
from app.games.aqua_somnia.rolls.opposed import Oppose
from app.games.aqua_somnia.rolls.weakness import FaceWeakness
from app.games.aqua_somnia.sheet import HeroTile, tile_of
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Presentation, Proposal, Rank, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """An adversary rolls only when it is opposed, or fights."""
    if is_down(campaign, one):
        return
    if one.is_hero:
        yield from _actions(campaign, one)
    if others := campaign.company_of(one):
        using = best_trait(campaign, one).id
        yield _opposed(campaign, Oppose(character=one.id, target=others[0].id, using=using))
    if one.is_hero and main_weakness(campaign, one):
        face = FaceWeakness(character=one.id)
        yield Proposal(face, Text("aqua-somnia.do.weakness"), face.type, "die", Rank.FORM)


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    pick = (FIELDS.switch("pick"),)
    yield Proposal(Chaos(), Text("aqua-somnia.do.chaos"), Chaos.type, "die", Rank.FORM, inputs=pick)


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    action, inputs = Act(character="", free=True), (FIELDS.text("what"), DIFFICULTY)
    yield Proposal(action, Text("aqua-somnia.do.action"), action.type, "die", inputs=inputs)
    face = FaceWeakness(character="")
    yield Proposal(face, Text("aqua-somnia.do.weakness"), face.type, "flame")


def roller_options(campaign: Campaign, one: Character, roll: str) -> tuple[Input, ...]:
    if roll != Act.type:
        return ()
    rollable = (Choice(each.id, each.label) for each in rollable_traits(campaign, one).values())
    using = replace(FIELDS.one_of("using", rollable), presentation=Presentation.BUTTONS)
    return (using, *fetish_input(campaign, one))


def _actions(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Traits in large and the rest in small, unless a fight or the GM's call needs the room."""
    inputs, rollable = (DIFFICULTY, *fetish_input(campaign, one)), rollable_traits(campaign, one)
    turn, tile, what = Turn.of(campaign, one.id), tile_of(one), FIELDS.text("what")
    if turn or any(call.character == one.id for call in campaign.calls.values()):
        spent = turn is not None and not turn.actions
        act = Act(character=one.id, using=next(iter(rollable)), free=spent)
        free = (FIELDS.switch("free"),) if turn else ()
        inputs = (what, trait_input(campaign, one), *inputs, *free)
        yield Proposal(
            act, Text("aqua-somnia.do.action"), act.type, "die", Rank.FORM, inputs=inputs
        )
        return
    for place, trait in enumerate(rollable.values()):
        act, label = Act(character=one.id, using=trait.id), Text("plain", text=trait.label)
        rank = Rank.QUICK if place and trait in (GENERAL, UNTRAINED) else Rank.MAIN
        yield Proposal(act, label, act.type, "die", rank, inputs=(*inputs, what))
    for skill in tile.skills if isinstance(tile, HeroTile) else ():
        act, label = Act(character=one.id, what=skill), Text("plain", text=skill)
        yield Proposal(act, label, act.type, "die", Rank.QUICK, inputs=inputs)


def _opposed(campaign: Campaign, command: Command) -> Proposal:
    """The traits to resist with are those of whoever is chosen."""
    assert isinstance(command, Oppose)
    one = campaign.characters[command.character]
    others = campaign.company_of(one)
    target = next((other for other in others if other.id == command.target), others[0])
    if command.against not in rollable_traits(campaign, target):
        command = command.but(against="general")
    inputs = (
        trait_input(campaign, one),
        FIELDS.one_of("target", people(others)),
        trait_input(campaign, target, "against"),
        *fetish_input(campaign, one),
        *([FIELDS.switch("free")] if Turn.of(campaign, one.id) else ()),
    )
    label, refit = Text("aqua-somnia.do.opposed"), partial(_opposed, campaign)
    return Proposal(command, label, command.type, "die", Rank.FORM, inputs=inputs, refit=refit)
