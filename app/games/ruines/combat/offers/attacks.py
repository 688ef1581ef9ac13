"""The attacks open to a fighter."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.character.weapons import weapons_of
from app.games.ruines.combat.assault import Assault
from app.games.ruines.combat.attacking.command import AttackCommand
from app.games.ruines.combat.feats.prediction import prediction_level
from app.games.ruines.combat.manoeuvres.swap_weapon import takes_a_manoeuvre
from app.games.ruines.combat.offers.buttons import small_button
from app.games.ruines.combat.shooting.friendly_fire import ally_in_the_way
from app.games.ruines.combat.shot import Shot
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.combat.zones.engagement import Engage, engagers_of, engages
from app.games.ruines.labels import sentences
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.offers import FACES, roll_options
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

WEAPON, MISSILE = Text("ruines.input.weapon"), Text("ruines.input.missile")


def attack_proposals(campaign: Campaign, one: Character, target: Character) -> Iterator[Proposal]:
    numbers = numbers_of(campaign)
    assault, shot = assault_proposal(campaign, one, target), shot_proposal(campaign, one, target)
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
        engage = Engage(character=one.id, target=target.id)
        yield replace(
            small_button(engage, "engage", "cross", target=target.named), target=target.id
        )


def is_out_of_reach(campaign: Campaign, one: Character, target: Character) -> bool:
    can_fire = any(weapon.loaded for weapon in weapons_of(campaign, one))
    return not can_fire and distance(campaign, one.id, target.id) > 0


def assault_proposal(campaign: Campaign, one: Character, target: Character) -> Proposal:
    command, inputs, hint = _form(campaign, one, target, Assault, Skill.COMBAT, WEAPON)
    label = Text("ruines.do.assault")
    return Proposal(command, label, command.type, "cross", Rank.MAIN, hint, target.id, inputs)


def shot_proposal(campaign: Campaign, one: Character, target: Character) -> Proposal:
    command, inputs, hint = _form(campaign, one, target, Shot, Skill.TIR, MISSILE)
    label, hint = Text("ruines.do.shot"), _with_stray(campaign, one, target, hint)
    return Proposal(command, label, command.type, "bow", Rank.MAIN, hint, target.id, inputs)


def _form(
    campaign: Campaign,
    one: Character,
    target: Character,
    kind: type[AttackCommand],
    skill: Skill,
    weapon_label: Text,
) -> tuple[AttackCommand, tuple[Input, ...], Text | None]:
    """The command with its defaults, the fields that can change them, and a warning of a swap."""
    turn, weapons = Turn.of(campaign, one.id), kind.usable_weapons(campaign, one)
    most = prediction_level(one, skill)
    swapping = bool(weapons) and takes_a_manoeuvre(campaign, one, weapons[0])
    can_predict = turn is not None and turn.manoeuvres > (1 if swapping else 0)
    # An adversary seldom predicts, so its faces wait among the options, none of them ticked.
    widget, faces = (
        (Widget.FACES, sheet_of(one).prediction) if one.is_hero else (Widget.SOME_OF, ())
    )
    inputs = []
    if can_predict:
        inputs.append(Input("prediction", Text("ruines.input.prediction"), widget, FACES, most))
    if len(weapons) > 1:
        choices = tuple(Choice(weapon.id, weapon.name) for weapon in weapons)
        inputs.append(Input("weapon", weapon_label, Widget.ONE_OF, choices))
    command = kind(
        character=one.id,
        target=target.id,
        weapon=weapons[0].id if weapons else "",
        prediction=faces[:most] if can_predict else (),
    )
    hint = Text("ruines.hint.swap", weapon=weapons[0].name) if swapping else None
    return command, (*inputs, *roll_options(one)), hint


def _with_stray(
    campaign: Campaign, shooter: Character, target: Character, hint: Text | None
) -> Text | None:
    ally = ally_in_the_way(campaign, shooter, target.id)
    stray = Text("ruines.warning.stray", name=ally.named) if ally else None
    return sentences(stray, hint)
