"""The heroic ability that goes with an attack."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.ranks import is_extra, is_merged_extras
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.attacks.duel import defender_wins, hit
from app.games.aqua_somnia.fights.attacks.elite import outclasses
from app.games.aqua_somnia.fights.attacks.exchange import (
    Exchange,
    exchange_of,
    open_exchange,
    throw_both,
    uncontested_scores,
    verdict_of,
)
from app.games.aqua_somnia.fights.attacks.main_target import is_point_blank
from app.games.aqua_somnia.fights.attacks.preliminaries import Start
from app.games.aqua_somnia.fights.equipment.weapons import melee_arms, ranged_arms
from app.games.aqua_somnia.fights.heroic import narration
from app.games.aqua_somnia.fights.heroic.effects import apply_feat, roll_heroic_die
from app.games.aqua_somnia.fights.heroic.uses import (
    heroic_name,
    is_peaceful,
    require_heroic,
    require_heroic_ready,
    spend_heroic,
)
from app.games.aqua_somnia.fights.melee.outnumbered import choose_target, may_target
from app.games.aqua_somnia.fights.melee.targets import begin_attack, enemies_of
from app.games.aqua_somnia.fights.turns.distances import in_sight
from app.games.aqua_somnia.fights.turns.turn_order import end_action, is_unseen_adversary
from app.games.aqua_somnia.fights.wounds.wound import Body, body_of, wound
from app.games.aqua_somnia.rolls.action import WIN
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.coloured_dice import reroll_against
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Feat
from app.games.aqua_somnia.upgrades import rename_heroic_attack_inputs
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Name

RULE = "aqua-somnia.heroic"


@dataclass(frozen=True, slots=True)
class Victim:
    body: Body
    pv: int
    """What an area takes from it: all of an extra's, and one of anyone else's."""
    band: bool
    """Merged extras."""


@dataclass(frozen=True, slots=True)
class HeroicAttackInputs:
    exchange: Exchange
    feat: Feat
    crowd: tuple[Victim, ...] = ()
    """Whom an area would reach, in order."""
    means: tuple[RerollMeans, ...] = ()


def heroic_attack(play: Play, heroic: HeroicAttackInputs) -> None:
    """Page 25, "Capacité Héroïque en combat".

    It works on an equal or higher combat die, and is spent either way.
    """
    exchange = heroic.exchange
    start = open_exchange(play, exchange)
    if start is Start.FUMBLED:
        _spend(play, exchange, worked=False)
    elif start is Start.STRIKES:
        attack, defence = _roll_combat_dice(play, exchange)
        if attack >= defence:
            _spend(play, exchange, worked=True)
            _take_effect(play, heroic, attack, defence)
        else:
            _spend(play, exchange, worked=False)
            defender_wins(play, exchange, attack, defence)
    end_action(play)


def _roll_combat_dice(play: Play, exchange: Exchange) -> tuple[int, int]:
    """As in a duel, except that a tie is a success."""
    attacker, defender = exchange.attacker, exchange.defender
    if attacker.hand is None or defender.hand is None:
        return uncontested_scores(play, exchange)
    attack, defence = throw_both(play, attacker.hand, defender.hand)
    play.conclude(verdict_of(attack, defence, attacker.damage, on_a_tie=WIN))
    attack = reroll_against(play, "attack", attack, defence, defence.score, defence.score + 1)
    defence = reroll_against(play, "defence", defence, attack, attack.score, attack.score + 1)
    return attack.score, defence.score


def _take_effect(play: Play, heroic: HeroicAttackInputs, attack: int, defence: int) -> None:
    """The heroic die gives its duration or its reach. It never adds to the damage."""
    attacker, defender = heroic.exchange.attacker, heroic.exchange.defender
    extent = roll_heroic_die(play, Roller(attacker.name, heroic.means))
    if heroic.feat is Feat.AREA:
        _hit_area(play, heroic.crowd, extent, attack, attacker.name)
        return
    if attack > defence:
        hit(play, attacker, defender, attack)
    play.at_end(apply_feat, heroic.feat, attacker.id, defender.id, extent)


def _hit_area(play: Play, crowd: tuple[Victim, ...], reach: int, score: int, by: Name) -> None:
    """Page 20, "Dégâts de zone". Each PV of merged extras counts as one of those reached."""
    for n, victim in enumerate(crowd):
        if not reach:
            return
        if victim.band:
            reached = damage = min(reach, victim.pv)
        else:
            reached, damage = 1, victim.pv
        wound(play, f"area.{n}", victim.body, damage, score, by)
        reach -= reached


def _spend(play: Play, exchange: Exchange, worked: bool) -> None:
    play.at_end(spend_heroic, exchange.attacker.id, worked)
    play.say(narration.WORKS if worked else narration.FAILS)


def _crowd(campaign: Campaign, one: Character, target: Character) -> tuple[Victim, ...]:
    def victim(each: Character) -> Victim:
        pv = tile_of(each).pv if is_extra(campaign, each) else 1
        return Victim(body_of(campaign, each), pv, is_merged_extras(campaign, each))

    enemies = (each for each in enemies_of(campaign, one) if each.id != target.id)
    exposed = (
        e for e in enemies if not (is_unseen_adversary(campaign, e) or outclasses(campaign, e, one))
    )
    return tuple(map(victim, (target, *exposed)[: D6.size]))


class HeroicAttack(Action[HeroicAttackInputs]):
    """Attacks `target` with the heroic ability: from afar for a fighter who could shoot, and
    otherwise hand to hand.
    """

    type = "aqua-somnia.heroic"
    inputs = HeroicAttackInputs
    upgrades = (rename_heroic_attack_inputs,)
    rule = staticmethod(heroic_attack)

    target: Id
    feat: Feat = Feat.NONE
    """Sets the effect of a tile that has none, `hindrance` by default.

    Any other than the tile's is refused.
    """

    def run(self, draft: Draft) -> HeroicAttackInputs:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target)
        if may_target(draft.campaign, one, target):  # It can also wound anyone else.
            choose_target(draft, one.id, target.id)
        require_heroic(draft, one)
        require_heroic_ready(draft, one)
        warlike = not is_peaceful(draft.campaign, one)
        draft.require(warlike, "aqua-somnia.heroic-peaceful", RULE, name=one.named)
        feat, campaign = self._feat(draft, one), draft.campaign
        afar = in_sight(campaign, one.id, target.id) and not is_point_blank(campaign, one, target)
        arms = next(iter(ranged_arms(campaign, one) if afar else ()), melee_arms(campaign, one))
        told = narration.unleashes(one.named, heroic_name(one))
        exchange = exchange_of(draft, told, one, target, arms)
        crowd = _crowd(draft.campaign, one, target) if feat is Feat.AREA else ()
        return HeroicAttackInputs(exchange, feat, crowd, reroll_means(campaign, one))

    def _feat(self, draft: Draft, one: Character) -> Feat:
        if not tile_of(one).feat:
            draft.write_sheet(one.id, feat=self.feat or Feat.HINDRANCE)
        own = tile_of(draft.character(one.id)).feat
        same = self.feat in (Feat.NONE, own)
        draft.require(same, "aqua-somnia.feat-fixed", RULE, name=one.named, feat=own.label)
        return self.feat or own
