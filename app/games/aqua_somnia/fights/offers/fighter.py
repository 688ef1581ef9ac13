"""All of a fighter's buttons, and only those that apply."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.fights.adversaries import (
    Merge,
    Ultimate,
    fellow_extras,
    has_ultimate,
    non_elite_enemies,
)
from app.games.aqua_somnia.fights.heroic.ailments import BreakFree, ailment_to_break, best_against
from app.games.aqua_somnia.fights.heroic.attack import HeroicAttack
from app.games.aqua_somnia.fights.heroic.deed import HeroicDeed
from app.games.aqua_somnia.fights.heroic.uses import (
    has_heroic,
    heroic_is_spent,
    heroic_name,
    is_peaceful,
)
from app.games.aqua_somnia.fights.melee.targets import enemies_of
from app.games.aqua_somnia.fights.offers.attacks import attacks_against, variants_against
from app.games.aqua_somnia.fights.offers.buttons import fight_button
from app.games.aqua_somnia.fights.offers.clock import rewinding
from app.games.aqua_somnia.fights.tactics.analyse import Analyse, Gift, PassOn
from app.games.aqua_somnia.fights.tactics.encourage import (
    Encourage,
    agreed_champion,
    heroes_with_a_die,
)
from app.games.aqua_somnia.fights.tactics.flee import Flee
from app.games.aqua_somnia.fights.tokens import BuyAction, BuyHeroicUse, SellImprovement
from app.games.aqua_somnia.fights.turns.initiative_reroll import (
    RerollInitiative,
    enemies_to_overtake,
)
from app.games.aqua_somnia.rolls.forms import DIFFICULTY, FIELDS, on_the_tile, trait_input
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Feat, Knack
from app.rules.book.labels import choices
from app.rules.cards.money import balance
from app.rules.effects import has
from app.rules.proposal import Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def fight_proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if not is_down(campaign, one):
        yield from _breaking_free(campaign, one)
        if turn := Turn.of(campaign, one.id):
            yield from _in_a_fight(campaign, one, turn)
        else:
            yield from _out_of_the_fight(campaign, one)
        yield from _for_the_gm(campaign, one)
    yield from rewinding(campaign, one)


def _breaking_free(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if ailment := ailment_to_break(campaign, one):
        command = BreakFree(character=one.id, using=best_against(campaign, one, ailment))
        struggle = fight_button(command, "broken", Rank.MAIN, trait_input(campaign, one))
        yield replace(struggle, hint=ailment.label)


def _in_a_fight(campaign: Campaign, one: Character, turn: Turn) -> Iterator[Proposal]:
    enemies = [] if ailment_to_break(campaign, one) else enemies_of(campaign, one)
    whom = FIELDS.one_of("target", people(enemies))
    for enemy in enemies:
        against = (
            *attacks_against(campaign, one, enemy),
            *variants_against(campaign, one, enemy, turn, whom),
        )
        yield from (replace(proposal, target=enemy.id) for proposal in against)
    if turn.actions and enemies:
        inputs = (DIFFICULTY,) if trait_for(campaign, one, Knack.FLEE) else ()
        yield fight_button(Flee(character=one.id), "boot", Rank.QUICK, *inputs)
        yield from _powers(campaign, one, enemies)
    if not turn.actions and balance(campaign, one.master or one.id, TOKEN.id):
        yield fight_button(BuyAction(character=one.id), "bolt")
    if heroic_is_spent(campaign, one.id):
        yield fight_button(BuyHeroicUse(character=one.id), "star")
    if turn.actions and enemies_to_overtake(campaign, one):
        yield fight_button(RerollInitiative(character=one.id), "die")
    yield from _teamwork(campaign, one)


def _out_of_the_fight(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if tile_of(one).heroic and has_heroic(campaign, one):
        deed = fight_button(HeroicDeed(character=one.id), "star", Rank.FORM)
        yield replace(
            deed, label=Text("plain", text=heroic_name(one)), hint=Text("aqua-somnia.hint.deed")
        )
    if one.is_hero and (enemies := enemies_of(campaign, one)):
        analysis = Analyse(character=one.id, target=enemies[0].id, sidelines=True)
        yield fight_button(
            analysis, "eye", Rank.FORM, FIELDS.one_of("target", people(enemies)), DIFFICULTY
        )


def _for_the_gm(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    """Players are never offered these."""
    if one.is_hero and not campaign.fight and balance(campaign, one.id, TOKEN.id):
        inputs = (
            Input("what", Text("aqua-somnia.improvement"), Widget.TEXT),
            FIELDS.number("price"),
        )
        yield on_the_tile(
            fight_button(SellImprovement(character=one.id), "star", Rank.FORM, *inputs)
        )
    if extras := fellow_extras(campaign, one):
        merge = Merge(character=one.id, others=tuple(each.id for each in extras))
        others = Input("others", Text("aqua-somnia.input.extras"), Widget.SOME_OF, people(extras))
        yield fight_button(merge, "several", Rank.FORM, others)


def _powers(campaign: Campaign, one: Character, enemies: list[Character]) -> Iterator[Proposal]:
    if has_heroic(campaign, one) and not heroic_is_spent(campaign, one.id):
        yield replace(_heroic(campaign, one, enemies), label=Text("plain", text=heroic_name(one)))
    if has_ultimate(campaign, one) and (lesser := non_elite_enemies(campaign, one)):
        ultimate = Ultimate(character=one.id, targets=tuple(each.id for each in lesser))
        yield fight_button(ultimate, "skull", Rank.FORM, FIELDS.some_of("targets", people(lesser)))


def _heroic(campaign: Campaign, one: Character, enemies: list[Character]) -> Proposal:
    if is_peaceful(campaign, one):
        deed = fight_button(HeroicDeed(character=one.id), "star", Rank.FORM)
        return replace(deed, hint=Text("aqua-somnia.hint.peaceful"))
    command = HeroicAttack(character=one.id, target=enemies[0].id)
    whom = FIELDS.one_of("target", people(enemies))
    hint = Text("aqua-somnia.hint.heroic")
    if feat := tile_of(one).feat:
        hint = Text("aqua-somnia.hint.feat", feat=feat.label, hint=hint)
        return replace(fight_button(command, "star", Rank.FORM, whom), hint=hint)
    feats = FIELDS.one_of("feat", (choice for choice in choices(Feat) if choice.value))
    first_use = fight_button(command.but(feat=Feat.HINDRANCE), "star", Rank.FORM, whom, feats)
    return replace(first_use, hint=hint)


def _teamwork(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    gifts, comrades = FIELDS.one_of("gift", choices(Gift)), heroes_with_a_die(campaign, one)
    if has(campaign, one.id, Condition.INTELLIGENCE):
        allies = FIELDS.one_of("target", people((one, *comrades)))
        yield fight_button(PassOn(character=one.id, target=one.id), "eye", Rank.FORM, allies, gifts)
    if comrades and not (one.master or has(campaign, one.id, Condition.DEFENCELESS)):
        champion, gift = agreed_champion(campaign) or (comrades[0].id, Gift.DIE)
        command = Encourage(character=one.id, target=champion, gift=gift)
        allies = FIELDS.one_of("target", people(comrades))
        cheer = fight_button(command, "heart", Rank.FORM, allies, gifts)
        yield replace(cheer, hint=Text("aqua-somnia.hint.encourage"))
