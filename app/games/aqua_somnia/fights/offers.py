"""A fighter's buttons: the attack in large, its variants in small, and only those that apply."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.aqua_somnia.abilities import has, trait_for
from app.games.aqua_somnia.coins import TOKEN
from app.games.aqua_somnia.fights import adversaries, renewal
from app.games.aqua_somnia.fights.ailments import BreakFree, best_against, grip_on
from app.games.aqua_somnia.fights.analysis import Analyse, Gift, PassOn
from app.games.aqua_somnia.fights.blasts import caught_with, left_to_say
from app.games.aqua_somnia.fights.blows import UNGUARDED, outclasses
from app.games.aqua_somnia.fights.duel import Duel
from app.games.aqua_somnia.fights.encouragement import Encourage, agreed_on, comrades_of
from app.games.aqua_somnia.fights.exchange import Riposte, riposte_of
from app.games.aqua_somnia.fights.gear import Arms, Grip, melee_arms, ranged_arms
from app.games.aqua_somnia.fights.ground import in_contact, is_within_a_stride
from app.games.aqua_somnia.fights.heroic import Heroic
from app.games.aqua_somnia.fights.heroism import Rekindle, SellImprovement, Surge
from app.games.aqua_somnia.fights.marvels import HeroicDeed
from app.games.aqua_somnia.fights.melee import Switch, enemies_of, opponents_of, supported_by
from app.games.aqua_somnia.fights.moves import Move
from app.games.aqua_somnia.fights.overtaking import RerollInitiative, within_reach
from app.games.aqua_somnia.fights.renewal import heroic_name
from app.games.aqua_somnia.fights.ruses import FLEE, Feint, Flee
from app.games.aqua_somnia.fights.shots import Shoot, is_point_blank
from app.games.aqua_somnia.fights.simultaneous import Simultaneous, is_a_duel
from app.games.aqua_somnia.inputs import (
    DIFFICULTY,
    ability_input,
    field,
    on_the_tile,
    one_of,
    people,
)
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.turn import Turn, turn_of
from app.games.aqua_somnia.words import Condition, Feat, Knack
from app.rules.cards.money import balance
from app.rules.command import Command
from app.rules.proposal import Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE_OF = {
    "shoot": "ranged", "move": "initiative", "switch": "support", "pass-on": "analyse",
    "heroic-deed": "heroic", "extra-action": "tokens", "renew-heroic": "tokens",
    "improvement": "tokens", "merge": "adversaries",
    "ultimate": "adversaries", "break-free": "heroic", "reroll-initiative": "reroll",
}  # fmt: skip
"""The commands that are not named after their rule."""


def for_the_held(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if ailment := grip_on(campaign, one):
        command = BreakFree(character=one.id, using=best_against(campaign, one, ailment))
        struggle = _offer(command, "broken", Rank.MAIN, ability_input(campaign, one))
        yield replace(struggle, hint=ailment.label)


def in_a_fight(campaign: Campaign, one: Character, turn: Turn) -> Iterator[Proposal]:
    enemies = [] if grip_on(campaign, one) else enemies_of(campaign, one)
    whom = one_of("target", people(enemies))
    for enemy in enemies:
        against = (*_attacks(campaign, one, enemy), *_variants(campaign, one, enemy, turn, whom))
        yield from (replace(proposal, target=enemy.id) for proposal in against)
    if turn.actions and enemies:
        inputs = (DIFFICULTY,) if trait_for(campaign, one, Knack.FLEE) else ()
        yield _offer(Flee(character=one.id), "boot", Rank.QUICK, *inputs)
        yield from _powers(campaign, one, enemies)
    if not turn.actions and balance(campaign, one.master or one.id, TOKEN.id):
        yield _offer(Surge(character=one.id), "bolt")
    if renewal.is_spent(campaign, one.id):
        yield _offer(Rekindle(character=one.id), "star")
    if turn.actions and within_reach(campaign, one):
        yield _offer(RerollInitiative(character=one.id), "die")
    yield from _teamwork(campaign, one)


def out_of_the_fight(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if tile_of(one).heroic and renewal.has_heroic(campaign, one):
        deed = _offer(HeroicDeed(character=one.id), "star", Rank.FORM)
        yield replace(
            deed, label=Text("plain", text=heroic_name(one)), hint=Text("aqua-somnia.hint.deed")
        )
    if one.is_hero and (enemies := enemies_of(campaign, one)):
        study = Analyse(character=one.id, target=enemies[0].id, sidelines=True)
        yield _offer(study, "eye", Rank.FORM, one_of("target", people(enemies)), DIFFICULTY)


def for_the_gm(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Players are never offered these."""
    if one.is_hero and not campaign.fight and balance(campaign, one.id, TOKEN.id):
        inputs = (
            Input("what", Text("aqua-somnia.improvement"), Widget.TEXT),
            field("price", Widget.NUMBER),
        )
        yield on_the_tile(_offer(SellImprovement(character=one.id), "star", Rank.FORM, *inputs))
    if extras := adversaries.fellow_extras(campaign, one):
        merge = adversaries.Merge(character=one.id, others=tuple(each.id for each in extras))
        others = Input("others", Text("aqua-somnia.input.extras"), Widget.SOME_OF, people(extras))
        yield _offer(merge, "several", Rank.FORM, others)


