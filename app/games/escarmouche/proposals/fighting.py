"""What a fighter can do in each phase of the round."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche import magic, moves, rounds
from app.games.escarmouche.attacks import Attack, attack_of, defence_of, ranked_weapons
from app.games.escarmouche.enemies import standoff
from app.games.escarmouche.gear import HANDS, Gear, Weapon, carried, traits_of
from app.games.escarmouche.ground import in_metres, metres_between
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.order import Hold
from app.games.escarmouche.proposals import declaring
from app.games.escarmouche.proposals.inputs import field, main
from app.games.escarmouche.rounds import Phase, Technique, is_at, technique_of
from app.games.escarmouche.sheet import sheet_of
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

MOST_WEAPONS = 3
TWISTS = (field("modifier"), field("target_modifier"))


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_at(campaign, Phase.DECLARE):
        yield from () if sheet_of(one).is_vehicle else declaring.proposals(campaign, one)
    elif is_at(campaign, Phase.MOVE):
        yield from _approaches(campaign, one)
    else:
        blows = [
            b for target in moves.targets_of(campaign, one) for b in _blows(campaign, one, target)
        ]
        yield from (blow for blow, is_likely in blows if is_likely)
        yield _hold(campaign, one)
        yield from (blow for blow, is_likely in blows if not is_likely)


def _hold(campaign: Campaign, one: Character) -> Proposal:
    pace = moves.pace_of(campaign, one)
    hold = main(Hold(character=one.id), rounds.RULE, "boot", Text("escarmouche.hint.hold", n=pace))
    return hold if pace else replace(hold, label=Text("escarmouche.do.wait"), hint=None)


def _approaches(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for target in moves.targets_of(campaign, one):
        if (gap := metres_between(campaign, one.id, target.id)) is not None:
            move = moves.Move(character=one.id, target=target.id)
            least = standoff(one)
            key = "escarmouche.hint.move" + (".standoff" if least else "")
            hint = Text(key, gap=in_metres(gap), n=least)
            label = Text("escarmouche.do.back-away" if gap < least else "escarmouche.do.move")
            yield Proposal(move, label, moves.RULE, "boot", Rank.MAIN, hint, target.id)


def _blows(
    campaign: Campaign, one: Character, target: Character
) -> Iterator[tuple[Proposal, bool]]:
    """Each with whether it looks possible. Bare hands are left out when something better is."""
    gap, ranked = metres_between(campaign, one.id, target.id), ranked_weapons(campaign, one, target)
    exposed = technique_of(campaign, one.id) is not Technique.COVER
    for weapon in [each for each in ranked if each.id != HANDS or each is ranked[0]][:MOST_WEAPONS]:
        yield _attack(campaign, one, target, weapon), exposed and weapon.reaches(gap)
    for card, design in carried(campaign, one, Gear.SPELL):
        level = traits_of(design).level
        if magic.is_harmful(design) and sheet_of(one).magic(level):
            cast = magic.Cast(character=one.id, card=card.id, target=target.id)
            hint = Text("escarmouche.spell.price", level=level.label, n=level.cost)
            label = Text("plain", text=design.name)
            spell = Proposal(cast, label, magic.RULE, "wand", Rank.MAIN, hint, target.id)
            near = (gap or 0) <= magic.range_of(campaign, one, design)
            yield spell, exposed and near and not magic.disturbance(campaign, one)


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
