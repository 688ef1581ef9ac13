"""What a fighter can do in each phase of the round."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche import magic, moves, rounds
from app.games.escarmouche.attacks import Attack, attack_of, defence_of, ranked_weapons
from app.games.escarmouche.gear import HANDS, Gear, Weapon, carried, traits_of
from app.games.escarmouche.ground import clutter_around, in_metres, metres_between
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.order import Hold
from app.games.escarmouche.proposals.inputs import field, label_of
from app.games.escarmouche.rounds import Phase, Technique, is_at, technique_of
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.techniques import ICONS, BackToBack, Charge, Renounce, TakeCover
from app.rules.command import Command
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

MOST_WEAPONS = 3
TWISTS = (field("modifier"), field("target_modifier"))


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_at(campaign, Phase.DECLARE):
        yield from () if sheet_of(one).is_vehicle else _techniques(campaign, one)
    elif is_at(campaign, Phase.MOVE):
        yield from _approaches(campaign, one)
    else:
        for target in moves.targets_of(campaign, one):
            yield from _blows(campaign, one, target)
        hint = Text("escarmouche.hint.hold", n=moves.pace_of(campaign, one))
        yield _main(Hold(character=one.id), rounds.RULE, "boot", hint)


def _main(command: Command, rule: str, icon: str, hint: Text) -> Proposal:
    return Proposal(command, label_of(command), rule, icon, Rank.MAIN, hint)


def _techniques(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    dice, bonus = clutter_around(campaign, one.id), numbers_of(campaign).back_to_back
    cover = "escarmouche.hint.take-cover" if dice else "escarmouche.hint.take-cover.ask"
    ways = {
        Technique.CHARGE: (Charge, Text("escarmouche.hint.charge")),
        Technique.COVER: (TakeCover, Text(cover, n=dice or 0)),
        Technique.BACK_TO_BACK: (BackToBack, Text("escarmouche.hint.back-to-back", n=bonus)),
    }
    declared = technique_of(campaign, one.id)
    if declared:
        hint = Text("escarmouche.hint.renounce", technique=Text(f"escarmouche.do.{declared}"))
        renounce = _main(Renounce(character=one.id), rounds.RULE, "undo", hint)
    for technique, (deed, hint) in ways.items():
        own = _main(deed(character=one.id), technique.rule, ICONS[technique], hint)
        yield renounce if technique is declared else own


def _approaches(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for target in moves.targets_of(campaign, one):
        if (gap := metres_between(campaign, one.id, target.id)) is not None:
            move = moves.Move(character=one.id, target=target.id)
            hint = Text("escarmouche.hint.move", gap=in_metres(gap))
            yield replace(_main(move, moves.RULE, "boot", hint), target=target.id)


def _blows(campaign: Campaign, one: Character, target: Character) -> list[Proposal]:
    """What reaches comes first. Bare hands are left out when something better does."""
    gap, weapons = (
        metres_between(campaign, one.id, target.id),
        ranked_weapons(campaign, one, target),
    )
    weapons = [each for each in weapons if each.id != HANDS or each is weapons[0]][:MOST_WEAPONS]
    near = [_attack(campaign, one, target, each) for each in weapons if each.reaches(gap)]
    far = [_attack(campaign, one, target, each) for each in weapons if not each.reaches(gap)]
    spells = list(_spells(campaign, one, target))
    if magic.disturbance(campaign, one):
        return [*near, *far, *spells]
    return [*near, *spells, *far]


def _attack(campaign: Campaign, one: Character, target: Character, weapon: Weapon) -> Proposal:
    sides, gap = numbers_of(campaign).die, metres_between(campaign, one.id, target.id)
    hint = Text(
        "escarmouche.hint.attack",
        attack=attack_of(campaign, one, weapon).formula(sides),
        defence="?" if target.veiled else defence_of(campaign, target).formula(sides),
    )
    if gap is not None:
        hint = Text("escarmouche.hint.at", what=hint, gap=in_metres(gap))
    shoots = weapon.farthest > numbers_of(campaign).melee_reach
    icon = "grip" if weapon.id == HANDS else "bow" if shoots else "cross"
    command = Attack(character=one.id, target=target.id, weapon=weapon.id)
    label = Text("plain", text=weapon.name)
    return Proposal(command, label, weapon.rule, icon, Rank.MAIN, hint, target.id, TWISTS)


def _spells(campaign: Campaign, one: Character, target: Character) -> Iterator[Proposal]:
    for card, design in carried(campaign, one, Gear.SPELL):
        level = traits_of(design).level
        if magic.is_harmful(design) and sheet_of(one).magic(level):
            command = magic.Cast(character=one.id, card=card.id, target=target.id)
            hint = Text("escarmouche.spell.price", level=level.label, n=level.cost)
            label = Text("plain", text=design.name)
            yield Proposal(command, label, magic.RULE, "wand", Rank.MAIN, hint, target.id)