def _attacks(campaign: Campaign, one: Character, enemy: Character) -> Iterator[Proposal]:
    """A shot comes before a duel, unless it is too late for one."""
    arms, near = melee_arms(campaign, one), is_within_a_stride(campaign, one, enemy)
    shots = [] if is_point_blank(campaign, one, enemy) else ranged_arms(campaign, one)
    yield from (_shot(campaign, one, enemy, each) for each in shots)
    move = Move(character=one.id, target=enemy.id)
    if _must_flee(campaign, one, enemy):
        label, hint = (
            Text("aqua-somnia.do.flee-to", name=enemy.named),
            Text("aqua-somnia.hint.flee-to"),
        )
        yield Proposal(move, label, FLEE, "boot", Rank.MAIN, hint)
        return
    if near or not shots:
        inputs = (
            field(name, Widget.SWITCH) for name in (("bare", "fancy") if arms.arm else ("fancy",))
        )
        duel = _offer(Duel(character=one.id, target=enemy.id), "cross", Rank.MAIN, *inputs)
        yield replace(duel, hint=_hint(campaign, one, enemy, arms))
    if not near:
        yield replace(_offer(move, "boot"), label=Text("aqua-somnia.do.move", name=enemy.named))


def _must_flee(campaign: Campaign, one: Character, enemy: Character) -> bool:
    """To get to that enemy, it would have to leave its melee."""
    if not opponents_of(campaign, one.id) or in_contact(campaign, one.id, enemy.id):
        return False
    return isinstance(Move(character=one.id, target=enemy.id).or_flight(campaign), Flee)


def _shot(campaign: Campaign, one: Character, enemy: Character, arms: Arms) -> Proposal:
    command = Shoot(character=one.id, target=enemy.id, natural=arms.grip is Grip.NATURAL)
    others = left_to_say(campaign, one, enemy, arms)
    inputs = (field("others", Widget.SOME_OF, others),) if others else ()
    return replace(
        _offer(command, "aim", Rank.MAIN, *inputs), hint=_hint(campaign, one, enemy, arms)
    )


def _variants(
    campaign: Campaign, one: Character, enemy: Character, turn: Turn, whom: Input
) -> Iterator[Proposal]:
    if not turn.actions:
        return
    pair = {"character": one.id, "target": enemy.id}
    near = is_within_a_stride(campaign, one, enemy) and not _must_flee(campaign, one, enemy)
    if near and is_a_duel(campaign, one, enemy):
        yield _offer(Simultaneous.model_validate(pair), "cross", Rank.QUICK)
    if near and trait_for(campaign, one, Knack.FEINT) and not turn.feinted:
        yield _offer(Feint.model_validate(pair), "mask", Rank.QUICK)
    if one.is_hero:
        sidelines = not opponents_of(campaign, one.id)
        analyse = Analyse(character=one.id, target=enemy.id, sidelines=sidelines)
        study = _offer(analyse, "eye", Rank.QUICK, whom, DIFFICULTY)
        yield study if sidelines else replace(study, label=Text("aqua-somnia.do.analyse.close"))
    if supported_by(campaign, one, enemy):
        yield _offer(Switch.model_validate(pair), "swap")


