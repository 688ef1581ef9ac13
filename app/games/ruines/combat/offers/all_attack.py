"""The GM's form for all the adversaries at once."""

from collections.abc import Iterable, Iterator
from itertools import islice

from app.games.ruines.character.condition import is_down
from app.games.ruines.combat.all_attack import AllAttack
from app.games.ruines.combat.zones.engagement import targets_of
from app.games.ruines.turn import Turn
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def all_attack_form(campaign: Campaign) -> Iterator[Proposal]:
    return _form(campaign, _ready_adversaries(campaign))


def all_attack_button(campaign: Campaign) -> Iterator[Proposal]:
    """The form has a line for each pair of enemies. One attacker tells whether it is open."""
    in_sight = (one for one in _ready_adversaries(campaign) if not one.hidden)
    return _form(campaign, islice(in_sight, 1))


def _form(campaign: Campaign, adversaries: Iterable[Character]) -> Iterator[Proposal]:
    attacks, inputs = {}, []
    for adversary in adversaries:
        if targets := targets_of(campaign, adversary):
            attacks[adversary.id] = "" if adversary.hidden else targets[0].id
            choices = (*people(targets), Choice("", Text("ruines.input.nobody")))
            label = Text("plain", text=adversary.named)
            inputs.append(Input(f"attacks.{adversary.id}", label, Widget.ONE_OF, choices))
    if attacks:
        label, rule = Text("ruines.do.onslaught"), "ruines.turn"
        yield Proposal(
            AllAttack(attacks=attacks), label, rule, "cross", Rank.MAIN, inputs=tuple(inputs)
        )


def _ready_adversaries(campaign: Campaign) -> list[Character]:
    turns = ((one, Turn.of(campaign, one.id)) for one in campaign.fighters if not one.is_hero)
    return [one for one, turn in turns if turn and turn.actions and not is_down(campaign, one)]
