"""The buttons against one enemy: the attack in large, and its variants in small."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.conditions import CANNOT_DEFEND
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.fights.attacks.duel import Duel
from app.games.aqua_somnia.fights.attacks.elite import outclasses
from app.games.aqua_somnia.fights.attacks.main_target import is_point_blank
from app.games.aqua_somnia.fights.attacks.scatter_and_area import (
    area_of,
    caught_with,
    unmapped_bystanders,
)
from app.games.aqua_somnia.fights.attacks.shoot import Shoot
from app.games.aqua_somnia.fights.attacks.simultaneous import Simultaneous, is_a_duel
from app.games.aqua_somnia.fights.equipment.weapons import Arms, Grip, melee_arms, ranged_arms
from app.games.aqua_somnia.fights.melee.engagement import lead_fighter, opponents_of
from app.games.aqua_somnia.fights.melee.outnumbered import Riposte, riposte_of
from app.games.aqua_somnia.fights.melee.support import Switch
from app.games.aqua_somnia.fights.offers.buttons import fight_button
from app.games.aqua_somnia.fights.tactics.analyse import Analyse
from app.games.aqua_somnia.fights.tactics.feint import Feint
from app.games.aqua_somnia.fights.tactics.flee import Flee
from app.games.aqua_somnia.fights.tactics.move import Move
from app.games.aqua_somnia.fights.turns.distances import are_placed, in_contact
from app.games.aqua_somnia.fights.turns.movement import is_within_a_short_move
from app.games.aqua_somnia.rolls.forms import DIFFICULTY, FIELDS
from app.games.aqua_somnia.terms import Knack
from app.rules.effects import has
from app.rules.proposal import Input, Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def attacks_against(campaign: Campaign, one: Character, enemy: Character) -> Iterator[Proposal]:
    """A shot comes before a duel, unless it is too late for one."""
    arms, near = melee_arms(campaign, one), is_within_a_short_move(campaign, one, enemy)
    shots = [] if is_point_blank(campaign, one, enemy) else ranged_arms(campaign, one)
    yield from (_shot(campaign, one, enemy, each) for each in shots)
    move = Move(character=one.id, target=enemy.id)
    if _must_flee(campaign, one, enemy):
        label = Text("aqua-somnia.do.flee-to", name=enemy.named)
        hint = Text("aqua-somnia.hint.flee-to")
        yield Proposal(move, label, "aqua-somnia.flee", "boot", Rank.MAIN, hint)
        return
    if near or not shots:
        inputs = (FIELDS.switch(name) for name in (("bare", "fancy") if arms.arm else ("fancy",)))
        duel = fight_button(Duel(character=one.id, target=enemy.id), "cross", Rank.MAIN, *inputs)
        yield replace(duel, hint=_hint(campaign, one, enemy, arms))
    if not near:
        yield replace(
            fight_button(move, "boot"), label=Text("aqua-somnia.do.move", name=enemy.named)
        )


def variants_against(
    campaign: Campaign, one: Character, enemy: Character, turn: Turn, whom: Input
) -> Iterator[Proposal]:
    if not turn.actions:
        return
    pair = {"character": one.id, "target": enemy.id}
    near = is_within_a_short_move(campaign, one, enemy) and not _must_flee(campaign, one, enemy)
    if near and is_a_duel(campaign, one, enemy):
        yield fight_button(Simultaneous.model_validate(pair), "cross", Rank.QUICK)
    if near and trait_for(campaign, one, Knack.FEINT) and not turn.feinted:
        yield fight_button(Feint.model_validate(pair), "mask", Rank.QUICK)
    if one.is_hero:
        sidelines = not opponents_of(campaign, one.id)
        analyse = Analyse(character=one.id, target=enemy.id, sidelines=sidelines)
        analysis = fight_button(analyse, "eye", Rank.QUICK, whom, DIFFICULTY)
        yield (
            analysis if sidelines else replace(analysis, label=Text("aqua-somnia.do.analyse.close"))
        )
    if lead_fighter(campaign, one, enemy):
        yield fight_button(Switch.model_validate(pair), "swap")


def _shot(campaign: Campaign, one: Character, enemy: Character, arms: Arms) -> Proposal:
    command = Shoot(character=one.id, target=enemy.id, natural=arms.grip is Grip.NATURAL)
    others = unmapped_bystanders(campaign, one, enemy, arms)
    inputs = (FIELDS.some_of("others", others),) if others else ()
    return replace(
        fight_button(command, "aim", Rank.MAIN, *inputs), hint=_hint(campaign, one, enemy, arms)
    )


def _must_flee(campaign: Campaign, one: Character, enemy: Character) -> bool:
    """To get to that enemy, it would have to leave its melee."""
    if not opponents_of(campaign, one.id) or in_contact(campaign, one.id, enemy.id):
        return False
    return isinstance(Move(character=one.id, target=enemy.id).or_flight(campaign), Flee)


def _hint(campaign: Campaign, one: Character, enemy: Character, arms: Arms) -> Text:
    """The weapon, then whatever explains odds that the two dice alone would not give."""
    turn = Turn.of(campaign, one.id)
    is_mapped = are_placed(campaign, one.id, enemy.id)
    caught = [] if is_mapped else caught_with(campaign, one, enemy, arms)
    fights_back = riposte_of(campaign, enemy, one) is not Riposte.PARRIES
    notes = {
        "support": lead_fighter(campaign, one, enemy) and not (turn and turn.place),
        "tricky": arms.tricky,
        "heavy": arms.heavy,
        "elite": outclasses(campaign, one, enemy) or outclasses(campaign, enemy, one),
        "unguarded": has(campaign, enemy.id, *CANNOT_DEFEND),
        "no-riposte": not (arms.is_ranged or fights_back),
        "caught": caught,
        "aimed": is_mapped and area_of(campaign, arms),
    }
    names = tuple(campaign.characters[id].named for id in caught)
    hint = Text("plain", text=arms.label)
    for key in (key for key, holds in notes.items() if holds):
        hint = Text(
            "aqua-somnia.hint", said=hint, more=Text(f"aqua-somnia.hint.{key}", names=names)
        )
    return hint