def _powers(campaign: Campaign, one: Character, enemies: list[Character]) -> Iterator[Proposal]:
    if renewal.has_heroic(campaign, one) and not renewal.is_spent(campaign, one.id):
        yield replace(_heroic(campaign, one, enemies), label=Text("plain", text=heroic_name(one)))
    if adversaries.has_ultimate(campaign, one) and (
        lesser := adversaries.lesser_enemies(campaign, one)
    ):
        ultimate = adversaries.Ultimate(character=one.id, targets=tuple(each.id for each in lesser))
        yield _offer(ultimate, "skull", Rank.FORM, field("targets", Widget.SOME_OF, people(lesser)))


def _heroic(campaign: Campaign, one: Character, enemies: list[Character]) -> Proposal:
    if renewal.is_peaceful(campaign, one):
        deed = _offer(HeroicDeed(character=one.id), "star", Rank.FORM)
        return replace(deed, hint=Text("aqua-somnia.hint.peaceful"))
    command, whom = (
        Heroic(character=one.id, target=enemies[0].id),
        one_of("target", people(enemies)),
    )
    hint = Text("aqua-somnia.hint.heroic")
    if feat := tile_of(one).feat:
        hint = Text("aqua-somnia.hint.feat", feat=feat.label, hint=hint)
        return replace(_offer(command, "star", Rank.FORM, whom), hint=hint)
    feats = one_of("feat", (choice for choice in Feat.choices() if choice.value))
    first_use = _offer(command.but(feat=Feat.HINDRANCE), "star", Rank.FORM, whom, feats)
    return replace(first_use, hint=hint)


def _teamwork(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    gifts, comrades = one_of("gift", Gift.choices()), comrades_of(campaign, one)
    if has(campaign, one.id, Condition.INTELLIGENCE):
        allies = one_of("target", people((one, *comrades)))
        yield _offer(PassOn(character=one.id, target=one.id), "eye", Rank.FORM, allies, gifts)
    if comrades and not (one.master or has(campaign, one.id, Condition.DEFENCELESS)):
        champion, gift = agreed_on(campaign) or (comrades[0].id, Gift.DIE)
        command, allies = (
            Encourage(character=one.id, target=champion, gift=gift),
            one_of("target", people(comrades)),
        )
        cheer = _offer(command, "heart", Rank.FORM, allies, gifts)
        yield replace(cheer, hint=Text("aqua-somnia.hint.encourage"))


def _hint(campaign: Campaign, one: Character, enemy: Character, arms: Arms) -> Text:
    """The weapon, then whatever explains odds that the two dice alone would not give."""
    turn, caught = turn_of(campaign, one.id), caught_with(campaign, one, enemy, arms)
    fights_back = riposte_of(campaign, enemy, one) is not Riposte.PARRIES
    notes = {
        "support": supported_by(campaign, one, enemy) and not (turn and turn.place),
        "tricky": arms.tricky,
        "heavy": arms.heavy,
        "elite": outclasses(campaign, one, enemy) or outclasses(campaign, enemy, one),
        "unguarded": has(campaign, enemy.id, *UNGUARDED),
        "no-riposte": not (arms.is_ranged or fights_back),
        "caught": caught,
    }
    names = tuple(campaign.characters[id].named for id in caught)
    hint = Text("plain", text=arms.label)
    for key in (key for key, holds in notes.items() if holds):
        hint = Text(
            "aqua-somnia.hint", said=hint, more=Text(f"aqua-somnia.hint.{key}", names=names)
        )
    return hint


def _offer(command: Command, icon: str, rank: Rank = Rank.MINOR, *inputs: Input) -> Proposal:
    name = command.type.removeprefix("aqua-somnia.")
    label, rule = Text(f"aqua-somnia.do.{name}"), f"aqua-somnia.{RULE_OF.get(name, name)}"
    return Proposal(command, label, rule, icon, rank, inputs=inputs)
