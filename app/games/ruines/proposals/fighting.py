"""The attacks open to a fighter, and to the GM for all the adversaries at once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from app.games.ruines import manoeuvres as do
from app.games.ruines.attacks import Assault, Shot
from app.games.ruines.drawing import suitable_weapons, takes_a_manoeuvre
from app.games.ruines.gear import weapons_of
from app.games.ruines.ground import distance
from app.games.ruines.numbers import numbers_of
from app.games.ruines.onslaught import Onslaught, ready_adversaries, targets_of
from app.games.ruines.proposals.inputs import (
    FACES,
    minor,
    people,
    twists,
)
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.telling import sentences
from app.games.ruines.ties import ally_in_the_way, engagers_of, engages
from app.games.ruines.turn import turn_of
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def attacks(campaign: Campaign, one: Character, target: Character) -> Iterator[Proposal]:
    numbers = numbers_of(campaign)
    assault, shot = attack(campaign, one, target, Assault), attack(campaign, one, target, Shot)
    weapons = weapons_of(campaign, one)
    armed = any(weapon.ranged for weapon in weapons)
    far = distance(campaign, one.id, target.id) > 0
    shooting = armed and (far or (weapons[0].loaded and not engagers_of(campaign, one.id)))
    best, other = (shot, assault) if shooting else (assault, shot)
    aimed = Text("ruines.hint.weak-spot", roll=numbers.weak_spot, n=numbers.weak_spot_damage)
    yield best
    yield replace(
        best,
        command=best.command.but(weak_spot=True, prediction=()),
        label=Text("ruines.do.weak-spot"),
        rule="ruines.weak-spot",
        icon="aim",
        hint=_with_stray(campaign, one, target, aimed) if shooting else aimed,
        inputs=tuple(input for input in best.inputs if input.name != "prediction"),
    )
    if armed:
        yield other
    if not far and not engages(campaign, one.id, target.id):
        engage = do.Engage(character=one.id, target=target.id)
        yield replace(minor(engage, "engage", "cross", target=target.named), target=target.id)


def is_out_of_reach(campaign: Campaign, one: Character, target: Character) -> bool:
    can_fire = any(weapon.loaded for weapon in weapons_of(campaign, one))
    return not can_fire and distance(campaign, one.id, target.id) > 0


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    return _onslaught(campaign, ready_adversaries(campaign))


def gm_button(campaign: Campaign) -> Iterator[Proposal]:
    """The form has a line for each pair of enemies. One attacker tells whether it is open."""
    in_sight = (one for one in ready_adversaries(campaign) if not one.hidden)
    return _onslaught(campaign, islice(in_sight, 1))


def _onslaught(campaign: Campaign, adversaries: Iterable[Character]) -> Iterator[Proposal]:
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
            Onslaught(attacks=attacks), label, rule, "cross", Rank.MAIN, inputs=tuple(inputs)
        )


def attack(
    campaign: Campaign, one: Character, target: Character, kind: type[Assault | Shot]
) -> Proposal:
    sheet, turn = sheet_of(one), turn_of(campaign, one.id)
    weapons = suitable_weapons(campaign, one, kind.ranged)
    most = sheet.faces(Skill.TIR if kind.ranged else Skill.COMBAT)
    swapping = bool(weapons) and takes_a_manoeuvre(campaign, one, weapons[0])
    can_predict = turn is not None and turn.manoeuvres > swapping
    # An adversary seldom predicts, so its faces wait among the options, none of them ticked.
    widget, faces = (Widget.FACES, sheet.prediction) if one.is_hero else (Widget.SOME_OF, ())
    prediction = Input("prediction", Text("ruines.input.prediction"), widget, FACES, most)
    inputs = [prediction] if can_predict else []
    if len(weapons) > 1:
        choices = tuple(Choice(weapon.id, weapon.name) for weapon in weapons)
        label = Text("ruines.input.missile" if kind.ranged else "ruines.input.weapon")
        inputs.append(Input("weapon", label, Widget.ONE_OF, choices))
    command = kind(
        character=one.id,
        target=target.id,
        weapon=weapons[0].id if weapons else "",
        prediction=faces[:most] if can_predict else (),
    )
    name, icon = ("shot", "bow") if kind.ranged else ("assault", "cross")
    hint = Text("ruines.hint.swap", weapon=weapons[0].name) if swapping else None
    hint = _with_stray(campaign, one, target, hint) if kind.ranged else hint
    label = Text(f"ruines.do.{name}")
    return Proposal(
        command, label, kind.type, icon, Rank.MAIN, hint, target.id, (*inputs, *twists(one))
    )


def _with_stray(
    campaign: Campaign, shooter: Character, target: Character, hint: Text | None
) -> Text | None:
    ally = ally_in_the_way(campaign, shooter, target.id)
    stray = Text("ruines.warning.stray", name=ally.named) if ally else None
    return sentences(stray, hint)
