"""What all making needs: a craft, a place to work, and ingredients."""

from dataclasses import dataclass

from app.dice.die import Die
from app.games.aqua_somnia.abilities import UNTRAINED, Ability, trait_for
from app.games.aqua_somnia.belongings.holding import carried, copies, worded
from app.games.aqua_somnia.belongings.recipes import is_for_a_spell
from app.games.aqua_somnia.belongings.wares import RARE, quality_of
from app.games.aqua_somnia.coins import reward
from app.games.aqua_somnia.health import exert
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.words import Kind, Knack, Quality, Trade
from app.rules.cards.moving import require_approved
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

REFUSE = Option("refuse", worded("refuse"), icon="close")


@dataclass(frozen=True, slots=True)
class Needs:
    count: int
    quality: Quality
    kind: Kind = Kind.INGREDIENT

    @property
    def label(self) -> Text:
        return worded(f"needs.{self.kind}", n=self.count, quality=self.quality.label)


def craft_trait(draft: Draft, one: Character, rule: str) -> Ability:
    """Setting to work is an action, which cuts care short."""
    exert(draft, one)
    trait = trait_for(draft.campaign, one, Knack.CRAFT)
    draft.require(trait, "aqua-somnia.no-craft", rule, name=one.named)
    return trait or UNTRAINED


def has_workshop(campaign: Campaign, one: Character) -> bool:
    things = (each for each in carried(campaign, one.id) if each.design.kind != Kind.RECIPE)
    return any(each.traits.workshop for each in things)


def finds_a_workshop(play: Play, name: Name, rule: str) -> bool:
    """For someone who carries none, the GM says."""
    options = (REFUSE, Option("accept", worded("workshop.yes"), icon="hammer"))
    answer = play.ask("workshop", Prompt("", worded("workshop.ask", name=name), options, rule))
    if answer.value == REFUSE.id:
        play.say(Line(worded("workshop.none", name=name), rule=rule, icon="close"))
    return answer.value != REFUSE.id


def stock_of(campaign: Campaign, one: Character, kind: Kind, quality: Quality) -> list[str]:
    """Those that await the GM's approval come last."""
    own = (each for each in carried(campaign, one.id) if each.design.kind == kind)
    fitting = (each for each in own if quality_of(each.design) is quality)
    return copies(sorted(fitting, key=lambda each: each.card.noted is not None))


def needs_of(recipe: Held) -> Needs:
    traits = recipe.traits
    if is_for_a_spell(recipe):
        return Needs(traits.ingredients, RARE)
    kind = Kind.COOKING if traits.trade is Trade.COOKING else Kind.INGREDIENT
    return Needs(traits.ingredients, quality_of(recipe.design), kind)


def gather(draft: Draft, one: Character, needs: Needs, rule: str) -> tuple[str, ...]:
    stock = stock_of(draft.campaign, one, needs.kind, needs.quality)
    enough = len(stock) >= needs.count
    draft.require(enough, "aqua-somnia.no-ingredients", rule, needed=needs.label, n=len(stock))
    for card in dict.fromkeys(stock[: needs.count]):
        require_approved(draft, draft.campaign.cards[card])
    return tuple(stock[: needs.count])


def earn_renown(play: Play, maker: Roller, die: Die[int], rule: str) -> None:
    tokens = roll_plain(play, "renown", die, worded("renown"), maker, rule)
    play.at_end(reward, maker.name.character, tokens, rule)
