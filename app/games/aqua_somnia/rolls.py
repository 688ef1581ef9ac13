"""The part of the game that is about dice, and the buttons that roll them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.games.aqua_somnia.abilities import GENERAL, UNTRAINED, abilities_of, weakness_in_play
from app.games.aqua_somnia.actions import Act, Chaos, FaceWeakness, Oppose
from app.games.aqua_somnia.bonus_dice import set_lasting_dice_apart
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.inputs import (
    DIFFICULTY,
    ability_input,
    fetish_input,
    field,
    one_of,
    people,
)
from app.games.aqua_somnia.tile import HeroTile, tile_of
from app.games.aqua_somnia.turn import turn_of
from app.rules.book.chapter import Chapter
from app.rules.command import Command
from app.rules.game import Rule
from app.rules.proposal import Choice, Input, Presentation, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    action, inputs = Act(character="", free=True), (field("what", Widget.TEXT), DIFFICULTY)
    yield Proposal(action, Text("aqua-somnia.do.action"), action.type, "die", inputs=inputs)
    face = FaceWeakness(character="")
    yield Proposal(face, Text("aqua-somnia.do.weakness"), face.type, "flame")


def roller_options(campaign: Campaign, one: Character, roll: str) -> tuple[Input, ...]:
    if roll != Act.type:
        return ()
    abilities = (Choice(each.id, each.label) for each in abilities_of(campaign, one).values())
    using = replace(one_of("using", abilities), presentation=Presentation.BUTTONS)
    return (using, *fetish_input(campaign, one))


def _actions(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Traits in large and the rest in small, unless a fight or the GM's call needs the room."""
    inputs, abilities = (DIFFICULTY, *fetish_input(campaign, one)), abilities_of(campaign, one)
    turn, tile, what = turn_of(campaign, one.id), tile_of(one), field("what", Widget.TEXT)
    if turn or any(call.character == one.id for call in campaign.calls.values()):
        spent = turn is not None and not turn.actions
        act = Act(character=one.id, using=next(iter(abilities)), free=spent)
        free = (field("free", Widget.SWITCH),) if turn else ()
        inputs = (what, ability_input(campaign, one), *inputs, *free)
        yield Proposal(
            act, Text("aqua-somnia.do.action"), act.type, "die", Rank.FORM, inputs=inputs
        )
        return
    for place, ability in enumerate(abilities.values()):
        act, label = Act(character=one.id, using=ability.id), Text("plain", text=ability.label)
        rank = Rank.QUICK if place and ability in (GENERAL, UNTRAINED) else Rank.MAIN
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
    if command.against not in abilities_of(campaign, target):
        command = command.but(against="general")
    inputs = (
        ability_input(campaign, one),
        one_of("target", people(others)),
        ability_input(campaign, target, "against"),
        *fetish_input(campaign, one),
        *([field("free", Widget.SWITCH)] if turn_of(campaign, one.id) else ()),
    )
    label, refit = Text("aqua-somnia.do.opposed"), partial(_opposed, campaign)
    return Proposal(command, label, command.type, "die", Rank.FORM, inputs=inputs, refit=refit)


class Rolls(Chapter):
    commands = (Act, Oppose, FaceWeakness, Chaos)
    title = Text("aqua-somnia.section.rolls")
    rules = (
        Rule("aqua-somnia.dice", has_ruling=True),
        Rule("aqua-somnia.chaos"),
        Rule("aqua-somnia.action"),
        Rule("aqua-somnia.opposed", has_ruling=True),
        Rule("aqua-somnia.weakness", has_ruling=True),
        Rule("aqua-somnia.reroll", has_ruling=True),
    )

    callable_rolls = staticmethod(callable_rolls)
    roller_options = staticmethod(roller_options)
    after_step = staticmethod(set_lasting_dice_apart)

    def proposals(self, campaign: Campaign, one: Character) -> Iterator[Proposal]:
        """An adversary rolls only when it is opposed, or fights."""
        if is_down(campaign, one):
            return
        if one.is_hero:
            yield from _actions(campaign, one)
        if others := campaign.company_of(one):
            using = next(iter(abilities_of(campaign, one)))
            yield _opposed(campaign, Oppose(character=one.id, target=others[0].id, using=using))
        if one.is_hero and weakness_in_play(campaign, one):
            face = FaceWeakness(character=one.id)
            yield Proposal(face, Text("aqua-somnia.do.weakness"), face.type, "die", Rank.FORM)

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        pick = (field("pick", Widget.SWITCH),)
        yield Proposal(
            Chaos(), Text("aqua-somnia.do.chaos"), Chaos.type, "die", Rank.FORM, inputs=pick
        )
