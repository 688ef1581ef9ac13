"""The heroic ability: with an attack in a fight, and at will outside one."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import GENERAL, has
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights import renewal
from app.games.aqua_somnia.fights.blows import Body, body_of, outclasses, wound
from app.games.aqua_somnia.fights.duel import begins, clash, resolve
from app.games.aqua_somnia.fights.exchange import Exchange, exchange_of
from app.games.aqua_somnia.fights.gear import is_a_band, is_extra, melee_arms, ranged_arms
from app.games.aqua_somnia.fights.ground import in_sight
from app.games.aqua_somnia.fights.initiative import PassTurn, is_unseen
from app.games.aqua_somnia.fights.melee import begin_attack, enemies_of
from app.games.aqua_somnia.fights.renewal import RULE
from app.games.aqua_somnia.fights.shots import is_point_blank
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.throws import roll_plain
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import WIN, Trial, attempt, title, verdict
from app.games.aqua_somnia.turn import turn_of
from app.games.aqua_somnia.words import Condition, Listed
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.entity import Id
from app.world.line import Line
from app.world.text import Name, Text, Words

HEROIC_DIE = Text("aqua-somnia.heroic.die")


class Feat(Listed):
    """What the heroic die counts."""

    HINDRANCE = "hindrance"
    PARALYSIS = "paralysis"
    BOON = "boon"
    AREA = "area"
    FLURRY = "flurry"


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


def unleash(play: Play, heroics: Heroics) -> None:
    exchange = heroics.exchange
    one, target = exchange.attacker, exchange.defender
    if begins(play, exchange):
        attack, defence = clash(play, exchange, tie_wins=True)
        works = attack >= defence
        play.at_end(renewal.spend, one.id, works)
        said = Text("aqua-somnia.heroic.works" if works else "aqua-somnia.heroic.fails")
        play.say(verdict(said, RULE, slot="heroic"))
        reach = works and roll_plain(play, "heroic", D6, HEROIC_DIE, one.name, RULE)
        if works and heroics.feat is Feat.AREA:
            _sweep(play, heroics.crowd, reach, attack, exchange.attacker.name)
        elif attack != defence:
            resolve(play, exchange, attack, defence)
        if works and heroics.feat is not Feat.AREA:
            play.at_end(_take_effect, heroics.feat, one.id, target.id, reach)
    play.at_end(Draft.then, PassTurn())


class Heroic(Action[Heroics]):
    """From afar for a fighter who could shoot, and otherwise hand to hand."""

    type = RULE
    inputs = Heroics
    rule = staticmethod(unleash)

    target: Id
    feat: Feat = Feat.HINDRANCE

    def run(self, draft: Draft) -> Heroics:
        one, target = draft.character(self.character), draft.character(self.target)
        begin_attack(draft, one, target, anyone=True)
        _require_ability(draft, one)
        campaign = draft.campaign
        ready = not renewal.is_spent(campaign, one.id)
        draft.require(ready, "aqua-somnia.heroic-spent", RULE, name=one.named)
        afar = in_sight(campaign, one.id, target.id) and not is_point_blank(campaign, one, target)
        arms = next(iter(ranged_arms(campaign, one) if afar else ()), melee_arms(campaign, one))
        exchange = exchange_of(draft, _title(one), one, target, arms)
        crowd = _crowd(draft.campaign, one, target) if self.feat is Feat.AREA else ()
        return Heroics(exchange, self.feat, crowd)


@dataclass(frozen=True, slots=True)
class Marvel:
    title: Line
    name: Name
    strain: Trial | None = None


def marvel(play: Play, marvel: Marvel) -> None:
    """It always works. The odds are those of avoiding a drawback."""
    play.say(marvel.title)
    if marvel.strain is None:
        play.conclude(Verdict(WIN))
    elif not attempt(play, marvel.strain):
        play.say(
            Line(Text("aqua-somnia.heroic.drawback", name=marvel.name), rule=RULE, icon="broken")
        )
    roll_plain(play, "heroic", D6, HEROIC_DIE, marvel.name, RULE)
    play.at_end(renewal.note_use, marvel.name.character)


class HeroicDeed(Action[Marvel]):
    type = "aqua-somnia.heroic-deed"
    inputs = Marvel
    rule = staticmethod(marvel)

    def run(self, draft: Draft) -> Marvel:
        one = draft.character(self.character)
        require_standing(draft, one)
        _require_ability(draft, one)
        draft.require(not turn_of(draft.campaign, one.id), "aqua-somnia.heroic-attack", RULE)
        if not has(draft.campaign, one.id, Condition.HEROIC_USED):
            return Marvel(_title(one), one.named)
        told = Line(Text("aqua-somnia.heroic.strain"), rule=RULE, icon="flame")
        return Marvel(_title(one), one.named, Trial(told, trait_hand(draft, one, GENERAL), "green"))


def heroic_name(one: Character) -> Words:
    return tile_of(one).heroic or Text("aqua-somnia.do.heroic")


def _title(one: Character) -> Line:
    return title("aqua-somnia.title.heroic", RULE, "star", name=one.named, what=heroic_name(one))


def _require_ability(draft: Draft, one: Character) -> None:
    campaign = draft.campaign
    able = renewal.has_heroic(campaign, one) and not has(campaign, one.id, Condition.FRENZY)
    draft.require(able, "aqua-somnia.no-heroic", RULE, name=one.named)


def _crowd(campaign: Campaign, one: Character, target: Character) -> tuple[Victim, ...]:
    def victim(each: Character) -> Victim:
        pv = tile_of(each).pv if is_extra(campaign, each) else 1
        return Victim(body_of(campaign, each), pv, is_a_band(campaign, each))

    enemies = (each for each in enemies_of(campaign, one) if each.id != target.id)
    exposed = (e for e in enemies if not (is_unseen(campaign, e) or outclasses(campaign, e, one)))
    return tuple(map(victim, (target, *exposed)[: D6.size]))


def _sweep(play: Play, crowd: tuple[Victim, ...], reach: int, score: int, by: Name) -> None:
    """Each PV of a band counts as one of those reached."""
    for key, victim in enumerate(crowd):
        if reach:
            heads = min(reach, victim.pv) if victim.band else 1
            wound(play, f"area.{key}", victim.body, heads if victim.band else victim.pv, score, by)
            reach -= heads


def _take_effect(draft: Draft, feat: Feat, character: str, target: str, reach: int) -> None:
    """The round in which it begins is not counted."""
    one = draft.character(character)
    bearer = one if feat in (Feat.BOON, Feat.FLURRY) else draft.character(target)
    if feat is Feat.FLURRY:
        for _ in range(reach):
            draft.game.afflict(draft, one.id, Condition.BONUS_DIE)
    elif feat is not Feat.PARALYSIS:
        name = draft.translate(Text("plain", text=heroic_name(one)))
        effect = Effect(id=draft.new_id(), character=bearer.id, name=name)
        draft.put(effect.but(until=Until.ROUND, left=reach + 1))
    elif not has(draft.campaign, target, Condition.DEFENCELESS):
        set_condition(draft, target, Condition.DEFENCELESS, until=Until.ROUND, left=reach + 1)
    told = Text(f"aqua-somnia.feat.{feat}.told", name=bearer.named, n=reach)
    draft.note(told, rule=RULE, icon="star")
