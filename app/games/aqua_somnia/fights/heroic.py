"""The heroic ability that goes with an attack."""

from dataclasses import dataclass

from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights import renewal
from app.games.aqua_somnia.fights.ailments import AILMENTS, befall
from app.games.aqua_somnia.fights.blows import Body, body_of, outclasses, wound
from app.games.aqua_somnia.fights.duel import begins, clash, resolve
from app.games.aqua_somnia.fights.exchange import Exchange, exchange_of
from app.games.aqua_somnia.fights.footing import Start
from app.games.aqua_somnia.fights.gear import is_a_band, is_extra, melee_arms, ranged_arms
from app.games.aqua_somnia.fights.ground import in_sight
from app.games.aqua_somnia.fights.initiative import PassTurn, is_unseen_adversary
from app.games.aqua_somnia.fights.melee import begin_attack, enemies_of
from app.games.aqua_somnia.fights.renewal import (
    HEROIC_DIE,
    RULE,
    heroic_title,
    leave_a_mark,
    require_ability,
    require_ready,
)
from app.games.aqua_somnia.fights.shots import is_point_blank
from app.games.aqua_somnia.hands import reroll_means
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.tile import tile_of, write
from app.games.aqua_somnia.trials import verdict
from app.games.aqua_somnia.words import Condition, Feat
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Name, Text


@dataclass(frozen=True, slots=True)
class Victim:
    body: Body
    pv: int
    """What an area takes from it: all of an extra's, and one of anyone else's."""
    band: bool


@dataclass(frozen=True, slots=True)
class Heroics:
    exchange: Exchange
    feat: Feat
    crowd: tuple[Victim, ...] = ()
    """Whom an area would reach, in order."""
    means: tuple[Means, ...] = ()


def unleash(play: Play, heroics: Heroics) -> None:
    start = begins(play, heroics.exchange)
    if start is Start.STRIKES:
        _strike(play, heroics)
    elif start is Start.FUMBLED:
        _spend(play, heroics, works=False)
    play.at_end(Draft.then, PassTurn())


class Heroic(Action[Heroics]):
    """From afar for a fighter who could shoot, and otherwise hand to hand.

    `feat` chooses what it does, once and for all, for a tile that does not say yet.
    """

    type = RULE
    inputs = Heroics
    rule = staticmethod(unleash)

    target: Id
    feat: Feat = Feat.NONE

    def run(self, draft: Draft) -> Heroics:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target, anyone=True)
        require_ability(draft, one)
        require_ready(draft, one)
        warlike = not renewal.is_peaceful(draft.campaign, one)
        draft.require(warlike, "aqua-somnia.heroic-peaceful", RULE, name=one.named)
        feat, campaign = self._feat(draft, one), draft.campaign
        afar = in_sight(campaign, one.id, target.id) and not is_point_blank(campaign, one, target)
        arms = next(iter(ranged_arms(campaign, one) if afar else ()), melee_arms(campaign, one))
        exchange = exchange_of(draft, heroic_title(one), one, target, arms)
        crowd = _crowd(draft.campaign, one, target) if feat is Feat.AREA else ()
        return Heroics(exchange, feat, crowd, reroll_means(campaign, one))

    def _feat(self, draft: Draft, one: Character) -> Feat:
        if not tile_of(one).feat:
            write(draft, one.id, feat=self.feat or Feat.HINDRANCE)
        own = tile_of(draft.character(one.id)).feat
        same = self.feat in (Feat.NONE, own)
        draft.require(same, "aqua-somnia.feat-fixed", RULE, name=one.named, feat=own.label)
        return self.feat or own


def _strike(play: Play, heroics: Heroics) -> None:
    exchange = heroics.exchange
    one, target = exchange.attacker, exchange.defender
    attack, defence = clash(play, exchange, tie_wins=True)
    works = attack >= defence
    _spend(play, heroics, works)
    by = Roller(one.name, heroics.means)
    reach = works and roll_plain(play, "heroic", D6, HEROIC_DIE, by, RULE)
    if works and heroics.feat is Feat.AREA:
        _sweep(play, heroics.crowd, reach, attack, one.name)
    elif attack != defence:
        resolve(play, exchange, attack, defence)
    if works and heroics.feat is not Feat.AREA:
        play.at_end(_take_effect, heroics.feat, one.id, target.id, reach)


def _spend(play: Play, heroics: Heroics, works: bool) -> None:
    play.at_end(renewal.spend, heroics.exchange.attacker.id, works)
    said = Text("aqua-somnia.heroic.works" if works else "aqua-somnia.heroic.fails")
    play.say(verdict(said, RULE, slot="heroic"))


def _crowd(campaign: Campaign, one: Character, target: Character) -> tuple[Victim, ...]:
    def victim(each: Character) -> Victim:
        pv = tile_of(each).pv if is_extra(campaign, each) else 1
        return Victim(body_of(campaign, each), pv, is_a_band(campaign, each))

    enemies = (each for each in enemies_of(campaign, one) if each.id != target.id)
    exposed = (
        e for e in enemies if not (is_unseen_adversary(campaign, e) or outclasses(campaign, e, one))
    )
    return tuple(map(victim, (target, *exposed)[: D6.size]))


def _sweep(play: Play, crowd: tuple[Victim, ...], reach: int, score: int, by: Name) -> None:
    """Each PV of a band counts as one of those reached."""
    for key, victim in enumerate(crowd):
        if reach:
            heads = min(reach, victim.pv) if victim.band else 1
            wound(play, f"area.{key}", victim.body, heads if victim.band else victim.pv, score, by)
            reach -= heads


def _take_effect(draft: Draft, feat: Feat, character: str, target: str, reach: int) -> None:
    one = draft.character(character)
    bearer = one if feat in (Feat.BOON, Feat.FLURRY) else draft.character(target)
    if feat is Feat.FLURRY:
        for _ in range(reach):
            draft.game.effects.afflict(draft, one.id, Condition.BONUS_DIE)
    elif feat in AILMENTS:
        befall(draft, target, AILMENTS[feat], reach, character)
    else:
        leave_a_mark(draft, one, bearer.id, reach)
    told = Text(f"aqua-somnia.feat.{feat}.told", name=bearer.named, n=reach)
    draft.note(told, rule=RULE, icon="star")
